#include "match/persistence.h"

#include <limits.h>
#include <string.h>

#include "level/puzzle_solver.h"
#include "match/room_watch.h"
#include "match/scoring.h"
#include "modes/journey/journey.h"
#include "store/progress.h"

enum { SHORTEST_REPLAY = 3 * TICKS_PER_SECOND, AUTOSAVE_TICKS = 5 * TICKS_PER_SECOND };

static bool is_campaign(const Persistence *kept)
{
    return !*kept->save.header.map && !kept->game->run.room_is_made &&
           campaign_room(kept->game->run.map.number) && kept->game->run.map.number != CAMP_ROOM;
}

/* Not the map's own, which a save could set to any file's name. */
static const char *room_id(const Persistence *kept)
{
    return campaign_room(kept->game->run.map.number)->id;
}

/* Times are compared only where nobody else can help or hinder. */
static bool is_time_trial(const Persistence *kept)
{
    const Run *run = &kept->game->run;
    int entered = 0;
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        entered += run->world.actors[id].entered;
    const JourneyState *journey = journey_of(run);
    return (is_campaign(kept) || scoring_lap(kept, FIRST_PLAYER).course) && entered == 1 &&
           !run->map.is_peaceful && !(journey && journey->is_revisit);
}

static void save_game(Persistence *kept)
{
    if (kept->is_copy)
        return;
    Problem news = {0};
    autosave_finish(kept->autosave);
    save_write(&kept->save, kept->game, &news);
    profile_tell(kept->profile, &news);
    kept->save_due = kept->game->run.ticks + AUTOSAVE_TICKS;
}

static void save_if_due(Persistence *kept)
{
    const Run *run = &kept->game->run;
    const Problem news = autosave_news(kept->autosave);
    profile_tell(kept->profile, &news);
    const bool goes_on = run->status == RUN_PLAYING || run->status == RUN_ROOM_OVER;
    if (goes_on && !kept->is_copy && run->ticks >= kept->save_due &&
        autosave_begin(kept->autosave, &kept->save, kept->game))
        kept->save_due = run->ticks + AUTOSAVE_TICKS;
}

static void add_progress(Persistence *kept, bool finished)
{
    const Run *run = &kept->game->run;
    RoomRecord record = {.chests = grid_count(&run->map.grid, TILE_CHEST),
                         .chests_found = grid_count(&run->world.grid, TILE_OPEN_CHEST)};
    text_format(record.name, sizeof record.name, "%s", run->map.name);
    const Mode *mode = game_mode(kept->game);
    const char *milestone =
        mode->milestone && !*kept->save.header.map ? mode->milestone(run) : NULL;
    if (finished && (milestone || is_time_trial(kept))) {
        record.best_ticks = run->world.tick;
        record.best_score =
            max_int(0, run->world.actors[FIRST_PLAYER].score - run->on_entry[FIRST_PLAYER].score);
    }
    record.has_shots =
        finished && is_campaign(kept) && room_has_par(kept->game) && !run->orders.has_helped;
    if (record.has_shots) {
        record.fewest_shots = run->world.shots;
        record.par = max_int(par_of_map(&run->map), 0);
    }
    Problem news = {0};
    const Journal journal = mode->journal && run->room_is_made ? mode->journal(run) : (Journal){0};
    if (journal.met || journal.found)
        progress_add_journal(kept->profile->name, journal, &news);
    profile_tell(kept->profile, &news);
    news = (Problem){0};
    if (milestone || is_campaign(kept))
        progress_add(kept->profile->name, milestone ? milestone : room_id(kept), &record, &news);
    profile_tell(kept->profile, &news);
}

static void forget_ghosts(Persistence *kept)
{
    bytes_free(&kept->own.trail);
    bytes_free(&kept->best.trail);
    kept->own = kept->best = (Ghost){0};
}

static void note_computer_seats(Persistence *kept)
{
    autosave_finish(kept->autosave);
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        kept->save.header.computer_seats |=
            (kept->game->run.players[seat].controller == CONTROLLER_COMPUTER) << seat;
}

static void open_room(Persistence *kept)
{
    note_computer_seats(kept);
    forget_ghosts(kept);
    kept->room_is_new = kept->active;
    kept->awaits_retry = false;
}

void persistence_begin(Persistence *kept, const Origin *origin, bool ranked)
{
    kept->active = kept->profile;
    kept->has_been_saved = kept->awaits_retry = false;
    if (!kept->active)
        return;
    SaveHeader header = {.ranked = ranked, .level = origin->level};
    char whole[PATH_MAX];
    if (origin->path)
        text_format(header.map, sizeof header.map, "%s",
                    realpath(origin->path, whole) ? whole : origin->path);
    kept->save = save_new(kept->profile->name, header);
    open_room(kept);
}

void persistence_begin_copy(Persistence *kept)
{
    kept->active = kept->is_copy = kept->profile;
    kept->save = (Save){.lock = -1, .holder = -1};
    open_room(kept);
}

void persistence_resume(Persistence *kept)
{
    kept->active = kept->has_been_saved = true;
    open_room(kept);
    kept->awaits_retry = kept->game->run.status == RUN_LOST;
}

