/* What a host and a guest refuse, and that the game goes on meanwhile. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/network.h"

#define YARD "exit A: end\n---\n#1.$....A#\n#2.$.....#"

static const Member *const ann = &network.members[0];

static void host_for(int players)
{
    Setup setup = mode_setup(MODE_DUEL, 1);
    setup.players = players;
    network_host(setup, NULL);
}

static void say(int socket, const char *text)
{
    assert_int_equal(send(socket, text, strlen(text), MSG_NOSIGNAL), strlen(text));
}

static bool is_closed(int socket)
{
    char bytes[4096];
    ssize_t count;
    while ((count = recv(socket, bytes, sizeof bytes, 0)) > 0) {
    }
    return count == 0 || errno != EAGAIN;
}

static const char *refusal_of(const Member *member)
{
    network_run_until(member->session->has_ended, 20 * SECOND);
    assert_true(member->session->has_failed);
    return member->session->ending.text;
}

static void assert_host_plays_on(void)
{
    const Tick before = run_of(ann)->ticks;
    network_run(SECOND);
    assert_in_range(run_of(ann)->ticks - before, 55, 65);
}

TEST(addresses_are_read_as_people_write_them)
{
    static const char *const good[][3] = {{"7340", "", "7340"},
                                          {":1", "", "1"},
                                          {" localhost:07340 ", "localhost", "7340"},
                                          {"[::1]:65535", "::1", "65535"},
                                          {"::1:80", "::1", "80"},
                                          {"127.0.0.1:9", "127.0.0.1", "9"}};
    static const char *const bad[] = {"",     "0",    "65536", "localhost",           "localhost:",
                                      "a:-1", "a:1x", "[::1]", "99999999999999999999"};
    Address address;
    Problem problem;
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(address_parse(&address, good[i][0], false, &problem));
        assert_string_equal(address.host, good[i][1]);
        assert_string_equal(address.port, good[i][2]);
    }
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(address_parse(&address, bad[i], false, &problem));
    assert_false(address_parse(&address, "7340", true, &problem));
    assert_contains(problem.text, "no address");
}

/* The value is from Python's hashlib and hmac, by the words of docs/protocol.md. */
TEST(a_proof_is_as_the_protocol_says_however_the_code_is_typed)
{
    static const char *const ways[] = {"tiko-lamú", "TIKO LAMÚ", " tikolamu\xcc\x81"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        const CodeKey key = code_key(ways[i], &(RandomToken){"00ff"});
        assert_string_equal(code_prove(&key, &(RandomToken){"1234"}).text,
                            "23e38a6f7dd412a90f02460a13c4839801084231c2fdcd32954aeaeea171991a");
    }
}

TEST(the_code_is_never_sent_and_an_overheard_hello_is_no_use)
{
    const Member *bob = network_pair(MODE_SOLO, YARD);
    const char *overheard = relay_overheard(bob->relay);
    assert_null(strstr(overheard, "sesame"));
    const int thief = loopback_connect(network.port);
    say(thief, testing_format("%.*s", (int)strcspn(overheard, "\n") + 1, overheard));
    network_run(SECOND / 2);
    char answer[1024] = "";
    assert_true(recv(thief, answer, sizeof answer - 1, 0) > 0);
    assert_contains(answer, "wrong-code");
    assert_host_plays_on();
}

TEST(wrong_codes_are_answered_a_second_apart_however_many_come_at_once)
{
    host_for(2);
    const Micros start = network.now;
    for (int i = 0; i < 5; i++)
        network_join("eve", testing_format("guess%d", i), PURPOSE_PLAY);
    network_run(SECOND / 4);
    const Member *bob = network_join("bob", CODE, PURPOSE_PLAY);
    network_run_until(bob->session->has_game, 10 * SECOND);
    assert_true(network.now - start >= 5 * WRONG_CODE_DELAY);
    for (int i = 1; i <= 5; i++)
        assert_string_equal(refusal_of(&network.members[i]),
                            "the host says that the code is wrong");
}

TEST(a_guest_who_was_in_does_not_queue_behind_guessers)
{
    Member *bob = network_pair(MODE_SOLO, YARD);
    for (int i = 0; i < 5; i++)
        network_join("eve", "guess", PURPOSE_PLAY);
    network_run(SECOND / 4);
    relay_cut(bob->relay, false);
    network_run(SECOND / 2);
    assert_true(session_can_tick(bob->session));
}

TEST(a_full_game_turns_the_next_away_and_nobody_watches_outside_an_arcade)
{
    network_pair(MODE_SOLO, YARD);
    assert_contains(refusal_of(network_join("bob", CODE, PURPOSE_PLAY)), "no free seat");
    assert_contains(refusal_of(network_join("cat", CODE, PURPOSE_WATCH)), "no free seat");
    assert_host_plays_on();
}

TEST(a_browser_or_noise_is_hung_up_on)
{
    network_pair(MODE_SOLO, YARD);
    const char *const strays[] = {"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n",
                                  "\x16\x03\x01\x02\n",
                                  "[]\n",
                                  "{\"type\":\"hello\"}\n",
                                  "{\"type\":\"ping\"}\n",
                                  testing_format("%5000s", "")};
    for (int i = 0; i < COUNT_OF(strays); i++) {
        const int stray = loopback_connect(network.port);
        say(stray, strays[i]);
        network_run_until(is_closed(stray), SECOND / 2);
    }
    assert_host_plays_on();
}

