#include "ui/view/bubbles.h"

#include <string.h>

#include "ai/danger.h"
#include "term/palette.h"
#include "ui/view/motion.h"
#include "ui/widgets.h"
#include "world/chain_path.h"

enum { SPEECH_TICKS = 180, NOTE_TICKS = 54, MAX_BUBBLES = 6, FEWEST_WORDS = 3, FURTHEST_ROWS = 4 };
/* More words than this would bury the room, and are left to the panel. */
enum { MOST_REMARKS = 2, WIDEST_IN_TILES = 13, EDGE_RADIUS = 5, FIGHT_RADIUS = 8 };

#define COLOR_BUBBLE COLOR(0x07070b, 16)

typedef struct {
    Rect cells;
    const Entry *entry;
} Bubble;

typedef enum { COVER_UNKNOWN, COVER_ALLOWED, COVER_REFUSED } Cover;

/* Wider than the search for any one bubble's place, which asks about each tile many times. */
enum { MEMO_SIDE = 32 };

/* Oldest first. */
typedef struct {
    uint8_t covers[MEMO_SIDE][MEMO_SIDE]; /* Cover, by tile modulo the side */
    Bubble bubbles[MAX_BUBBLES];
    int count;
    Danger danger;
    bool needs_every_tile; /* a puzzle or a fight, in which every shore and wall counts */
} Placed;

/* A figure shows in the tile it is leaving too, and at the large size in the one above. */
static bool has_figure(const View *view, Point tile)
{
    const World *world = view->world;
    for (int i = 0; i < 9; i++) {
        const Point near = {tile.x + i % 3 - 1, tile.y + i / 3 - 1};
        const ActorId id = world_first_at(world, near);
        if (id == NO_ACTOR)
            continue;
        const bool overhangs = view->size == SIZE_LARGE && near.x == tile.x && near.y > tile.y;
        const bool is_arrow = actor_in_party(id) && near.y == tile.y;
        const bool is_leaving = motion_lag(view->game, view->render, &world->actors[id]) &&
                                point_equal(world->actors[id].came_from, tile);
        if (point_equal(near, tile) || overhangs || is_arrow || is_leaving)
            return true;
    }
    return false;
}

/* A wall that holds the hook matters where one of the party could fire at it, as lava does where
 * they could step in. */
static bool matters_to_party(const World *world, Point tile, bool is_wall)
{
    bool is_edge = false;
    FOR_EACH_DIRECTION (side)
        is_edge |=
            tile_kinds[grid_tile(&world->grid, point_next(tile, side))].footing == FOOTING_FIRM;
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        const Point at = world->actors[id].at;
        if (world->actors[id].present && !is_wall && is_edge && point_within(at, tile, EDGE_RADIUS))
            return true;
        if (world->actors[id].present && is_wall && (at.x == tile.x || at.y == tile.y) &&
            point_equal(rulebook_bare_shot(&world->grid, at, direction_between(at, tile)).target,
                        tile))
            return true;
    }
    return false;
}

static bool has_chain(const World *world, Point tile)
{
    for (const Actor *actor = world->actors; actor < world->actors + PARTY_SIZE; actor++) {
        for (int tiles = 1; actor->present && tiles <= actor->chain; tiles++)
            if (point_equal(chain_link(&world->grid, actor->at, actor->facing, tiles).at, tile))
                return true;
    }
    return false;
}

static bool may_cover(const View *view, const Placed *placed, Point tile)
{
    const Square square = grid_square(&view->world->grid, tile);
    if (danger_at(&placed->danger, tile) != NO_ACTOR || square.item || has_figure(view, tile) ||
        has_chain(view->world, tile))
        return false;
    const TileKind *kind = &tile_kinds[square.tile];
    if (placed->needs_every_tile && square.tile != TILE_VOID)
        return false;
    if (square.tile == TILE_LAVA || (kind->is_wall && kind->hook == HOOK_HOLDS))
        return !matters_to_party(view->world, tile, kind->is_wall);
    return kind->is_wall || square.tile == TILE_FLOOR || square.tile == TILE_WATER ||
           square.tile == TILE_ICE || square.tile == TILE_ROAD || square.tile == TILE_BUSH;
}

