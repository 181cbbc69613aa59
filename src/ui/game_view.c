#include "ui/game_view.h"

#include <string.h>

#include "ui/modes/mode_ui.h"
#include "ui/view/bubbles.h"
#include "ui/view/figures.h"
#include "ui/view/ground.h"
#include "ui/view/guides.h"
#include "ui/view/motion.h"
#include "ui/view/props.h"
#include "ui/view/surround.h"

enum { LANTERN_RADIUS = 5, REVEAL_TILES_PER_TICK = 2 };

GameView *game_view_new(const Game *game, const Sprites *sprites)
{
    GameView *game_view = allocate(1, sizeof(GameView));
    game_view->game = game;
    game_view->sprites = sprites;
    return game_view;
}

void game_view_free(GameView *game_view)
{
    room_watch_free(&game_view->watch);
    free(game_view);
}

void game_view_show(GameView *game_view, const Game *game)
{
    game_view->game = game;
    game_view->shows_ghost = false;
    memset(game_view->best_splits, 0, sizeof game_view->best_splits);
    keyboard_let_go(&game_view->keyboard);
    game_view->keyboard.is_apart = false;
    game_view->camera = (Camera){.centred = game_mode(game_view->game)->handling == HANDLING_DRIVE};
    game_view->revealing =
        game_view->game->run.rooms_entered > 1 && !mode_ui_of(game_view->game)->entrance;
    game_view->effects.count = game_view->effects.next = 0;
    game_view->now = game_view->next_change = game_view->game->run.world.tick;
    game_view->mechanisms = game->run.world.grid.mechanisms;
    room_watch_begin(&game_view->watch, game);
    light_survey(&game_view->light, &game_view->game->run.world.grid);
}

void game_view_own(GameView *game_view, ActorId seat)
{
    game_view->keyboard.is_apart = game_view->camera.is_for_one = true;
    game_view->keyboard.seat = game_view->camera.one = seat;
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
    memcpy(game_view->best_splits, match->persistence.best.splits, sizeof game_view->best_splits);
    game_view_animate(game_view, render);
}

static void show_doors_opening(GameView *game_view, const Grid *grid)
{
    const int new_keys = grid->mechanisms & ~game_view->mechanisms & MECHANISM_KEYS;
    game_view->mechanisms = grid->mechanisms;
    for (int i = 0; new_keys && i < grid_area(grid); i++)
        if (grid->squares[i].tile == TILE_OPEN_DOOR &&
            new_keys >> square_metal(grid->squares[i]) & 1)
            effects_start(&game_view->effects, "opening", grid_point(grid, i), game_view->now);
}

void game_view_animate(GameView *game_view, RenderOptions render)
{
    game_view_pass_time(game_view, render);
    game_view_start_effects(game_view);
}

void game_view_start_effects(GameView *game_view)
{
    const World *world = &game_view->game->run.world;
    for (const Event *event = world->events.events;
         event < world->events.events + world->events.count; event++)
        effects_start(&game_view->effects,
                      mode_event_kind(game_mode(game_view->game), event->type)->animation,
                      event->at, game_view->now);
    show_doors_opening(game_view, &world->grid);
}

void game_view_pass_time(GameView *game_view, RenderOptions render)
{
    game_view->now++;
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

/* With one to spare all round, for what overhangs its tile. */
static Rect tiles_in(const GameView *game_view, const View *view)
{
    const Grid *grid = &view->world->grid;
    const Point first = view_tile_at(view, (Point){view->area.x, view->area.y});
    const Rect all = {first.x - 1, first.y - 1, view->area.width / (int)view->size + 3,
                      2 * view->area.height / (int)view->size + 4};
    return game_view->endless ? all : rect_overlap(all, (Rect){0, 0, grid->width, grid->height});
}

static void light_up(GameView *game_view, RenderOptions render)
{
    const World *world = &game_view->game->run.world;
    Light *light = &game_view->light;
    if (light->mechanisms != world->grid.mechanisms || light->version != world->grid.version)
        light_survey(light, &world->grid);
    light_clear_lamps(light, &world->grid);
    /* With 256 colours a moving light costs bytes, which a scrolling view cannot spare. */
    if (!render.lively || (!render.true_color && !mode_walks(game_mode(game_view->game))))
        return;
    FOR_EACH_HERO (id, world) {
        const Actor *hero = &world->actors[id];
        const Vector at = render.true_color ? motion_position(game_view->game, render, hero)
                                            : vector_of(hero->last_firm);
        light_add_lamp(light, &world->grid, (Lamp){at, LANTERN_RADIUS});
    }
    if (render.moves && render.true_color)
        effects_shine(&game_view->effects, light, &world->grid, game_view->now);
}

/* Blacks out what the reveal has not yet reached. Returns whether there is any. */
static bool draw_reveal(const View *view)
{
    bool hides = false;
    for (int i = 0; i < view->tiles.width * view->tiles.height; i++) {
        const Point tile = {view->tiles.x + i % view->tiles.width,
                            view->tiles.y + i / view->tiles.width};

        if (point_within(tile, view->world->actors[world_lead(view->world)].at,
                         (view->now + 2) * REVEAL_TILES_PER_TICK))
            continue;
        view_fill(view, view_place(view, tile), INK_BLACK);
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
    canvas_note_pane(view->canvas, (Pane){view->area, place_cell(view->origin)});
    if (!game_view->endless)
        surround_draw(view);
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
    if (mode_walks(game_mode(game_view->game)))
        guides_draw_dangers(view);
    /* At speed, or in a fight, words over the room would hide what is coming. */
    if (log && mode_walks(game_mode(game_view->game)) && !view->world->is_contested)
        bubbles_draw(log, view);
    figures_draw(view, mode_ui->draw_actor);
    if (mode_walks(game_mode(game_view->game)))
        guides_draw_hint_marks(view);
    if (mode_ui->draw_over)
        mode_ui->draw_over(view);
    /* A race shows the whole room during its countdown. */
    game_view->revealing = game_view->revealing && view->render.flashes && !view->render.paging &&
                           !game_mode(game_view->game)->is_race && draw_reveal(view);
    canvas_clip(view->canvas, canvas_bounds(view->canvas));
}

void game_view_draw(GameView *game_view, Canvas *canvas, Rect area, TileSize size,
                    RenderOptions render, const Log *log)
{
    const Run *run = &game_view->game->run;

    Window windows[MAX_PLAYERS];
    const int count = camera_frame(&game_view->camera, run, area, size, render.paging, windows);
    game_view->next_change = game_view->now + BEAT_TICKS - game_view->now % BEAT_TICKS;
    light_up(game_view, render);
    for (int i = 0; i < count; i++) {
        View view = {
            .canvas = canvas,
            .render = render,
            .game = game_view->game,
            .world = &run->world,
            .light = &game_view->light,
            .sprites = game_view->sprites,
            .theme = run->map.theme,
            .hero = windows[i].hero,
            .own = game_view->keyboard.is_apart ? game_view->keyboard.seat : NO_ACTOR,
            .size = size,
            .area = windows[i].area,

            .origin = windows[i].origin,
            .now = game_view->now,
            .shimmer = game_view->shimmer,
            .next_change = &game_view->next_change,
            .best_splits = game_view->best_splits,
        };
        view.tiles = tiles_in(game_view, &view);
        draw_view(game_view, &view, log);
    }
    for (int i = 1; i < count; i++)
        canvas_fill(canvas, (Rect){windows[i].area.x - 1, area.y, 1, area.height}, U'┃',
                    style_of(INK_QUIET, INK_BLACK));
}
