#include "app/options.h"

#include <getopt.h>
#include <string.h>

#include "app/flags.h"
#include "input/script.h"
#include "modes/puzzle/draft.h"
#include "modes/wilds/caves.h"
#include "net/seating.h"
#include "store/profile_names.h"

enum {
    DEFAULT_TICK_LIMIT = 2 * 60 * 60 * TICKS_PER_SECOND,
    MOST_TICKS = 2000000000,
    MOST_ROOMS = 99,
    USUAL_IDLE_SECONDS = 15 * 60,
    MOST_IDLE_SECONDS = 24 * 60 * 60,
};

void complain(const Problem *problem)
{
    fprintf(stderr, PACKAGE ": %s\n", problem->text);
}

static uint64_t fresh_seed(void)
{
    Rng rng = {(uint64_t)clock_now()};
    return rng_next(&rng) % SHAREABLE_SEEDS;
}

static bool read_setup(const Given *given, Setup *setup)
{
    const bool hosts = given->values[FLAG_HOST];
    int choice = hosts ? 1 : -1;
    if (!flags_read_choice(given, FLAG_PLAYERS, &choice))
        return false;
    const int people = choice + 1; /* 0 leaves it to the mode */
    if (hosts && people == 1)
        return FAIL(given->problem, "--host needs two --players or more");
    if (!hosts && people > KEY_SETS)
        return FAIL(given->problem, "--players takes 1|2 at one keyboard; more need --host");
    int mode = people > 1 || given->values[FLAG_COMPUTERS] ? MODE_VERSUS : MODE_SOLO;
    uint64_t seed = given->values[FLAG_SIMULATE] ? 1 : fresh_seed();
    if (given->values[FLAG_DAILY]) {
        mode = MODE_WILDS;
        seed = clock_today();
    }
    if (!flags_read_choice(given, FLAG_MODE, &mode) ||
        !flags_read_number(given, FLAG_SEED, 0, UINT64_MAX, &seed))
        return false;
    *setup = mode_setup((ModeId)mode, seed);

    int difficulty = (int)setup->difficulty;
    int rival = (int)setup->rival_skill;
    int skill = (int)setup->skill;
    const bool all_rooms =
        given->values[FLAG_ROOMS] && strcmp(given->values[FLAG_ROOMS], "all") == 0;
    uint64_t rooms = all_rooms ? 0 : (uint64_t)setup->room_limit;
    if (!flags_read_choice(given, FLAG_DIFFICULTY, &difficulty) ||
        !flags_read_choice(given, FLAG_RIVAL, &rival) ||
        !flags_read_choice(given, FLAG_SKILL, &skill) ||
        (!all_rooms && !flags_read_number(given, FLAG_ROOMS, 1, MOST_ROOMS, &rooms)))
        return false;
    setup->players = people ? people : setup->players;
    setup->difficulty = (Difficulty)difficulty;
    setup->rival_skill = (Skill)rival;
    setup->skill = (Skill)skill;
    setup->room_limit = (int32_t)rooms;
    setup->autoplay = given->values[FLAG_AUTOPLAY];
    return true;
}

static bool read_level(const Given *given, const Mode *mode, uint64_t *level)
{
    const char *name = given->values[FLAG_LEVEL];
    if (mode->levels || !name || !name[strspn(name, "0123456789+-. ")])
        return flags_read_number(given, FLAG_LEVEL, 1,
                                 (uint64_t)(mode->levels ? mode->levels : NUMBERED_ROOMS), level);
    *level = (uint64_t)map_find_level(name, given->bestiary);
    return *level ||
           FAIL(given->problem, "--level takes a number from 1 to %d or a room's name, not '%s'",
                NUMBERED_ROOMS, name);
}

static bool read_contest(const Given *given, const Mode *mode, Setup *setup)
{
    for (Flag flag = FLAG_COMPUTERS; flag <= FLAG_HANDICAP; flag++)
        if (given->values[flag] && !mode->is_contest)
            return FAIL(given->problem, "%s has no --%s to set", mode->title, flags_name(flag));
    uint64_t computers = 0;
    int helped = -1;
    if (!flags_read_number(given, FLAG_COMPUTERS,
                           (uint64_t)max_int(0, mode->min_players - setup->players),
                           (uint64_t)(MAX_PLAYERS - setup->players), &computers) ||
        !flags_read_choice(given, FLAG_HANDICAP, &helped))
        return false;
    setup->computers = (int32_t)computers;
    setup->helped = helped + 1;
    return true;
}

