#include "ui/stage.h"

#include "ui/modes/face.h"
#include "ui/view/bubbles.h"
#include "ui/view/figures.h"
#include "ui/view/ground.h"
#include "ui/view/guides.h"
#include "ui/view/props.h"

enum { LANTERN_STRENGTH = 3, OPENING_TILES_PER_TICK = 2 };

Stage *stage_new(const Bestiary *bestiary, const Sprites *sprites)
{
    Stage *stage = allocate(1, sizeof(Stage));
    stage->game = game_new(bestiary);
    stage->sprites = sprites;
    return stage;
}

void stage_free(Stage *stage)
{
    game_free(stage->game);
    free(stage);
}

void stage_let_go(Stage *stage)
{
    for (ActorId seat = 0; seat < HERO_COUNT; seat++) {
        walk_input_reset(&stage->steering[seat], stage->steering[seat].movement);
        vehicle_input_let_go(&stage->levers[seat], stage->steering[seat].movement == MOVEMENT_HOLD);
    }
}

void stage_room_changed(Stage *stage)
{
    stage_let_go(stage);
    stage->camera = (Camera){.centred = game_mode(stage->game)->handling == HANDLING_DRIVE};
    stage->opening = stage->game->run.rooms_entered > 1 && !face_of(stage->game)->entrance;
    stage->effects.count = stage->effects.next = 0;
    stage->now = stage->next_change = stage->game->run.world.tick;
    light_survey(&stage->light, &stage->game->run.world.grid);
}

void stage_key(Stage *stage, ActorId seat, Control control, Stroke stroke)
{
    const Run *run = &stage->game->run;
    const Mode *mode = game_mode(stage->game);
    seat = run->setup.players > 1 ? seat : LIDIA;
    if (control > CONTROL_HINT && !face_of(stage->game)->manual->actions[control])
        return;
    if (mode_walks(mode))
        walk_input_key(&stage->steering[seat], control, stroke, run->world.tick);
    else
        vehicle_input_key(&stage->levers[seat], mode->handling,
                          stage->steering[seat].movement == MOVEMENT_HOLD, control, stroke,
                          run->world.tick);
}

void stage_tick(Stage *stage, Look look)
{
    const World *world = &stage->game->run.world;
    const Mode *mode = game_mode(stage->game);
    Command commands[HERO_COUNT];
    for (ActorId seat = 0; seat < HERO_COUNT; seat++)
        commands[seat] = mode_walks(mode) ? walk_input_command(&stage->steering[seat], world, seat)
                                          : vehicle_input_command(&stage->levers[seat],
                                                                  mode->handling, world, seat);
    game_tick(stage->game, commands);
    stage_animate(stage, look);
}

void stage_animate(Stage *stage, Look look)
{
    const World *world = &stage->game->run.world;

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
            walk_input_is_active(&stage->steering[seat]))
            return 0;
    return min_int(picture, game_quiet_ticks(stage->game));
}

static Rect tiles_in(const Stage *stage, Window window, int scale)
{
    const Grid *grid = &stage->game->run.world.grid;
    const int left = (window.area.x - window.origin.x) / (TILE_COLUMNS * scale) - 1;
    const int top = (window.area.y - window.origin.y) / scale - 1;
    const Rect all = {left, top, window.area.width / (TILE_COLUMNS * scale) + 3,
                      window.area.height / scale + 3};
    return stage->endless ? all : rect_overlap(all, (Rect){0, 0, grid->width, grid->height});
}

static void light_up(Stage *stage, Look look)
{
    const World *world = &stage->game->run.world;
    Light *light = &stage->light;
    if (light->mechanisms != world->grid.mechanisms)
        light_survey(light, &world->grid);
    light->lamp_count = 0;
    for (ActorId id = 0; id < HERO_COUNT && look.lively; id++)
        if (world->actors[id].present)
            light_add_lamp(light, (Lamp){world->actors[id].last_firm, LANTERN_STRENGTH, false,
                                         game_kind(stage->game, id)->color});
    if (look.lively && look.flashes)
        effects_shine(&stage->effects, light, stage->now);
}

/* Blacks out what the opening has not yet reached. Returns whether there is any. */
static bool draw_opening(const View *view)
{
    bool hides = false;
    for (int i = 0; i < view->tiles.width * view->tiles.height; i++) {
        const Point tile = {view->tiles.x + i % view->tiles.width,
                            view->tiles.y + i / view->tiles.width};
        const Point cell = view_cell(view, tile);
        if (point_within(tile, view->world->actors[LIDIA].at,
                         (view->now + 2) * OPENING_TILES_PER_TICK))
            continue;
        canvas_fill(view->canvas, (Rect){cell.x, cell.y, TILE_COLUMNS * view->scale, view->scale},
                    ' ', style_of(INK_BLACK, INK_BLACK));
        hides = true;
    }
    if (hides)
        view_changes_in(view, 1);
    return hides;
}

static void draw_tiles(const View *view, void (*draw)(const View *view, Point tile))
{
    for (int y = view->tiles.y; y < view->tiles.y + view->tiles.height; y++)
        for (int x = view->tiles.x; x < view->tiles.x + view->tiles.width; x++)
            draw(view, (Point){x, y});
}

static void draw_view(Stage *stage, const View *view, const Log *log)
{
    const Face *face = face_of(stage->game);
    canvas_clip(view->canvas, view->area);
    draw_tiles(view, ground_draw);
    if (face->draw_backdrop)
        face->draw_backdrop(view);
    draw_tiles(view, props_draw);
    if (face->draw_under)
        face->draw_under(view);
    if (mode_walks(game_mode(stage->game)))
        guides_draw(view);
    if (stage->shows_ghost)
        figures_draw_ghost(view, stage->ghost_at);
    effects_draw(&stage->effects, view);
    /* At speed, words over the room would hide what is coming. */
    if (log && mode_walks(game_mode(stage->game)))
        bubbles_draw(log, view);
    figures_draw(view, face->portray);
    if (face->draw_over)
        face->draw_over(view);
    /* A race shows the whole room during its countdown. */
    stage->opening = stage->opening && view->look.flashes && !view->look.paging &&
                     !game_mode(stage->game)->is_race && draw_opening(view);
    canvas_clip(view->canvas, canvas_bounds(view->canvas));
}

int stage_scale(const Stage *stage, Rect area)
{
    const Grid *grid = &stage->game->run.world.grid;
    return grid->width * TILE_COLUMNS * 2 <= area.width && grid->height * 2 <= area.height ? 2 : 1;
}

void stage_draw(Stage *stage, Canvas *canvas, Rect area, Look look, const Log *log)
{
    const Run *run = &stage->game->run;
    const int scale = stage_scale(stage, area);
    Window windows[HERO_COUNT];
    const int count = camera_frame(&stage->camera, &run->world, run->setup.players, area,
                                   (Point){TILE_COLUMNS * scale, scale}, look.paging, windows);
    stage->next_change = stage->now + BEAT_TICKS - stage->now % BEAT_TICKS;
    light_up(stage, look);
    for (int i = 0; i < count; i++) {
        const View view = {
            .canvas = canvas,
            .look = look,
            .game = stage->game,
            .world = &run->world,
            .light = &stage->light,
            .sprites = stage->sprites,
            .theme = run->map.theme,
            .owner = count > 1 ? i : NO_ACTOR,
            .scale = scale,
            .area = windows[i].area,
            .tiles = tiles_in(stage, windows[i], scale),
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
