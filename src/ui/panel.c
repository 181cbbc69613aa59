#include "ui/panel.h"

#include "term/palette.h"
#include "ui/modes/mode_ui.h"
#include "ui/view/figures.h"
#include "ui/widgets.h"

enum { FRESH_TICKS = 6 * TICKS_PER_SECOND, STALE_TICKS = 20 * TICKS_PER_SECOND };
enum { BRIEF_TICKS = 8 * TICKS_PER_SECOND };
enum { LEGEND_FROM_WIDTH = 26, ROWS_FOR_LOG = 10 };

void panel_draw_member(Canvas *canvas, Rect row, Color bg, const Game *game, ActorId id,
                       bool unicode)
{
    const Actor *actor = &game->run.world.actors[id];
    const Kind *kind = game_kind(game, id);
    const Style style = style_bold(actor->present ? kind->color : INK_FAINT, bg);
    canvas_put(canvas, rect_corner(row), figures_glyph(kind, unicode), style);
    draw_truncated(canvas, (Point){row.x + 2, row.y}, row.width > 24 ? 8 : 6, style, kind->name);
    if (!mode_ui_of(game)->hides_lives && !game->run.world.is_contested)
        draw_hearts(canvas, (Point){row.x + (row.width > 24 ? 11 : 9), row.y}, bg, actor->lives);
    char score[24] = "";
    if (!game_mode(game)->is_timed)
        text_format(score, sizeof score, "%d", actor->score);
    else if (actor->score && row.width > 24)
        text_format(score, sizeof score, "%s", clock_hundredths(actor->score).text);
    draw_right_aligned(canvas, (Point){row.x + row.width, row.y}, style_bold(INK_WHITE, bg), score);
}

static void draw_boss(const Game *game, Canvas *canvas, Rect area, ActorId id)
{
    const Actor *boss = &game->run.world.actors[id];
    const Kind *kind = game_kind(game, id);
    const Color color = boss->phase ? INK_HEART : kind->color;
    canvas_text(canvas, rect_corner(area), style_bold(color, INK_BLACK), kind->name);
    if (boss->phase)
        draw_right_aligned(canvas, (Point){area.x + area.width, area.y}, style_of(color, INK_BLACK),
                           "enraged");
    Rect bar = rect_row(area, 1);
    canvas_fill(canvas, bar, U'░', style_of(INK_RULE, INK_BLACK));
    bar.width = (bar.width * boss->lives + kind->health - 1) / kind->health;
    canvas_fill(canvas, bar, U'█', style_of(color, INK_BLACK));
}

static void draw_label(const PlayerLabel *label, Canvas *canvas, Rect row)
{
    draw_truncated(canvas, (Point){row.x + 2, row.y}, row.width - 3 - text_width(label->link),
                   label->is_own ? style_bold(INK_WHITE, INK_BLACK) : style_of(INK_TEXT, INK_BLACK),
                   label->name);
    draw_right_aligned(canvas, (Point){row.x + row.width, row.y}, style_of(INK_QUIET, INK_BLACK),
                       label->link);
}

/* Returns the rows used. */
static int draw_party(const Panel *panel, Canvas *canvas, Rect area)
{
    const Game *game = panel->game;
    const ModeUi *mode_ui = mode_ui_of(game);
    int row = 1;
    if (panel->watchers > 0)
        canvas_format(canvas, rect_corner(area), style_of(INK_QUIET, INK_BLACK), "%d watching",
                      panel->watchers);
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        if (!run_takes_part(&game->run, id))
            continue;
        panel_draw_member(canvas, rect_row(area, row++), INK_BLACK, game, id,
                          panel->render.unicode);
        if (id < MAX_PLAYERS && panel->labels[id].name)
            draw_label(&panel->labels[id], canvas, rect_row(area, row++));
        const char *status = mode_ui->member_status ? mode_ui->member_status(game, id) : NULL;
        const bool is_partner = id == COMPANION || game->run.players[id].is_guest;
        if (status && !(panel->is_watched && is_partner))
            canvas_text(canvas, (Point){area.x + 2, area.y + row++}, style_of(INK_QUIET, INK_BLACK),
                        status);
    }
    if (panel->orders)
        row += draw_wrapped(canvas, (Rect){area.x + 2, area.y + row, area.width - 2, 3}, ALIGN_LEFT,
                            style_of(INK_TEXT, INK_BLACK), panel->orders);
    if (mode_ui->draw_gauges)
        row += mode_ui->draw_gauges(game, canvas, rect_below(area, row), panel->render);
    const World *world = &game->run.world;
    for (ActorId id = PARTY_SIZE, shown = 0; shown < min_int(world->bosses, 2); id++) {
        if (world->actors[id].present && world->actors[id].is_boss) {
            draw_boss(game, canvas, rect_below(area, row + 1), id);
            row += 3;
            shown++;
        }
    }
    return row + 1;
}

/* In a few steps, since each repaints the lines. */
static Color faded(Color color, Tick age)
{
    enum { STEPS = 4, FAINTEST = 52 };
    const int step = clamp_int(
        (age - FRESH_TICKS) * STEPS / (STALE_TICKS - FRESH_TICKS) + (age >= FRESH_TICKS), 0, STEPS);
    return step ? palette_scaled(color, 100 - (100 - FAINTEST) * step / STEPS) : color;
}

static int draw_room_entry(Canvas *canvas, Rect area, const Entry *entry)
{
    char title[LOG_TEXT_SIZE + 2];
    const Style style = style_of(INK_QUIET, INK_BLACK);
    text_format(title, sizeof title, " %s ", entry->text);
    if (text_width(title) > area.width)
        return draw_wrapped(canvas, area, ALIGN_CENTER, style, entry->text);
    canvas_fill(canvas, rect_row(area, 0), U'─', style_of(INK_RULE, INK_BLACK));
    draw_centered(canvas, area, style, title);
    return 1;
}

