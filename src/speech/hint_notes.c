#include "speech/hint_notes.h"

#include "ai/boss_fight.h"
#include "world/rules.h"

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
void hint_notes_explain(Log *log, const Game *game, ActorId seat)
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
