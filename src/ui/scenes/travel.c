/* The world map, and choosing a room on it to go to. The scene's cursor is that room. */
#include "modes/journey/favours.h"
#include "modes/journey/journey.h"
#include "modes/journey/visits.h"
#include "ui/game_flow.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"
#include "ui/world_map.h"

enum { WIDEST = 88, DETAIL_ROWS = 3, TALLEST = DUNGEON_COUNT * LANE_COUNT + DETAIL_ROWS + 2 };

static void draw_heading(const Run *run, Canvas *canvas, Rect row)
{
    const JourneyState *journey = &run->state.journey;
    canvas_fill(canvas, row, ' ', style_of(INK_TEXT, INK_BAR));
    canvas_text(canvas, (Point){row.x + 1, row.y}, style_bold(INK_TITLE, INK_BAR),
                "UNDER EMBERFORD");
    char tally[96];
    text_format(tally, sizeof tally, "coins %d  freed %d  rivets %d/%d  par %d", journey_coins(run),
                journey_count_rescued(journey), favours_count_rivets(journey),
                favours_count_all_rivets(), visits_count(journey, VISIT_IN_PAR));
    draw_right_aligned(canvas, (Point){row.x + row.width - 1, row.y}, style_of(INK_GOLD, INK_BAR),
                       tally);
}

static const char *remark_on(const Ui *ui, int room)
{
    const JourneyState *journey = &ui->game_view->game->run.state.journey;
    const AtlasRoom *entry = &ui->atlas.rooms[room];
    const CampaignRoom *place = campaign_room(room);
    const bool is_cleared = visit_has(journey, room, VISIT_CLEARED);
    if (place->role == ROLE_VAULT)
        return is_cleared ? "A side vault. You have its rivet."
                          : "A side vault: a hard puzzle, with a rivet at its end.";
    if (!visit_has(journey, room, VISIT_ENTERED))
        return entry->is_for_two ? "A room for two: play Quest, or have a friend join."
                                 : "You have seen its door.";
    if (entry->has_captive && !journey_has_rescued(journey, place->dungeon))
        return "Somebody is held here. Step against them to set them free.";
    const char *blurb = story_page(&ui->story, "before", place->id, 0);
    if (blurb)
        return blurb;
    return is_cleared ? "Cleared. Only a chest left shut, or a first par, pays again."
                      : "Not yet cleared.";
}

static void draw_details(const Ui *ui, Canvas *canvas, Rect area, int room)
{
    const JourneyState *journey = &ui->game_view->game->run.state.journey;
    const AtlasRoom *entry = &ui->atlas.rooms[room];
    const bool is_entered = visit_has(journey, room, VISIT_ENTERED);
    const Style quiet = style_of(INK_QUIET, INK_CARD);
    canvas_fill(canvas, area, ' ', quiet);
    Point at = {area.x + 1, area.y};
    at.x = canvas_text(canvas, at, style_bold(INK_WHITE, INK_CARD),
                       is_entered ? entry->name : "Unexplored") +
           3;
    const bool is_in_par = visit_has(journey, room, VISIT_IN_PAR);
    if (is_entered && campaign_room(room)->par)
        at.x = 3 + canvas_format(canvas, at, style_of(is_in_par ? INK_GOOD : INK_TEXT, INK_CARD),
                                 is_in_par ? "par %d ★" : "par %d", campaign_room(room)->par);
    if (is_entered && entry->chests)
        canvas_format(canvas, at, style_of(INK_GOLD, INK_CARD), "chests %d/%d",
                      visit_chests_opened(journey, room), entry->chests);
    draw_truncated(canvas, (Point){area.x + 1, area.y + 1}, area.width - 2,
                   style_of(INK_TITLE, INK_CARD), remark_on(ui, room));
    draw_truncated(canvas, (Point){area.x + 1, area.y + 2}, area.width - 2, quiet,
                   "@ you  ! unfinished  $ chest  ★ par  o over par  V vault");
}

