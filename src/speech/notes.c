#include "speech/notes.h"

#include <string.h>

#include "ai/boss_fight.h"
#include "speech/duel_notes.h"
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

static const char *bearing(Point from, Point to)
{
    static const char *const names[3][3] = {{"north-west", "north", "north-east"},
                                            {"west", "here", "east"},
                                            {"south-west", "south", "south-east"}};
    const Point gap = {to.x - from.x, to.y - from.y};
    const int across = 2 * abs(gap.x) > abs(gap.y) ? clamp_int(gap.x, -1, 1) : 0;
    const int down = 2 * abs(gap.y) > abs(gap.x) ? clamp_int(gap.y, -1, 1) : 0;
    return names[down + 1][across + 1];
}

static const char *clue_text(const Grid *grid, const Hint *hint)
{
    const Tile ground = (Tile)square_bare(grid_square(grid, hint->spot)).tile;
    if (hint->move.type == MOVE_DRAG && ground == TILE_LAVA)
        return "A crate must be sunk at the ? mark.";
    if (hint->move.type == MOVE_DRAG)
        return "A crate must be brought to the ? mark.";
    if (hint->move.type == MOVE_SWAP && point_equal(hint->spot, hint->move.from.at))
        return "A stone must be left on the plate at the ? mark.";
    if (hint->move.type == MOVE_SWAP)
        return "In the end you swap with a stone at the ? mark.";
    if (tile_kinds[ground].hook == HOOK_PASSES)
        return "One of you must hold the other's hook at the ? mark.";
    return "The last thing to hook is at the ? mark.";
}

/* It names whose move it is only in a room for two. */
static void describe_move(char *text, size_t size, const Game *game, ActorId seat)
{
    const Hint *hint = &game->run.players[seat].hint;
    const Members members = planner_led_by(planner_members(&game->run.world, seat), seat);
    const char *who =
        members.count > 1 ? game_kind(game, members.ids[hint->move.member])->name : "You";
    if (hint->type == HINT_PLACE)
        text_format(text, size, "%s must walk the trail first.", who);
    else
        text_format(
            text, size, "%s must fire %s from %s.", who,
            bearing(hint->move.from.at, point_next(hint->move.from.at, hint->move.direction)),
            hint->trail.length > 0 ? "the arrow at the end of the trail" : "right here");
}

static const char *boss_clue(const World *world)
{
    static const char *const clues[] = {
        [WEAKNESS_CRASH] =
            "Stand between him and a post. Step aside when he marks his line, then hook him.",
        [WEAKNESS_BENT_CHAIN] =
            "Follow his row or column to a mirror, and hook that mirror from its other side.",
        [WEAKNESS_STONE] =
            "Face a stone. Hook it when she marks you, and hook her when she lands on it.",
        [WEAKNESS_SINKING] =
            "Wait across a bridge, facing a lever. Hook it when he is on the planks.",
    };
    const ActorId foe = boss_fight_foe(world);
    return foe == NO_ACTOR ? "The exit opens when the boss falls."
                           : clues[world->actors[foe].weakness];
}

/* For a hint in a room with pieces, or one that has taken nothing from the score and so has no
 * other line. */
static void explain_hint(Log *log, const Game *game, ActorId seat)
{
    const Player *player = &game->run.players[seat];
    const Hint *hint = &player->hint;
    char text[LOG_TEXT_SIZE] = "";
    if (hint->type == HINT_CLUE)
        text_format(text, sizeof text, "%s Ask again to buy the next shot for %d.",
                    clue_text(&game->run.world.grid, hint), HINT_COST);
    else if (hint->type == HINT_PLACE ||
             (hint->type == HINT_SHOT && game->run.world.grid.is_puzzle))
        describe_move(text, sizeof text, game, seat);
    else if (hint->type == HINT_TRAPPED)
        text_format(text, sizeof text, "There is no way out from here.");
    else if (hint->type == HINT_TOO_FAR)
        text_format(text, sizeof text, "The way out is too long to see from here.");
    else if (hint->type == HINT_WALK && game->run.world.bosses > 0)
        text_format(text, sizeof text, "%s", boss_clue(&game->run.world));
    else if (hint->type == HINT_WALK)
        text_format(text, sizeof text, "Walk the trail. The way out is %d tiles %s.",
                    point_steps(hint->from, hint->spot), bearing(hint->from, hint->spot));
    else if (player->hint_debt > 0)
        text_format(text, sizeof text, "You owe %d from what you next earn.", player->hint_debt);
    if (*text)
        notes_announce(log, game, "Hint", text);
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
        explain_hint(log, game, event->actor);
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
