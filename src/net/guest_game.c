#include "net/guest_game.h"

#include "game/hash.h"

enum { MOST_TICKS_BEHIND = 12 }; /* for one who only watches */

static void compare(Guest *guest)
{
    Session *session = &guest->session;
    const Game *game = session->match->game;
    const bool is_due = guest->hash && session->rollback->sure == guest->hash_tick;
    const bool differs =
        game->run.ticks != session->rollback->sure || (is_due && game_hash(game) != guest->hash);
    guest->hashes_matched += is_due && !differs;
    guest->hash = is_due ? 0 : guest->hash;
    if (differs && !guest->awaits_mend)
        connection_send(&guest->connection, &(Message){.type = MESSAGE_MEND});
    guest->awaits_mend |= differs;
}

void guest_game_follow(Guest *guest, bool all)
{
    Session *session = &guest->session;
    const Rollback *rollback = session->rollback;
    if (!guest->has_state)
        return;
    const Tick due =
        all ? session->host_sure : max_int(rollback->now, session->host_sure - MOST_TICKS_BEHIND);
    for (compare(guest); rollback->sure < min_int(due, session->host_sure); compare(guest))
        session_confirm(session);
}

/* The host's word for it, unless more than that has changed while this guest was away. */
static MatchChange change_to(const Session *session, const Run *next, MatchChange said)
{
    const Run *run = &session->match->game->run;
    MatchChange seen = CHANGE_DETAIL;
    if (!session->has_game || run->setup.mode != next->setup.mode ||
        run->setup.seed != next->setup.seed)
        seen = CHANGE_GAME;
    else if (run->rooms_entered != next->rooms_entered ||
             run->map.grid.width != next->map.grid.width ||
             run->map.grid.height != next->map.grid.height)
        seen = CHANGE_ROOM;
    else if (run->world.tick > next->world.tick ||
             (run->status != RUN_PLAYING && next->status == RUN_PLAYING))
        seen = CHANGE_RESTART;
    return seen > said ? seen : said;
}

static bool take_state(Guest *guest, const Message *message, Problem *problem)
{
    Session *session = &guest->session;
    Rollback *rollback = session->rollback;
    guest_game_follow(guest, true);
    /* Into the guess, so that a bad one leaves the match whole. */
    rollback->is_wrong = true;
    if (!message_read_game(message, rollback->guess, problem))
        return false;
    const MatchChange change = change_to(session, &rollback->guess->run, message->change);
    const bool is_mend = guest->has_state && message->epoch == session->epoch &&
                         rollback->guess->run.ticks == rollback->sure;
    match_copy(session->match, rollback->guess, change, guest->visit.is_stored);
    session->has_game = guest->has_state = true;
    session->is_cut_off = guest->awaits_mend = false;
    guest->hash = 0;
    if (!is_mend) {
        guest->reported = session->match->game->run.ticks;
        session_begin_epoch(session, message->epoch, change);
        return true;
    }
    /* The commands that this guest has given since then still stand. */
    session->mends++;
    rollback_correct(rollback);
    if (session->observer.changed)
        session->observer.changed(session->observer.context, change);
    return true;
}

static bool take_sure(Guest *guest, const Message *message, Problem *problem)
{
    Session *session = &guest->session;
    if (message->sure < session->host_sure ||
        message->sure > (session_has_hero(session) ? session->rollback->now
                                                   : session->host_sure + 10 * TICKS_PER_SECOND))
        return FAIL(problem, "its clock jumps");
    session->host_sure = message->sure;
    session->late = message->seat;
    session_note_clock(session, HOST_SEAT, message->tick,
                       connection_round_trip(&guest->connection));
    if (message->hash) {
        guest->hash = message->hash;
        guest->hash_tick = message->sure;
    }
    guest_game_follow(guest, false);
    return true;
}

bool guest_game_take(Guest *guest, const Message *message, Problem *problem)
{
    if (message->type == MESSAGE_STATE)
        return take_state(guest, message, problem);
    if (!guest->has_state)
        return FAIL(problem, "it plays before there is a game");
    if (message->type == MESSAGE_SURE)
        return take_sure(guest, message, problem);
    /* If there is no room for it, the next hash will tell. */
    rollback_add(guest->session.rollback, message->seat, message->tick, message->command);
    return true;
}

Micros guest_game_next_report(const Guest *guest)
{
    const Session *session = &guest->session;
    if (!guest->has_state || !session_has_hero(session) ||
        session->rollback->now == guest->reported)
        return MICROS_NEVER;
    return session->is_hurried ? 0 : guest->reported_at + REPORT_INTERVAL;
}

void guest_game_report(Guest *guest, Micros now)
{
    const Session *session = &guest->session;
    if (now >= guest_game_next_report(guest)) {
        guest->reported = session->rollback->now;
        guest->reported_at = now;
        connection_send(
            &guest->connection,
            &(Message){.type = MESSAGE_CLOCK, .epoch = session->epoch, .tick = guest->reported});
    }
    const Message status = {.type = MESSAGE_STATUS,
                            .epoch = session->epoch,
                            .hold = session->hold,
                            .is_ready = session->is_ready && !guest->awaits_mend};
    const Message *sent = &guest->status;
    if (!guest->has_state || session->seat == NO_ACTOR ||
        (status.epoch == sent->epoch && status.hold == sent->hold &&
         status.is_ready == sent->is_ready))
        return;
    guest->status = status;
    connection_send(&guest->connection, &status);
}