void persistence_settle(Persistence *kept)
{
    const Game *game = kept->game;
    if (kept->active && !kept->room_is_new)
        save_if_due(kept);
    if (!kept->room_is_new)
        return;
    kept->room_is_new = false;
    kept->own_is_whole = game->run.world.tick == 0;
    recorder_begin_room(&kept->recorder, game);
    kept->has_been_saved = true;
    save_game(kept);
    add_progress(kept, false);
    Problem news = {0};
    if (is_time_trial(kept))
        kept->best =
            ghost_read(kept->profile->name,
                       is_campaign(kept) ? room_id(kept) : scoring_lap_table(kept).key, &news);
    profile_tell(kept->profile, &news);
}

static void offer_ghost(Persistence *kept)
{
    const Run *run = &kept->game->run;
    const Lap lap = scoring_lap(kept, FIRST_PLAYER);
    if (!is_time_trial(kept) || (lap.course ? !lap_is_finished(lap) : run->status == RUN_LOST))
        return;
    Problem news = {0};
    kept->own.ticks = run->world.tick;
    if (lap.course) {
        RoomRecord record = {.best_ticks = lap.ticks};
        text_format(record.name, sizeof record.name, "%s", run->map.name);
        progress_add(kept->profile->name, scoring_lap_table(kept).key, &record, &news);
        profile_tell(kept->profile, &news);
    }
    if (kept->own_is_whole)
        ghost_offer(kept->profile->name, lap.course ? scoring_lap_table(kept).key : room_id(kept),
                    &kept->own, &news);
    profile_tell(kept->profile, &news);
}

static bool is_worth_a_retry(const Game *game)
{
    return game->run.rooms_entered > 1 &&
           game_allows(game, action_now(game, world_lead(&game->run.world), ACTION_RETRY, 0));
}

static void close_room(Persistence *kept, bool may_be_retried)
{
    const Run *run = &kept->game->run;
    add_progress(kept, run->status != RUN_LOST);
    offer_ghost(kept);
    scoring_add_laps(kept);
    kept->save_due = run->ticks;
    if (run->status == RUN_ROOM_OVER || kept->is_copy)
        return;
    autosave_finish(kept->autosave);
    const bool is_scored = scoring_add_result(kept);
    kept->awaits_retry = may_be_retried;
    if (may_be_retried)
        save_game(kept);
    else if (is_scored)
        save_discard(&kept->save);
}

void persistence_decline_retry(Persistence *kept)
{
    if (!kept->awaits_retry)
        return;
    /* The score is in already, unless it had to wait. Then the save waits with it. */
    kept->awaits_retry = kept->room_is_new = false;
    if (scoring_add_result(kept))
        save_discard(&kept->save);
}

void persistence_after_tick(Persistence *kept)
{
    const Run *run = &kept->game->run;
    const Actor *hero = &run->world.actors[FIRST_PLAYER];
    if (!kept->active)
        return;
    const int slowed_by = FULL_SPEED - kept->profile->preferences.speed;
    if (slowed_by > kept->save.header.slowed_by) {
        autosave_finish(kept->autosave);
        kept->save.header.slowed_by = slowed_by;
    }
    recorder_tick(&kept->recorder, kept->game);
    for (int i = 0; i < run->world.events.count; i++)
        if (run->world.events.events[i].lives < 0)
            kept->save_due = run->ticks;
    if (hero->moved_at == run->world.tick - 1 || kept->own.trail.length == 0)
        bytes_format(&kept->own.trail, "%d %d %d\n", run->world.tick, hero->at.x, hero->at.y);
    const Lap lap = scoring_lap(kept, FIRST_PLAYER);
    if (lap.checkpoints > 0)
        kept->own.splits[lap.checkpoints - 1] = lap.ticks;

    if (run->status != RUN_PLAYING)
        close_room(kept, is_worth_a_retry(kept->game));
}

void persistence_after_action(Persistence *kept, ActionType type)
{
    if (!kept->active)
        return;
    if (type == ACTION_NEXT_ROOM || type == ACTION_RESTART || type == ACTION_RETRY ||
        type == ACTION_TRAVEL)
        open_room(kept);
    /* Who takes part is recorded only at the start of a room, so the replay begins another. */
    const bool has_left = type == ACTION_LEAVE || type == ACTION_HAND_OVER;
    if (has_left || type == ACTION_JOIN || type == ACTION_TAKE_OVER)
        recorder_begin_room(&kept->recorder, kept->game);
    if (has_left)
        note_computer_seats(kept);
    if (type == ACTION_GIVE_UP)
        close_room(kept, false);
}

bool persistence_ghost(Persistence *kept, Point *at)
{
    return kept->active && kept->profile->preferences.ghost &&
           ghost_position(&kept->best, kept->game->run.world.tick, at);
}

void persistence_close(Persistence *kept)
{
    const Run *run = &kept->game->run;
    if (!kept->active)
        return;
    autosave_finish(kept->autosave);
    kept->active = kept->room_is_new = false;
    kept->profile->cannot_write = false;
    if (kept->has_been_saved && (run->status == RUN_PLAYING || run->status == RUN_ROOM_OVER)) {
        save_game(kept);
        add_progress(kept, false);
    }
    save_release(&kept->save);
    forget_ghosts(kept);
    kept->is_copy = kept->awaits_retry = false;

    cJSON *rooms = recorder_finish(&kept->recorder);
    Problem news = {0};
    if (rooms && run->ticks >= SHORTEST_REPLAY)
        replay_write(kept->profile->name, rooms, kept->game, &news);
    else
        cJSON_Delete(rooms);
    profile_tell(kept->profile, &news);
}
