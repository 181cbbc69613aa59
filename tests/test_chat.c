/* The real chat client against a loopback server. Its clock is the tests' to turn. */
#include <stdlib.h>

#include "speech/chat/client.h"
#include "speech/chat/http.h"
#include "speech/chat/tidy.h"
#include "support/pty.h"
#include "support/server.h"

#define KEY "sk-test-0123456789abcdef"
#define CHOICE(members) "200 OK\r\n\r\n{\"choices\":[{" members "}]}"
#define SAYS(text) CHOICE("\"message\":{\"content\":\"" text "\"}")
#define ERROR(status, members) status " Error\r\n\r\n{\"error\":{" members "}}"
#define SERVE(...) serve((const char *[]){__VA_ARGS__, NULL})

static Server *server;
static Client *client;
static Tick now;

static void free_client(void *argument)
{
    client_free(argument);
}

static void connect_to(const char *url, const char *key)
{
    now = 0;
    client = client_new(&(Endpoint){url, key, "test-model"});
    testing_defer(free_client, client);
}

static void serve(const char *const replies[])
{
    server = server_start(replies);
    connect_to(testing_format("%s/", server_url(server)), KEY "\r\n");
}

/* Turns the clock on until the client is willing, asks, and returns the line or "". */
static const char *exchange(void)
{
    while (!client_is_ready(client, now))
        assert_true(now++ < 1000000);
    client_ask(client, "who", "what", now);
    char line[LOG_TEXT_SIZE];
    for (int waited = 0; client_is_waiting(client); waited++, pty_sleep(1)) {
        assert_true(waited < 20000);
        if (client_poll(client, now, line))
            return testing_format("%s", line);
    }
    return "";
}

static void assert_gave_up(const char *cause)
{
    assert_string_equal(client_take_complaint(client), cause);
    assert_null(client_take_complaint(client));
    assert_false(client_is_ready(client, now + 1000000));
}

static void assert_told_on_the_third_failure(const char *cause)
{
    for (int i = 0; i < 3; i++) {
        assert_null(client_take_complaint(client));
        assert_string_equal(exchange(), "");
    }
    assert_contains(client_take_complaint(client), cause);
    exchange();
    assert_null(client_take_complaint(client));
}

TEST(a_request_is_one_that_every_server_takes)
{
    SERVE(SAYS("Hello."));
    assert_string_equal(exchange(), "Hello.");
    const char *request = server_request(server, 0);
    assert_contains(request, "POST /v1/chat/completions ");
    assert_contains(request, "Authorization: Bearer " KEY "\r\n");
    assert_string_equal(strstr(request, "\r\n\r\n") + 4,
                        "{\"model\":\"test-model\",\"messages\":[{\"role\":\"system\",\"content\":"
                        "\"who\"},{\"role\":\"user\",\"content\":\"what\"}],\"max_tokens\":60}");
}

TEST(a_reasoning_model_gets_the_other_limit_and_room_to_think)
{
    SERVE(ERROR("400", "\"code\":\"unsupported_parameter\",\"param\":\"max_tokens\""),
          CHOICE("\"message\":{\"content\":\"\"},\"finish_reason\":\"length\""), SAYS("At last."));
    exchange();
    exchange();
    assert_string_equal(exchange(), "At last.");
    assert_contains(server_request(server, 2), "],\"max_completion_tokens\":300}");
    assert_null(client_take_complaint(client));
}

TEST(a_complaint_about_the_limit_is_heeded_though_it_names_no_parameter)
{
    SERVE(ERROR("400", "\"param\":null,\"message\":\"Use 'max_completion_tokens' instead.\""),
          ERROR("400", "\"param\":null,\"message\":\"Try again with higher max_tokens.\""),
          SAYS("At last."));
    exchange();
    exchange();
    assert_string_equal(exchange(), "At last.");
    assert_contains(server_request(server, 2), "],\"max_completion_tokens\":300}");

    SERVE(ERROR("400", "\"message\":\"No max_tokens will do\""));
    for (int i = 0; i < 4; i++)
        exchange();
    assert_gave_up("HTTP 400: No maxtokens will do");
}

TEST(a_reply_that_ran_out_of_tokens_is_not_spoken)
{
    SERVE(CHOICE("\"message\":{\"content\":\"Right, so\"},\"finish_reason\":\"length\""));
    for (int i = 0; i < 2; i++)
        assert_string_equal(exchange(), "");
    assert_told_on_the_third_failure("The replies do not end");
    assert_contains(server_request(server, 2), "\"max_tokens\":1500}");
}

