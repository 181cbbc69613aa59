#include "journey.h"

void begin_room(ModeId mode, const char *id)
{
    const Setup setup = mode_setup(mode, 1);
    assert_int_not_equal(campaign_number_of(id), NO_ROOM);
    begin_level(&setup, campaign_number_of(id));
}

void reach_exit(char letter)
{
    const Grid *grid = &world()->grid;
    FOR_EACH_CREATURE (id, world())
        if (actor(id)->layer == LAYER_ENEMY)
            world_remove(world(), id);
    for (int i = 0; i < grid_area(grid); i++)
        if (grid->squares[i].tile == TILE_EXIT && grid->squares[i].letter == letter)
            for (ActorId id = 0; id < PARTY_SIZE; id++)
                if (actor(id)->present)
                    world_place(world(), id, grid_point(grid, i));
    for (int tick = 0; tick < TICKS_PER_SECOND && game->run.status == RUN_PLAYING; tick++)
        wait_ticks(1);
    assert_int_not_equal(game->run.status, RUN_PLAYING);
}

void leave_by(char letter)
{
    reach_exit(letter);
    next_room(game);
}

void go_on_to(const char *id)
{
    while (strcmp(game->run.map.id, id) != 0)
        leave_by('A');
}

void talk_to(const char *kind)
{
    const ActorId teller = nearest(kind);
    assert_int_not_equal(teller, NO_ACTOR);
    const int talks = events_seen(EVENT_TALKED);
    FOR_EACH_DIRECTION (direction) {
        const Point beside = point_next(actor(teller)->at, direction_opposite(direction));
        if (grid_tile(&world()->grid, beside) != TILE_FLOOR)
            continue;
        world_place(world(), LIDIA, beside);
        wait_until(actor(LIDIA)->wake <= world()->tick, TICKS_PER_SECOND);
        push(direction);
        break;
    }
    assert_int_equal(events_seen(EVENT_TALKED), talks + 1);
}