TEST(silent_connections_keep_nobody_out_and_are_closed_in_time)
{
    host_for(2);
    int last = -1;
    for (int i = 0; i < 3 * MOST_CALLERS; i++) {
        last = loopback_connect(network.port);
        network_frame();
    }
    const Member *bob = network_join("bob", CODE, PURPOSE_PLAY);
    network_run_until(bob->session->has_game, SECOND / 2);
    assert_false(is_closed(last));
    network_run_until(is_closed(last), HELLO_TIME);
}

TEST(another_version_is_told_so_by_the_host_and_tells_so_as_a_guest)
{
    host_for(2);
    const int other = loopback_connect(network.port);
    say(other, "{\"type\":\"hello\",\"protocol\":1,\"version\":\"9.9\"}\n");
    network_run(SECOND / 4);
    char answer[1024] = "";
    assert_true(recv(other, answer, sizeof answer - 1, 0) > 0);
    assert_contains(answer, "\"reason\":\"version\"");

    Member *bob = network_join("bob", CODE, PURPOSE_PLAY);
    relay_stall(bob->relay, true);
    network_frame();
    bytes_append_text(&bob->guest->connection.in,
                      "{\"type\":\"greeting\",\"protocol\":7,\"version\":\"9.9\"}\n");
    assert_contains(refusal_of(bob), "a different version of the game: 9.9 (protocol 7)");
}

TEST(a_guest_who_oversteps_is_put_out_and_the_game_is_unharmed)
{
    static const char *const lines[] = {
        "{'type':'command','epoch':1,'tick':70,'seat':0,'do':'step','toward':'right'}",
        "{'type':'command','epoch':1,'tick':3,'seat':1,'do':'step','toward':'right'}",
        "{'type':'command','epoch':1,'tick':9000,'seat':1,'do':'step','toward':'right'}",
        "{'type':'command','epoch':1,'tick':70,'seat':1,'do':'fly','toward':'right'}",
        "{'type':'command','epoch':1,'tick':70,'seat':4,'do':'step','toward':'right'}",
        "{'type':'clock','epoch':1,'tick':-1}",
        "{'type':'clock','epoch':1}",
        "{'type':'state','epoch':1,'change':'game'}",
        "{'type':'sure','tick':1,'sure':1,'late':0,'hash':'0'}",
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Member *bob = network_pair(MODE_SOLO, YARD);
        network_run(SECOND);
        assert_int_equal(ann->session->epoch, 1);
        char *line = testing_format("%s\n", lines[i]);
        for (char *quote; (quote = strchr(line, '\''));)
            *quote = '"';
        bytes_append_text(&bob->guest->connection.out, line);
        assert_contains(refusal_of(bob), "has refused what this copy sent");
        assert_int_equal(ann->session->roster.seats[SHURA].state, SEAT_DROPPED);
        assert_int_equal(ann->session->rollback->guess->run.world.actors[LIDIA].at.x, 1);
    }
}

TEST(too_long_a_line_or_too_many_are_refused)
{
    for (int floods = 0; floods < 2; floods++) {
        Member *bob = network_pair(MODE_SOLO, YARD);
        Bytes *out = &bob->guest->connection.out;
        for (int i = 0; i <= (floods ? MESSAGE_BURST : LONGEST_FROM_GUEST); i++)
            bytes_append_text(out, floods ? "{\"type\":\"mend\"}\n" : " ");
        assert_contains(refusal_of(bob), "has refused what this copy sent");
    }
}

TEST(a_guest_gets_one_mend_a_second_however_many_it_asks_for)
{
    Member *bob = network_pair(MODE_SOLO, YARD);
    for (int i = 0; i < 5 * TICKS_PER_SECOND; i++) {
        connection_send(&bob->guest->connection, &(Message){.type = MESSAGE_MEND});
        network_frame();
    }
    assert_in_range(ann->session->mends, 5, 6);
}

TEST(a_name_stays_text)
{
    host_for(3);
    Member *eve = network_join("eve", CODE, PURPOSE_PLAY);
    Message hello;
    const char *line =
        "{\"type\":\"hello\",\"protocol\":1,\"version\":\"" PACKAGE_VERSION
        "\",\"proof\":\"\",\"ticket\":\"\","
        "\"name\":\"%s\\u001b[2J\\n\xff\\u009b\",\"purpose\":\"play\",\"mode\":\"duel\"}";
    assert_true(message_read(&hello, line, strlen(line), &(Problem){0}));
    message_free(&hello);
    assert_string_equal(hello.name, "%s?[2J ??");
    memcpy(eve->guest->visit.name, hello.name, sizeof hello.name);
    network_run(SECOND / 2);
    assert_string_equal(ann->session->roster.seats[1].name, hello.name);
}

TEST(a_guest_refuses_a_host_that_talks_nonsense_and_keeps_its_game_whole)
{
    static const char *const lines[] = {
        "SSH-2.0-OpenSSH\r\n",
        "{\"type\":\"state\",\"epoch\":2,\"change\":\"room\",\"game\":{\"map\":\"---\\n#1#\"}}\n",
        "{\"type\":\"sure\",\"tick\":0,\"sure\":999999999,\"late\":0,\"hash\":\"0\"}\n",
        "{\"type\":\"clock\",\"epoch\":1,\"tick\":1}\n",
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Member *bob = network_pair(MODE_SOLO, YARD);
        bytes_append_text(&network.host->peers[0].connection.out, lines[i]);
        assert_contains(refusal_of(bob), "is not a game that this copy can join");
        assert_int_equal(bob->session->rollback->guess->run.world.grid.width,
                         run_of(ann)->world.grid.width);
    }
}
