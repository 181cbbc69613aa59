#include "world/gravity.h"

#include "world/momentum.h"

Fixed gravity_leap(Fixed height)
{
    Fixed speed = 0;
    for (Fixed risen = 0; risen < height; risen += speed)
        speed += GRAVITY;
    return speed;
}

bool gravity_pull(World *world, ActorId id, bool has_roof, bool has_floor, Fixed fastest)
{
    Body *body = &world->actors[id].body;
    const Fixed middle = vector_of(world->actors[id].at).y;
    body->velocity.y = min_int(body->velocity.y + GRAVITY, fastest);
    Vector to = {body->at.x, body->at.y + body->velocity.y};
    const bool lands = has_floor && body->velocity.y > 0 && to.y >= middle;
    if (lands || (has_roof && body->velocity.y < 0 && to.y < middle)) {
        to.y = middle;
        body->velocity.y = 0;
    }
    momentum_place(world, id, to);
    return lands;
}
