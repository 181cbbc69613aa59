#include "ui/modes/courier_marks.h"

#include "modes/courier/course.h"
#include "modes/courier/cup.h"
#include "modes/courier/fuel.h"
#include "modes/courier/swing.h"
#include "ui/view/motion.h"
#include "ui/view/pointer.h"

enum {
    LINE_SHOWN_TILES = 16,
    RAY_TILES = 12,
    VERDICT_TICKS = 50,
    SPLIT_TICKS = 2 * TICKS_PER_SECOND,
    CLOSING_SHOWN_SECONDS = 20,
    CAUTIOUS_THRIFT = 90,
};

static Point cell_of(const View *view, Vector at)
{
    const int size = (int)view->size;
    return (Point){view->origin.x + at.x * size / FIXED_ONE,
                   (view->origin.y + at.y * size / FIXED_ONE) / 2};
}

static bool is_free(const View *view, Point cell)
{
    return !rect_contains(view_cells(view, motion_place(view, &view->world->actors[view->hero])),
                          cell);
}

/* With no shading, the roofs are dots too. */
static void draw_dot(const View *view, Vector at, uint32_t glyph, Color color)
{
    if (is_free(view, cell_of(view, at)))
        view_mark(view, cell_of(view, at), glyph == U'·' && !view->render.painted ? 'o' : glyph,
                  color);
}

/* From the point of the arc at which to let go, which has the mark. */
static void draw_ray(const View *view, Point anchor, int way, Point aim, uint32_t mark, Color color)
{
    const Vector along = vector_sized(vector_between_tiles(anchor, aim), FIXED_ONE);
    const Vector from =
        vector_plus(vector_of(anchor), vector_sized(vector_across(along, -way), SWING_RADIUS));
    const Vector line = vector_between(from, vector_of(aim));
    const int tiles = min_int(RAY_TILES, vector_length(line) / FIXED_ONE - 2);
    for (int i = 1; i <= tiles; i++)
        draw_dot(view, vector_plus(from, vector_sized(line, i * FIXED_ONE)),
                 i % 3 ? U'·' : pointer_arrow(heading_of(line)), color);
    if (is_free(view, cell_of(view, from)))
        canvas_put(view->canvas, cell_of(view, from), mark, style_bold(INK_BLACK, color));
}

/* The way that the skiff is to go round, up to where it lets go. */
static void draw_arc(const View *view, Vector in, Point anchor, int way, Point aim)
{
    const Heading last = heading_of(vector_between_tiles(anchor, aim));
    for (Heading heading = heading_of(in); heading != last; heading = heading_turned(heading, way))
        draw_dot(view,
                 vector_plus(vector_of(anchor),
                             vector_across(heading_vector(heading, SWING_RADIUS), -way)),
                 U'·', INK_GOLD);
}

static bool needs_fuel(const Run *run, const Route *route, const Actor *skiff)
{
    return fuel_towers_in_range(run, route, skiff) <
           COURIER_TOWERS - courier_part(skiff)->towers_served;
}

/* Whether a balloon comes next on the quickest way for a pilot who does not always swing well. */
static bool advises_balloon(const Run *run, const Route *route, const Actor *skiff)
{
    return fuel_next_stop(run, route, skiff, CAUTIOUS_THRIFT) < route->goal;
}

void courier_marks_draw_line(const View *view)
{
    const Run *run = &view->game->run;
    const AiContext *ai = &view->game->ai;
    const Actor *skiff = &view->world->actors[view->hero];
    const CourierPart *part = courier_part(skiff);
    const Route now = route_from(run, ai, skiff->at, part->towers_served);
    const bool swings = skiff_is_swinging(skiff);
    const Point anchor = swings ? part->skiff.tether : now.stops[now.goal].at;
    if (!skiff_is_racing(skiff) || !point_within(skiff->at, anchor, LINE_SHOWN_TILES) ||
        point_equal(anchor, course_tower(view->world, COURIER_TOWERS)->at))
        return;
    const Route route = route_after(run, ai, skiff, anchor);
    const Point aim = swing_aim(run, &route, route.goal, anchor);
    const int way = swings ? part->swing : swing_short_way(skiff->at, anchor, aim);
    draw_arc(view,
             swings ? heading_vector(skiff->body.heading, FIXED_ONE)
                    : vector_between_tiles(skiff->at, anchor),
             anchor, way, aim);
    /* Where they meet, the one to take is on top. */
    const uint32_t mark = view->render.unicode ? U'◆' : '!';
    const bool takes_balloon = advises_balloon(run, &route, skiff);
    if (takes_balloon)
        draw_ray(view, anchor, way, aim, mark, INK_QUIET);
    for (int balloon = 0; balloon < route.goal && needs_fuel(run, &now, skiff); balloon++)
        draw_ray(view, anchor, way, swing_aim(run, &route, balloon, anchor), 'F', COLOR_FUEL);
    if (!takes_balloon)
        draw_ray(view, anchor, way, aim, mark, INK_GOOD);
}

