#include "ui/view/bubbles.h"

#include <string.h>

#include "ai/danger.h"
#include "ui/widgets.h"

enum { SPEECH_TICKS = 150, NOTE_TICKS = 54, WIDEST = 24, MAX_BUBBLES = 6 };

typedef struct {
    Rect tiles;
    const Entry *entry;
} Bubble;

typedef struct {
    Bubble bubbles[MAX_BUBBLES];
    int count;
    Danger danger;
} Placed;

static bool is_beside_party(const World *world, Point tile)
{
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        const Actor *actor = &world->actors[id];
        if (actor->present && point_distance_squared(actor->at, tile) <= 2)
            return true;
    }
    return false;
}

/* A figure in mid-step still shows in the tile it left. */
static bool has_figure(const World *world, Point tile)
{
    for (int dx = -1; dx <= 1; dx++) {
        const ActorId id = world_first_at(world, (Point){tile.x + dx, tile.y});
        if (id != NO_ACTOR &&
            (dx == 0 || actor_in_party(id) || point_equal(world->actors[id].came_from, tile)))
            return true;
    }
    return false;
}

static bool may_cover(const View *view, const Placed *placed, Point tile)
{
    const Square square = grid_square(&view->world->grid, tile);
    for (int i = 0; i < placed->count; i++)
        if (rect_contains(placed->bubbles[i].tiles, tile))
            return false;
    if (danger_at(&placed->danger, tile) != NO_ACTOR || square.item ||
        has_figure(view->world, tile))
        return false;
    if (square.tile == TILE_LAVA)
        return !is_beside_party(view->world, tile);
    return square.tile == TILE_FLOOR || square.tile == TILE_WATER || square.tile == TILE_ICE ||
           tile_kinds[square.tile].is_wall;
}

static bool fits(const View *view, const Placed *placed, Rect tiles)
{
    const Point last = view_cell(view, (Point){tiles.x + tiles.width, tiles.y});
    if (!rect_contains(view->area, view_cell(view, rect_corner(tiles))) ||
        !rect_contains(view->area, (Point){last.x - 1, last.y}))
        return false;
    for (int x = tiles.x; x < tiles.x + tiles.width; x++)
        if (!may_cover(view, placed, (Point){x, tiles.y}))
            return false;
    return true;
}

/* Tries the rows nearest the speaker, each from centred outward. */
static bool find_place(const View *view, const Placed *placed, Point speaker, Rect *tiles)
{
    static const int rows[] = {-1, 1, -2, 2};
    for (int row = 0; row < COUNT_OF(rows); row++) {
        for (int shift = 0; shift <= tiles->width + 1; shift++) {
            tiles->x = speaker.x - tiles->width / 2 + (shift % 2 ? (shift + 1) / 2 : -shift / 2);
            tiles->y = speaker.y + rows[row];
            if (fits(view, placed, *tiles))
                return true;
        }
    }
    return false;
}

/* A note's figure; a remark whole, or its first sentence, or its first words. */
static void shorten(char *out, size_t size, const Entry *entry, bool unicode)
{
    const char *text = entry->text;
    const char *rest = text;
    const size_t line = text_wrap(&rest, WIDEST - 2);
    const size_t sentence = strcspn(text, ".!?") + 1;
    if (entry->type != ENTRY_SPEECH) {
        const size_t figure = strcspn(text, " ");
        const bool of_lives = strncmp(text + figure, " ♥", strlen(" ♥")) == 0;
        text_format(out, size, "%.*s%s", (int)figure, text, of_lives && unicode ? "♥" : "");
    } else if (!*rest || sentence <= line) {
        text_format(out, size, " %.*s ", (int)(*rest ? sentence : line), text);
    } else {
        text_format(out, size, " %.*s… ", (int)line, text);
    }
    /* On the map, that glyph is Lidia and nothing else. */
    for (char *at = out; (at = strchr(at, '@'));)
        *at = 'a';
}

static bool has_bubble(const Placed *placed, const Entry *entry)
{
    for (int i = 0; i < placed->count; i++) {
        const Entry *other = placed->bubbles[i].entry;
        if (other->actor == entry->actor &&
            (other->type == ENTRY_SPEECH) == (entry->type == ENTRY_SPEECH))
            return true;
    }
    return false;
}

static void draw_bubble(const View *view, Placed *placed, const Entry *entry)
{
    const Actor *speaker = &view->world->actors[entry->actor];
    char text[LOG_TEXT_SIZE];
    shorten(text, sizeof text, entry, view->render.unicode);
    Rect tiles = {.width = (text_width(text) - 1) / (TILE_COLUMNS * view->scale) + 1, .height = 1};
    if (!speaker->present || speaker->kind != entry->kind || has_bubble(placed, entry) ||
        !find_place(view, placed, speaker->at, &tiles))
        return;
    placed->bubbles[placed->count++] = (Bubble){tiles, entry};
    Point cell = view_cell(view, rect_corner(tiles));
    cell.y += tiles.y < speaker->at.y ? 0 : view->scale - 1;
    if (entry->type == ENTRY_SPEECH)
        canvas_text(view->canvas, cell,
                    style_of(INK_BLACK, game_kind(view->game, entry->actor)->color), text);
    else
        view_marks(view, cell, text, entry->type == ENTRY_GAIN ? INK_GOLD : INK_LOSS);
}

void bubbles_draw(const Log *log, const View *view)
{
    Placed placed = {.count = 0};
    danger_survey(&placed.danger, view->world, rect_corner(view->tiles),
                  view->tiles.width + view->tiles.height);
    for (int i = 0; i < log->count && placed.count < MAX_BUBBLES; i++) {
        const Entry *entry = log_newest(log, i);
        const Tick age = view->game->run.ticks - entry->at;
        if (entry->type == ENTRY_ROOM || age >= SPEECH_TICKS)
            break;
        if (entry->type == ENTRY_SPEECH || (entry->type != ENTRY_NOTICE && age < NOTE_TICKS))
            draw_bubble(view, &placed, entry);
    }
}