static bool hides_nothing(const View *view, Placed *placed, Rect cells)
{
    const Point first = view_tile_at(view, rect_corner(cells));
    Point last = view_tile_at(view, (Point){cells.x + cells.width - 1, cells.y + cells.height - 1});
    /* The last row may show half of the tile below. */
    last.y += view_place(view, (Point){0, last.y + 1}).y < 2 * (cells.y + cells.height);
    for (Point tile = first; tile.y <= last.y; tile.y++)
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            uint8_t *cover = &placed->covers[tile.y & (MEMO_SIDE - 1)][tile.x & (MEMO_SIDE - 1)];
            if (*cover == COVER_UNKNOWN)
                *cover = may_cover(view, placed, tile) ? COVER_ALLOWED : COVER_REFUSED;
            if (*cover == COVER_REFUSED)
                return false;
        }
    return true;
}

static bool fits(const View *view, Placed *placed, Rect cells, const Entry *entry)
{
    if (rect_overlap(cells, view->area).width < cells.width ||
        rect_overlap(cells, view->area).height < cells.height)
        return false;
    for (int i = 0; i < placed->count; i++) {
        const Rect other = placed->bubbles[i].cells;
        const bool shares_columns =
            rect_overlap((Rect){other.x, 0, other.width, 1}, (Rect){cells.x, 0, cells.width, 1})
                .width > 0;
        const bool stacks = placed->bubbles[i].entry->actor == entry->actor;
        if ((stacks || (shares_columns && cells.y < other.y + other.height)) &&
            cells.y + cells.height > other.y)
            return false;
    }
    return hides_nothing(view, placed, cells);
}

/* Tries the rows nearest the speaker, those above first, and each from centred outward. */
static bool find_place(const View *view, Placed *placed, const Entry *entry, Rect *cells)
{
    const Rect speaker = view_cells(view, view_place(view, view->world->actors[entry->actor].at));
    const int step = (int)view->size;
    /* A long one moves only with every third step from where it was said, since text that jogs
     * along cannot be read. */
    const int gone = view->world->actors[entry->actor].at.x - entry->column;
    const int drift = cells->width > 4 * step ? (gone % 3 + 4) % 3 - 1 : 0;
    for (int i = 0; i < 2 * FURTHEST_ROWS; i++) {
        cells->y = i % 2 ? speaker.y + speaker.height + i / 2 : speaker.y - cells->height - i / 2;
        for (int shift = 0; shift * step <= cells->width - step; shift++) {
            cells->x = speaker.x - drift * step + (step - cells->width) / 2 +
                       step * (shift % 2 ? (shift + 1) / 2 : -shift / 2);
            cells->x =
                clamp_int(cells->x, view->area.x, view->area.x + view->area.width - cells->width);
            const bool reaches_speaker =
                cells->x < speaker.x + step && cells->x + cells->width > speaker.x;
            if (reaches_speaker && fits(view, placed, *cells, entry))
                return true;
        }
    }
    return false;
}

/* In bytes: as many whole sentences as make a few words. */
static int opening_length(const char *text)
{
    int words = 1;
    int length = 0;
    for (; text[length]; length++) {
        if (text[length] == ' ' && words >= FEWEST_WORDS && strchr(".!?", text[length - 1]))
            break;
        words += text[length] == ' ';
    }
    return length;
}

/* The remark whole on one row, or on two; failing that, its opening likewise. */
static bool place_speech(const View *view, Placed *placed, const Entry *entry,
                         char text[LOG_TEXT_SIZE], Rect *cells)
{
    for (int form = 0; form < 4; form++) {
        text_format(text, LOG_TEXT_SIZE, "%.*s",
                    form < 2 ? LOG_TEXT_SIZE : opening_length(entry->text), entry->text);
        /* On the map, that glyph is Lidia and nothing else. */
        for (char *at = text; (at = strchr(at, '@'));)
            *at = 'a';
        const int rows = 1 + form % 2;
        int width = text_width(text) / rows;
        while (width < 1 || text_line_count(text, width) > rows || (rows > 1 && width < 10))
            width++;
        *cells = (Rect){.width = width + 2, .height = text_line_count(text, width)};
        if (width <= WIDEST_IN_TILES * (int)view->size && find_place(view, placed, entry, cells))
            return true;
    }
    return false;
}

