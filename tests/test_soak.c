/* Random play, to shake out what no other test thought of. $SOAK multiplies its length. */
#include <string.h>

#include "store/game_json.h"
#include "store/map_loader.h"
#include "support/feed.h"
#include "support/home.h"
#include "support/pty.h"
#include "support/server.h"
#include "world/rules.h"

enum { TICKS = 10000, KEYS = 400, TICKS_PER_GAME = 4000, TICKS_PER_AUDIT = 250 };

static void check_actor(const World *room, ActorId id, bool is_airborne)
{
    const Actor *one = &room->actors[id];
    assert_true(grid_contains(&room->grid, one->at));
    ActorId listed = world_first_at(room, one->at);
    while (listed != id && listed != NO_ACTOR)
        listed = world_next_at(room, listed);
    assert_int_equal(listed, id);
    if (one->body.floats)
        assert_true(point_equal(vector_tile(one->body.at), one->at));
    if (!actor_in_party(id))
        return;
    assert_in_range(one->lives, 0, MAX_LIVES);
    assert_true(one->score >= 0);
    if (!is_airborne && one->activity == ACTIVITY_FREE)
        assert_int_not_equal(grid_footing(&room->grid, one->at), FOOTING_BLOCKED);
}

/* Every field is within the range that a save allows, and every part of it can be drawn. */
static void audit(const Game *of, int variant)
{
    Problem problem;
    cJSON *json = game_to_json(of);
    const bool reads = game_from_json(spare_game(), json, &problem);
    cJSON_Delete(json);
    if (!reads)
        fail_msg("%s at tick %d: %s", of->run.map.id, of->run.world.tick, problem.text);
    feed_draw(variant);
}

static Tick soak_game(ModeId mode, Rng *rng)
{
    Problem problem;
    Game *own = feed_game();
    Setup setup = mode_setup(mode, rng_next(rng));
    setup.players = 1 + rng_below(rng, mode_get(mode)->max_players == 1 ? 1 : 2);
    setup.difficulty = (Difficulty)rng_below(rng, DIFFICULTY_COUNT);
    setup.width = setup.width ? rng_between(rng, NARROWEST_ROOM, WIDEST_ROOM) : 0;
    const Origin origin = {.level = random_level(mode, rng)};
    assert_true(map_load_and_start(own, &origin, &setup, &problem));
    game_view_show(feed_view(), feed_game());
    while (own->run.status == RUN_PLAYING && own->run.ticks < TICKS_PER_GAME) {
        /* The computer takes a turn now and then, to get deeper than chance would. */
        if (own->run.ticks % TICKS_PER_AUDIT == 0) {
            audit(own, rng_below(rng, 6));
            own->run.setup.autoplay = rng_percent(rng, 30);
        }
        const Command first = random_command(rng);
        tick_game(own, (Command[MAX_PLAYERS]){first, random_command(rng)});
        game_view_animate(feed_view(), (RenderOptions){0});
        for (ActorId id = 0; id < own->run.world.actor_count; id++)
            if (own->run.world.actors[id].present)
                check_actor(&own->run.world, id, mode == MODE_COURIER);
        if (own->run.status != RUN_ROOM_OVER)
            continue;
        next_room(own);
        game_view_show(feed_view(), feed_game());
    }
    return own->run.ticks;
}

static void soak_mode(ModeId mode)
{
    Rng rng = {mode};
    for (Tick ticks = 0; ticks < TICKS * testing_soak_factor();)
        ticks += soak_game(mode, &rng);
}

/* $SOAK_MODE names the only one to play, so that several can be soaked side by side. */
TEST(random_commands_break_no_invariant_in_any_mode)
{
    const char *only = getenv("SOAK_MODE");
    int soaked = 0;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        if (only && strcmp(only, mode_names[mode]) != 0)
            continue;
        soak_mode(mode);
        soaked++;
    }
    assert_true(soaked > 0);
}

TEST(random_keys_and_resizes_never_crash_the_program)
{
    static const char *const keys[] = {
        "\r",     "\r",     "\r",   "\r", "\033[B", "\033[B", "\033[B", "\033[B", "\033[A",
        "\033[C", "\033[D", "\033", "\t", "w",      "a",      "s",      "d",      "x",
        "c",      "f",      "e",    ".",  "p",      "t",      "t",      "r",      "o",
        "k",      "h",      "?",    "2",  "[",      "é",      "\177",   "\014",   "\033[O"};
    /* The options can switch on sound and the language model, so both get a stand-in. */
    testing_write(".libao", "default_driver=null\n");
    const Server *server = server_start((const char *[]){"500 No\r\n\r\n", NULL});
    Pty *pty =
        pty_run((PtyOptions){.env = {testing_format("OPENAI_BASE_URL=%s", server_url(server))}},
                "until [ -e \"$HOME/stop\" ]; do \"$GAME\" --sound off || exit 9; done");
    pty_expect(pty, "Options");
    Rng rng = {1};
    for (int i = 0; i < KEYS * testing_soak_factor(); i++) {
        pty_assert_running(pty);
        pty_send(pty, keys[rng_below(&rng, COUNT_OF(keys))]);
        pty_watch(pty, rng_percent(&rng, 3) ? 120 : 3);
        const int least = rng_percent(&rng, 15) ? 1 : 64;
        const int columns = rng_between(&rng, least, 170);
        if (rng_percent(&rng, 4))
            pty_resize(pty, columns, rng_between(&rng, least / 3 + 1, 50));
    }
    pty_resize(pty, 40, 5);
    pty_expect(pty, "Needs 64x20");
    testing_write("stop", "");
    pty_send(pty, "q");
    assert_int_equal(pty_expect_exit(pty), 0);
}