static void draw_keys(const Ui *ui, Canvas *canvas, Rect row, int room)
{
    const Run *run = &ui->game_view->game->run;
    const Style key = style_of(INK_TEXT, INK_BAR);
    canvas_fill(canvas, row, ' ', key);
    Point at = {row.x + 1, row.y};
    at.x = draw_key_hint(canvas, at, key, "←↑↓→", "choose");
    at.x = draw_key_hint(canvas, at, key, "Esc", "back");
    if (ui->match->is_copy)
        canvas_text(canvas, at, style_of(INK_GOLD, INK_BAR), "The host chooses the way.");
    else if (journey_can_travel(run, room) && room != run->map.number)
        draw_key_hint(canvas, at, key, "Enter",
                      journey_is_in_camp(run) ? "go there" : "go, undoing this room");
}

static void draw(Ui *ui, Canvas *canvas)
{
    const Run *run = &ui->game_view->game->run;
    const int room = scene_top(ui)->cursor;
    const Rect all = rect_centered(canvas_bounds(canvas), min_int(canvas->width, WIDEST),
                                   min_int(canvas->height, TALLEST));
    const Rect chart = {all.x, all.y + 1, all.width, all.height - DETAIL_ROWS - 2};
    draw_heading(run, canvas, rect_row(all, 0));
    world_map_draw(&ui->atlas, run, room, canvas, chart, scene_render_options(ui).painted);
    draw_details(ui, canvas, (Rect){all.x, chart.y + chart.height, all.width, DETAIL_ROWS}, room);
    draw_keys(ui, canvas, rect_row(all, all.height - 1), room);
}

/* Sideways it keeps to the dungeon; up and down it takes the nearest. */
static int neighbour(const Ui *ui, int from, Direction direction)
{
    const Point step = point_next((Point){0, 0}, direction);
    const Point start = atlas_place(&ui->atlas, from);
    int best = from;
    int least = INT32_MAX;
    for (int room = 1; room <= campaign_room_count(); room++) {
        const Point place = atlas_place(&ui->atlas, room);
        const Point gap = {place.x - start.x, place.y - start.y};
        const int along = gap.x * step.x + gap.y * step.y;
        const int cost =
            step.x ? 4 * along + abs(gap.y)
                   : along + 2 * abs(gap.x) + 32 * abs(place.y / LANE_COUNT - start.y / LANE_COUNT);
        const bool is_barred =
            campaign_room(room)->dungeon == campaign_room(from)->dungeon ? step.y && gap.x : step.x;
        if (along > 0 && cost < least && !is_barred &&
            world_map_knows(&ui->atlas, &ui->game_view->game->run, room)) {
            best = room;
            least = cost;
        }
    }
    return best;
}

static bool take_key(Ui *ui, Key key)
{
    static const uint32_t arrows[DIRECTION_COUNT] = {KEYCODE_RIGHT, KEYCODE_DOWN, KEYCODE_LEFT,
                                                     KEYCODE_UP};
    const Run *run = &ui->game_view->game->run;
    int *room = &scene_top(ui)->cursor;
    KeySet set;
    Control control;
    if (!bindings_match(&ui->bindings, key, &set, &control))
        control = CONTROL_COUNT;
    FOR_EACH_DIRECTION (direction)
        if (key.stroke != STROKE_RELEASE &&
            (key.symbol == arrows[direction] || control == (Control)direction))
            *room = neighbour(ui, *room, direction);
    const bool is_chosen = key_is(key, KEYCODE_ENTER) || key_is(key, ' ');
    const bool stays =
        key_is(key, KEYCODE_ESCAPE) || key_is(key, 'm') || (is_chosen && *room == run->map.number);
    if (stays && run->status == RUN_PLAYING)
        scene_pop(ui);
    else if (stays)
        flow_travel(ui, CAMP_ROOM);
    else if (is_chosen && journey_can_travel(run, *room))
        flow_travel(ui, *room);
    return true;
}

static const Scene travel_scene = {.draw = draw, .key = take_key};

void travel_choose(Ui *ui, Choice choice)
{
    (void)choice;
    const Run *run = &ui->game_view->game->run;
    const bool is_leaving = run->status != RUN_PLAYING;
    const int onward = campaign_number_of(run->next_room);
    atlas_read(&ui->atlas, ui->bestiary);
    (is_leaving ? scene_push_unasked : scene_push)(ui, &travel_scene);
    /* A guest has nothing to choose, and so is ready. */
    if (is_leaving && ui->match->is_copy)
        flow_next_room(ui);
    scene_top(ui)->cursor = is_leaving && onward ? onward : run->map.number;
}