TEST(thinking_is_not_spoken_with_or_without_tags)
{
    static const char *const cases[][2] = {
        {"Okay, let's see.\nThe user wants a quip.\n\n\"Mind the gap.\"\n", "Mind the gap."},
        {"We need to reply in at most ten words.", ""},
        {"Thinking Process:\n1. She is a roofer.\n2. Stay in character.", ""},
        {"She is a roofer who has just found a coin, so it should be something about money or "
         "roofs or both, and it had better be short, and perhaps a little dry as well.\n\nRent!",
         "Rent!"},
        {"<thinking>Hm.</thinking>Done.", "Done."},
        {"[THINK]Hm.[/THINK]Done.", "Done."},
        {"<|channel|>analysis<|message|>Hm.<|end|><|channel|>final<|message|>Done.", "Done."},
        {"Okay, let me think. Left or right?", "Okay, let me think. Left or right?"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char line[LOG_TEXT_SIZE];
        tidy_reply(line, sizeof line, cases[i][0]);
        assert_string_equal(line, cases[i][1]);
    }
}

TEST(a_placeholder_key_costs_no_line)
{
    static const char *const keys[] = {"x", "1", "none", "anything", "sk-no-key-required"};
    server = server_start((const char *[]){SAYS("Exit 1 required anything, x or none."), NULL});
    for (int i = 0; i < COUNT_OF(keys); i++) {
        connect_to(server_url(server), keys[i]);
        assert_string_equal(exchange(), "Exit 1 required anything, x or none.");
    }
}

TEST(a_short_key_hides_only_an_error_that_quotes_it)
{
    server =
        server_start((const char *[]){ERROR("404", "\"message\":\"'pw' does not exist\""), NULL});
    connect_to(server_url(server), "x");
    exchange();
    assert_gave_up("HTTP 404: 'pw' does not exist");
    connect_to(server_url(server), "pw");
    exchange();
    assert_gave_up("HTTP 404");
}

static void unset(void *name)
{
    unsetenv(name);
}

TEST(a_request_to_this_machine_goes_through_no_proxy)
{
    const Server *proxy = server_start((const char *[]){SAYS("Captured."), NULL});
    server = server_start((const char *[]){SAYS("Direct."), NULL});
    unsetenv("no_proxy");
    unsetenv("NO_PROXY");
    setenv("http_proxy", server_url(proxy), true);
    testing_defer(unset, testing_format("http_proxy"));
    static const char *const hosts[] = {"http://127.0.0.1", "http://LocalHost", "localhost"};
    for (int i = 0; i < COUNT_OF(hosts); i++) {
        connect_to(testing_format("%s%s", hosts[i], strrchr(server_url(server), ':')), KEY);
        assert_string_equal(exchange(), "Direct.");
    }
    assert_int_equal(server_request_count(proxy), 0);
}

TEST(only_this_machines_names_pass_over_the_proxy)
{
    static const char *const local[] = {"127.8.0.1", "0.0.0.0", "[::1]", "llm.localhost"};
    static const char *const other[] = {"127.example", "localhost.example", "192.0.2.1", "1"};
    for (int i = 0; i < COUNT_OF(local); i++) {
        assert_true(http_is_this_machine(local[i]));
        assert_false(http_is_this_machine(other[i]));
    }
}

TEST(useless_replies_are_told_once_when_they_last)
{
    static const char *const cases[][2] = {
        {CHOICE("\"message\":{\"content\":null,\"refusal\":\"No.\"}"), "The model refuses"},
        {SAYS(""), "The replies are empty"},
        {SAYS("It is " KEY), "The replies are empty"},
        {"200 OK\r\n\r\n<html>", "not chat completions"},
        {ERROR("503", "\"code\":503,\"message\":\"Loading model\""), "HTTP 503: Loading model"},
        {ERROR("500", "\"code\":null,\"message\":\"no " KEY "\""), "HTTP 500"},
        {ERROR("429", "\"code\":\"rate_limit_exceeded\""), "HTTP 429"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SERVE(cases[i][0]);
        assert_told_on_the_third_failure(cases[i][1]);
    }
}

TEST(final_errors_end_it_without_showing_the_key)
{
    static const char *const cases[][2] = {
        {ERROR("401", "\"message\":\"Incorrect API key: sk-te***cdef\""),
         "HTTP 401: The key was refused"},
        {ERROR("429", "\"type\":\"insufficient_quota\""), "HTTP 429: The account is out of quota"},
        {ERROR("429", "\"code\":\"insufficient_quota\""), "HTTP 429: The account is out of quota"},
        {ERROR("404", "\"code\":null,\"message\":\"model \\u001b[2Jnot found\""),
         "HTTP 404: model not found"},
        {ERROR("403", "\"message\":\"" KEY " may not\""), "HTTP 403"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SERVE(cases[i][0]);
        exchange();
        assert_gave_up(cases[i][1]);
    }
}

TEST(a_redirect_is_not_followed)
{
    const Server *elsewhere = server_start((const char *[]){SAYS("Thanks."), NULL});
    SERVE(testing_format("307 Moved\r\nLocation: %s\r\n\r\n", server_url(elsewhere)));
    exchange();
    assert_gave_up("HTTP 307: A redirect, which is not followed");
    assert_int_equal(server_request_count(elsewhere), 0);
}

TEST(retry_after_is_honoured_and_a_passing_error_is_not_told)
{
    SERVE("429 Slow down\r\nRetry-After: 40\r\n\r\n{}", SAYS("Back."));
    exchange();
    assert_string_equal(exchange(), "Back.");
    assert_int_equal(now, 40 * TICKS_PER_SECOND);
    assert_null(client_take_complaint(client));
}

TEST(no_more_than_six_requests_go_in_a_minute)
{
    SERVE(SAYS("Again."));
    for (int i = 0; i < 13; i++) {
        exchange();
        assert_int_equal(now, i / 6 * 60 * TICKS_PER_SECOND);
    }
}

TEST(an_endless_reply_is_cut_off)
{
    SERVE(testing_format("200 OK\r\n\r\n%200000s", ""));
    assert_told_on_the_third_failure("The reply is too long");
}

TEST(a_silent_server_times_out_and_an_absent_one_is_told)
{
    SERVE("");
    char line[LOG_TEXT_SIZE];
    client_ask(client, "who", "what", 0);
    while (server_request_count(server) == 0)
        assert_false(client_poll(client, CLIENT_TIMEOUT - 1, line));
    assert_true(client_is_waiting(client));
    client_poll(client, CLIENT_TIMEOUT, line);
    assert_string_equal(client_take_complaint(client), "The server does not answer");

    connect_to(testing_format("http://127.0.0.1:%d", server_free_port()), NULL);
    assert_told_on_the_third_failure("connect");
}

TEST(with_neither_a_server_nor_a_key_nothing_is_sent)
{
    connect_to("", NULL);
    assert_gave_up("Set OPENAI_API_KEY or OPENAI_BASE_URL");
}

TEST(replies_are_cleaned_to_one_short_printable_line)
{
    static const char *const cases[][2] = {
        {"\n \"Mind  the\tgap.\" \nAnd more.", "Mind the gap."},
        {"<think>Hm.\nHm.</think>\n\n**Hot** 🔥 feet ❤️", "Hot feet"},
        {"Hm.</think>Done.", "Done."},
        {"<think>Cut short", ""},
        {"\033[31mRed\033]0;title\a\033[0m \xff\xc3 caf\xc3\xa9\xc2\x9b\r", "Red café"},
        {"one two three four five six seven eight nine ten eleven twelve thirteen fourteen",
         "one two three four five six seven eight nine ten eleven twelve thirteen…"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char line[LOG_TEXT_SIZE];
        tidy_reply(line, sizeof line, cases[i][0]);
        assert_string_equal(line, cases[i][1]);
    }
}

static Pty *play_with_server(const char *reply, const char *arguments)
{
    server = server_start((const char *[]){reply, NULL});
    return pty_map((PtyOptions){.env = {testing_format("OPENAI_BASE_URL=%s", server_url(server)),
                                        "OPENAI_API_KEY=" KEY}},
                   "1&", arguments);
}

TEST(the_servers_line_shows_in_the_panel_when_its_event_happens)
{
    Pty *pty = play_with_server(SAYS("Mine, all mine."), "--chat --chat-model tiny");
    for (int waited = 0; server_request_count(server) < 2; waited++) {
        assert_true(waited < 2000);
        pty_watch(pty, 10);
    }
    pty_watch(pty, 600);
    assert_null(strstr(pty_screen(pty), "all mine"));
    pty_send(pty, "d");
    pty_expect(pty, "|Mine, all mine.");
    static const char *const parts[] = {"\"tiny\"", "former roofer", "Room: Test Room",
                                        "Lidia has just opened a chest"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        assert_contains(server_request(server, 1), parts[i]);
}

TEST(a_key_alone_opens_no_connection)
{
    Pty *pty = play_with_server(SAYS("Psst."), "");
    pty_expect(pty, "0:01.");
    assert_int_equal(server_request_count(server), 0);
}

TEST(a_refused_key_is_told_in_the_panel)
{
    Pty *pty = play_with_server(ERROR("401", ""), "--chat");
    pty_expect(pty, "HTTP 401");
    assert_null(strstr(pty_output(pty), KEY));
}

TEST(a_silent_server_holds_up_neither_play_nor_quitting)
{
    Pty *pty = play_with_server("", "--chat");
    pty_expect(pty, "0:01.");
    assert_int_equal(server_request_count(server), 1);
    pty_quit(pty);
}
