#include "speech/duel_notes.h"

#include "modes/contest/rivalry.h"

void duel_notes_hear(Log *log, const Game *game, const Event *event)
{
    const Actor *actor = &game->run.world.actors[event->actor];
    const char *name = game_kind(game, event->actor)->name;
    const Tick yanked_at = rival_part(actor)->yanked_at;
    if (event->type == EVENT_PARRIED)
        notes_announce(log, game, name, "Parries.");
    if (event->type == EVENT_CLASH)
        notes_announce(log, game, "Clash", "Both are thrown back.");
    if (event->type == EVENT_FELL)
        notes_announce(log, game, name,
                       yanked_at && game->run.world.tick < yanked_at + TICKS_PER_SECOND
                           ? "Thrown out of the round."
                           : "Out, with nobody's help.");
}
