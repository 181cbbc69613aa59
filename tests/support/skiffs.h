/* Setting up a race of Courier. */
#pragma once

#include "modes/courier/courier.h"
#include "modes/courier/course.h"
#include "play.h"
#include "world/momentum.h"

/* On that course, or in the cup for 0. */
static inline void take_off(int course, uint64_t seed, int players)
{
    Setup setup = mode_setup(MODE_COURIER, seed);
    setup.players = players;
    begin_level(&setup, course);
}

/* With nothing else in the air but one kind, if that is not NULL. */
static inline Actor *fly_with(int course, const char *kind)
{
    take_off(course, 1, 1);
    FOR_EACH_CREATURE (id, world())
        if ((actor(id)->layer == LAYER_ENEMY || skiff_is_rival(actor(id))) &&
            !(kind && actor(id)->kind == bestiary_find(test_bestiary(), kind)))
            world_remove(world(), id);
    /* With no rival to finish, it would close at once. */
    game->run.state.courier.closes_at = FIELD_LARGE;
    return actor(LIDIA);
}

static inline void pass_over(ActorId seat, const Actor *place)
{
    momentum_place(world(), seat, actor_position(place));
    wait_ticks(1);
}

static inline void serve_all_towers(ActorId seat)
{
    for (int number = 1; number <= COURIER_TOWERS; number++)
        pass_over(seat, course_tower(world(), number));
}