/* What only some modes can take. */
static bool read_limits(const Given *given, Launch *launch)
{
    Setup *setup = &launch->setup;
    const Mode *mode = mode_get(setup->mode);
    uint64_t level = (uint64_t)mode_first_level(mode);
    uint64_t width = (uint64_t)setup->width;
    if (setup->players > seating_most(mode))
        return FAIL(given->problem, "%s is for %s", mode->title,
                    mode->max_players > 1 ? "one or two players" : "one player");
    if (given->values[FLAG_ROOMS] && mode->levels && !mode->takes_room_limit)
        return FAIL(given->problem, "%s has no --rooms to set", mode->title);
    if (given->values[FLAG_WIDTH] && !mode->default_width)
        return FAIL(given->problem, "%s has no --width to set", mode->title);
    if (!read_level(given, mode, &level) || !read_contest(given, mode, setup) ||
        !flags_read_number(given, FLAG_WIDTH, NARROWEST_ROOM, WIDEST_ROOM, &width))
        return false;
    setup->width = (int32_t)width;
    launch->fixed_width = given->values[FLAG_WIDTH] ? setup->width : 0;
    launch->origin = (Origin){given->values[FLAG_MAP], (int)level};
    return true;
}

static bool is_over_ssh(void)
{
    return getenv("SSH_CONNECTION") || getenv("SSH_TTY");
}

static bool read_preferences(const Given *given, Launch *launch)
{
    enum { SOUND_OFF, SOUND_ON, SOUND_BELL };
    static const struct {
        Flag flag;
        uint32_t bits;
    } overrides[] = {
        {FLAG_DIFFICULTY, FLAGGED_DIFFICULTY},
        {FLAG_MOVEMENT, FLAGGED_MOVEMENT},
        {FLAG_GLYPHS, FLAGGED_GLYPHS},
        {FLAG_COLOR, FLAGGED_COLORS},
        {FLAG_SOUND, FLAGGED_SOUND | FLAGGED_BELL},
        {FLAG_CHAT, FLAGGED_CHAT},
        {FLAG_CHAT_MODEL, FLAGGED_MODEL},
    };
    int movement = MOVEMENT_AUTO;
    int glyphs = GLYPHS_AUTO;
    int colors = COLORING_AUTO;
    int sound = SOUND_OFF;
    if (!flags_read_choice(given, FLAG_MOVEMENT, &movement) ||
        !flags_read_choice(given, FLAG_GLYPHS, &glyphs) ||
        !flags_read_choice(given, FLAG_COLOR, &colors) ||
        !flags_read_choice(given, FLAG_SOUND, &sound))
        return false;
    launch->overrides.values = (Preferences){
        .difficulty = launch->setup.difficulty,
        .movement = {(Movement)movement, (Movement)movement},
        .glyphs = (GlyphChoice)glyphs,
        .colors = (ColorChoice)colors,
        .music = sound == SOUND_ON,
        .effects = sound == SOUND_ON,
        .bell = sound == SOUND_BELL,
        .chat = true,
    };
    if (given->values[FLAG_CHAT_MODEL])
        text_format(launch->overrides.values.chat_model, MODEL_NAME_SIZE, "%s",
                    given->values[FLAG_CHAT_MODEL]);
    /* Over ssh, sound would come out of the wrong machine. */
    launch->overrides.flagged =
        is_over_ssh() && sound != SOUND_ON ? FLAGGED_SOUND | FLAGGED_SILENCE : 0;
    for (int i = 0; i < COUNT_OF(overrides); i++)
        launch->overrides.flagged |= given->values[overrides[i].flag] ? overrides[i].bits : 0;
    return true;
}

/* A guest there has no sound and no model, whatever their settings say, and a key or a flag says
 * who they are. */
static void confine_to_arcade(const Given *given, Launch *launch)
{
    launch->overrides.flagged |= FLAGGED_SOUND | FLAGGED_SILENCE | FLAGGED_CHAT;
    launch->overrides.values.chat = false;
    if (!given->values[FLAG_PROFILE])
        launch->profile[0] = '\0';
}

static bool read_network(const Given *given, Launch *launch)
{
    const char *const *values = given->values;
    NetworkLaunch *network = &launch->network;
    uint64_t idle = USUAL_IDLE_SECONDS;
    Problem cause;
    const Flag flag = values[FLAG_HOST] ? FLAG_HOST : FLAG_JOIN;
    if (values[flag] && !address_parse(&network->address, values[flag], flag == FLAG_JOIN, &cause))
        return FAIL(given->problem, "--%s takes %s, and %s", flags_name(flag),
                    flags_value_name(flag), cause.text);
    if (values[FLAG_CODE] && !code_check(values[FLAG_CODE], &cause))
        return FAIL(given->problem, "--code: %s", cause.text);
    if (!flags_read_number(given, FLAG_IDLE, 1, MOST_IDLE_SECONDS, &idle))
        return false;
    text_format(network->code, CODE_SIZE, "%s", values[FLAG_CODE] ? values[FLAG_CODE] : "");
    network->longest_idle = (Micros)idle * SECOND;
    /* An account that offers only the game must not offer the server's network as well. */
    network->is_barred = is_over_ssh() && !values[flag];
    if (values[flag])
        network->use = flag == FLAG_HOST ? NETWORK_HOST : NETWORK_JOIN;
    if (values[FLAG_ARCADE]) {
        network->use = NETWORK_ARCADE;
        confine_to_arcade(given, launch);
    }
    return true;
}

