#include "speech/wilds_notes.h"

#include <ctype.h>

#include "modes/wilds/wilds.h"

void wilds_notes_hear(Log *log, const Game *game, const Event *event)
{
    const Kind *other = game_kind(game, event->other);
    char name[KIND_NAME_SIZE];
    text_format(name, sizeof name, "%c%s", toupper((unsigned char)*other->name), other->name + 1);
    char title[KIND_NAME_SIZE + 4];
    text_format(title, sizeof title, "%s (%c)", name, other->ascii);
    if (event->type == EVENT_MET)
        notes_announce(log, game, title, other->note);
    if (event->type == EVENT_ROBBED)
        notes_announce(log, game, name, "It has some of your coins.");
    if (event->type == EVENT_CHAIN_CUT)
        notes_announce(log, game, name, "Your hook is jammed.");
    if (event->type == EVENT_LAMP_LOW)
        notes_announce(log, game, "The lamp", "Half a minute of oil is left.");
    if (event->type == EVENT_LAMP_OUT)
        notes_announce(log, game, "The lamp",
                       "It is dry, and something is coming. Find the way down.");
    if (event->type == EVENT_RANSOMED)
        notes_announce(log, game, "Ransom Note", "Paid in coins.");
}
