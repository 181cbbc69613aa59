/* The lists of what has been kept: saves, replays, rooms reached and high scores. */
#include "ui/game_flow.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

enum { CARD_WIDTH = 64, SCORES_SHOWN = 10 };

static void add_row(Listing *listing, int argument, const char *text)
{
    listing->arguments[listing->count] = argument;
    text_format(listing->rows[listing->count++], sizeof listing->rows[0], "%s", text);
}

static void build_menu(const Ui *ui, Menu *menu)
{
    const Listing *listing = &ui->menus.listing;
    menu->heading = listing->heading;
    for (int i = 0; i < listing->count; i++)
        menu_add_value(menu,
                       (MenuItem){.label = listing->rows[i],
                                  .choose = listing->choose,
                                  .argument = listing->arguments[i]},
                       "%s", i == 0 ? listing->selector : "");
    menu_add(menu, (MenuItem){.label = listing->count ? "Back" : "Nothing here yet",
                              .choose = scene_choose_back});
}

static void draw(Ui *ui, Canvas *canvas)
{
    scene_draw_menu_card(ui, canvas, canvas_bounds(canvas), CARD_WIDTH, ui->menus.listing.title);
}

static const Scene list_scene = {
    .is_overlay = true, .draw = draw, .key = scene_key_escape, .menu = build_menu};

static void choose_replay(Ui *ui, Choice choice)
{
    if (replay_viewer_open(&ui->replay.viewer, ui->menus.saves.paths[choice.argument].text,
                           ui->bestiary, &ui->profile.notice))
        replay_open(ui);
}

void save_list_choose(Ui *ui, Choice choice)
{
    const bool saves = choice.argument == LIST_SAVES;
    save_list_read(&ui->menus.saves, ui->profile.name, (SaveListKind)choice.argument);
    if (saves && ui->menus.saves.count == 1) {
        continue_choose(ui, (Choice){0});
        return;
    }
    ui->menus.listing = (Listing){.title = saves ? "CONTINUE" : "REPLAYS",
                                  .choose = saves ? continue_choose : choose_replay};
    for (int i = 0; i < ui->menus.saves.count; i++) {
        char row[sizeof ui->menus.listing.rows[0]];
        text_format(row, sizeof row, "%s%s", ui->menus.saves.in_use[i] ? "in use: " : "",
                    ui->menus.saves.labels[i]);
        add_row(&ui->menus.listing, i, row);
    }
    scene_push(ui, &list_scene);
    scene_top(ui)->cursor = save_list_newest(&ui->menus.saves);
}

static void choose_level(Ui *ui, Choice choice)
{
    ui->launch.setup = mode_setup(MODE_SOLO, ui->launch.setup.seed);
    ui->launch.origin = (Origin){.level = choice.argument};
    ui->launch.start = START_AT_PRACTICE;
    flow_begin_afresh(ui);
}

/* If it has been reached. */
static void list_level(Ui *ui, int level)
{
    const RoomRecord record = progress_of(&ui->menus.progress, campaign_room(level)->id);
    if (!*record.name)
        return;
    char number[16] = "";
    if (level <= NUMBERED_ROOMS)
        text_format(number, sizeof number, "%d", level);
    char shots[32] = "-";
    if (record.has_shots)
        text_format(shots, sizeof shots, "%d/%d%s", record.fewest_shots, record.par,
                    record.fewest_shots <= record.par ? " ★" : "");
    char row[sizeof ui->menus.listing.rows[0]];
    text_format(row, sizeof row, "%2s %s %8s %6d %4d/%d  %s", number,
                text_fit(record.name, 20).text,
                record.best_ticks ? clock_tenths(record.best_ticks).text : "-", record.best_score,
                record.chests_found, record.chests, shots);
    add_row(&ui->menus.listing, level, row);
}

void levels_choose(Ui *ui, Choice choice)
{
    (void)choice;
    Problem news = {0};
    progress_load(&ui->menus.progress, ui->profile.name, &news);
    profile_tell(&ui->profile, &news);
    ui->menus.listing =
        (Listing){.title = "LEVEL SELECT",
                  .heading = "   room                     best  score chests shots/par",
                  .choose = choose_level};
    atlas_read(&ui->atlas, ui->bestiary);
    for (DungeonId dungeon = 0; dungeon < DUNGEON_COUNT; dungeon++)
        for (int column = 0; column < ATLAS_COLUMNS; column++)
            for (int level = 1; level <= campaign_room_count(); level++)
                if (campaign_room(level)->dungeon == dungeon &&
                    ui->atlas.rooms[level].column == column)
                    list_level(ui, level);
    scene_push(ui, &list_scene);
}

static void list_scores(Ui *ui, Choice choice)
{
    ScoreTable tables[MAX_SCORE_TABLES];
    HighScore entries[SCORES_KEPT];
    Problem news;
    cJSON *scores = scores_load(&news);
    const int table_count = scores_list_tables(scores, tables);
    profile_tell(&ui->profile, &news);
    const int shown =
        menu_cycle(choice.argument, scene_top(ui)->cursor ? 0 : choice.step, table_count);
    const int count = scores_in(scores, tables[shown].key, entries);
    cJSON_Delete(scores);
    ui->menus.listing = (Listing){.title = "HIGH SCORES", .choose = list_scores};
    char row[sizeof ui->menus.listing.rows[0]];
    text_format(ui->menus.listing.selector, sizeof ui->menus.listing.selector, "%s",
                tables[shown].title);
    add_row(&ui->menus.listing, shown, "Mode");
    add_row(&ui->menus.listing, shown,
            count ? "    score name         date         time     seed" : "No scores yet");
    for (int i = 0; i < min_int(count, SCORES_SHOWN); i++) {
        scores_describe(row, sizeof row, i + 1, &entries[i]);
        add_row(&ui->menus.listing, shown, row);
    }
}

void scores_choose(Ui *ui, Choice choice)
{
    (void)choice;
    scene_push(ui, &list_scene);
    list_scores(ui, (Choice){0});
}
