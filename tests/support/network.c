#include "network.h"

#include <string.h>

#include "server.h"

Network network;

void network_drop(Member *member)
{
    if (!member->session)
        return;
    if (member->guest)
        connection_close(&member->guest->connection);
    for (int i = 0; i < MOST_PEERS && !member->guest; i++)
        connection_close(&network.host->peers[i].connection);
    session_close(member->session);
    member->session = NULL;
}

static void close_all(void *unused)
{
    (void)unused;
    for (Member *member = network.members; member < network.members + network.count; member++) {
        network_drop(member);
        match_free(member->match);
    }
    network.count = 0;
}

static void count_tick(void *member)
{
    ((Member *)member)->ticks_heard++;
}

static void note_news(void *context, const char *news)
{
    Member *member = context;
    text_format(member->news, sizeof member->news, "%s", news);
}

static Member *add_member(void)
{
    Member *member = &network.members[network.count++];
    *member = (Member){.match = match_new(test_bestiary(), NULL),
                       .autoplay = {.tick_limit = TICK_NEVER, .skill = SKILL_MASTER}};
    return member;
}

static Address loopback(int port)
{
    Address address;
    assert_true(address_parse(&address, testing_format("127.0.0.1:%d", port), true, &(Problem){0}));
    return address;
}

void network_host(Setup setup, const char *map)
{
    for (int i = 1; i < network.count; i++)
        relay_close(network.members[i].relay);
    if (network.count == 0)
        testing_defer(close_all, NULL);
    close_all(NULL);
    network = (Network){.now = 1000 * SECOND, .port = server_free_port()};
    Member *member = add_member();
    const Address address = loopback(network.port);
    Listener *listener = listener_open_at(&address, CODE, &(Problem){0});
    assert_non_null(listener);
    network.host =
        host_open(listener, "ann", member->match, (Observer){count_tick, NULL, note_news, member});
    member->session = member->autoplay.session = &network.host->session;
    member->autoplay.host = network.host;
    member->autoplay.setup = setup;
    member->autoplay.origin = (Origin){map ? testing_write("room.map", map) : NULL,
                                       mode_first_level(mode_get(setup.mode))};
    seating_gather(network.host, setup.players);
}

Member *network_join(const char *name, const char *code, Purpose purpose)
{
    Relay *relay = relay_open(network.port);
    Member *member = add_member();
    member->relay = relay;
    const Address address = loopback(relay_port(relay));
    Visit visit;
    assert_true(visit_plan(&visit, &address, code, name, &(Problem){0}));
    strcpy(visit.label, "the host");
    visit.purpose = purpose;
    visit.mode = MODE_DUEL;
    member->guest = guest_open(&visit, member->match,
                               (Observer){count_tick, NULL, note_news, member}, network.now);
    member->session = member->autoplay.session = &member->guest->session;
    return member;
}

Member *network_pair(ModeId mode, const char *map)
{
    Setup setup = mode_setup(mode, 1);
    setup.players = 2;
    network_host(setup, map);
    Member *guest = network_join("bob", CODE, PURPOSE_PLAY);
    network.members[0].autoplay.tick_limit = 0;
    network_run_until(host_session()->has_game, 5 * SECOND);
    network.members[0].autoplay.tick_limit = TICK_NEVER;
    guest->is_idle = network.members[0].is_idle = true;
    network_run_until(guest->session->has_game, 5 * SECOND);
    return guest;
}

void network_frame(void)
{
    network.now += SECOND / TICKS_PER_SECOND;
    for (Member *member = network.members; member < network.members + network.count; member++) {
        if (member->relay)
            relay_work(member->relay, network.now);
        if (!member->session || member->is_frozen)
            continue;
        if (!member->is_idle)
            autoplay_step(&member->autoplay, network.now);
        else if (!member->session->hold && session_takes_tick(member->session))
            session_tick(member->session, command_none());
        session_work(member->session, network.now);
        if (member->relay)
            relay_work(member->relay, network.now);
    }
}

void network_run(Micros time)
{
    for (const Micros end = network.now + time; network.now < end;)
        network_frame();
}

void assert_in_step(void)
{
    Member *const end = network.members + network.count;
    host_session()->hold = HOLD_PAUSED;
    const bool was_idle = network.members[0].is_idle;
    network.members[0].is_idle = true;
    network_run(2 * SECOND);
    for (const Member *member = network.members + 1; member < end; member++)
        if (member->session && !member->session->has_ended)
            assert_int_equal(game_hash(member->match->game),
                             game_hash(network.members[0].match->game));
    host_session()->hold = HOLD_NONE;
    network.members[0].is_idle = was_idle;
}
