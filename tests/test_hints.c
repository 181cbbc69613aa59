/* What a hint costs, and what it shows in rooms of any size. */
#include "speech/notes.h"
#include "support/play.h"

enum { SIDE = GRID_MAX_SIDE };

static const Hint *ask(void)
{
    command(COMMAND_HINT);
    return &game->run.players[LIDIA].hint;
}

static const char *what_is_said(void)
{
    Log *log = allocate(1, sizeof(Log));
    testing_defer(free, log);
    notes_hear(&(Notes){0}, log, game, &(Event){.type = EVENT_HINT, .actor = LIDIA});
    assert_int_equal(log->count, 1);
    return log_newest(log, 0)->text;
}

TEST(a_hint_that_the_score_does_not_cover_is_paid_from_what_is_earned_next)
{
    play("1$$$$\n====~\n====.A\n====#", "");
    assert_int_equal(ask()->type, HINT_SHOT);
    assert_contains(what_is_said(), "You owe 25");
    press("dd");
    assert_score(0);
    press("dd");
    assert_score(15);
}

TEST(the_exit_bonus_pays_for_a_hint)
{
    play("1~A#", "");
    ask();
    press("x");
    assert_status(RUN_WON);
    assert_score(game->run.players[LIDIA].exit_bonus - 25);
}

TEST(a_walk_is_shown_as_a_trail_and_a_bearing)
{
    play("1::.\n===.\n===A", "");
    const Hint *hint = ask();
    assert_int_equal(hint->trail.length, 5);
    assert_int_equal(hint->trail.directions, DIRECTION_DOWN << 6 | DIRECTION_DOWN << 8);
    assert_contains(what_is_said(), "5 tiles south-east");
}

TEST(trails_lead_over_the_surface_of_the_wilds_to_a_cave)
{
    for (uint64_t seed = 1; seed <= 5; seed++) {
        const Setup setup = mode_setup(MODE_WILDS, seed);
        begin_level(&setup, 1);
        FOR_EACH_CREATURE (id, world())
            world_remove(world(), id);
        for (int asked = 0; asked < 30 && game->run.status == RUN_PLAYING; asked++) {
            const Hint hint = *ask();
            assert_int_equal(hint.type, HINT_WALK);
            for (int i = 0; i < hint.trail.length; i++)
                press(testing_format("%c", "dsaw"[hint.trail.directions >> TRAIL_BITS * i & 3]));
        }
        assert_status(RUN_ROOM_OVER);
    }
}

/* Open floor with every mechanism in it, and an exit in the far corner behind `gate`. */
static const char *largest_room(const char *gate)
{
    char *text = allocate(SIDE * (SIDE + 1) + 1, 1);
    testing_defer(free, text);
    for (int i = 0; i < SIDE * (SIDE + 1); i++)
        text[i] = i % (SIDE + 1) == SIDE ? '\n' : '.';
    char *last_row = &text[(SIDE - 1) * (SIDE + 1)];
    text[0] = '1';
    text[3] = '/';
    text[SIDE - 1] = '(';
    text[SIDE / 2 * (SIDE + 1) + SIDE / 2] = '[';
    last_row[0] = '{';
    for (int i = 0, x = SIDE - (int)strlen(gate); gate[i]; i++, x++) {
        last_row[x] = gate[i];
        last_row[x - SIDE - 1] = '=';
    }
    return text;
}

TEST(a_hint_finds_its_way_through_three_doors_in_the_largest_room)
{
    play(largest_room(")]}A"), "");
    const Hint *hint = ask();
    assert_true(point_equal(hint->spot, (Point){SIDE - 1, SIDE - 1}));
    assert_in_range(search_visited_count(game->ai.search), 1, grid_area(&world()->grid) / 2);
}

TEST(a_hint_gives_up_for_nothing_rather_than_search_all_of_the_largest_room)
{
    play(largest_room("~~A"), "");
    assert_int_equal(ask()->type, HINT_TOO_FAR);
    assert_in_range(search_visited_count(game->ai.search), 1, grid_area(&world()->grid) / 2);
    assert_int_equal(game->run.players[LIDIA].hint_debt, 0);
    assert_contains(what_is_said(), "too long to see");
}

TEST(with_pieces_a_free_clue_comes_before_the_shot)
{
    play("=1===\n=.~.o\n===A=", "");
    actor(LIDIA)->score = 100;
    const Hint *hint = ask();
    assert_int_equal(hint->type, HINT_CLUE);
    assert_contains(what_is_said(), "A crate must be sunk");
    assert_true(point_equal(hint->spot, (Point){2, 1}));
    assert_score(100);
    assert_int_equal(ask()->type, HINT_SHOT);
    assert_int_equal(hint->trail.length, 1);
    assert_int_equal(hint->move.direction, DIRECTION_RIGHT);
    assert_int_equal(ask()->type, HINT_SHOT);
    assert_score(75);
    press("sqdx");
    assert_int_equal(ask()->type, HINT_WALK);
    press("z");
    assert_score(75);
    assert_int_equal(ask()->type, HINT_CLUE);
}
