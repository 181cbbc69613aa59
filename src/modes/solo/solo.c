#include "modes/solo/solo.h"

#include "modes/dungeon.h"

static bool has_seat(const Setup *setup, ActorId seat)
{
    return seat < setup->players;
}

static void build_room(Run *run, Mind *mind)
{
    dungeon_furnish(run, mind);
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
    .has_seat = has_seat,
    .build_room = build_room,
    .judge = dungeon_judge,
    .autoplay = autoplay,
};
