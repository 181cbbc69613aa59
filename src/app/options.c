#include "app/options.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <string.h>

#include "input/script.h"
#include "modes/puzzle/draft.h"
#include "modes/wilds/caves.h"
#include "net/seating.h"
#include "speech/chat/client.h"
#include "store/profile_names.h"

enum {
    DEFAULT_TICK_LIMIT = 2 * 60 * 60 * TICKS_PER_SECOND,
    MOST_TICKS = 2000000000,
    MOST_ROOMS = 99,
    USUAL_IDLE_SECONDS = 15 * 60,
    MOST_IDLE_SECONDS = 24 * 60 * 60,
    HELP_COLUMN = 36
};

typedef enum {
    FLAG_MODE,
    FLAG_PLAYERS,
    FLAG_LEVEL,
    FLAG_MAP,
    FLAG_DIFFICULTY,
    FLAG_ROOMS,
    FLAG_RIVAL,
    FLAG_COMPUTERS,
    FLAG_HANDICAP,
    FLAG_WIDTH,
    FLAG_SEED,
    FLAG_DAILY,
    FLAG_AUTOPLAY,
    FLAG_SKILL,
    FLAG_CONTINUE,
    FLAG_PROFILE,
    FLAG_REPLAY,
    FLAG_SCORES,
    FLAG_HOST,
    FLAG_JOIN,
    FLAG_CODE,
    FLAG_ARCADE,
    FLAG_IDLE,
    FLAG_GLYPHS,
    FLAG_COLOR,
    FLAG_MOVEMENT,
    FLAG_SOUND,
    FLAG_CHAT,
    FLAG_CHAT_MODEL,
    FLAG_CHECK,
    FLAG_JSON,
    FLAG_GENERATE,
    FLAG_GENERATE_PUZZLE,
    FLAG_SIMULATE,
    FLAG_KEYS,
    FLAG_TICKS,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

#define BAR_AND_NAME(id, prefix, name, ...) "|" name
#define MODE_CHOICES (&MODE_LIST(BAR_AND_NAME)[1])

/* Each flag is declared once, here. A value written "a|b|c" is a choice, in the order of its enum.
 */
static const struct {
    const char *name, *value, *help;
} flags[FLAG_COUNT] = {
    [FLAG_MODE] = {"mode", MODE_CHOICES, "skip the title menu"},
    [FLAG_PLAYERS] = {"players", "1|2|3|4", "people; more than two need --host"},
    [FLAG_LEVEL] = {"level", "N|NAME", "practise that room, vault, course or grade"},
    [FLAG_MAP] = {"map", "FILE", "practise a map of your own"},
    [FLAG_DIFFICULTY] = {"difficulty", "gentle|normal|hard",
                         "how quick the opposition is (normal)"},
    [FLAG_ROOMS] = {"rooms", "N|all", "end the game after N rooms (Versus: 5)"},
    [FLAG_RIVAL] = {"rival", "novice|adept|master", "the computer's skill as a rival (adept)"},
    [FLAG_COMPUTERS] = {"computers", "N", "computer rivals, up to four heroes in all"},
    [FLAG_HANDICAP] = {"handicap", "1|2", "help that player in Versus or Duel"},
    [FLAG_WIDTH] = {"width", "N", "of the shaft in Cave-in (fits the window)"},
    [FLAG_SEED] = {"seed", "N", "same seed and keys, same game"},
    [FLAG_DAILY] = {"daily", NULL, "today's Wilds, or today's puzzle (UTC)"},
    [FLAG_AUTOPLAY] = {"autoplay", NULL, "the computer plays every hero"},
    [FLAG_SKILL] = {"skill", "novice|adept|master", "how well it plays them (master)"},
    [FLAG_CONTINUE] = {"continue", NULL, "resume the game saved last"},
    [FLAG_PROFILE] = {"profile", "NAME", "whose games and settings (last chosen)"},
    [FLAG_REPLAY] = {"replay", "FILE", "watch a recorded game"},
    [FLAG_SCORES] = {"scores", NULL, "print the high scores"},
    [FLAG_HOST] = {"host", "[ADDRESS:]PORT", "let others join from their own terminals"},
    [FLAG_JOIN] = {"join", "ADDRESS:PORT", "play in the game that is hosted there"},
    [FLAG_CODE] = {"code", "WORD", "what guests must know (made up and shown)"},
    [FLAG_ARCADE] = {"arcade", NULL, "serve a guest of a shared ssh account"},
    [FLAG_IDLE] = {"idle", "SECONDS", "with --arcade: let an idle guest go (900)"},
    [FLAG_GLYPHS] = {"glyphs", "auto|unicode|ascii", "which characters to draw with"},
    [FLAG_COLOR] = {"color", "auto|always|never", "auto honours NO_COLOR"},
    [FLAG_MOVEMENT] = {"movement", "auto|hold|glide|step", "how keys move a hero"},
    [FLAG_SOUND] = {"sound", "off|on|bell", "on, unless over ssh"},
    [FLAG_CHAT] = {"chat", NULL, "let a language model write the lines"},
    [FLAG_CHAT_MODEL] = {"chat-model", "NAME", "which model to ask (" CHAT_DEFAULT_MODEL ")"},
    [FLAG_CHECK] = {"check", NULL, "prove each map FILE and draw its route"},
    [FLAG_JSON] = {"json", NULL, "with --check: a line of JSON a map"},
    [FLAG_GENERATE] = {"generate", "DEPTH", "print a floor of the Wilds as a map"},
    [FLAG_GENERATE_PUZZLE] = {"generate-puzzle", "GRADE",
                              "print a puzzle of grade 1 to 5 as a map"},
    [FLAG_SIMULATE] = {"simulate", NULL, "play with no terminal and print JSON"},
    [FLAG_KEYS] = {"keys", "STRING", "with --simulate: wasdxhcfeqz ^<v>./,lk;' _"},
    [FLAG_TICKS] = {"ticks", "N", "with --simulate: stop after N ticks"},
    [FLAG_HELP] = {"help", NULL, "show this"},
    [FLAG_VERSION] = {"version", NULL, "show the version"},
};

/* What was written for each flag: NULL if it was not, "" if it takes no value. */
typedef struct {
    const char *values[FLAG_COUNT];
    const Bestiary *bestiary;
    Problem *problem;
} Given;

void complain(const Problem *problem)
{
    fprintf(stderr, PACKAGE ": %s\n", problem->text);
}

void options_print_help(FILE *out)
{
    fputs("Usage: " PACKAGE " [OPTION]...\n"
          "       " PACKAGE " --check [--json] FILE...\n"
          "A real-time dungeon puzzle game: cross the lava with a grappling hook.\n\n",
          out);
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        const int width =
            fprintf(out, "  --%s %s", flags[flag].name, flags[flag].value ? flags[flag].value : "");
        const bool fits = width + 2 <= HELP_COLUMN;
        fprintf(out, "%s%*s%s\n", fits ? "" : "\n", fits ? HELP_COLUMN - width : HELP_COLUMN, "",
                flags[flag].help);
    }
    fputs("\nLidia moves with WASD and hooks with X; Shura with the arrows and '.'.\n"
          "Exit status: 0 success, 1 a failed check or an unusable file, terminal or host,\n"
          "2 a wrong command line. The manual is " PACKAGE "(6).\n",
          out);
}

