#include "modes/versus/tricks.h"

#include <stdlib.h>

#include "modes/versus/stakes.h"

enum { WORTHWHILE_TICKS = 50, LONGEST_DELAY = 4 * TICKS_PER_SECOND };

static int ticks_to_chest(const Tactics *tactics, const Grid *grid, ActorId id)
{
    Prizes prizes;
    prizes_find(&prizes, tactics, grid, tactics->world->actors[id].last_firm);
    return prizes_ticks_to_tile(&prizes, grid, TILE_CHEST);
}

/* Whether it sets the nearest rival back by more than the hero. */
static bool obstructs(const Tactics *tactics, const Outcome *shot)
{
    const World *world = tactics->world;

    Grid *after = allocate(1, sizeof(Grid));
    grid_copy(after, &world->grid);
    grid_set_mechanisms(after, shot->after.mechanisms);
    if (shot->type == OUTCOME_DRAGS) {
        *grid_edit(after, shot->target) = square_bare(grid_square(after, shot->target));
        *grid_edit(after, shot->piece_to) =
            square_with_piece(grid_square(after, shot->piece_to), TILE_CRATE);
    }
    int own = 0;
    int rivals = 0;
    FOR_EACH_HERO (id, world) {
        const int delay =
            min_int(ticks_to_chest(tactics, after, id) - ticks_to_chest(tactics, &world->grid, id),
                    LONGEST_DELAY);
        own = id == tactics->id ? delay : own;
        rivals = id == tactics->id ? rivals : max_int(rivals, delay);
    }
    free(after);
    return rivals - own >= WORTHWHILE_TICKS;
}

static bool has_rival_on_bridge(const Tactics *tactics)
{
    FOR_EACH_HERO (id, tactics->world)
        if (id != tactics->id && actor_is_grounded(&tactics->world->actors[id]) &&
            grid_tile(&tactics->world->grid, tactics->world->actors[id].at) == TILE_BRIDGE)
            return true;
    return false;
}

Trick tricks_weigh(const Tactics *tactics, Direction direction, bool schemes)
{
    const World *world = tactics->world;
    const Outcome shot = rulebook_shot(world, tactics->id, tactics->self->at, direction);
    if (shot.type == OUTCOME_HITS_HERO && stakes_can_be_yanked(world, shot.actor)) {
        /* If they step aside, the hook bites whatever is beyond. */
        if (rulebook_bare_shot(&world->grid, tactics->self->at, direction).falls)
            return TRICK_NONE;
        return rivalry_yank_is_fatal(&world->grid, shot.target, direction_opposite(direction),
                                     min_int(shot.distance - 1, MOST_YANK_TILES))
                   ? TRICK_SINKS
                   : TRICK_YANKS;
    }
    const bool is_lever =
        shot.type == OUTCOME_TRIGGERS && grid_tile(&world->grid, shot.target) == TILE_LEVER;
    if (shot.falls || (!is_lever && shot.type != OUTCOME_DRAGS))
        return TRICK_NONE;
    if (is_lever && has_rival_on_bridge(tactics))
        return TRICK_SINKS;
    return schemes && obstructs(tactics, &shot) ? TRICK_OBSTRUCTS : TRICK_NONE;
}
