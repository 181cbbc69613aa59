#include "modes/cave_in/cave_in.h"

#include "modes/cave_in/blocks.h"
#include "modes/cave_in/waves.h"
#include "ui/modes/mode_ui.h"
#include "ui/widgets.h"

enum { BANDS = 3, COLOR_DUST = 180 };

static const LegendEntry legend[] = {
    {TILE_DIRT, ITEM_NONE, NULL, "dirt: punch it"},
    {TILE_ROCK, ITEM_NONE, NULL, "stone: needs strength"},
    {TILE_FLOOR, ITEM_NONE, "ring", "ring: hook it to fly"},
    {TILE_SLICK_WALL, ITEM_NONE, NULL, "shaft wall: too slick"},
    {TILE_FLOOR, ITEM_NONE, "strength", "strength: break, push"},
    {TILE_FLOOR, ITEM_NONE, "spring", "high jump"},
    {TILE_FLOOR, ITEM_NONE, "haste", "fast running"},
    {TILE_FLOOR, ITEM_NONE, "heart", "extra life"},
    {0},
};

static const ModeHelp help = {
    .steering = "run, jump",
    .actions = {[CONTROL_FIRE] = "hook", [CONTROL_PUNCH] = "punch", [CONTROL_KICK] = "hook up"},
    .advice = "Left and right run, up jumps, and down lets go of a wall.",
    .rules = "Climb the blocks to the green line. Dust and a red mark show where one will fall. A "
             "jump clears two blocks. Lean on a taller stack to slide down it, and jump again to "
             "kick off. Broken dirt may hide a power-up.",
    .legend = legend,
};

/* The shaft's own walls take a tile each. */
static int width_for(Rect map)
{
    return map.width / (TILE_COLUMNS * (map.height >= 2 * SHAFT_HEIGHT ? 2 : 1)) - 2;
}

static int draw_gauges(const Game *game, Canvas *canvas, Rect area, RenderOptions render)
{
    static const char *const labels[POWER_LIFE] = {"strength", "jump", "speed"};
    (void)render;
    const Run *run = &game->run;
    int row = 0;
    draw_reading(canvas, rect_row(area, row++), "survived", INK_WHITE, "%s",
                 clock_seconds(run->ticks).text);
    draw_reading(canvas, rect_row(area, row++), "blocks fallen", INK_TEXT, "%d",
                 run->state.cave_in.fallen);
    draw_reading(canvas, rect_row(area, row++), "blocks broken", INK_TEXT, "%d",
                 run->state.cave_in.broken);
    for (Power power = 0; power < POWER_LIFE; power++) {
        const Bestiary *bestiary = game->ai.bestiary;
        draw_gauge(canvas, rect_row(area, row++),
                   (Gauge){labels[power], run->state.cave_in.power_until[power] - run->world.tick,
                           POWER_TICKS, bestiary->kinds[game->ai.kinds[power]].color});
    }
    return row;
}

/* What lies behind a shaft: bands of colour from the top down, and what is scattered on them. */
typedef struct {
    Color bands[BANDS];
    const char *scatter;
    Color color;
    int percent;
} Backdrop;

static void draw_backdrop_tile(const View *view, const Backdrop *backdrop, Point tile)
{
    const Point cell = view_cell(view, tile);
    const int depth = tile.y * BANDS * 16 + rng_noise(tile, 1) / 4 - 32;
    const Color band =
        backdrop->bands[clamp_int(depth / (16 * view->world->grid.height), 0, BANDS - 1)];
    const Style style = style_of(backdrop->color, view->render.painted ? band : INK_BLACK);
    canvas_fill(view->canvas, (Rect){cell.x, cell.y, TILE_COLUMNS * view->scale, view->scale}, ' ',
                style);
    if (tile.y == SHAFT_TOP_ROW)
        canvas_fill(view->canvas, (Rect){cell.x, cell.y + view->scale - 1, view->scale, 1}, U'─',
                    style_of(INK_GOOD, style.bg));
    else if (view->render.painted && rng_noise(tile, 2) * 100 < backdrop->percent * 256)
        canvas_text(view->canvas, cell, style, backdrop->scatter);
}

