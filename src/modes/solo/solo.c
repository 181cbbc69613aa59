#include "modes/solo/solo.h"

#include "modes/dungeon.h"

static void build_room(Run *run, Mind *mind)
{
    run_furnish(run, mind);
    dungeon_seat_heroes(run, mind, false);
}

static Command autoplay(Pilot *pilot, Mind *mind, const Run *run, ActorId seat)
{
    return pilot_command(pilot, mind, &run->world, seat, &(Orders){.escort = NO_ACTOR});
}

const Mode solo_mode = {
    .id = "solo",
    .title = "Solo",
    .default_players = 1,
    .is_drop_in = true,
    .has_seat = run_seats_players,
    .build_room = build_room,
    .tick = dungeon_tick,
    .judge = dungeon_judge,
    .autoplay = autoplay,
};