static int draw_entry(const Panel *panel, Canvas *canvas, Rect area, const Entry *entry)
{
    static const Color inks[] = {[ENTRY_SPEECH] = INK_WHITE,
                                 [ENTRY_GAIN] = INK_GOLD,
                                 [ENTRY_LOSS] = INK_LOSS,
                                 [ENTRY_NOTICE] = INK_EMBER};
    if (entry->type == ENTRY_ROOM)
        return draw_room_entry(canvas, area, entry);
    const Tick age = panel->scroll ? 0 : panel->game->run.ticks - entry->at;
    const Color own = entry->type == ENTRY_NOTICE
                          ? INK_EMBER
                          : panel->game->ai.bestiary->kinds[entry->kind].color;
    const Style speaker = style_of(faded(own, age), INK_BLACK);
    const Style text = style_of(faded(inks[entry->type], age), INK_BLACK);
    const ClockText clock =
        game_has_clock(panel->game) ? clock_seconds(entry->clock) : (ClockText){""};
    int lines = 0;
    const bool is_note = entry->type == ENTRY_GAIN || entry->type == ENTRY_LOSS;
    if (is_note && text_width(entry->text) + 2 < area.width - text_width(clock.text)) {
        canvas_put(
            canvas, rect_corner(area),
            figures_glyph(&panel->game->ai.bestiary->kinds[entry->kind], panel->render.unicode),
            speaker);
        canvas_text(canvas, (Point){area.x + 2, area.y}, text, entry->text);
    } else {
        draw_truncated(canvas, rect_corner(area), area.width - 6, speaker, entry->speaker);
        const Rect body = {area.x + 1, area.y + 1, area.width - 1, area.height - 1};
        lines = draw_wrapped(canvas, body, ALIGN_LEFT, text, entry->text);
        canvas_fill(canvas, (Rect){area.x, body.y, 1, lines}, U'▏', speaker);
    }
    draw_right_aligned(canvas, (Point){area.x + area.width, area.y},
                       style_of(faded(INK_FAINT, age / 2), INK_BLACK), clock.text);
    return 1 + lines;
}

static void draw_divider(Canvas *canvas, Rect area, int y)
{
    const Style rule = style_of(INK_RULE, INK_BLACK);
    canvas_fill(canvas, (Rect){area.x, y, area.width, 1}, U'─', rule);
    canvas_put(canvas, (Point){area.x, y}, U'├', rule);
}

/* At the foot of `area`. Returns the rows used. */
static int draw_legend(const Panel *panel, Canvas *canvas, Rect area)
{
    const Game *game = panel->game;
    if (!panel->sprites || area.width < LEGEND_FROM_WIDTH || area.height < ROWS_FOR_LOG + 4)
        return 0;
    LegendEntry entries[LEGEND_MOST];
    const int count = legend_of_room(
        game, (const LegendEntry *[]){pieces_help.legend, mode_ui_help(game)->legend}, entries);
    const Legend legend = {game->ai.bestiary,
                           panel->sprites,
                           panel->render,
                           game->run.map.theme,
                           panel->size == SIZE_LARGE ? SIZE_LARGE : SIZE_SMALL,
                           style_of(INK_QUIET, INK_BLACK),
                           mode_ui_help(game)->paint_over};
    const int most = min_int(area.height - ROWS_FOR_LOG - 1, area.height * 2 / 3);
    int shown = 0;
    int rows = 0;
    const int gap = legend.size == SIZE_LARGE; /* keeps their pictures apart */
    while (shown < count && rows + legend_entry_rows(&legend, &entries[shown]) <= most)
        rows += legend_entry_rows(&legend, &entries[shown++]) + gap;
    rows = max_int(0, rows - gap);
    Rect entry = {area.x, area.y + area.height - rows - gap, area.width, 0};
    for (int i = 0; i < shown; i++) {
        entry = (Rect){entry.x, entry.y + entry.height + gap, entry.width,
                       legend_entry_rows(&legend, &entries[i])};
        legend_draw_entry(&legend, canvas, entry, &entries[i]);
    }
    return rows;
}

void panel_draw(const Panel *panel, Canvas *canvas, Rect area)
{
    canvas_clip(canvas, area);
    canvas_fill(canvas, (Rect){area.x, area.y, 1, area.height}, U'│',
                style_of(INK_RULE, INK_BLACK));
    Rect rest = {area.x + 2, area.y, area.width - 3, area.height};
    rest = rect_below(rest, draw_party(panel, canvas, rest));
    draw_divider(canvas, area, rest.y);
    rest = rect_below(rest, 1);

    if (panel->pinned && rest.height > 2) {
        const int rows = min_int(text_line_count(panel->pinned, rest.width), rest.height - 1);
        draw_wrapped(canvas, rect_below(rest, rest.height - rows), ALIGN_LEFT,
                     style_of(INK_TITLE, INK_BLACK), panel->pinned);
        rest.height -= rows + 1;
        draw_divider(canvas, area, rest.y + rest.height);
    }
    const int legend_rows = draw_legend(panel, canvas, rest);
    if (legend_rows > 0) {
        rest.height -= legend_rows + 1;
        draw_divider(canvas, area, rest.y + rest.height);
    }
    for (int i = panel->scroll; i < panel->log->count && rest.height >= 2; i++) {
        const Entry *entry = log_newest(panel->log, i);
        if (panel->is_brief && panel->game->run.ticks - entry->at > BRIEF_TICKS)
            break;
        rest = rect_below(rest, draw_entry(panel, canvas, rest, entry) + 1);
    }
    canvas_clip(canvas, canvas_bounds(canvas));
}
