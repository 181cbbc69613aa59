#include "ui/world_map.h"

#include "modes/journey/journey.h"
#include "modes/journey/visits.h"
#include "term/palette.h"
#include "ui/view/themes.h"
#include "ui/widgets.h"

enum { CHAIN_X = 1, LABEL_X = 4, ROOMS_X = 21, ROOM_WIDTH = 3 };

typedef struct {
    const Atlas *atlas;
    const Run *run;
    const JourneyState *journey;
    Canvas *canvas;
    Point origin;
    int width, pitch;
    bool is_painted;
} Chart;

bool world_map_knows(const Atlas *atlas, const Run *run, int room)
{
    const JourneyState *journey = &run->state.journey;
    int from = atlas->rooms[room].from;
    if (visit_has(journey, room, VISIT_ENTERED))
        return true;
    if (campaign_room(room)->role == ROLE_HIDDEN && !wares_include(journey, WARE_LANTERN))
        return false;
    /* One who is alone passes by a room for two without entering it. */
    if (from && atlas->rooms[from].is_for_two && !visit_has(journey, from, VISIT_ENTERED))
        from = atlas->rooms[from].from;
    return visit_has(journey, from, VISIT_ENTERED);
}

static const Palette *colors_of(const Chart *chart, DungeonId dungeon)
{
    return theme_palette(
        chart->atlas->rooms[campaign_number_of(dungeons[dungeon].first_room)].theme);
}

static Color ground_of(const Chart *chart, DungeonId dungeon)
{
    if (!chart->is_painted || !visits_reach(chart->journey, dungeon))
        return INK_BLACK;
    const Color rock = palette_scaled(colors_of(chart, dungeon)->wall_face, 45);
    return COLOR(rock >> 8, 233 + dungeon % 2);
}

static void draw_band(const Chart *chart, DungeonId dungeon)
{
    const Dungeon *place = &dungeons[dungeon];
    const Color ground = ground_of(chart, dungeon);
    const Point top = {chart->origin.x, chart->origin.y + (int)dungeon * LANE_COUNT};
    const bool is_reached = visits_reach(chart->journey, dungeon);
    canvas_fill(chart->canvas, (Rect){top.x, top.y, chart->width, LANE_COUNT}, ' ',
                style_of(INK_TEXT, ground));
    const bool is_forked = dungeon > 0 && dungeons[dungeon - 1].depth == place->depth;
    const bool forks = dungeon + 1 < DUNGEON_COUNT && dungeons[dungeon + 1].depth == place->depth;
    const Style chain = style_of(is_reached ? INK_EMBER : INK_RULE, ground);
    for (int lane = dungeon == 0; lane < LANE_COUNT - (dungeon == DUNGEON_HOME); lane++)
        canvas_put(chart->canvas, (Point){top.x + CHAIN_X, top.y + lane},
                   lane == LANE_WAY ? U'◆' : U'┃', chain);
    const Style name = style_bold(is_reached ? INK_TITLE : INK_FAINT, ground);
    const Point label = {top.x + LABEL_X, top.y + LANE_WAY};
    if (place->number)
        canvas_format(chart->canvas, label, name, "%d %s", place->number, place->name);
    else
        canvas_text(chart->canvas, label, name, place->name);
    const Point note = {label.x, label.y + 1};
    const bool is_freed = journey_has_rescued(chart->journey, dungeon);
    if (place->captive && is_reached)
        canvas_format(chart->canvas, note, style_of(is_freed ? INK_GOOD : INK_QUIET, ground),
                      is_freed ? "%s ♥" : "%s?", place->captive);
    else if (forks || is_forked)
        canvas_format(chart->canvas, note, style_of(INK_FAINT, ground), "or %d",
                      dungeons[forks ? dungeon + 1 : dungeon - 1].number);
}

static Point cell_of(const Chart *chart, int room)
{
    const Point place = atlas_place(chart->atlas, room);
    return (Point){chart->origin.x + ROOMS_X + place.x * chart->pitch, chart->origin.y + place.y};
}

