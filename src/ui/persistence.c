#include "ui/persistence.h"

#include <limits.h>
#include <string.h>

#include "ui/game_flow.h"
#include "ui/modes/mode_ui.h"
#include "ui/settings.h"

enum { SHORTEST_REPLAY = 3 * TICKS_PER_SECOND };

void persistence_tell(Ui *ui, const Problem *news)
{
    const bool is_failure = strncmp(news->text, "Cannot save", strlen("Cannot save")) == 0;
    if (*news->text && !(is_failure && ui->cannot_save))
        ui->notice = *news;
    ui->cannot_save |= is_failure;
}

void persistence_open_profile(Ui *ui)
{
    const Preferences flags = ui->launch.preferences;
    const uint32_t flagged = ui->launch.flagged;
    Preferences *preferences = &ui->launch.preferences;
    Problem news = {""};
    settings_load(preferences, ui->launch.profile, &news);
    persistence_tell(ui, &news);

    const struct {
        Flagged flag;
        size_t offset, size;
    } overrides[] = {
#define OVERRIDE(flag, member) {flag, offsetof(Preferences, member), sizeof flags.member}
        OVERRIDE(FLAGGED_DIFFICULTY, difficulty),
        OVERRIDE(FLAGGED_MOVEMENT, movement),
        OVERRIDE(FLAGGED_GLYPHS, glyphs),
        OVERRIDE(FLAGGED_COLORS, colors),
        OVERRIDE(FLAGGED_SOUND, music),
        OVERRIDE(FLAGGED_SOUND, effects),
        OVERRIDE(FLAGGED_BELL, bell),
        OVERRIDE(FLAGGED_CHAT, chat),
        OVERRIDE(FLAGGED_MODEL, chat_model),
    };
    for (int i = 0; i < COUNT_OF(overrides); i++)
        if (flagged & overrides[i].flag)
            memcpy((char *)preferences + overrides[i].offset,
                   (const char *)&flags + overrides[i].offset, overrides[i].size);
    ui->stored = *preferences;
    ui->launch.setup.difficulty = preferences->difficulty;
    ui->bindings = bindings_of(preferences);
}

void persistence_store_settings(Ui *ui)
{
    Problem news = {""};
    settings_store_changes(&ui->stored, &ui->launch.preferences, ui->launch.profile, &news);
    persistence_tell(ui, &news);
    ui->stored = ui->launch.preferences;
}

void persistence_begin(Ui *ui, bool resumed)
{
    const Launch *launch = &ui->launch;
    ui->keeping.active = !launch->setup.autoplay;
    if (resumed)
        return;
    SaveHeader header = {.ranked = launch->start != START_AT_PRACTICE,
                         .level = launch->origin.level};
    char whole[PATH_MAX];
    if (launch->origin.path)
        text_format(header.map, sizeof header.map, "%s",
                    realpath(launch->origin.path, whole) ? whole : launch->origin.path);
    ui->keeping.save = save_new(launch->profile, header);
}

static bool is_campaign(const Ui *ui)
{
    return !ui->launch.origin.path && !game_mode(ui->game_view->game)->make_room &&
           files_is_profile_name(ui->game_view->game->run.map.id);
}

/* Times are compared only where nobody else can help or hinder. */
static bool is_time_trial(const Ui *ui)
{
    const Run *run = &ui->game_view->game->run;
    int entered = 0;
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        entered += run->world.actors[id].entered;
    return is_campaign(ui) && entered == 1;
}

static void save_game(Ui *ui)
{
    Problem news = {""};
    save_write(&ui->keeping.save, ui->game_view->game, &news);
    persistence_tell(ui, &news);
}

static void add_progress(Ui *ui, bool finished)
{
    const Run *run = &ui->game_view->game->run;
    RoomRecord record = {.chests = grid_count(&run->map.grid, TILE_CHEST),
                         .chests_found = grid_count(&run->world.grid, TILE_OPEN_CHEST)};
    text_format(record.name, sizeof record.name, "%s", run->map.name);
    const ModeUi *mode_ui = mode_ui_of(ui->game_view->game);
    const char *milestone =
        mode_ui->milestone && !ui->launch.origin.path ? mode_ui->milestone(run) : NULL;
    if (finished && (milestone || is_time_trial(ui))) {
        record.best_ticks = run->world.tick;
        record.best_score =
            max_int(0, run->world.actors[FIRST_PLAYER].score - run->on_entry[FIRST_PLAYER].score);
    }
    Problem news = {""};
    if (milestone || is_campaign(ui))
        progress_add(ui->launch.profile, milestone ? milestone : run->map.id, &record, &news);
    persistence_tell(ui, &news);
}

