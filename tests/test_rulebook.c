/* The rulebook, and that the ticking game does what it says. */
#include "support/play.h"
#include "world/rulebook.h"
#include "world/rules.h"
#include "world/walk.h"

static const char *answer(const char *grid, IntentType type)
{
    static const char *const names[] = {
        [OUTCOME_BLOCKED] = "blocked",   [OUTCOME_BRINK] = "brink",
        [OUTCOME_MOVES] = "moves",       [OUTCOME_MISSES] = "misses",
        [OUTCOME_BITES] = "bites",       [OUTCOME_SLIPS] = "slips",
        [OUTCOME_TRIGGERS] = "triggers", [OUTCOME_FETCHES] = "fetches",
        [OUTCOME_HITS_ENEMY] = "hits",   [OUTCOME_HITS_HERO] = "stuns"};
    begin_mode(MODE_VERSUS, 2, grid);
    const Outcome outcome = rulebook_try(world(), LIDIA, (Intent){type, DIRECTION_RIGHT, 0});
    return testing_format("%s %d, ends at %d%s%s", names[outcome.type], outcome.target.x,
                          outcome.after.at.x, outcome.after.mechanisms ? ", changed" : "",
                          outcome.falls ? ", falls" : "");
}

TEST(each_kind_of_step)
{
    assert_string_equal(answer("1.", INTENT_STEP), "moves 1, ends at 1");
    assert_string_equal(answer("1,", INTENT_STEP), "blocked 1, ends at 0");
    assert_string_equal(answer("1~", INTENT_STEP), "brink 1, ends at 0");
    assert_string_equal(answer("1~", INTENT_PLUNGE), "moves 1, ends at 1, falls");
    assert_string_equal(answer("1::(.", INTENT_STEP), "moves 3, ends at 3, changed");
    assert_string_equal(answer("1::*", INTENT_STEP), "moves 2, ends at 2");
}

TEST(each_kind_of_shot)
{
    assert_string_equal(answer("1~~~~.#", INTENT_SHOT), "bites 6, ends at 5");
    assert_string_equal(answer("1~~~~~.#", INTENT_SHOT), "misses 6, ends at 0");
    assert_string_equal(answer("1.~#", INTENT_SHOT), "bites 3, ends at 2, falls");
    assert_string_equal(answer("1.=", INTENT_SHOT), "slips 2, ends at 0");
    assert_string_equal(answer("1./", INTENT_SHOT), "triggers 2, ends at 0, changed");
    assert_string_equal(answer("1.$#", INTENT_SHOT), "fetches 2, ends at 0");
    assert_string_equal(answer("1.s#", INTENT_SHOT), "hits 2, ends at 0");
    assert_string_equal(answer("1.2#", INTENT_SHOT), "stuns 2, ends at 0");
}

TEST(a_corner_is_not_rounded_onto_ice_that_would_slide)
{
    begin_mode(MODE_WILDS, 1, "theme: grass\n---\n1<\n:.\n..");
    press("d");
    assert_hero_at(0, 0);
}

/* Until the hero is free again, or has begun to sink. */
static void carry_out(Intent intent)
{
    actor(LIDIA)->facing = intent.direction;
    const CommandType type = intent.type == INTENT_PLUNGE ? COMMAND_PLUNGE : COMMAND_STEP;
    tick_with(intent.type == INTENT_SHOT ? command_fire() : (Command){type, intent.direction},
              command_none());
    while (!walk_is_ready(world(), LIDIA) && actor(LIDIA)->activity != ACTIVITY_SINKING)
        wait_ticks(1);
}

/* The rulebook keeps its own state, over the tiles as the map has them. */
static void compare_moves(Rng *rng, const char *grid, int seen[])
{
    static Grid as_mapped;
    play(grid, "");
    grid_copy(&as_mapped, &world()->grid);
    RoomState state = room_state_of(world(), LIDIA);
    for (int move = 0; move < 40; move++) {
        actor(LIDIA)->lives = MAX_LIVES;
        for (int i = 0; i < grid_area(&as_mapped); i++)
            as_mapped.squares[i].item = world()->grid.squares[i].item;
        const Intent intent = {(IntentType)rng_below(rng, INTENT_SHOT + 1),
                               (Direction)rng_below(rng, DIRECTION_COUNT), 0};
        const Outcome outcome = rulebook_apply(
            &(Room){.grid = &as_mapped, .world = world(), .mover = LIDIA}, state, intent);
        seen[outcome.type]++;
        carry_out(intent);
        if (!room_state_equal(outcome.after, room_state_of(world(), LIDIA)) ||
            outcome.falls != (actor(LIDIA)->activity == ACTIVITY_SINKING))
            fail_msg("move %d, from %d,%d, differs in\n%s", move, state.at.x, state.at.y, grid);
        wait_until(walk_is_ready(world(), LIDIA), TICKS_PER_SECOND);
        state = outcome.falls ? room_state_of(world(), LIDIA) : outcome.after;
    }
}

TEST(random_moves_in_random_rooms_end_where_the_rulebook_says)
{
    Rng rng = {16};
    int seen[OUTCOME_HITS_HERO + 1] = {0};
    for (int room = 0; room < 1500; room++) {
        char *grid =
            testing_format("---\n%s", random_grid(&rng, ".........~~~##=++&$*%:::^--__//()[],"));
        *strchr(grid, 'A') = '.';
        compare_moves(&rng, grid, seen);
    }
    for (OutcomeType type = 0; type <= OUTCOME_FETCHES; type++)
        assert_true(seen[type] > 200);
}
