#include "game/hint.h"

#include "ai/boss_fight.h"
#include "level/way_out.h"
#include "world/rules.h"

enum { HINT_TICKS = 8 * TICKS_PER_SECOND, PUZZLE_HINT_TICKS = 60 * TICKS_PER_SECOND };

/* Follows a way as far as its first shot, or as far as one member goes. */
static void describe_way(Hint *hint, const Move *way, int length)
{
    hint->type = HINT_WALK;
    hint->from = length > 0 ? way->from.at : hint->from;
    hint->spot = length > 0 ? way[length - 1].to.at : hint->from;
    for (const Move *move = way; move < way + length; move++) {
        if (move->member != way->member) {
            hint->type = HINT_PLACE;
            hint->move = move[-1];
            return;
        }
        if (move_is_shot(move)) {
            hint->type = HINT_SHOT;
            hint->move = *move;
            return;
        }
        for (int i = 0; i < move_tiles(move); i++)
            trail_add(&hint->trail, move->direction);
    }
}

static void deliver(Run *run, ActorId seat, Hint hint, bool is_paid_for)
{
    run->players[seat].hint = hint;
    if (hint.type == HINT_SHOT && !is_paid_for)
        run->players[seat].hint_debt += HINT_COST;
    if (run_pay_for_hints(run, seat) == 0 || run->world.grid.is_puzzle)
        world_announce(&run->world, EVENT_HINT, seat);
}

static void give_at_once(Game *game, ActorId seat)
{
    const World *world = &game->run.world;
    const Actor *hero = &world->actors[seat];
    Search *search = game->ai.search;
    const Point from =
        grid_is_firm(&world->grid, hero->last_firm) ? hero->last_firm : hero->last_solid;
    const Way way = way_out_find(search, &world->grid, (RoomState){from, world->grid.mechanisms});
    Hint hint = {.type = way == WAY_NONE ? HINT_TRAPPED : HINT_TOO_FAR,
                 .from = from,
                 .until = world->tick + HINT_TICKS};
    if (way == WAY_FOUND) {
        const int length = search_path(search, search_last(search), NULL, 0);
        Move *const moves = allocate((size_t)length + 1, sizeof(Move));
        search_path(search, search_last(search), moves, length);
        describe_way(&hint, moves, length);
        free(moves);
    }
    const Hint *last = &game->run.players[seat].hint;
    deliver(&game->run, seat, hint,
            last->until > 0 && last->type == HINT_SHOT &&
                room_state_equal(last->move.to, hint.move.to));
}

static Point piece_destination(const Move *move)
{
    return move->type == MOVE_DRAG ? point_next(move->from.at, move->direction) : move->from.at;
}

/* What the shots are for: the next piece to be sunk or put on a plate; failing that, the last to be
 * moved; failing that, the last thing hooked. False if no shot is left. */
static bool find_clue(Hint *hint, const Grid *grid, const Move *way, int length)
{
    bool moves_piece = false;
    for (const Move *move = way; move < way + length; move++) {
        const bool is_piece = move->type == MOVE_DRAG || move->type == MOVE_SWAP;
        if (!is_piece && (moves_piece || !move_is_shot(move)))
            continue;
        moves_piece = is_piece;
        hint->type = HINT_CLUE;
        hint->move = *move;
        const Tile onto = (Tile)square_bare(grid_square(grid, piece_destination(move))).tile;
        const bool settles = is_piece && (onto == TILE_LAVA || onto == TILE_PLATE);
        hint->spot = settles || move->type == MOVE_DRAG ? piece_destination(move) : move->target;
        if (settles)
            break;
    }
    return hint->type == HINT_CLUE;
}

void hint_think(Game *game, ActorId seat)
{
    const World *world = &game->run.world;
    Hint *asked = &game->run.players[seat].hint;
    const Members members = planner_led_by(planner_members(world, seat), seat);
    if (asked->type != HINT_THINKING || !planner_can_ask(world, members))
        return;
    if (planner_last_change(world, members) >= world->tick - 1)
        asked->slices = 0;
    Planner *planner = &game->ai.hint_planners[seat];
    const ParStatus status = planner_think(planner, world, members, ++asked->slices);
    if (status == PAR_THINKING)
        return;
    Hint hint = {.type = status == PAR_NONE ? HINT_TRAPPED : HINT_TOO_FAR,
                 .from = world->actors[seat].at,
                 .given_at = world->tick + 1,
                 .until = world->tick + PUZZLE_HINT_TICKS,
                 .step = asked->step};
    if (status == PAR_FOUND) {
        int length;
        const Move *way = par_route(planner->par, &length);
        if (hint.step > HINT_FIRST || !find_clue(&hint, &world->grid, way, length))
            describe_way(&hint, way, length);
    }
    deliver(&game->run, seat, hint, hint.step == HINT_AGAIN);
}

void hint_give(Game *game, ActorId seat)
{
    const World *world = &game->run.world;
    Hint *hint = &game->run.players[seat].hint;
    if (!world->actors[seat].present || hint->type == HINT_THINKING)
        return;
    if (boss_fight_foe(world) != NO_ACTOR) {
        deliver(&game->run, seat, (Hint){.type = HINT_WALK, .from = world->actors[seat].at}, true);
        return;
    }
    if (!world->grid.is_puzzle) {
        give_at_once(game, seat);
        return;
    }
    HintStep step = hint->type == HINT_SHOT || hint->step == HINT_AGAIN ? HINT_AGAIN : HINT_SECOND;
    if (hint->given_at <= world->changed_at)
        step = HINT_FIRST;
    *hint = (Hint){.type = HINT_THINKING, .step = step};
}