static void forget_ghosts(Keeping *keeping)
{
    bytes_free(&keeping->own.trail);
    bytes_free(&keeping->best.trail);
    keeping->best.ticks = 0;
}

void persistence_room_opened(Ui *ui)
{
    forget_ghosts(&ui->keeping);
    ui->keeping.room_is_new = ui->keeping.active;
    ui->game_view->shows_ghost = false;
}

void persistence_settle(Ui *ui)
{
    Keeping *keeping = &ui->keeping;
    const Game *game = ui->game_view->game;
    if (!keeping->room_is_new)
        return;
    keeping->room_is_new = false;
    keeping->own_is_whole = game->run.world.tick == 0;
    recorder_begin_room(&keeping->recorder, game);
    save_game(ui);
    add_progress(ui, false);
    Problem news = {""};
    if (is_time_trial(ui))
        keeping->best = ghost_read(ui->launch.profile, game->run.map.id, &news);
    persistence_tell(ui, &news);
}

static void add_score(Ui *ui)
{
    const Game *game = ui->game_view->game;
    const Run *run = &game->run;
    const char *login = getenv("USER");
    const bool is_named = strcmp(ui->launch.profile, DEFAULT_PROFILE) != 0;
    HighScore entry = {.ticks = run->ticks,
                       .seed = run->setup.seed,
                       .won = run->status == RUN_WON,
                       .is_time = game_mode(game)->is_timed};
    if (entry.is_time && !entry.won)
        return;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        if (run->players[seat].controller == CONTROLLER_PERSON)
            entry.score = max_int(entry.score, run->world.actors[seat].score);
    text_format(entry.run, sizeof entry.run, "%s", ui->keeping.save.header.id);
    text_format(entry.name, sizeof entry.name, "%s",
                is_named || !login ? ui->launch.profile : login);
    saves_date(entry.date);
    Problem news = {""};
    scores_add(scores_table(run->setup.mode, run->setup.width).key, &entry, &news);
    persistence_tell(ui, &news);
}

static void close_room(Ui *ui)
{
    Keeping *keeping = &ui->keeping;
    const Run *run = &ui->game_view->game->run;
    add_progress(ui, run->status != RUN_LOST);
    Problem news = {""};
    keeping->own.ticks = run->world.tick;
    if (run->status != RUN_LOST && keeping->own_is_whole && is_time_trial(ui))
        ghost_offer(ui->launch.profile, run->map.id, &keeping->own, &news);
    persistence_tell(ui, &news);
    if (run->status == RUN_ROOM_OVER)
        return;
    if (keeping->save.header.ranked)
        add_score(ui);
    save_discard(&keeping->save);
}

void persistence_after_tick(Ui *ui)
{
    Keeping *keeping = &ui->keeping;
    const Run *run = &ui->game_view->game->run;
    const Actor *hero = &run->world.actors[FIRST_PLAYER];
    if (!keeping->active)
        return;
    recorder_tick(&keeping->recorder, ui->game_view->game);
    if (hero->moved_at == run->world.tick - 1 || keeping->own.trail.length == 0)
        bytes_format(&keeping->own.trail, "%d %d %d\n", run->world.tick, hero->at.x, hero->at.y);
    ui->game_view->shows_ghost =
        ui->launch.preferences.ghost &&
        ghost_position(&keeping->best, run->world.tick, &ui->game_view->ghost_at);
    if (run->status != RUN_PLAYING)
        close_room(ui);
}

/* Who takes part is recorded only at the start of a room, so the replay begins another. */
void persistence_party_changed(Ui *ui)
{
    if (ui->keeping.active)
        recorder_begin_room(&ui->keeping.recorder, ui->game_view->game);
}

void persistence_give_up(Ui *ui)
{
    flow_act(ui, ACTION_GIVE_UP, 0);
    if (ui->keeping.active)
        close_room(ui);
}

void persistence_put_away(Ui *ui)
{
    Keeping *keeping = &ui->keeping;
    const Run *run = &ui->game_view->game->run;
    if (!keeping->active)
        return;
    keeping->active = keeping->room_is_new = false;
    ui->cannot_save = false;
    if (run->status == RUN_PLAYING || run->status == RUN_ROOM_OVER) {
        save_game(ui);
        add_progress(ui, false);
    }
    save_release(&keeping->save);
    forget_ghosts(keeping);

    cJSON *rooms = recorder_finish(&keeping->recorder);
    Problem news = {""};
    if (rooms && run->ticks >= SHORTEST_REPLAY)
        replay_write(ui->launch.profile, rooms, ui->game_view->game, &news);
    else
        cJSON_Delete(rooms);
    persistence_tell(ui, &news);
}
