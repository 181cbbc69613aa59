#include "ui/view/motion.h"

#include "world/rules.h"

static Tick move_length(const Actor *actor)
{
    const Tick until_next = actor->wake - actor->moved_at;
    if (actor->activity == ACTIVITY_PULLED)
        return HOOK_PULL_TICKS;
    if (actor->layer == LAYER_HERO)
        return actor->activity == ACTIVITY_SLIDING ? SLIDE_TICKS : STEP_TICKS;
    return clamp_int(until_next, 1, 2 * BEAT_TICKS);
}

int motion_lag(const Game *game, RenderOptions render, const Actor *actor)
{
    const Tick length = move_length(actor);
    const Tick age = game->run.world.tick - 1 - actor->moved_at;
    if (age < 0 || age >= length || !render.moves || game->run.status != RUN_PLAYING ||
        point_distance_squared(actor->came_from, actor->at) > 2)
        return 0;
    return 256 * (length - age) / length - 1;
}

Vector motion_position(const Game *game, RenderOptions render, const Actor *actor)
{
    if (actor->body.floats)
        return vector_plus(vector_of(actor->at), (Vector){actor->body.offset.x * FIXED_HALF,
                                                          actor->body.offset.y * FIXED_HALF});
    const Vector back = vector_between(vector_of(actor->at), vector_of(actor->came_from));
    return vector_plus(vector_of(actor->at),
                       vector_times(back, motion_lag(game, render, actor) * FIXED_ONE / 256));
}

Place motion_place(const View *view, const Actor *actor)
{
    const int size = (int)view->size;
    const Place place = view_place(view, actor->at);
    /* A glyph cannot stand in half a row. */
    const int finest_down = size == SIZE_SMALL || !view->render.painted ? 2 : 1;
    if (actor->body.floats)
        return place_plus(place,
                          (Point){actor->body.offset.x * (size / 2),
                                  actor->body.offset.y * (size / 2) / finest_down * finest_down});
    /* Rounded toward its tile, so that a step shows in its first frame. */
    const int left = motion_lag(view->game, view->render, actor) * size / 256;
    if (left > 0) {
        const Tick length = move_length(actor);
        const Tick age = view->world->tick - 1 - actor->moved_at;
        view_changes_in(view, ((size - left) * length + size - 1) / size - age);
    }
    return place_plus(
        place, (Point){(actor->came_from.x - actor->at.x) * left,
                       (actor->came_from.y - actor->at.y) * (left / finest_down * finest_down)});
}
