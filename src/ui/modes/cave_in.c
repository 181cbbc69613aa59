#include "modes/cave_in/cave_in.h"

#include "modes/cave_in/blocks.h"
#include "modes/cave_in/grapple.h"
#include "modes/cave_in/storeys.h"
#include "modes/cave_in/waves.h"
#include "term/palette.h"
#include "ui/modes/mode_ui.h"
#include "ui/view/motion.h"
#include "ui/widgets.h"
#include "world/rules.h"

enum { COLOR_DUST = 180 };

/* The shaft's own walls take a tile each. */
static int width_for(const Canvas *window, RenderOptions render)
{
    const Layout layout =
        layout_of(window, (Point){NARROWEST_ROOM + 14, storeys_in_shaft(1) * STOREY_ROWS}, render);
    const Layout widest =
        layout_of(window, (Point){WIDEST_ROOM, storeys_in_shaft(1) * STOREY_ROWS}, render);
    return (layout.size == widest.size ? widest : layout).map.width / (int)layout.size - 2;
}

static int draw_gauges(const Game *game, Canvas *canvas, Rect area, RenderOptions render)
{
    static const char *const labels[POWER_LIFE] = {"strength", "jump", "speed"};
    (void)render;
    const Run *run = &game->run;
    int row = 0;
    const int storeys = run->world.grid.height / STOREY_ROWS;
    if (cave_in_has_storeys(run))
        draw_reading(canvas, rect_row(area, row++), "storey", INK_GOOD, "%d of %d",
                     min_int(storeys, storeys + 1 - run->state.cave_in.floor / STOREY_ROWS),
                     storeys);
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

/* What lies behind the foot of a shaft. Toward its top that gives way to the next one's. */
typedef struct {
    Color ground;
    const char *scatter;
    Color color;
    int percent;
} Backdrop;

static void draw_backdrop_tile(const View *view, const Backdrop *own, const Backdrop *next,
                               Point tile)
{
    const int height = view->world->grid.height;
    /* A storey at a time, since a colour for each row would cost bytes at every step up. */
    const int risen = min_int(256, 256 * ((height - 1 - tile.y) / STOREY_ROWS * STOREY_ROWS) /
                                       max_int(1, height - STOREY_ROWS));
    const Backdrop *backdrop = rng_noise(tile, 3) < risen ? next : own;
    const Rgb shade = rgb_mixed(palette_rgb(own->ground), palette_rgb(next->ground), risen);
    const Style style = style_of(
        backdrop->color,
        view->render.painted ? palette_of(shade, (risen < 128 ? own : next)->ground) : INK_BLACK);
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

static Point tile_in_view(const View *view, int index)
{
    return (Point){view->tiles.x + index % view->tiles.width,
                   view->tiles.y + index / view->tiles.width};
}

static void draw_backdrop(const View *view)
{
    static const Backdrop backdrops[] = {
        {COLOR(0x0f0e13, 232), "-", COLOR(0x2e2c36, 236), 14},
        {COLOR(0x26281c, 234), "ʃ", COLOR(0x44462a, 58), 9},
        {COLOR(0x46303c, 236), "-", COLOR(0x5c4454, 96), 5},
        {COLOR(0x28465c, 23), "≈", COLOR(0x40607e, 25), 4},
        {COLOR(0x3c1c3c, 53), "˙", COLOR(0x8870a0, 97), 4},
        {COLOR(0x101430, 17), "˙", COLOR(0x9090b0, 247), 7},
        {COLOR(0x06060c, 16), "˙", COLOR(0x9090b0, 247), 11},
    };
    const int shaft = view->game->run.state.cave_in.shaft;
    const Backdrop *own = &backdrops[min_int(shaft, COUNT_OF(backdrops)) - 1];
    const Backdrop *next = &backdrops[min_int(shaft + 1, COUNT_OF(backdrops)) - 1];
    for (int i = 0; i < view->tiles.width * view->tiles.height; i++)
        if (!tile_kinds[grid_tile(&view->world->grid, tile_in_view(view, i))].is_wall)
            draw_backdrop_tile(view, own, next, tile_in_view(view, i));
}

/* It trickles all the way down, since that is where the player is looking. */
static void draw_dust(const View *view, const Actor *block)
{
    const int surface = blocks_landing(view->world, block->at);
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

/* Chequered, so that rows and columns can be counted at a glance. A falling one is brighter. */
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

static void draw_resting_block(const View *view, Point at)
{
    if (block_rests_at(view->world, at))
        draw_block(view, view_place(view, at), grid_tile(&view->world->grid, at) == TILE_ROCK,
                   (at.x + at.y) % 2);
}

static void draw_shaft(const View *view)
{
    const World *world = view->world;
    for (int i = 0; i < view->tiles.width * view->tiles.height; i++)
        draw_resting_block(view, tile_in_view(view, i));
    FOR_EACH_CREATURE (id, world)
        if (world->actors[id].layer == LAYER_MISSILE)
            draw_dust(view, &world->actors[id]);
    const bool crumbles =
        view->game->run.state.cave_in.crumble_due - world->tick < CRUMBLE_WARNING_TICKS;
    for (Point at = {0, blocks_bottom_row(&view->game->run)}; crumbles && at.x < world->grid.width;
         at.x++)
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

/* She stands on the mark of a block that is coming for her, so its warning goes on either side of
 * her and over her head, on top of everything. Under a hole it is gold until the hook can reach,
 * and green while a catch would clear the roof. */
static void draw_own_warning(const View *view)
{
    const Actor *hero = &view->world->actors[FIRST_PLAYER];
    const ActorId id = hero->present ? blocks_overhead(view->world, hero->at) : NO_ACTOR;
    if (id == NO_ACTOR)
        return;
    const Rect cells = view_cells(view, motion_place(view, hero));
    const Actor *block = &view->world->actors[id];
    const bool is_time = grapple_would_clear_roof(&view->game->run, block);
    const Style alarm = style_bold(INK_WHITE, view->render.painted ? COLOR_DANGER_NOW : 160);
    const Style wait =
        blocks_is_under_hole(&view->game->run, hero->at.x) && hero->at.y - block->at.y >= HOOK_RANGE
            ? style_bold(INK_BLACK, INK_GOLD)
            : alarm;
    const Style style = is_time ? style_bold(INK_BLACK, INK_GOOD) : wait;
    const uint32_t mark = is_time ? U'▲' : '!';
    canvas_fill(view->canvas, (Rect){cells.x - 1, cells.y, 1, cells.height}, mark, style);
    canvas_fill(view->canvas, (Rect){cells.x + cells.width, cells.y, 1, cells.height}, mark, style);
    if (is_time)
        canvas_fill(view->canvas, view_cells(view, motion_place(view, block)), U'▲', style);
    else if (block->at.y < hero->at.y - 1)
        canvas_fill(view->canvas, (Rect){cells.x, cells.y - 1, cells.width, 1}, U'▼', style);
}

/* How to take the nearest way up, for as long as they are new. */
static const char *sign(const Run *run, char *text, size_t size)
{
    static const char *const advice[WAY_TYPE_COUNT] = {
        [WAY_CHIMNEY] =
            "A chimney. Jump inside it, then again and again, to kick from wall to wall.",
        [WAY_PLUG] = "Punch through the dirt at its foot, kick up, and punch out the lid.",
        [WAY_RINGS] = "Stand under the low ring. Hook up, and at the top hook sideways.",
        [WAY_CHUTE] = "Stand under the hole, and hook up when its block turns green.",
    };
    const Storey storey = run->state.cave_in.shaft == 1 ? storeys_current(run) : (Storey){0};
    const int x = run->world.actors[FIRST_PLAYER].at.x;
    const bool is_second =
        storey.count > 1 && abs(storey.ways[1].foot - x) < abs(storey.ways[0].foot - x);
    static const char *const harder[WAY_TYPE_COUNT] = {
        [WAY_CHIMNEY] = "Blocks drop down this chimney. Cling to the other wall, or hook one when "
                        "it turns green.",
        [WAY_PLUG] = "Half of this lid is stone. Kick up under the dirt half to punch it out.",
    };
    const Way way = storey.ways[is_second];
    text_format(text, size, "%s",
                way.hard_side && harder[way.type] ? harder[way.type] : advice[way.type]);
    return storey.count ? text : NULL;
}

static const LegendEntry legend[] = {
    {TILE_DIRT, ITEM_NONE, NULL, "dirt: punch it"},
    {TILE_ROCK, ITEM_NONE, NULL, "stone: three punches"},
    {TILE_WALL, ITEM_NONE, NULL, "rock: kick off it"},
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
    .rules = "Climb through each roof to the green line. Jump again beside rock or blocks to kick "
             "off them. "
             "Dust and a red mark show where a block will fall. Hook one as it falls: overhead it "
             "flings you up, "
             "and beside you it stays as a step. Space punches too: ahead, or else overhead.",
    .legend = legend,
    .paint_over = draw_resting_block,
};

static Ending ending(const Game *game)
{
    const Run *run = &game->run;
    Ending ending = {.title = "BURIED", .again = "Climb again"};
    if (run->status == RUN_WON)
        text_format(ending.title, sizeof ending.title, "OUT");
    text_format(ending.line, sizeof ending.line,
                "%s shaft %d, after %d blocks had fallen and you had broken %d.",
                run->status == RUN_WON ? "Of" : "In", run->state.cave_in.shaft,
                run->state.cave_in.fallen, run->state.cave_in.broken);
    return ending;
}

const ModeUi cave_in_ui = {
    .gloss = "climb, and mind your head",
    .blurb = "The roof is coming down. Climb it.",
    .is_trial = true,
    .help = &help,
    .width_for = width_for,
    .draw_gauges = draw_gauges,
    .draw_backdrop = draw_backdrop,
    .draw_under = draw_shaft,
    .draw_actor = draw_actor,
    .draw_over = draw_own_warning,
    .sign = sign,
    .cleared = "OUT OF THE SHAFT",
    .ending = ending,
};
