/* The cost of ten times as much of each thing that grows. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../tests/support/home.h"
#include "game/snapshot.h"
#include "measure.h"
#include "net/lobby.h"
#include "speech/log.h"
#include "store/game_json.h"

enum { TIMES = 10, REPEATS = 15 };

/* `grow` adds one more; `use` is timed with `usual` of them, and then with ten times that. */
static void compare(const char *what, int usual, void (*grow)(int number), void (*use)(void))
{
    Micros best[2] = {MICROS_NEVER, MICROS_NEVER};
    for (int round = 0, count = 0; round < 2; round++) {
        while (count < (round ? TIMES * usual : usual))
            grow(count++);
        for (int i = 0; i < REPEATS; i++) {
            const Micros start = clock_now();
            use();
            best[round] = clock_earlier(best[round], clock_now() - start);
        }
    }
    report(testing_format("%s, %d of them", what, TIMES * usual), (double)best[1] / MILLISECOND,
           "ms", "");
    report("  against a tenth as many", (double)best[1] / (double)clock_later(best[0], 1), "x",
           "about 10 or less");
}

static void add_score(int number)
{
    HighScore entry = {.score = number};
    text_format(entry.run, sizeof entry.run, "%d", number);
    const int width = NARROWEST_ROOM + number / SCORES_KEPT;
    assert_true(scores_add(scores_table(MODE_CAVE_IN, width).key, &entry, &(Problem){0}));
}

static void list_scores(void)
{
    ScoreTable tables[MAX_SCORE_TABLES];
    HighScore entries[SCORES_KEPT];
    cJSON *scores = scores_load(&(Problem){0});
    for (int i = scores_list_tables(scores, tables); i-- > 0;)
        scores_in(scores, tables[i].key, entries);
    cJSON_Delete(scores);
}

TEST(growth_of_scores)
{
    home_enter();
    compare("listing scores", SCORES_KEPT, add_score, list_scores);
}

static void add_save(int number)
{
    (void)number;
    Save save = save_new("ann", (SaveHeader){.ranked = true});
    assert_true(save_write(&save, game, &(Problem){0}));
    save_release(&save);
}

static void list_saves(void)
{
    static SaveList saves;
    save_list_read(&saves, "ann", LIST_SAVES);
    assert_true(saves.count >= RUNS_KEPT / TIMES);
}

TEST(growth_of_saves)
{
    home_enter();
    const Setup setup = mode_setup(MODE_SOLO, 1);
    begin_level(&setup, 3);
    compare("listing saves", RUNS_KEPT / TIMES, add_save, list_saves);
}

static Log long_log;

static void add_entry(int number)
{
    log_add(&long_log, &(Entry){.at = number});
}

static void add_entries(void)
{
    for (int i = 0; i < 1000; i++)
        add_entry(INT32_MAX);
}

TEST(growth_of_the_log)
{
    compare("a thousand more entries in a log", LOG_CAPACITY, add_entry, add_entries);
}

static void add_moment(int number)
{
    press(number % 2 ? "xqs" : "xqw");
}

static void store_game(void)
{
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, game);
    snapshot_free(&snapshot);
    cJSON_Delete(game_to_json(game));
}

TEST(growth_of_rewinds)
{
    play("1~o\nx", "xqs");
    compare("storing a game with moments to rewind to", MAX_MOMENTS / TIMES, add_moment,
            store_game);
    assert_true(game->run.history.count > MAX_MOMENTS * 9 / 10);
}

static pid_t guests[MOST_LISTED];

/* A process that only holds its place in the lobby. */
static void add_guest(int number)
{
    int ready[2];
    char byte = 0;
    assert_int_equal(pipe(ready), 0);
    guests[number] = fork();
    if (guests[number] == 0) {
        Lobby lobby;
        lobby_enter(&lobby, testing_format("guest%d", number), &(Problem){0});
        _exit(write(ready[1], &byte, 1) == 1 ? pause() : 1);
    }
    assert_int_equal(read(ready[0], &byte, 1), 1);
    close(ready[0]);
    close(ready[1]);
}

static Lobby own_lobby;

static void list_guests(void)
{
    static Presence others[MOST_LISTED];
    assert_true(lobby_list(&own_lobby, others) >= MOST_LISTED / TIMES);
}

static void end_guests(void *folder)
{
    for (int i = 0; i < MOST_LISTED && guests[i] > 0; i++) {
        kill(guests[i], SIGKILL);
        waitpid(guests[i], NULL, 0);
    }
    assert_int_equal(chdir(folder), 0);
}

TEST(growth_of_the_lobby)
{
    static char folder[PATH_SIZE];
    home_enter();
    testing_defer(end_guests, getcwd(folder, sizeof folder));
    Listener *listener = lobby_enter(&own_lobby, "ann", &(Problem){0});
    assert_non_null(listener);
    compare("listing the lobby's guests", MOST_LISTED / TIMES, add_guest, list_guests);
    listener_close(listener);
    lobby_leave(&own_lobby);
}