/* From the room before it. A side room's line branches off that of the way. */
static void draw_link(const Chart *chart, int room)
{
    const AtlasRoom *entry = &chart->atlas->rooms[room];
    if (!entry->from)
        return;
    const Style style = style_of(INK_QUIET, ground_of(chart, campaign_room(room)->dungeon));
    const int gap = chart->pitch - ROOM_WIDTH;
    const Point start = {cell_of(chart, room).x - gap, cell_of(chart, room).y};
    const Point branch = {start.x, cell_of(chart, entry->from).y};
    canvas_fill(chart->canvas, (Rect){start.x, start.y, gap, 1}, U'─', style);
    if (entry->lane == LANE_WAY)
        return;
    const bool is_above = entry->lane == LANE_ABOVE;
    const Cell *joint = canvas_cell(chart->canvas, branch);
    const uint32_t tee = is_above ? U'┴' : U'┬';
    const bool has_both = joint && (joint->glyph == U'┴' || joint->glyph == U'┬');
    canvas_put(chart->canvas, branch, has_both ? U'┼' : tee, style);
    canvas_put(chart->canvas, start, is_above ? U'╭' : U'╰', style);
}

static uint32_t sign_of(const Chart *chart, int room, Color *color)
{
    const AtlasRoom *entry = &chart->atlas->rooms[room];
    const bool is_cleared = visit_has(chart->journey, room, VISIT_CLEARED);
    *color = INK_WHITE;
    if (room == chart->run->map.number)
        return '@';
    if (!visit_has(chart->journey, room, VISIT_ENTERED)) {
        *color = INK_TEXT;
        if (entry->is_for_two)
            return '2';
        return campaign_room(room)->role == ROLE_VAULT ? 'V' : '?';
    }
    if (!is_cleared && room != CAMP_ROOM)
        return '!';
    if (entry->has_captive && !journey_has_rescued(chart->journey, campaign_room(room)->dungeon))
        return '!';
    *color = INK_GOLD;
    if (visit_chests_opened(chart->journey, room) < entry->chests)
        return '$';
    if (visit_has(chart->journey, room, VISIT_IN_PAR))
        return U'★';
    *color = INK_TEXT;
    return campaign_room(room)->par ? 'o' : ' ';
}

static void draw_room(const Chart *chart, int room, bool is_chosen)
{
    const DungeonId dungeon = campaign_room(room)->dungeon;
    const bool is_entered = visit_has(chart->journey, room, VISIT_ENTERED);
    Color ink;
    const uint32_t sign = sign_of(chart, room, &ink);
    Color fill = is_entered && chart->is_painted ? colors_of(chart, dungeon)->wall
                                                 : ground_of(chart, dungeon);
    if (is_chosen) {
        fill = INK_GOLD;
        ink = INK_BLACK;
    }
    const char *sides = is_entered ? "[]" : "()";
    if (is_chosen)
        sides = "><";
    else if (is_entered && chart->is_painted)
        sides = "  ";
    const Point at = cell_of(chart, room);
    const Style edge = style_of(is_chosen ? INK_BLACK : INK_QUIET, fill);
    canvas_put(chart->canvas, at, (uint32_t)sides[0], edge);
    canvas_put(chart->canvas, (Point){at.x + 1, at.y}, sign, style_bold(ink, fill));
    canvas_put(chart->canvas, (Point){at.x + 2, at.y}, (uint32_t)sides[1], edge);
}

void world_map_draw(const Atlas *atlas, const Run *run, int chosen, Canvas *canvas, Rect area,
                    bool is_painted)
{
    enum { ALL_ROWS = DUNGEON_COUNT * LANE_COUNT };
    const int band = (int)campaign_room(chosen)->dungeon * LANE_COUNT;
    const int scroll =
        clamp_int(band + LANE_WAY - area.height / 2, 0, max_int(0, ALL_ROWS - area.height));
    const Chart chart = {atlas,
                         run,
                         &run->state.journey,
                         canvas,
                         {area.x, area.y - scroll},
                         area.width,
                         clamp_int((area.width - ROOMS_X + 2) / ATLAS_COLUMNS, ROOM_WIDTH + 1, 7),
                         is_painted};
    canvas_clip(canvas, area);
    for (DungeonId dungeon = 0; dungeon < DUNGEON_COUNT; dungeon++)
        draw_band(&chart, dungeon);
    for (int room = 1; room <= campaign_room_count(); room++)
        if (atlas->rooms[room].lane == LANE_WAY)
            canvas_text(canvas, cell_of(&chart, room),
                        style_of(INK_RULE, ground_of(&chart, campaign_room(room)->dungeon)), " ·");
    for (int sides = 0; sides < 2; sides++)
        for (int room = 1; room <= campaign_room_count(); room++)
            if ((atlas->rooms[room].lane != LANE_WAY) == sides && world_map_knows(atlas, run, room))
                draw_link(&chart, room);
    for (int room = 1; room <= campaign_room_count(); room++)
        if (world_map_knows(atlas, run, room))
            draw_room(&chart, room, room == chosen);
    canvas_clip(canvas, canvas_bounds(canvas));
}
