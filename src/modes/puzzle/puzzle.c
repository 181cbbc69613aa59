#include "modes/puzzle/puzzle.h"

#include "level/puzzle_solver.h"
#include "modes/dungeon.h"
#include "modes/puzzle/generator.h"

enum { SCORE_A_GRADE = 100, PAR_BONUS_A_GRADE = 50 };

int puzzle_grade(const Run *run)
{
    const PuzzleState *state = &run->state.puzzle;
    if (state->first_grade == 0)
        return 0;
    return run->setup.is_daily
               ? DAILY_GRADE
               : min_int(state->first_grade + (state->number - 1) / PUZZLES_A_GRADE, PUZZLE_GRADES);
}

static void choose_first_room(ModeState *state, int level)
{
    state->puzzle = (PuzzleState){.first_grade = level, .number = 1};
}

static void choose_next_room(Run *run)
{
    run->state.puzzle.number++;
}

/* Shown for as long as there is still something to learn from it. */
static const char *advice_for(const Grid *grid)
{
    if (grid->gate_count > 0)
        return "Gates are open while every plate is weighed down.";
    if (grid_count(grid, TILE_RISING_MIRROR) + grid_count(grid, TILE_FALLING_MIRROR) > 0)
        return "A mirror turns the chain a quarter.";
    if (grid_count(grid, TILE_SWAPSTONE) > 0 && grid_count(grid, TILE_CRATE) > 0)
        return "Hook a crate to drag it, or a stone to swap.";
    return grid_count(grid, TILE_SWAPSTONE) > 0
               ? "Hook a swapstone to trade places with it."
               : "Hook a crate to drag it. In lava it makes floor.";
}

/* The first is the one that --generate-puzzle prints for the same seed. */
static bool make_room(Run *run, const Bestiary *bestiary, Problem *problem)
{
    (void)bestiary, (void)problem;
    const PuzzleState *state = &run->state.puzzle;
    const uint64_t seed =
        run->setup.seed + (uint64_t)(state->number - 1) * UINT64_C(0x9e3779b97f4a7c15);
    generator_make(&run->map, max_int(puzzle_grade(run), 1), seed);
    text_format(run->map.id, MAP_ID_SIZE, "puzzle-%d", state->number);
    if (state->number <= 2 * PUZZLES_A_GRADE)
        text_format(run->map.advice, MAP_ADVICE_SIZE, "%s", advice_for(&run->map.grid));
    return true;
}

static void build_room(Run *run, AiContext *ai)
{
    run_build_world(run, ai);
    dungeon_seat_heroes(run, ai, false);
    if (puzzle_grade(run))
        run->state.puzzle.par = max_int(par_of_map(&run->map), 0);
}

/* Trying things out costs no lives. */
static void tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS])
{
    run->world.actors[FIRST_PLAYER].wards = 1;
    dungeon_tick(run, ai, commands);
}

static void judge(Run *run)
{
    PuzzleState *state = &run->state.puzzle;
    const int grade = puzzle_grade(run);
    if (grade == 0 || !dungeon_is_at_exit(run, FIRST_PLAYER)) {
        dungeon_judge(run);
        return;
    }
    const bool is_in_par = run->world.shots <= state->par;
    state->solved_in_par += is_in_par;
    run_finish_room(run, FIRST_PLAYER, grade * (SCORE_A_GRADE + is_in_par * PAR_BONUS_A_GRADE),
                    run->setup.is_daily ? MAP_END : ROOM_TO_BE_MADE);
    run_pay_for_hints(run, FIRST_PLAYER);
}

static Command autoplay(Bot *bot, AiContext *ai, const Run *run, ActorId seat)
{
    return bot_command(bot, ai, &run->world, seat, &(BotGoals){.escort = NO_ACTOR, .leads = true});
}

static const Field state_fields[] = {
    INT_FIELD("first_grade", PuzzleState, first_grade, 0, PUZZLE_GRADES),
    INT_FIELD("number", PuzzleState, number, 1, FIELD_LARGE),
    COUNT_FIELD("par", PuzzleState, par),
    COUNT_FIELD("solved_in_par", PuzzleState, solved_in_par),
    {0},
};

const Mode puzzle_mode = {
    .title = "Puzzle",
    .default_players = 1,
    .min_players = 1,
    .max_players = 1,
    .levels = PUZZLE_GRADES,
    .is_endless = true,
    .takes_room_limit = true,
    .has_no_clock = true,
    .has_daily_table = true,
    .music = "puzzle",
    .greeting = "puzzle",
    .state_fields = state_fields,
    .choose_first_room = choose_first_room,
    .choose_next_room = choose_next_room,
    .make_room = make_room,
    .build_room = build_room,
    .tick = tick,
    .judge = judge,
    .autoplay = autoplay,
};