static void draw_backdrop(const View *view)
{
    static const Backdrop backdrops[] = {
        {{234, 233, 232}, "─", 236, 14}, {{236, 235, 234}, "ʃ", 58, 9},
        {{60, 238, 236}, "─", 96, 5},    {{25, 25, 24}, "~~", 68, 4},
        {{17, 54, 53}, "˙", 183, 4},     {{16, 16, 17}, "˙", 231, 9},
    };
    const Backdrop *backdrop =
        &backdrops[min_int(view->game->run.state.cave_in.shaft, COUNT_OF(backdrops)) - 1];
    const Grid *grid = &view->world->grid;
    for (int i = 0; i < grid->width * grid->height; i++)
        if (!tile_kinds[grid->squares[i].tile].is_wall)
            draw_backdrop_tile(view, backdrop, grid_point(grid, i));
}

/* It trickles all the way down, since that is where the player is looking. */
static void draw_dust(const View *view, const Actor *block)
{
    const int surface = blocks_surface(view->world, block->at.x);
    const int drift = view->render.flashes && view->render.lively ? view->now / 4 : 0;
    for (int y = block->at.y + 1; y <= surface; y++) {
        const Point cell = view_middle(view, view_cell(view, (Point){block->at.x, y}));
        if (y == surface)
            view_marks(view, cell, "::", INK_LOSS);
        else if (block->state == STATE_AIM && (y + 2 * drift) % 3 == 0)
            view_mark(view, (Point){cell.x + (y + block->at.x) % 2, cell.y}, ':', COLOR_DUST);
    }
}

/* Chequered, so that rows and columns can be counted at a glance. */
static bool draw_block(const View *view, Point tile, bool is_stone, bool is_dark)
{
    static const Color faces[2][2] = {{173, 137}, {250, 246}};
    if (!view->render.painted || view->scale > 1)
        return false;
    canvas_text(view->canvas, view_cell(view, tile),
                style_of(is_stone ? 240 : 94, faces[is_stone][is_dark]), is_stone ? "▁▁" : "·.");
    return true;
}

static void draw_shaft(const View *view)
{
    const World *world = view->world;
    for (int i = 0; i < world->grid.width * world->grid.height; i++) {
        const Point at = grid_point(&world->grid, i);
        if (block_rests_at(world, at))
            draw_block(view, at, grid_tile(&world->grid, at) == TILE_ROCK, (at.x + at.y) % 2);
    }
    FOR_EACH_CREATURE (id, world)
        if (world->actors[id].layer == LAYER_MISSILE)
            draw_dust(view, &world->actors[id]);
    const bool crumbles =
        view->game->run.state.cave_in.crumble_due - world->tick < CRUMBLE_WARNING_TICKS;
    for (Point at = {0, world->grid.height - 2}; crumbles && at.x < world->grid.width; at.x++)
        if (block_rests_at(world, at))
            view_marks(view, view_middle(view, view_cell(view, at)),
                       view->render.flashes && view->now / BEAT_TICKS % 2 ? "\\/" : "/\\",
                       INK_GOLD);
}

/* A block that is announced is still out of sight. */
static bool draw_actor(const View *view, ActorId id)
{
    const Actor *actor = &view->world->actors[id];
    if (actor->state != STATE_AIM)
        return actor->layer == LAYER_MISSILE &&
               draw_block(view, actor->at, ai_is(&view->game->ai, actor, KIND_STONE), false);
    view_marks(view, view_middle(view, view_cell(view, actor->at)), "▾▾",
               game_kind(view->game, id)->color);
    return true;
}

static Ending ending(const Game *game)
{
    const Run *run = &game->run;
    Ending ending = {.title = "BURIED", .again = "Climb again"};
    text_format(ending.line, sizeof ending.line,
                "In shaft %d, after %d blocks had fallen and you had broken %d.",
                run->state.cave_in.shaft, run->state.cave_in.fallen, run->state.cave_in.broken);
    return ending;
}

const ModeUi cave_in_ui = {
    .blurb = "The roof is coming down. Climb it.",
    .is_trial = true,
    .help = &help,
    .width_for = width_for,
    .draw_gauges = draw_gauges,
    .draw_backdrop = draw_backdrop,
    .draw_under = draw_shaft,
    .draw_actor = draw_actor,
    .cleared = "OUT OF THE SHAFT",
    .ending = ending,
};