static bool gather(Given *given, int argc, char *argv[])
{
    enum { FIRST_CODE = 256 };
    /* What was short for a flag before a later one began in the same way. */
    static const struct {
        const char *prefix;
        Flag flag;
    } prefixes[] = {{"ge", FLAG_GENERATE},    {"gen", FLAG_GENERATE},    {"gene", FLAG_GENERATE},
                    {"gener", FLAG_GENERATE}, {"genera", FLAG_GENERATE}, {"generat", FLAG_GENERATE},
                    {"h", FLAG_HELP},         {"a", FLAG_AUTOPLAY},      {"j", FLAG_JSON}};
    struct option table[FLAG_COUNT + COUNT_OF(prefixes) + 1] = {{0}};
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        table[flag] =
            (struct option){flags[flag].name, flags[flag].value ? required_argument : no_argument,
                            NULL, FIRST_CODE + (int)flag};
    opterr = 0;
    for (int i = 0; i < COUNT_OF(prefixes); i++) {
        table[FLAG_COUNT + i] = table[prefixes[i].flag];
        table[FLAG_COUNT + i].name = prefixes[i].prefix;
    }
    for (int code; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == ':')
            return FAIL(given->problem, "%s needs a value", argv[optind - 1]);
        if (code == '?' && optopt >= FIRST_CODE)
            return FAIL(given->problem, "--%s takes no value", flags[optopt - FIRST_CODE].name);
        if (code == '?' && optopt)
            return FAIL(given->problem, "unknown option '-%c'", optopt);
        if (code == '?')
            return FAIL(given->problem, "unknown option '%s'", argv[optind - 1]);
        given->values[code == 'h' ? FLAG_HELP : code - FIRST_CODE] = optarg ? optarg : "";
    }
    return true;
}

