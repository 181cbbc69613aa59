#include "speech/notes.h"

#include "world/rules.h"

enum { COIN_RUN_TICKS = 4 * TICKS_PER_SECOND };

Entry notes_entry(const Game *game, EntryType type, ActorId id)
{
    Entry entry = {.type = type,
                   .at = game->run.ticks,
                   .clock = game->run.world.tick,
                   .actor = id,
                   .kind = game->run.world.actors[id].kind};
    const Actor *actor = &game->run.world.actors[id];
    if (actor->given_name)
        text_format(entry.speaker, sizeof entry.speaker, "%s, %s",
                    game->mind.bestiary->given_names[actor->given_name - 1],
                    game_kind(game, id)->name);
    else
        text_format(entry.speaker, sizeof entry.speaker, "%s", game_kind(game, id)->name);
    return entry;
}

void notes_announce(Log *log, const Game *game, const char *heading, const char *text)
{
    Entry entry = notes_entry(game, ENTRY_NOTICE, LIDIA);
    text_format(entry.speaker, sizeof entry.speaker, "%s", heading);
    text_format(entry.text, sizeof entry.text, "%s", text);
    log_add(log, &entry);
}

/* Takes the actor's latest note out of the log if it was for coins just now; returns how many. */
static int take_back_coins(const Notes *notes, Log *log, const Entry *entry)
{
    for (int i = 0; notes->coins[entry->actor] && i < log->count; i++) {
        const Entry *earlier = log_newest(log, i);
        if (earlier->type == ENTRY_ROOM || entry->at - earlier->at > COIN_RUN_TICKS)
            break;
        if (earlier->type == ENTRY_GAIN && earlier->actor == entry->actor) {
            log_remove_newest(log, i);
            return notes->coins[entry->actor];
        }
    }
    return 0;
}

void notes_hear(Notes *notes, Log *log, const Game *game, const Event *event)
{
    if (event->type == EVENT_ROOM_ENTERED) {
        Entry entry = notes_entry(game, ENTRY_ROOM, LIDIA);
        text_format(entry.text, sizeof entry.text, "%s", game->run.map.name);
        log_add(log, &entry);
    }
    if (event->type == EVENT_EXITS_OPENED)
        notes_announce(log, game, "The exit", "The way is open.");
    if (event->type == EVENT_HINT && game->run.hints[event->actor].type != HINT_SHOT)
        notes_announce(log, game, "Hint",
                       game->run.hints[event->actor].type == HINT_WALK
                           ? "No hook is needed from here."
                           : "There is no way out from here.");
    if (!event->score && !event->lives)
        return;
    Entry entry = notes_entry(game, event->lives < 0 || event->score < 0 ? ENTRY_LOSS : ENTRY_GAIN,
                              event->actor);
    const int coins = event->type == EVENT_COIN ? take_back_coins(notes, log, &entry) + 1 : 0;
    notes->coins[event->actor] = coins;

    const char *cause = event_cause(event, game->run.world.actors, game->mind.bestiary);
    if (coins > 1)
        text_format(entry.text, sizeof entry.text, "%+d coins ×%d", coins * COIN_SCORE, coins);
    else if (event->score && event->lives)
        text_format(entry.text, sizeof entry.text, "%+d %s  %+d ♥", event->score, cause,
                    event->lives);
    else if (event->score)
        text_format(entry.text, sizeof entry.text, "%+d %s", event->score, cause);
    else
        text_format(entry.text, sizeof entry.text, "%+d ♥ %s", event->lives, cause);
    log_add(log, &entry);
}
