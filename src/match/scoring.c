#include "match/scoring.h"

Lap scoring_lap(const Persistence *kept, ActorId seat)
{
    const Mode *mode = game_mode(kept->game);
    return mode->lap ? mode->lap(&kept->game->run, seat) : (Lap){0};
}

ScoreTable scoring_lap_table(const Persistence *kept)
{
    const Lap lap = scoring_lap(kept, FIRST_PLAYER);
    return scores_course_table(kept->game->run.setup.mode, lap.course, lap.difficulty);
}

/* False if it has to wait. */
static bool enter_score(Persistence *kept, const WaitingScore *score)
{
    Problem news = {0};
    const bool entered = scores_add(score->table, &score->entry, &news);
    if (!entered) {
        const Problem cause = news;
        const bool is_kept = waiting_score_keep(kept->profile->name, score);
        WaitingScore *slot = kept->unstored;
        while (*slot->table && slot < kept->unstored + MAX_PLAYERS)
            slot++;
        if (!is_kept)
            *slot = *score;
        (void)FAIL(&news, "The score is not stored yet. %s. It will be entered when it can be%s.",
                   cause.text, is_kept ? "" : ", if the game is still running");
    }
    profile_tell(kept->profile, &news);
    return entered;
}

void scoring_catch_up(Persistence *kept)
{
    for (WaitingScore *slot = kept->unstored; slot <= kept->unstored + MAX_PLAYERS; slot++) {
        const WaitingScore unstored = *slot;
        *slot = (WaitingScore){0};
        if (*unstored.table)
            enter_score(kept, &unstored);
    }
    if (kept->profile &&
        waiting_scores_enter(kept->profile->name, profile_score_name(kept->profile->name)) > 0)
        (void)FAIL(&kept->profile->notice, "A score that had to wait is now in the table.");
}

static bool seat_counts(const Persistence *kept, ActorId seat)
{
    return run_takes_part(&kept->game->run, seat) &&
           !(kept->save.header.computer_seats >> seat & 1);
}

/* Fills in whose it is, and when it was. False if it has to wait. */
static bool sign_and_enter(Persistence *kept, const char *table, HighScore entry, ActorId seat)
{
    entry.seed = kept->game->run.setup.seed;
    entry.slowed_by = kept->save.header.slowed_by;
    const char *guest = seat == NO_ACTOR ? "" : kept->names[seat];
    text_format(entry.name, sizeof entry.name, "%s",
                *guest ? guest : profile_score_name(kept->profile->name));
    saves_date(entry.date);
    WaitingScore score = {.entry = entry};
    text_format(score.table, sizeof score.table, "%s", table);
    text_format(score.guest, sizeof score.guest, "%s", guest);
    return enter_score(kept, &score);
}

bool scoring_add_result(Persistence *kept)
{
    const Game *game = kept->game;
    const Run *run = &game->run;
    HighScore entry = {.ticks = run_clock(run),
                       .won = run->status == RUN_WON,
                       .is_time = game_mode(game)->is_timed};
    text_format(entry.run, sizeof entry.run, "%s", kept->save.header.id);
    ActorId best = NO_ACTOR;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        if (seat_counts(kept, seat) && run->world.actors[seat].score > entry.score) {
            entry.score = run->world.actors[seat].score;
            best = seat;
        }
    }
    if (!kept->save.header.ranked || game_mode(game)->has_no_high_scores ||
        (entry.is_time && best == NO_ACTOR))
        return true;
    return sign_and_enter(kept, scores_table_of(run).key, entry, best);
}

void scoring_add_laps(Persistence *kept)
{
    for (ActorId seat = 0; seat < MAX_PLAYERS && !kept->is_copy; seat++) {
        const Lap lap = scoring_lap(kept, seat);
        HighScore entry = {
            .score = tick_hundredths(lap.ticks), .ticks = lap.ticks, .is_time = true};
        /* Not the run's own id: each seat has a time, and entering one must not end the save. */
        text_format(entry.run, sizeof entry.run, "%s-%d", kept->save.header.id, seat + 1);
        if (seat_counts(kept, seat) && lap_is_finished(lap))
            sign_and_enter(kept, scoring_lap_table(kept).key, entry, seat);
    }
}
