/* What playing together costs: a correction, a long link, and a full arcade. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../tests/support/network.h"
#include "../tests/support/pty.h"
#include "../tests/support/server.h"
#include "game/bots.h"
#include "measure.h"

enum { CORRECTED_TICKS = 15, GUESTS = 50, PAIRS = 12 };

/* Two computers play a whole game, and every fifteen ticks are run again. */
static void time_corrections(ModeId mode)
{
    enum { MOST = 4000 };
    static Micros times[MOST];
    Match *match = match_new(test_bestiary(), NULL);
    Setup setup = mode_setup(mode, 1);
    setup.players = seating_most(mode_get(mode));
    match->is_shared = true;
    assert_true(match_start(match, &setup, &(Origin){.level = mode_first_level(mode_get(mode))},
                            false, &(Problem){0}));
    Rollback *rollback = rollback_new(match);
    const Run *run = &match->game->run;
    int count = 0;
    for (rollback_reset(rollback); run->status < RUN_WON && count < MOST;) {
        for (int i = 0; i < CORRECTED_TICKS; i++) {
            for (ActorId seat = 0; seat < setup.players && game_can_run(rollback->guess); seat++)
                rollback_add(rollback, seat, rollback->now,
                             bots_stand_in(rollback->guess, seat, SKILL_MASTER));
            rollback_advance(rollback);
        }
        rollback->is_wrong = true;
        const Micros start = clock_now();
        rollback_correct(rollback);
        times[count++] = clock_now() - start;
        while (rollback->sure < rollback->now && game_can_run(match->game))
            rollback_confirm(rollback);
        if (game_can_run(match->game))
            continue;
        const ActionType type = run->status == RUN_PLAYING ? ACTION_CHOOSE : ACTION_NEXT_ROOM;
        match_act(match, action_now(match->game, HOST_SEAT, type, game_due_choice(match->game)),
                  &(Problem){0});
        rollback_reset(rollback);
    }
    const char *title = mode_get(mode)->title;
    report(testing_format("15 ticks run again, %s, median of %d", title, count),
           (double)percentile(times, count, 50), "us", "under 1,000");
    report("  99th percentile", (double)percentile(times, count, 99), "us", "");
    report("  slowest", (double)percentile(times, count, 100), "us", "");
    rollback_free(rollback);
    match_free(match);
}

TEST(together_corrections)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        if (seating_most(mode_get(mode)) > 1)
            time_corrections(mode);
}

static Pty *start(const char *arguments)
{
    return pty_game((PtyOptions){.stays_live = true}, arguments);
}

TEST(together_long_link)
{
    const int port = server_free_port();
    const char *map = testing_write(
        "yard.map", "---\n#1........................#\n#2........................#\n");
    Pty *host = start(testing_format(
        "--host 127.0.0.1:%d --code word --glyphs ascii --mode solo --map %s", port, map));
    pty_expect(host, "--code word");
    Relay *relay = relay_open(port);
    relay_delay(relay, 75 * MILLISECOND);
    relay_start_thread(relay);
    Pty *guest =
        start(testing_format("--join 127.0.0.1:%d --code word --glyphs ascii", relay_port(relay)));
    pty_expect(guest, "0:01.");
    report("a guest's key to its screen, 150 ms round trip, 90th pct.",
           key_delay_ms(guest, guest, "Q", 10, NULL), "ms", "under 40");
    report("the same key to the host's screen", key_delay_ms(guest, host, "Q", 10, NULL), "ms",
           "near 75");
}

static Pty *guests[GUESTS];

/* Everyone but the one who is timed presses five keys a second. */
static void keep_busy(void)
{
    static Rng rng;
    static Micros next;
    for (next = next ? next : clock_now(); next <= clock_now();
         next += SECOND / (5 * (GUESTS - 1))) {
        const int guest = 1 + rng_below(&rng, GUESTS - 1);
        /* Enter goes on from any card. */
        pty_send_together(guests[guest], (char[]){"wasdwasdx\r"[rng_below(&rng, 10)], '\0'});
    }
}

static int64_t read_figure(const Pty *pty, const char *file, const char *label)
{
    Path path;
    Bytes text = {0};
    text_format(path.text, PATH_SIZE, "/proc/%d/%s", pty_pid(pty), file);
    assert_true(files_read(&path, &text, &(Problem){0}));
    const int64_t figure = strtoll(strstr(text.data, label) + strlen(label), NULL, 10);
    bytes_free(&text);
    return figure;
}

static double total(const char *file, const char *label)
{
    int64_t sum = 0;
    for (int i = 0; i < GUESTS; i++)
        sum += read_figure(guests[i], file, label);
    return (double)sum;
}

static Pty *enter(const char *name)
{
    Pty *pty = start(testing_format("--arcade --profile %s", name));
    pty_expect(pty, "THE ARCADE");
    return pty;
}

static void fill_arcade(void)
{
    /* Each newcomer's name sorts first, so that the one to challenge heads the list. */
    for (int pair = 0; pair < PAIRS; pair++) {
        Pty *asked = guests[1 + 2 * pair] = enter(testing_format("p%02da", 99 - pair));
        Pty *asker = guests[2 + 2 * pair] = enter(testing_format("p%02db", 99 - pair));
        pty_send(asker, pair % 2 ? "ssss\r\r" : "ssss\rs\r");
        pty_expect(asked, "challenges you");
        pty_watch(asked, 1100);
        pty_send(asked, "y");
        pty_expect(asker, "You are");
    }
    for (int i = 0; i < GUESTS; i++) {
        if (guests[i])
            continue;
        guests[i] = enter(testing_format("solo%02d", i));
        pty_send(guests[i], i % 2 ? "pssss\r\r" : "p\r");
        pty_expect(guests[i], "? help");
        if (strstr(pty_screen(guests[i]), "Esc skips"))
            pty_send(guests[i], "\033");
    }
}

TEST(together_arcade)
{
    fill_arcade();
    const double before = total("schedstat", "");
    const Micros start = clock_now();
    const double delay = key_delay_ms(guests[0], guests[0], "@", 2, keep_busy);
    const double cores = (total("schedstat", "") - before) / 1000 / (double)(clock_now() - start);
    int playing = 0;
    for (int i = 0; i < GUESTS; i++)

        playing += !strstr(pty_screen(guests[i]), "Enter");
    report("50 arcade guests: in play at the end, and not at a card", playing, "guests", "");
    report("  CPU of all", 100 * cores, "% core", "");
    report("  memory of all (PSS)", total("smaps_rollup", "Pss:") / 1024, "MiB", "");
    report("  key to screen, 90th percentile", delay, "ms", "under 40");
}
