#include "game/hint.h"

#include "level/solver.h"
#include "world/rules.h"

enum { HINT_TICKS = 8 * TICKS_PER_SECOND };

void hint_give(Game *game, ActorId seat)
{
    World *world = &game->run.world;
    Actor *hero = &world->actors[seat];
    if (!hero->present)
        return;
    const Point from =
        grid_is_firm(&world->grid, hero->last_firm) ? hero->last_firm : hero->last_solid;
    Solution solution = solver_solve(&world->grid, from);
    Hint hint = {.type = solution.solvable ? HINT_WALK : HINT_TRAPPED,
                 .until = world->tick + HINT_TICKS};
    for (int i = 0; i < solution.route_length && hint.type != HINT_SHOT; i++) {
        if (move_is_shot(&solution.route[i])) {
            hint.type = HINT_SHOT;
            hint.move = solution.route[i];
        }
    }
    solution_free(&solution);

    Hint *shown = &game->run.players[seat].hint;
    const bool already_bought = shown->until > 0 && shown->type == HINT_SHOT &&
                                room_state_equal(shown->move.to, hint.move.to);
    const int cost =
        hint.type == HINT_SHOT && !already_bought ? min_int(HINT_COST, hero->score) : 0;
    *shown = hint;
    hero->score -= cost;
    world_emit(world, (Event){.type = EVENT_HINT, .actor = seat, .at = hero->at, .score = -cost});
}
