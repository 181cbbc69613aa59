#include "speech/notes.h"

#include <string.h>

#include "speech/duel_notes.h"
#include "speech/hint_notes.h"
#include "speech/wilds_notes.h"
#include "world/rules.h"

enum { STREAK_TICKS = 4 * TICKS_PER_SECOND };

Entry notes_entry(const Game *game, EntryType type, ActorId id)
{
    Entry entry = {.type = type,
                   .at = game->run.ticks,
                   .clock = game->run.world.tick,
                   .actor = id,
                   .column = game->run.world.actors[id].at.x,
                   .kind = game->run.world.actors[id].kind};
    const Actor *actor = &game->run.world.actors[id];
    if (actor->given_name)
        text_format(entry.speaker, sizeof entry.speaker, "%s, %s",
                    game->ai.bestiary->given_names[actor->given_name - 1],
                    game_kind(game, id)->name);
    else
        text_format(entry.speaker, sizeof entry.speaker, "%s", game_kind(game, id)->name);
    return entry;
}

void notes_announce(Log *log, const Game *game, const char *heading, const char *text)
{
    Entry entry = notes_entry(game, ENTRY_NOTICE, FIRST_PLAYER);
    text_format(entry.speaker, sizeof entry.speaker, "%s", heading);
    text_format(entry.text, sizeof entry.text, "%s", text);
    log_add(log, &entry);
}

/* Takes the actor's latest gain out of the log, if it was only just now. */
static bool take_back_gain(Log *log, const Entry *entry)
{
    for (int i = 0; i < log->count; i++) {
        const Entry *earlier = log_newest(log, i);
        if (earlier->type == ENTRY_ROOM || entry->at - earlier->at > STREAK_TICKS)
            break;
        if (earlier->type == ENTRY_GAIN && earlier->actor == entry->actor) {
            log_remove_newest(log, i);
            return true;
        }
    }
    return false;
}

static void follow_streak(Streak *streak, Log *log, const Entry *entry, const Event *event,
                          const char *cause)
{
    if (event->lives || event->score < 0)
        *streak = (Streak){0};
    else if (streak->count && strcmp(streak->cause, cause) == 0 && take_back_gain(log, entry))
        *streak = (Streak){cause, streak->count + 1, streak->score + event->score};
    else
        *streak = (Streak){cause, 1, event->score};
}

void notes_hear(Notes *notes, Log *log, const Game *game, const Event *event)
{
    if (event->type == EVENT_ROOM_ENTERED) {
        Entry entry = notes_entry(game, ENTRY_ROOM, FIRST_PLAYER);
        text_format(entry.text, sizeof entry.text, "%s", game->run.map.name);
        log_add(log, &entry);
    }
    if (game->run.setup.mode == MODE_WILDS && event->type >= FIRST_MODE_EVENT)
        wilds_notes_hear(log, game, event);
    if (game->run.setup.mode == MODE_DUEL)
        duel_notes_hear(log, game, event);
    if (event->type == EVENT_EXITS_OPENED)
        notes_announce(log, game, "The exit", "The way is open.");
    if (event->type == EVENT_ORDER_DECLINED)
        notes_announce(log, game, "Avalon", "A vault is for one. I shall take notes.");
    if (event->type == EVENT_HINT && !event->score)
        hint_notes_explain(log, game, event->actor);
    if (!event->score && !event->lives)
        return;
    Entry entry = notes_entry(game, event->lives < 0 || event->score < 0 ? ENTRY_LOSS : ENTRY_GAIN,
                              event->actor);
    const char *cause = game_event_cause(game, event);
    Streak *streak = &notes->streaks[event->actor];
    follow_streak(streak, log, &entry, event, cause);
    /* Several hits on one foe must not read as several foes. */
    if (streak->count > 1 && (event->type == EVENT_ENEMY_HIT || event->type == EVENT_ENEMY_BEATEN))
        text_format(entry.text, sizeof entry.text, "%+d %s, %d hits", streak->score, cause,
                    streak->count);
    else if (streak->count > 1)
        text_format(entry.text, sizeof entry.text, "%+d %s ×%d", streak->score, cause,
                    streak->count);
    else if (event->score && event->lives)
        text_format(entry.text, sizeof entry.text, "%+d %s  %+d ♥", event->score, cause,
                    event->lives);
    else if (event->score)
        text_format(entry.text, sizeof entry.text, "%+d %s", event->score, cause);
    else
        text_format(entry.text, sizeof entry.text, "%+d ♥ %s", event->lives, cause);
    log_add(log, &entry);
}
