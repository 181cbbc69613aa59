#include "game/hint.h"

#include "level/way_out.h"
#include "world/rules.h"

enum { HINT_TICKS = 8 * TICKS_PER_SECOND };

/* Follows the way that the search found, as far as its first shot. */
static void describe_way(Hint *hint, const Search *search)
{
    const RoomState exit = search_last(search);
    const int length = search_path(search, exit, NULL, 0);
    Move *const way = allocate((size_t)length + 1, sizeof(Move));
    search_path(search, exit, way, length);
    hint->type = HINT_WALK;
    hint->exit = exit.at;
    for (const Move *move = way; move < way + length; move++) {
        if (move_is_shot(move)) {
            hint->type = HINT_SHOT;
            hint->move = *move;
            break;
        }
        for (int i = 0; i < move_tiles(move) && hint->trail_length < HINT_TRAIL_TILES; i++)
            hint->trail |= (int32_t)move->direction << HINT_TRAIL_BITS * hint->trail_length++;
    }
    free(way);
}

void hint_give(Game *game, ActorId seat)
{
    World *world = &game->run.world;
    const Actor *hero = &world->actors[seat];
    if (!hero->present)
        return;
    const Point from =
        grid_is_firm(&world->grid, hero->last_firm) ? hero->last_firm : hero->last_solid;
    const Way way =
        way_out_find(game->ai.search, &world->grid, (RoomState){from, world->grid.mechanisms});
    Hint hint = {.type = way == WAY_NONE ? HINT_TRAPPED : HINT_TOO_FAR,
                 .from = from,
                 .until = world->tick + HINT_TICKS};
    if (way == WAY_FOUND)
        describe_way(&hint, game->ai.search);

    Player *player = &game->run.players[seat];
    const bool already_bought = player->hint.until > 0 && player->hint.type == HINT_SHOT &&
                                room_state_equal(player->hint.move.to, hint.move.to);
    player->hint = hint;
    if (hint.type == HINT_SHOT && !already_bought)
        player->hint_debt += HINT_COST;
    if (run_pay_for_hints(&game->run, seat) == 0)
        world_announce(world, EVENT_HINT, seat);
}
