#include "modes/cave_in/cave_in.h"

#include "modes/cave_in/blocks.h"
#include "modes/cave_in/waves.h"
#include "term/palette.h"
#include "ui/modes/mode_ui.h"
#include "ui/view/motion.h"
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
static int width_for(const Canvas *window, RenderOptions render)
{
    const Layout layout = layout_of(window, (Point){NARROWEST_ROOM + 14, SHAFT_HEIGHT}, render);
    const Layout widest = layout_of(window, (Point){WIDEST_ROOM, SHAFT_HEIGHT}, render);
    return (layout.size == widest.size ? widest : layout).map.width / (int)layout.size - 2;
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
    const int height = view->world->grid.height;
    const Color band =
        backdrop->bands[clamp_int((tile.y * BANDS + tile.x % 2) / height, 0, BANDS - 1)];
    const Rgb shade = rgb_mixed(palette_rgb(backdrop->bands[0]),
                                palette_rgb(backdrop->bands[BANDS - 1]), 256 * tile.y / height);
    const Style style =
        style_of(backdrop->color, view->render.painted ? palette_of(shade, band) : INK_BLACK);
    const Point middle = view_middle_of(view, tile);
    view_fill(view, view_place(view, tile), style.bg);
    if (tile.y == SHAFT_TOP_ROW)
        canvas_fill(
            view->canvas,
            (Rect){view_place(view, tile).x, middle.y, (int)view->size - !view->render.unicode, 1},
            U'─', style_of(INK_GOOD, style.bg));
    else if (view->render.painted && rng_noise(tile, 2) * 100 < backdrop->percent * 256)
        canvas_text(view->canvas, middle, style, backdrop->scatter);
}

static void draw_backdrop(const View *view)
{
    static const Backdrop backdrops[] = {
        {{COLOR(0x201e26, 234), 233, COLOR(0x0f0e13, 232)}, "-", COLOR(0x2e2c36, 236), 14},
        {{COLOR(0x26281c, 235), 234, COLOR(0x15130f, 233)}, "ʃ", COLOR(0x44462a, 58), 9},
        {{COLOR(0x46303c, 237), 235, COLOR(0x1a1a26, 234)}, "-", COLOR(0x5c4454, 96), 5},
        {{COLOR(0x16304e, 17), 17, COLOR(0x28465c, 23)}, "≈", COLOR(0x40607e, 25), 4},
        {{COLOR(0x141030, 17), 17, COLOR(0x3c1c3c, 53)}, "˙", COLOR(0x8870a0, 97), 4},
        {{COLOR(0x06060c, 16), 16, COLOR(0x101430, 17)}, "˙", COLOR(0x9090b0, 247), 9},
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
        const Point cell = view_middle_of(view, (Point){block->at.x, y});
        if (y == surface) {
            view_tint(view, view_place(view, (Point){block->at.x, y}), COLOR_DANGER);
            view_marks(view, cell, "::", INK_LOSS);
        } else if (block->state == STATE_AIM && (y + 2 * drift) % 3 == 0) {
            view_mark(view, (Point){cell.x + (y + block->at.x) % 2, cell.y}, ':', COLOR_DUST);
        }
    }
}

/* Chequered, so that rows and columns can be counted at a glance. One that is falling is a threat.
 */
static bool draw_block(const View *view, Place place, bool is_stone, int shade)
{
    static const Color faces[2][3] = {
        {COLOR(0x8c6644, 137), COLOR(0x7c593a, 94), COLOR(0xf09050, 209)},
        {COLOR(0x7c8088, 244), COLOR(0x6c7078, 242), COLOR(0xf0c0c8, 224)}};
    if (!view->render.painted)
        return false;
    const Rect cells = view_cells(view, place);
    const Color face = faces[is_stone][shade];
    view_fill(view, place, face);
    canvas_fill(view->canvas, cells, is_stone ? U'▁' : U'∙',
                style_of(palette_scaled(face, 62), face));
    return true;
}

static void draw_shaft(const View *view)
{
    const World *world = view->world;
    for (int i = 0; i < world->grid.width * world->grid.height; i++) {
        const Point at = grid_point(&world->grid, i);
        if (block_rests_at(world, at))
            draw_block(view, view_place(view, at), grid_tile(&world->grid, at) == TILE_ROCK,
                       (at.x + at.y) % 2);
    }
    FOR_EACH_CREATURE (id, world)
        if (world->actors[id].layer == LAYER_MISSILE)
            draw_dust(view, &world->actors[id]);
    const bool crumbles =
        view->game->run.state.cave_in.crumble_due - world->tick < CRUMBLE_WARNING_TICKS;
    for (Point at = {0, world->grid.height - 2}; crumbles && at.x < world->grid.width; at.x++)
        if (block_rests_at(world, at))
            view_marks(view, view_middle_of(view, at),
                       view->render.flashes && view->now / BEAT_TICKS % 2 ? "\\/" : "/\\",
                       INK_GOLD);
}

/* A block that is announced is still out of sight. */
static bool draw_actor(const View *view, ActorId id)
{
    const Actor *actor = &view->world->actors[id];
    if (actor->state != STATE_AIM)
        return actor->layer == LAYER_MISSILE &&
               draw_block(view, motion_place(view, actor),
                          ai_is(&view->game->ai, actor, KIND_STONE), 2);
    view_marks(view, view_middle_of(view, actor->at), "▾▾", game_kind(view->game, id)->color);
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
