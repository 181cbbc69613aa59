#include "ui/modes/courier_card.h"

#include "modes/courier/cup.h"
#include "ui/modes/courier_cockpit.h"
#include "ui/modes/courier_marks.h"

enum { TIME_ROWS = 3, SPLIT_COLUMNS = 3, SPLIT_ROWS = COURIER_TOWERS / SPLIT_COLUMNS };

const char *const medal_names[MEDAL_NONE] = {"gold", "silver", "bronze"};

static const Color medal_colors[] = {[MEDAL_GOLD] = INK_GOLD,
                                     [MEDAL_SILVER] = INK_WHITE,
                                     [MEDAL_BRONZE] = INK_EMBER,
                                     [MEDAL_NONE] = INK_TEXT};

static void draw_time(const Plan *plan, Canvas *canvas, Rect area, Tick ticks, Tick best)
{
    const Medal medal = plan_medal(plan, ticks);
    char line[96];
    text_format(line, sizeof line, "%s%s%s", clock_hundredths(tick_hundredths(ticks)).text,
                medal == MEDAL_NONE ? "" : "  ★ ", medal == MEDAL_NONE ? "" : medal_names[medal]);
    draw_centered(canvas, area, style_bold(medal_colors[medal], INK_CARD), line);
    char next[32] = "";
    if (medal != MEDAL_GOLD)
        text_format(next, sizeof next, "%s at %s", medal_names[medal - 1],
                    clock_hundredths(plan->medal_tenths[medal - 1] * 10).text);
    text_format(line, sizeof line, "%s%s%s%s", best ? courier_gap_text(ticks - best).text : "",
                best ? " on your best" : "", best && *next ? "; " : "", next);
    draw_centered(canvas, rect_row(area, 1),
                  style_of(best && ticks < best ? INK_GOOD : INK_QUIET, INK_CARD), line);
}

/* Each leg's time; or what it gained or lost, where there is a best to compare. */
static void draw_splits(Canvas *canvas, Rect area, const Ghost *own, const Ghost *best)
{
    for (int i = 0; i < COURIER_TOWERS; i++) {
        const Point at = {area.x + i / SPLIT_ROWS * (area.width + 2) / SPLIT_COLUMNS,
                          area.y + i % SPLIT_ROWS};
        const Tick leg = own->splits[i] - (i ? own->splits[i - 1] : 0);
        const Tick gap = leg - best->splits[i] + (i ? best->splits[i - 1] : 0);
        const int tenths = tick_hundredths(leg) / 10;
        canvas_format(canvas, at, style_of(INK_QUIET, INK_CARD), "%d", i + 1);
        canvas_format(canvas, (Point){at.x + 2, at.y}, style_of(INK_TEXT, INK_CARD), "%2d.%d",
                      tenths / 10, tenths % 10);
        if (best->splits[i])
            canvas_text(canvas, (Point){at.x + 7, at.y},
                        style_of(gap > 0 ? INK_EMBER : INK_GOOD, INK_CARD),
                        courier_gap_text(gap).text);
    }
}

static void draw_entrant(const Game *game, Canvas *canvas, Rect row, const Entrant *entrant)
{
    const CourierState *state = &game->run.state.courier;
    const Actor *skiff = &game->run.world.actors[entrant->id];
    const Kind *kind = game_kind(game, entrant->id);
    const Style text = {INK_TEXT, INK_CARD, actor_in_party(entrant->id)};
    canvas_text(canvas, rect_corner(row), (Style){kind->color, INK_CARD, text.bold}, kind->name);
    const int hundredths = tick_hundredths(cup_likely_time(&game->run, skiff));
    char time[32] = "";
    if (skiff_is_home(skiff))
        text_format(time, sizeof time, " %s", clock_hundredths(hundredths).text);
    else if (entrant->points)
        text_format(time, sizeof time, "~%s",
                    clock_tenths(cup_likely_time(&game->run, skiff)).text);
    canvas_format(canvas, (Point){row.x + 13, row.y}, text, "%-4s%s",
                  entrant->points ? courier_place_name(entrant->place) : "out", time);
    char points[32];
    text_format(points, sizeof points, "%+d  %2d points", entrant->points,
                state->points[entrant->number]);
    if (state->is_cup)
        draw_right_aligned(canvas, (Point){row.x + row.width, row.y}, text, points);
}

int courier_card_draw(const Ui *ui, Canvas *canvas, Rect area)
{
    const Game *game = ui->game_view->game;
    const Persistence *kept = &ui->match->persistence;
    const Actor *skiff = &game->run.world.actors[FIRST_PLAYER];
    const Order order = cup_standings(&game->run);
    const bool has_time = plan_of(&game->run) && skiff_is_home(skiff) &&
                          !run_takes_part(&game->run, FIRST_PLAYER + 1);
    const bool has_splits = has_time && kept->active && kept->own_is_whole;
    const int first_row = has_time * TIME_ROWS + has_splits * SPLIT_ROWS;
    if (!canvas)
        return first_row + order.count;
    if (has_time)
        draw_time(plan_of(&game->run), canvas, area, courier_part(skiff)->served_at,
                  kept->active ? kept->best.ticks : 0);
    if (has_splits)
        draw_splits(canvas, rect_below(area, TIME_ROWS - 1), &kept->own, &kept->best);
    for (int i = 0; i < order.count; i++)
        draw_entrant(game, canvas, rect_row(area, first_row + i), &order.entrants[i]);
    return first_row + order.count;
}
