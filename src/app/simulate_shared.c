#include "app/simulate_shared.h"

#include "net/autoplay.h"
#include "net/seating.h"

/* Beyond this it gives the others a moment, so as not to play by a stale guess when it need not. */
enum { TICKS_AHEAD_AT_ONCE = 4 };

static bool open_host(Autoplay *autoplay, Match *match, const Launch *launch, Observer observer,
                      Problem *problem)
{
    NetworkLaunch network = launch->network;
    /* A bad map is reported before anyone has come for nothing. */
    if (!match_start(match, &launch->setup, &launch->origin, false, problem))
        return false;
    if (!*network.code) {
        code_make_up(network.code);
        fprintf(stderr, PACKAGE ": the code is %s\n", network.code);
    }
    Problem cause;
    Listener *listener = listener_open_at(&network.address, network.code, &cause);
    if (!listener)
        return FAIL(problem, PACKAGE ": %s", cause.text);
    autoplay->host = host_open(listener, profile_score_name(launch->profile), match, observer);
    autoplay->session = &autoplay->host->session;
    autoplay->session->roster.mode = launch->setup.mode;
    seating_gather(autoplay->host, launch->setup.players);
    return true;
}

static bool open_guest(Autoplay *autoplay, Match *match, const Launch *launch, Observer observer,
                       Problem *problem)
{
    Visit visit;
    Problem cause;
    if (!visit_plan(&visit, &launch->network.address, launch->network.code,
                    profile_score_name(launch->profile), &cause))
        return FAIL(problem, PACKAGE ": %s", cause.text);
    autoplay->session = &guest_open(&visit, match, observer, clock_now())->session;
    return true;
}

static void sleep_until_due(const Session *session, bool has_moved)
{
    const Micros now = clock_now();
    const bool is_close = session->rollback->now - session->rollback->sure < TICKS_AHEAD_AT_ONCE;
    Watchlist list = {.deadline = now + (has_moved ? MILLISECOND : SECOND / 10)};
    session_watch(session, &list);
    if (!(has_moved && is_close))
        watchlist_sleep(&list);
}

bool simulate_shared(Match *match, const Options *options, Observer observer, Problem *problem)
{
    const Launch *launch = &options->launch;
    Autoplay autoplay = {.setup = launch->setup,
                         .origin = launch->origin,
                         .tick_limit = options->tick_limit,
                         .skill = launch->setup.skill};
    if (!(launch->network.use == NETWORK_HOST ? open_host : open_guest)(&autoplay, match, launch,
                                                                        observer, problem))
        return false;
    Session *session = autoplay.session;
    session->is_hurried = true;
    while (!autoplay.is_done) {
        session_work(session, clock_now());
        const bool has_moved = autoplay_step(&autoplay, clock_now());
        if (!autoplay.is_done)
            sleep_until_due(session, has_moved);
    }
    const bool has_played = session->has_game && !session->has_failed;
    (void)FAIL(problem, PACKAGE ": %s", session->ending.text);
    session_close(session);
    return has_played;
}
