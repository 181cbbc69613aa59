#include "net/autoplay.h"

#include "game/bots.h"
#include "net/seating.h"

/* At the end, for a guest who differs to be mended. */
#define CLOSING_TIME (3 * SECOND)

static void fail(Autoplay *autoplay)
{
    autoplay->is_done = autoplay->session->has_failed = true;
}

static void start_when_seated(Autoplay *autoplay)
{
    Session *session = autoplay->session;
    if (roster_count(&session->roster, SEAT_OPEN) > 0)
        return;
    if (match_start(session->match, &autoplay->setup, &autoplay->origin, false, &session->ending))
        seating_share(autoplay->host);
    else
        fail(autoplay);
}

/* One who is cut off is waited for as long as they will try to come back. */
static void replace_absent(Autoplay *autoplay, Micros now)
{
    Session *session = autoplay->session;
    const Wait wait = session_wait(session);
    if (wait.reason != WAIT_ABSENT) {
        autoplay->absent_since = 0;
        return;
    }
    autoplay->absent_since = autoplay->absent_since ? autoplay->absent_since : now;
    if (session->roster.seats[wait.seat].state == SEAT_LEFT ||
        now - autoplay->absent_since >= REJOIN_PATIENCE)
        match_act(session->match, action_now(session->match->game, wait.seat, ACTION_HAND_OVER, 0),
                  &session->ending);
}

static void decide(Autoplay *autoplay, Micros now)
{
    Session *session = autoplay->session;
    const Game *game = session->match->game;
    replace_absent(autoplay, now);
    if (game_due_choice(game) != NO_CHOICE && !session_wait(session).reason)
        session_choose(session, game_due_choice(game));
    else if (game->run.status == RUN_ROOM_OVER && session_all_are_ready(session) &&
             !match_act(session->match, action_now(game, HOST_SEAT, ACTION_NEXT_ROOM, 0),
                        &session->ending))
        fail(autoplay);
}

static bool has_finished(Autoplay *autoplay, Micros now)
{
    const Session *session = autoplay->session;
    const Run *run = &session->match->game->run;
    if (!session->has_game || (run->status != RUN_WON && run->status != RUN_LOST))
        return session->has_game && run->ticks >= autoplay->tick_limit;
    if (!autoplay->host)
        return !((const Guest *)session)->awaits_mend;
    autoplay->over_since =
        autoplay->over_since && !autoplay->absent_since ? autoplay->over_since : now;
    return !autoplay->absent_since && (now - autoplay->over_since >= CLOSING_TIME ||
                                       roster_count(&session->roster, SEAT_TAKEN) +
                                               roster_count(&session->roster, SEAT_DROPPED) ==
                                           1);
}

bool autoplay_step(Autoplay *autoplay, Micros now)
{
    Session *session = autoplay->session;
    const Run *run = &session->match->game->run;
    autoplay->is_done |= session->has_ended || has_finished(autoplay, now);
    if (!autoplay->is_done && !session->has_game && autoplay->host)
        start_when_seated(autoplay);
    if (autoplay->is_done || !session->has_game)
        return false;
    const bool was_ready = session->is_ready;
    const int32_t epoch = session->epoch;
    session->is_ready = run->status != RUN_PLAYING;
    if (autoplay->host) {
        decide(autoplay, now);
        host_announce(autoplay->host);
    }
    Rollback *rollback = session->rollback;
    if (rollback->now >= autoplay->tick_limit || !session_takes_tick(session))
        return was_ready != session->is_ready || epoch != session->epoch;
    const bool can_act = session_has_hero(session) && game_can_run(rollback->guess);
    session_tick(session, can_act ? bots_stand_in(rollback->guess, session->seat, autoplay->skill)
                                  : command_none());
    rollback->events.fresh_count = 0;
    return true;
}