/* A line from the bubble to its speaker, broken where it would cross anything of note. */
static void draw_tail(const View *view, Placed *placed, const Bubble *bubble, Color color)
{
    const Point speaker = view_middle_of(view, view->world->actors[bubble->entry->actor].at);
    const Rect cells = bubble->cells;
    const int step = cells.y < speaker.y ? 1 : -1;
    for (Point at = {speaker.x, step > 0 ? cells.y + cells.height : cells.y - 1}; at.y != speaker.y;
         at.y += step)
        if (hides_nothing(view, placed, (Rect){at.x, at.y, 1, 1}))
            view_mark(view, at, U'┊', color);
}

static void draw_speech(const View *view, Placed *placed, const Entry *entry)
{
    char text[LOG_TEXT_SIZE];
    Rect cells;
    if (!place_speech(view, placed, entry, text, &cells))
        return;
    const Color color = game_kind(view->game, entry->actor)->color;
    bool is_stacked = false;
    for (int i = 0; i < placed->count; i++)
        is_stacked |= placed->bubbles[i].entry->actor == entry->actor;
    if (!is_stacked)
        draw_tail(view, placed, &(Bubble){cells, entry}, color);
    placed->bubbles[placed->count++] = (Bubble){cells, entry};
    const Style style = style_of(palette_readable(palette_scaled(color, 160), COLOR_BUBBLE),
                                 view->render.painted ? COLOR_BUBBLE : INK_BLACK);
    canvas_fill(view->canvas, cells, ' ', style);
    canvas_fill(view->canvas, (Rect){cells.x, cells.y, view->render.unicode, cells.height}, U'▏',
                style_of(color, style.bg));
    draw_wrapped(view->canvas, rect_inset(cells, 1, 0), ALIGN_LEFT, style, text);
}

/* Only its figure. */
static void draw_note(const View *view, Placed *placed, const Entry *entry)
{
    const size_t figure = strcspn(entry->text, " ");
    const bool of_lives = strncmp(entry->text + figure, " ♥", strlen(" ♥")) == 0;
    char text[32];
    text_format(text, sizeof text, "%.*s%s", (int)figure, entry->text,
                of_lives && view->render.unicode ? "♥" : "");
    Rect cells = {.width = text_width(text), .height = 1};
    if (!find_place(view, placed, entry, &cells))
        return;
    placed->bubbles[placed->count++] = (Bubble){cells, entry};
    view_marks(view, rect_corner(cells), text, entry->type == ENTRY_GAIN ? INK_GOLD : INK_LOSS);
}

static bool has_fight(const World *world)
{
    FOR_EACH_CREATURE (id, world) {
        const Actor *actor = &world->actors[id];
        if (actor->layer == LAYER_ENEMY &&
            (actor->is_boss ||
             point_within(actor->at, world->actors[world_nearest_hero(world, actor->at)].at,
                          FIGHT_RADIUS)))
            return true;
    }
    return false;
}

void bubbles_draw(const Log *log, const View *view)
{
    int fresh = 0;
    for (int remarks = 0; fresh < min_int(log->count, MAX_BUBBLES); fresh++) {
        const Entry *entry = log_newest(log, fresh);
        remarks += entry->type == ENTRY_SPEECH;
        if (entry->type == ENTRY_ROOM || remarks > MOST_REMARKS ||
            view->game->run.ticks - entry->at >= SPEECH_TICKS)
            break;
    }
    if (fresh == 0)
        return;
    Placed placed = {.count = 0};
    danger_survey(&placed.danger, view->world, rect_corner(view->tiles),
                  view->tiles.width + view->tiles.height);
    /* Oldest first, so that each goes above the one before. */
    while (fresh-- > 0) {
        const Entry *entry = log_newest(log, fresh);
        const Actor *speaker = &view->world->actors[entry->actor];
        if (!speaker->present || speaker->kind != entry->kind ||
            !rect_contains(view->area, view_middle_of(view, speaker->at)))
            continue;
        memset(placed.covers, COVER_UNKNOWN, sizeof placed.covers);
        placed.needs_every_tile =
            view->world->grid.is_puzzle ||
            (entry->type == ENTRY_SPEECH && (view->world->is_wild || has_fight(view->world)));
        if (entry->type == ENTRY_SPEECH)
            draw_speech(view, &placed, entry);
        else if (entry->type != ENTRY_NOTICE && view->game->run.ticks - entry->at < NOTE_TICKS)
            draw_note(view, &placed, entry);
    }
}