static bool read_launch(const Given *given, Launch *launch)
{
    const char *const *values = given->values;
    if (!read_setup(given, &launch->setup) || !read_preferences(given, launch) ||
        !read_limits(given, launch))
        return false;
    if (!values[FLAG_PROFILE])
        profile_name_recall(launch->profile);
    else if (!profile_name_find(launch->profile, values[FLAG_PROFILE]))
        return FAIL(given->problem, "--profile takes " PROFILE_NAME_RULE ", not '%s'",
                    values[FLAG_PROFILE]);
    launch->setup.is_daily = values[FLAG_DAILY];
    launch->seed_is_fixed = values[FLAG_SEED];
    launch->fixed_seed = launch->setup.seed;
    launch->replay = values[FLAG_REPLAY];
    if (values[FLAG_CONTINUE] || values[FLAG_REPLAY])
        launch->start = values[FLAG_CONTINUE] ? START_AT_SAVE : START_AT_REPLAY;
    else if (values[FLAG_LEVEL] || values[FLAG_MAP])
        launch->start = START_AT_PRACTICE;
    else if (values[FLAG_MODE] || (values[FLAG_PLAYERS] && !values[FLAG_HOST]) ||
             values[FLAG_AUTOPLAY] || values[FLAG_DAILY] || values[FLAG_ROOMS] ||
             values[FLAG_COMPUTERS])
        launch->start = START_AT_GAME;
    return read_network(given, launch);
}

static Task task_of(const Given *given)
{
    static const struct {
        Flag flag;
        Task task;
    } tasks[] = {{FLAG_HELP, TASK_HELP},
                 {FLAG_VERSION, TASK_VERSION},
                 {FLAG_CHECK, TASK_CHECK},
                 {FLAG_GENERATE, TASK_GENERATE},
                 {FLAG_GENERATE_PUZZLE, TASK_GENERATE_PUZZLE},
                 {FLAG_SCORES, TASK_SCORES},
                 {FLAG_SIMULATE, TASK_SIMULATE}};
    for (int i = 0; i < COUNT_OF(tasks); i++)
        if (given->values[tasks[i].flag])
            return tasks[i].task;
    return TASK_PLAY;
}

static bool check_operands(const Options *options, Problem *problem)
{
    const char *stray = options->keys ? script_find_stray(options->keys) : NULL;
    if (stray)
        return FAIL(problem, "--keys takes wasdxhcfeqz, ^<v>./,lk;' and _, not what begins '%.*s'",
                    (int)text_wrap((const char *[]){stray}, 8), stray);
    if (options->task == TASK_CHECK && options->file_count == 0)
        return FAIL(problem, "--check needs a map file");
    if (options->task != TASK_CHECK && options->file_count > 0)
        return FAIL(problem, "unexpected '%s': to play a map, use --map FILE", options->files[0]);
    return true;
}

bool options_parse(Options *options, int argc, char *argv[], const Bestiary *bestiary,
                   Problem *problem)
{
    Given given = {.bestiary = bestiary, .problem = problem};
    if (!flags_gather(&given, argc, argv))
        return false;
    *options = (Options){
        .task = task_of(&given),
        .json = given.values[FLAG_JSON],
        .files = argv + optind,
        .file_count = argc - optind,
        .keys = given.values[FLAG_KEYS],
    };
    if (options->task == TASK_HELP || options->task == TASK_VERSION)
        return true;

    uint64_t ticks = DEFAULT_TICK_LIMIT;
    uint64_t depth = 0;
    uint64_t grade = 0;
    if (!flags_check_combinations(&given) || !read_launch(&given, &options->launch) ||

        !flags_read_number(&given, FLAG_TICKS, 0, MOST_TICKS, &ticks) ||
        !flags_read_number(&given, FLAG_GENERATE, 1, DEEPEST, &depth) ||
        !flags_read_number(&given, FLAG_GENERATE_PUZZLE, 1, PUZZLE_GRADES, &grade))
        return false;

    options->tick_limit = (Tick)ticks;
    options->depth = (int)depth;
    options->grade = (int)grade;
    return check_operands(options, problem);
}