/* Both readers leave `*result` alone if the flag was not given. */
static bool read_choice(const Given *given, Flag flag, int *result)
{
    const char *value = given->values[flag];
    const char *choice = flags[flag].value;
    for (int index = 0; value && *choice; index++) {
        const size_t length = strcspn(choice, "|");
        if (strlen(value) == length && strncmp(choice, value, length) == 0) {
            *result = index;
            return true;
        }
        choice += length + (choice[length] == '|');
    }
    return !value || FAIL(given->problem, "--%s takes %s, not '%s'", flags[flag].name,
                          flags[flag].value, value);
}

static bool read_number(const Given *given, Flag flag, uint64_t low, uint64_t high,
                        uint64_t *result)
{
    const char *value = given->values[flag];
    if (!value)
        return true;
    errno = 0;
    *result = strtoull(value, NULL, 10);
    if (!*value || value[strspn(value, "0123456789")] || errno || *result < low || *result > high)
        return FAIL(given->problem,
                    "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                    flags[flag].name, low, high, value);
    return true;
}

static bool check_apart(const Given *given, Flag a, Flag b)
{
    return !given->values[a] || !given->values[b] ||
           FAIL(given->problem, "--%s and --%s do not go together", flags[a].name, flags[b].name);
}

static bool check_network_flags(const Given *given)
{
    static const Flag uses[] = {FLAG_HOST, FLAG_JOIN, FLAG_ARCADE};
    static const Flag not_for_any[] = {FLAG_REPLAY,   FLAG_SCORES,          FLAG_CHECK,
                                       FLAG_GENERATE, FLAG_GENERATE_PUZZLE, FLAG_KEYS};
    static const Flag not_for_arcade[] = {FLAG_CONTINUE, FLAG_SIMULATE,   FLAG_AUTOPLAY,
                                          FLAG_CHAT,     FLAG_CHAT_MODEL, FLAG_SOUND};
    const char *const *values = given->values;
    bool agree = check_apart(given, FLAG_JOIN, FLAG_CONTINUE);
    for (int use = 0; use < COUNT_OF(uses); use++) {
        agree = agree && check_apart(given, uses[use], uses[(use + 1) % COUNT_OF(uses)]);
        for (int i = 0; i < COUNT_OF(not_for_any); i++)
            agree = agree && check_apart(given, uses[use], not_for_any[i]);
    }
    for (int i = 0; i < COUNT_OF(not_for_arcade); i++)
        agree = agree && check_apart(given, FLAG_ARCADE, not_for_arcade[i]);
    const bool is_direct = values[FLAG_HOST] || values[FLAG_JOIN];
    if (agree && values[FLAG_CODE] && !is_direct)
        return FAIL(given->problem, "--code goes with --host or --join");
    if (agree && is_direct && values[FLAG_SIMULATE] && !values[FLAG_AUTOPLAY])
        return FAIL(given->problem, "--simulate needs --autoplay to host or join");
    if (agree && values[FLAG_JOIN] && values[FLAG_SIMULATE] && !values[FLAG_CODE])
        return FAIL(given->problem, "--simulate needs --code to join");
    return agree;
}

static bool check_combinations(const Given *given)
{
    static const Flag needs[][2] = {{FLAG_JSON, FLAG_CHECK},
                                    {FLAG_KEYS, FLAG_SIMULATE},
                                    {FLAG_TICKS, FLAG_SIMULATE},
                                    {FLAG_SKILL, FLAG_AUTOPLAY},
                                    {FLAG_IDLE, FLAG_ARCADE}};
    static const Flag excludes[][2] = {{FLAG_LEVEL, FLAG_MAP},
                                       {FLAG_CHECK, FLAG_MAP},
                                       {FLAG_KEYS, FLAG_AUTOPLAY},
                                       {FLAG_DAILY, FLAG_SEED},
                                       {FLAG_WIDTH, FLAG_MAP}};
    /* One of these excludes the others, and the first two also all that sets up a new game. */
    static const Flag tasks[] = {FLAG_CONTINUE, FLAG_REPLAY,          FLAG_SCORES,  FLAG_CHECK,
                                 FLAG_GENERATE, FLAG_GENERATE_PUZZLE, FLAG_SIMULATE};
    static const Flag new_game[] = {FLAG_MODE,  FLAG_PLAYERS,  FLAG_LEVEL,     FLAG_MAP,
                                    FLAG_ROOMS, FLAG_RIVAL,    FLAG_WIDTH,     FLAG_SEED,
                                    FLAG_DAILY, FLAG_AUTOPLAY, FLAG_COMPUTERS, FLAG_HANDICAP};
    for (int i = 0; i < COUNT_OF(needs); i++)
        if (given->values[needs[i][0]] && !given->values[needs[i][1]])
            return FAIL(given->problem, "--%s goes with --%s", flags[needs[i][0]].name,
                        flags[needs[i][1]].name);
    bool agree = true;
    for (int i = 0; i < COUNT_OF(excludes); i++)
        agree = agree && check_apart(given, excludes[i][0], excludes[i][1]);
    for (int i = 0; i < COUNT_OF(tasks); i++)
        for (int later = i + 1; later < COUNT_OF(tasks); later++)
            agree = agree && check_apart(given, tasks[i], tasks[later]);
    for (int i = 0; i < COUNT_OF(new_game); i++)
        agree = agree && check_apart(given, FLAG_CONTINUE, new_game[i]) &&
                check_apart(given, FLAG_REPLAY, new_game[i]) &&
                check_apart(given, FLAG_ARCADE, new_game[i]) &&
                (new_game[i] == FLAG_AUTOPLAY || check_apart(given, FLAG_JOIN, new_game[i]));
    return agree && check_network_flags(given);
}

static uint64_t fresh_seed(void)
{
    Rng rng = {(uint64_t)clock_now()};
    return rng_next(&rng) % SHAREABLE_SEEDS;
}

static bool read_setup(const Given *given, Setup *setup)
{
    int others =
        given->values[FLAG_HOST] ? 1 : -1; /* people besides the first; -1 leaves it to the mode */
    if (!read_choice(given, FLAG_PLAYERS, &others))
        return false;
    if (given->values[FLAG_HOST] ? others == 0 : others >= KEY_SETS)
        return FAIL(given->problem, others ? "--players takes 1|2 at one keyboard; more need --host"
                                           : "--host needs two --players or more");
    int mode = others > 0 || given->values[FLAG_COMPUTERS] ? MODE_VERSUS : MODE_SOLO;
    uint64_t seed = given->values[FLAG_SIMULATE] ? 1 : fresh_seed();
    if (given->values[FLAG_DAILY]) {
        mode = MODE_WILDS;
        seed = clock_today();
    }
    if (!read_choice(given, FLAG_MODE, &mode) ||
        !read_number(given, FLAG_SEED, 0, UINT64_MAX, &seed))
        return false;
    *setup = mode_setup((ModeId)mode, seed);

    int difficulty = (int)setup->difficulty;
    int rival = (int)setup->rival_skill;
    int skill = (int)setup->skill;
    const bool all_rooms =
        given->values[FLAG_ROOMS] && strcmp(given->values[FLAG_ROOMS], "all") == 0;
    uint64_t rooms = all_rooms ? 0 : (uint64_t)setup->room_limit;
    if (!read_choice(given, FLAG_DIFFICULTY, &difficulty) ||
        !read_choice(given, FLAG_RIVAL, &rival) || !read_choice(given, FLAG_SKILL, &skill) ||
        (!all_rooms && !read_number(given, FLAG_ROOMS, 1, MOST_ROOMS, &rooms)))
        return false;
    setup->players = others < 0 ? setup->players : 1 + others;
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
        return read_number(given, FLAG_LEVEL, 1,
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
            return FAIL(given->problem, "%s has no --%s to set", mode->title, flags[flag].name);
    uint64_t computers = 0;
    int helped = -1;
    if (!read_number(given, FLAG_COMPUTERS,
                     (uint64_t)max_int(0, mode->min_players - setup->players),
                     (uint64_t)(MAX_PLAYERS - setup->players), &computers) ||
        !read_choice(given, FLAG_HANDICAP, &helped))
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
        !read_number(given, FLAG_WIDTH, NARROWEST_ROOM, WIDEST_ROOM, &width))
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
    if (!read_choice(given, FLAG_MOVEMENT, &movement) ||
        !read_choice(given, FLAG_GLYPHS, &glyphs) || !read_choice(given, FLAG_COLOR, &colors) ||
        !read_choice(given, FLAG_SOUND, &sound))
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
        return FAIL(given->problem, "--%s takes %s, and %s", flags[flag].name, flags[flag].value,
                    cause.text);
    if (values[FLAG_CODE] && !code_check(values[FLAG_CODE], &cause))
        return FAIL(given->problem, "--code: %s", cause.text);
    if (!read_number(given, FLAG_IDLE, 1, MOST_IDLE_SECONDS, &idle))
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
    if (!gather(&given, argc, argv))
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
    if (!check_combinations(&given) || !read_launch(&given, &options->launch) ||

        !read_number(&given, FLAG_TICKS, 0, MOST_TICKS, &ticks) ||
        !read_number(&given, FLAG_GENERATE, 1, DEEPEST, &depth) ||
        !read_number(&given, FLAG_GENERATE_PUZZLE, 1, PUZZLE_GRADES, &grade))
        return false;

    options->tick_limit = (Tick)ticks;
    options->depth = (int)depth;
    options->grade = (int)grade;
    return check_operands(options, problem);
}
