#include "ui/stage.h"

#include "ui/view/bubbles.h"
#include "ui/view/figures.h"
#include "ui/view/ground.h"
#include "ui/view/props.h"

Stage *stage_new(const Bestiary *bestiary)
{
    Stage *stage = allocate(1, sizeof(Stage));
    stage->game = game_new(bestiary);
    return stage;
}

void stage_free(Stage *stage)
{
    game_free(stage->game);
    free(stage);
}

void stage_set_movement(Stage *stage, Movement movement)
{
    for (ActorId seat = 0; seat < HERO_COUNT; seat++)
        steering_reset(&stage->steering[seat], movement);
}

void stage_room_changed(Stage *stage)
{
    stage_set_movement(stage, stage->steering[LIDIA].movement);
    stage->camera = (Camera){0};
    stage->effects.count = stage->effects.next = 0;
    stage->now = stage->next_change = stage->game->run.world.tick;
    light_survey(&stage->light, &stage->game->run.world.grid);
}

void stage_key(Stage *stage, ActorId seat, Control control, Stroke stroke)
{
    const Run *run = &stage->game->run;
    steering_key(&stage->steering[run->setup.players > 1 ? seat : LIDIA], control, stroke,
                 run->world.tick);
}

void stage_tick(Stage *stage, Look look)
{
    const World *world = &stage->game->run.world;
    Command commands[HERO_COUNT];
    for (ActorId seat = 0; seat < HERO_COUNT; seat++)
        commands[seat] = steering_command(&stage->steering[seat], world, seat);
    game_tick(stage->game, commands);

    stage->now++;
    for (int i = 0; i < world->events.count; i++)
        effects_hear(&stage->effects, &world->events.events[i], stage->now);
    if (stage->now % BEAT_TICKS == 0 && look.shimmer_period &&
        ++stage->beats % look.shimmer_period == 0)
        stage->shimmer++;
}

Tick stage_quiet_ticks(const Stage *stage)
{
    const Tick picture = max_int(0, stage->next_change - stage->now - 1);
    if (stage->game->run.status != RUN_PLAYING)
        return picture;
    for (ActorId seat = 0; seat < HERO_COUNT; seat++)
        if (stage->game->run.world.actors[seat].present &&
            steering_is_active(&stage->steering[seat]))
            return 0;
    return min_int(picture, game_quiet_ticks(stage->game));
}

static Rect tiles_in(Window window, const Grid *grid)
{
    const int left = max_int(0, (window.area.x - window.origin.x) / TILE_COLUMNS - 1);
    const int top = max_int(0, window.area.y - window.origin.y);
    return (Rect){left, top, min_int(grid->width - left, window.area.width / TILE_COLUMNS + 2),
                  min_int(grid->height - top, window.area.height)};
}

static void draw_view(const Stage *stage, const View *view, const Log *log)
{
    canvas_clip(view->canvas, view->area);
    for (int y = view->tiles.y; y < view->tiles.y + view->tiles.height; y++) {
        for (int x = view->tiles.x; x < view->tiles.x + view->tiles.width; x++) {
            ground_draw(view, (Point){x, y});
            props_draw(view, (Point){x, y});
        }
    }
    effects_draw(&stage->effects, view);
    if (log)
        bubbles_draw(log, view);
    figures_draw(view);
    canvas_clip(view->canvas, canvas_bounds(view->canvas));
}

void stage_draw(Stage *stage, Canvas *canvas, Rect area, Look look, const Log *log)
{
    const Run *run = &stage->game->run;
    Window windows[HERO_COUNT];
    const int count = camera_frame(&stage->camera, &run->world, run->setup.players, area,
                                   (Point){TILE_COLUMNS, 1}, look.paging, windows);
    stage->next_change = stage->now + BEAT_TICKS - stage->now % BEAT_TICKS;
    for (int i = 0; i < count; i++) {
        const View view = {
            .canvas = canvas,
            .look = look,
            .game = stage->game,
            .world = &run->world,
            .light = &stage->light,
            .area = windows[i].area,
            .tiles = tiles_in(windows[i], &run->world.grid),
            .origin = windows[i].origin,
            .now = stage->now,
            .shimmer = stage->shimmer,
            .next_change = &stage->next_change,
        };
        draw_view(stage, &view, log);
    }
    if (count > 1)
        canvas_fill(canvas, (Rect){windows[1].area.x - 1, area.y, 1, area.height}, U'┃',
                    style_of(INK_QUIET, INK_BLACK));
}

Point stage_room_size(const Stage *stage)
{
    const Grid *grid = &stage->game->run.world.grid;
    return (Point){grid->width * TILE_COLUMNS, grid->height};
}
