/* Who is ahead, between the rounds of a contest. It moves on by itself. */
#include <string.h>

#include "ui/game_flow.h"
#include "ui/modes/mode_ui.h"
#include "ui/scenes/scenes.h"
#include "ui/together/together.h"
#include "ui/view/figures.h"
#include "ui/widgets.h"

enum { CARD_WIDTH = 48, NAME_WIDTH = 9, SCORE_WIDTH = 12 };

/* The best first, and of equals the earlier seat. Returns how many take part. */
static int rank(const Run *run, ActorId order[MAX_PLAYERS])
{
    int count = 0;
    for (ActorId id = 0; id < MAX_PLAYERS; id++) {
        if (!run_takes_part(run, id))
            continue;
        int place = count++;
        for (; place > 0 && run->world.actors[order[place - 1]].score < run->world.actors[id].score;
             place--)
            order[place] = order[place - 1];
        order[place] = id;
    }
    return count;
}

/* What was won in this round is in white. */
static void draw_row(const Ui *ui, Canvas *canvas, Rect row, ActorId id, int full)
{
    const Game *game = ui->game_view->game;
    const Kind *kind = game_kind(game, id);
    const int score = game->run.world.actors[id].score;
    const int gain = score - game->run.on_entry[id].score;
    const Style style = style_bold(kind->color, INK_CARD);
    canvas_put(canvas, rect_corner(row), figures_glyph(kind, ui->display->unicode), style);
    canvas_text(canvas, (Point){row.x + 2, row.y}, style, kind->name);
    const int width = row.width - NAME_WIDTH - SCORE_WIDTH;
    for (int x = 0; x < width; x++) {
        const bool is_won = x * full < score * width;
        const bool is_new = is_won && x * full >= (score - gain) * width;
        canvas_put(canvas, (Point){row.x + NAME_WIDTH + x, row.y}, is_won ? U'■' : U'·',
                   style_of(is_new   ? INK_WHITE
                            : is_won ? kind->color
                                     : INK_RULE,
                            INK_CARD));
    }
    char text[16] = "";
    if (gain)
        text_format(text, sizeof text, "%+d", gain);
    draw_right_aligned(canvas, (Point){row.x + row.width - 6, row.y},
                       style_of(gain < 0 ? INK_LOSS : INK_GOLD, INK_CARD), text);
    text_format(text, sizeof text, "%d", score);
    draw_right_aligned(canvas, (Point){row.x + row.width, row.y}, style_bold(INK_WHITE, INK_CARD),
                       text);
}

static void draw(Ui *ui, Canvas *canvas)
{
    if (scene_age(ui) < APPEAR_TICKS && !mode_ui_of(ui->game_view->game)->has_encore)
        return;
    const Game *game = ui->game_view->game;
    const Standings standings = mode_ui_of(game)->standings(game);
    ActorId order[MAX_PLAYERS] = {0};
    const int count = rank(&game->run, order);
    const Rect area = rect_below(
        draw_card(canvas, rect_centered(scene_layout(ui, canvas).map, CARD_WIDTH, count + 7),
                  standings.title),
        1);
    const int full = max_int(max_int(standings.goal, game->run.world.actors[order[0]].score), 1);
    for (int i = 0; i < count; i++)
        draw_row(ui, canvas, rect_row(area, i), order[i], full);
    draw_centered(canvas, rect_row(area, count + 1), style_of(INK_TITLE, INK_CARD), standings.line);
    draw_centered(canvas, rect_row(area, count + 3), style_of(INK_QUIET, INK_CARD),
                  ui->is_held_at_standings ? "Waiting. Enter goes on." : "Enter goes on; P waits");
}

static bool take_key(Ui *ui, Key key)
{
    if (key_is(key, KEYCODE_ENTER) || key_is(key, ' '))
        flow_next_room(ui);
    else if (key_is(key, 'p') || key_is(key, KEYCODE_ESCAPE))
        ui->is_held_at_standings = true;
    return true;
}

static Tick ticks_left(const Ui *ui)
{
    const Game *game = ui->game_view->game;
    return mode_ui_of(game)->standings(game).ticks - scene_age(ui);
}

static void tick(Ui *ui)
{
    if (scene_age(ui) <= SETTLE_TICKS)
        game_view_pass_time(ui->game_view, scene_render_options(ui));
    if (!ui->is_held_at_standings && ticks_left(ui) <= 0)
        flow_next_room(ui);
}

static Tick quiet_ticks(const Ui *ui)
{
    if (scene_age(ui) < SETTLE_TICKS)
        return 0;
    return ui->is_held_at_standings || together_is_ready(ui) ? TICK_NEVER
                                                             : max_int(0, ticks_left(ui));
}

static void hold(Ui *ui)
{
    ui->is_held_at_standings |= !together_is_shared(ui);
}

const Scene standings_scene = {
    .is_overlay = true,
    .is_harmless = true,
    .draw = draw,
    .key = take_key,
    .tick = tick,
    .quiet_ticks = quiet_ticks,
    .absence = hold,
};

void standings_draw_series(const Ui *ui, Canvas *canvas, Rect row)
{
    const Game *game = ui->game_view->game;
    char line[96] = "matches ";
    for (ActorId id = 0; id < MAX_PLAYERS; id++) {
        const size_t length = strlen(line);
        const Kind *kind = game_kind(game, id);
        if (run_takes_part(&game->run, id))
            text_format(line + length, sizeof line - length,
                        run_count_players(&game->run, CONTROLLER_NOBODY) < 2 ? " %.2s %d"
                                                                             : " %s %d ",
                        kind->name, ui->series.wins[id]);
    }
    if (ui->series.matches > 0)
        draw_centered(canvas, row, style_bold(INK_GOLD, INK_CARD), line);
}