static void draw_pointers(const View *view, const Actor *skiff)
{
    const Run *run = &view->game->run;
    const CourierPart *part = courier_part(skiff);
    const Route route = route_from(run, &view->game->ai, skiff->at, part->towers_served);
    char label[32];
    for (const Stop *stop = route.stops; stop < route.stops + route.goal; stop++) {
        text_format(label, sizeof label, "fuel %d%%", stop->fuel * 100 / FULL_TANK);
        if (needs_fuel(run, &route, skiff) &&
            !(part->last_balloon &&
              point_equal(stop->at, view->world->actors[part->last_balloon].at)))
            pointer_draw(view, skiff->at, stop->at, label, COLOR_FUEL);
    }
    const ActorId nearest = ai_nearest(&view->game->ai, view->world, KIND_BALLOON, skiff->at);
    if (route.goal == 0 && nearest != NO_ACTOR && fuel_towers_in_range(run, &route, skiff) == 0)
        pointer_draw(view, skiff->at, view->world->actors[nearest].at, "fuel", COLOR_FUEL);
    const Stop *goal = &route.stops[route.goal];
    const Point toward = route_toward(plan_of(run), skiff->at, goal->at);
    text_format(label, sizeof label, goal->type == STOP_MAST ? " mast " : " %d ",
                part->towers_served + 1);
    /* Round a wall, it points the way to fly and not the way that the tower lies. */
    const Vector far = vector_sized(vector_between_tiles(skiff->at, toward), 60 * FIXED_ONE);
    pointer_draw(view, skiff->at,
                 point_equal(toward, goal->at)
                     ? toward
                     : vector_tile(vector_plus(vector_of(skiff->at), far)),
                 label, INK_GOLD);
}

static void draw_verdict(const View *view, const Actor *skiff)
{
    static const struct {
        const char *word;
        Color color;
    } verdicts[] = {[RELEASE_EARLY] = {"early", INK_EMBER},
                    [RELEASE_LATE] = {"late", INK_EMBER},
                    [RELEASE_GOOD] = {"good", INK_WHITE},
                    [RELEASE_PERFECT] = {"PERFECT", INK_GOOD}};
    const CourierPart *part = courier_part(skiff);
    if (part->release == RELEASE_NONE || view->world->tick >= part->released_at + VERDICT_TICKS)
        return;
    char word[24];
    text_format(word, sizeof word, part->streak > 1 ? "%s ×%d" : "%s", verdicts[part->release].word,
                part->streak);
    /* Behind it, so as to hide nothing that is coming. */
    const Point cell = view_middle(view, motion_place(view, skiff));
    const bool heads_down = heading_vector(skiff->body.heading, FIXED_ONE).y > 0;
    canvas_text(view->canvas,
                (Point){cell.x + 1 - text_width(word) / 2, cell.y + (heads_down ? -2 : 2)},
                style_bold(verdicts[part->release].color, INK_BLACK), word);
}

ClockText courier_gap_text(Tick gap)
{
    ClockText text;
    const int hundredths = tick_hundredths(abs(gap));
    text_format(text.text, sizeof text.text, "%c%d.%02d", gap < 0 ? '-' : '+', hundredths / 100,
                hundredths % 100);
    return text;
}

static const char *fuel_advice(const View *view, const Route *route, const Actor *skiff)
{
    const Run *run = &view->game->run;
    const Point next = route->stops[route->goal].at;
    if (skiff_is_swinging(skiff) || point_within(skiff->at, next, LINE_SHOWN_TILES)) {
        const Route after =
            route_after(run, &view->game->ai, skiff,
                        skiff_is_swinging(skiff) ? vehicle_of(skiff)->tether : next);
        if (advises_balloon(run, &after, skiff))
            return " fuel next: let go on F ";
    }
    if (!skiff_is_swinging(skiff) && advises_balloon(run, route, skiff))
        return " take this balloon ";
    return fuel_towers_in_range(run, route, skiff) == 0 ? " too little fuel: find a balloon "
                                                        : NULL;
}

static void draw_headline(const View *view, const Actor *skiff)
{
    const Run *run = &view->game->run;
    const CourierPart *part = courier_part(skiff);
    const Tick closes_in = run->state.courier.closes_at - view->world->tick;
    const Route route = route_from(run, &view->game->ai, skiff->at, part->towers_served);
    char line[64] = "";
    Color color = INK_LOSS;
    const char *advice = fuel_advice(view, &route, skiff);
    if (advice) {
        text_format(line, sizeof line, "%s", advice);
        color = COLOR_FUEL;
    } else if (part->towers_served && view->world->tick < part->served_at + SPLIT_TICKS) {
        const Tick best = view->best_splits[part->towers_served - 1];
        text_format(line, sizeof line, " tower %d  %s %s%s", part->towers_served,
                    clock_hundredths(tick_hundredths(part->served_at)).text,
                    best ? courier_gap_text(part->served_at - best).text : "", best ? " " : "");
        color = part->served_at <= best ? INK_GOOD : INK_TITLE;
    } else if (run->state.courier.closes_at &&
               closes_in < CLOSING_SHOWN_SECONDS * TICKS_PER_SECOND) {
        text_format(line, sizeof line, " the course closes in %d ",
                    closes_in / TICKS_PER_SECOND + 1);
    }
    /* Near the skiff, but clear of its swing and of the pointers at the edge. */
    draw_centered(view->canvas, rect_row(view->area, view->area.height / 6),
                  style_bold(color, INK_BLACK), line);
}

void courier_marks_draw_notices(const View *view)
{
    const Actor *skiff = &view->world->actors[view->hero];
    if (!skiff_is_racing(skiff))
        return;
    draw_headline(view, skiff);
    draw_verdict(view, skiff);
    draw_pointers(view, skiff);
}
