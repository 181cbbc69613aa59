#include "ui/game_view.h"

#include "ui/modes/mode_ui.h"
#include "ui/view/bubbles.h"
#include "ui/view/figures.h"
#include "ui/view/ground.h"
#include "ui/view/guides.h"
#include "ui/view/props.h"

enum { LANTERN_STRENGTH = 3, REVEAL_TILES_PER_TICK = 2 };

GameView *game_view_new(const Game *game, const Sprites *sprites)
{
    GameView *game_view = allocate(1, sizeof(GameView));
    game_view->game = game;
    game_view->sprites = sprites;
    return game_view;
}

void game_view_free(GameView *game_view)
{
    free(game_view);
}

void game_view_show(GameView *game_view, const Game *game)
{
    game_view->game = game;
    game_view->shows_ghost = false;
    keyboard_let_go(&game_view->keyboard);
    game_view->camera = (Camera){.centred = game_mode(game_view->game)->handling == HANDLING_DRIVE};
    game_view->revealing =
        game_view->game->run.rooms_entered > 1 && !mode_ui_of(game_view->game)->entrance;
    game_view->effects.count = game_view->effects.next = 0;
    game_view->now = game_view->next_change = game_view->game->run.world.tick;
    light_survey(&game_view->light, &game_view->game->run.world.grid);
}

void game_view_tick(GameView *game_view, Match *match, RenderOptions render)
{
    Action action;
    Problem problem;
    for (KeySet set = 0; set < KEY_SETS; set++)
        if (keyboard_action(&game_view->keyboard, match->game, set, &action))
            match_act(match, action, &problem);
    match_tick(match);
    game_view->shows_ghost = persistence_ghost(&match->persistence, &game_view->ghost_at);
    game_view_animate(game_view, render);
}

void game_view_animate(GameView *game_view, RenderOptions render)
{
    const World *world = &game_view->game->run.world;

    game_view->now++;
    for (const Event *event = world->events.events;
         event < world->events.events + world->events.count; event++)
        effects_start(&game_view->effects,
                      mode_event_kind(game_mode(game_view->game), event->type)->animation,
                      event->at, game_view->now);
    if (game_view->now % BEAT_TICKS == 0 && render.shimmer_period &&
        ++game_view->beats % render.shimmer_period == 0)
        game_view->shimmer++;
}

Tick game_view_quiet_ticks(const GameView *game_view)
{
    const Tick picture = max_int(0, game_view->next_change - game_view->now - 1);
    if (game_view->game->run.status != RUN_PLAYING)
        return picture;
    if (keyboard_is_active(&game_view->keyboard, &game_view->game->run))
        return 0;
    return min_int(picture, game_quiet_ticks(game_view->game));
}

static Rect tiles_in(const GameView *game_view, Window window, int scale)
{
    const Grid *grid = &game_view->game->run.world.grid;
    const int left = (window.area.x - window.origin.x) / (TILE_COLUMNS * scale) - 1;
    const int top = (window.area.y - window.origin.y) / scale - 1;
    const Rect all = {left, top, window.area.width / (TILE_COLUMNS * scale) + 3,
                      window.area.height / scale + 3};
    return game_view->endless ? all : rect_overlap(all, (Rect){0, 0, grid->width, grid->height});
}

static void light_up(GameView *game_view, RenderOptions render)
{
    const World *world = &game_view->game->run.world;
    Light *light = &game_view->light;
    if (light->mechanisms != world->grid.mechanisms)
        light_survey(light, &world->grid);
    light->lamp_count = 0;
    for (ActorId id = 0; id < MAX_PLAYERS && render.lively; id++)
        if (world->actors[id].present)
            light_add_lamp(light, (Lamp){world->actors[id].last_firm, LANTERN_STRENGTH, false,
                                         game_kind(game_view->game, id)->color});
    if (render.lively && render.flashes)
        effects_shine(&game_view->effects, light, game_view->now);
}

/* Blacks out what the reveal has not yet reached. Returns whether there is any. */
static bool draw_reveal(const View *view)
{
    bool hides = false;
    for (int i = 0; i < view->tiles.width * view->tiles.height; i++) {
        const Point tile = {view->tiles.x + i % view->tiles.width,
                            view->tiles.y + i / view->tiles.width};
        const Point cell = view_cell(view, tile);
        if (point_within(tile, view->world->actors[world_lead(view->world)].at,
                         (view->now + 2) * REVEAL_TILES_PER_TICK))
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

static void draw_view(GameView *game_view, const View *view, const Log *log)
{
    const ModeUi *mode_ui = mode_ui_of(game_view->game);
    canvas_clip(view->canvas, view->area);
    draw_tiles(view, ground_draw);
    if (mode_ui->draw_backdrop)
        mode_ui->draw_backdrop(view);
    draw_tiles(view, props_draw);
    if (mode_ui->draw_under)
        mode_ui->draw_under(view);
    if (mode_walks(game_mode(game_view->game)))
        guides_draw(view);
    if (game_view->shows_ghost)
        figures_draw_ghost(view, game_view->ghost_at);
    effects_draw(&game_view->effects, view);
    /* At speed, words over the room would hide what is coming. */
    if (log && mode_walks(game_mode(game_view->game)))
        bubbles_draw(log, view);
    figures_draw(view, mode_ui->draw_actor);
    if (mode_ui->draw_over)
        mode_ui->draw_over(view);
    /* A race shows the whole room during its countdown. */
    game_view->revealing = game_view->revealing && view->render.flashes && !view->render.paging &&
                           !game_mode(game_view->game)->is_race && draw_reveal(view);
    canvas_clip(view->canvas, canvas_bounds(view->canvas));
}

int game_view_scale(const GameView *game_view, Rect area)
{
    const Grid *grid = &game_view->game->run.world.grid;
    return grid->width * TILE_COLUMNS * 2 <= area.width && grid->height * 2 <= area.height ? 2 : 1;
}

void game_view_draw(GameView *game_view, Canvas *canvas, Rect area, RenderOptions render,
                    const Log *log)
{
    const Run *run = &game_view->game->run;
    const int scale = game_view_scale(game_view, area);
    Window windows[MAX_PLAYERS];
    const int count = camera_frame(&game_view->camera, run, area,
                                   (Point){TILE_COLUMNS * scale, scale}, render.paging, windows);
    game_view->next_change = game_view->now + BEAT_TICKS - game_view->now % BEAT_TICKS;
    light_up(game_view, render);
    for (int i = 0; i < count; i++) {
        const View view = {
            .canvas = canvas,
            .render = render,
            .game = game_view->game,
            .world = &run->world,
            .light = &game_view->light,
            .sprites = game_view->sprites,
            .theme = run->map.theme,
            .hero = windows[i].hero,
            .scale = scale,
            .area = windows[i].area,
            .tiles = tiles_in(game_view, windows[i], scale),
            .origin = windows[i].origin,
            .now = game_view->now,
            .shimmer = game_view->shimmer,
            .next_change = &game_view->next_change,
        };
        draw_view(game_view, &view, log);
    }
    for (int i = 1; i < count; i++)
        canvas_fill(canvas, (Rect){windows[i].area.x - 1, area.y, 1, area.height}, U'┃',
                    style_of(INK_QUIET, INK_BLACK));
}
