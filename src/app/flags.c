#include "app/flags.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <string.h>

#include "modes/list.h"
#include "speech/chat/client.h"

enum { HELP_COLUMN = 36 };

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

/* Each stands over that flag and those after it. */
static const char *const headings[FLAG_COUNT] = {
    [FLAG_MODE] = "A new game",        [FLAG_CONTINUE] = "What is kept",
    [FLAG_HOST] = "Playing apart",     [FLAG_GLYPHS] = "Screen, keys and sound",
    [FLAG_CHECK] = "Maps and scripts", [FLAG_HELP] = "About",
};

const char *flags_name(Flag flag)
{
    return flags[flag].name;
}

const char *flags_value_name(Flag flag)
{
    return flags[flag].value;
}

void flags_print_help(FILE *out)
{
    fputs("Usage: " PACKAGE " [OPTION]...\n"
          "       " PACKAGE " --check [--json] FILE...\n"
          "A real-time dungeon puzzle game: cross the lava with a grappling hook.\nWith no options "
          "it opens the title menu.\n",
          out);
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (headings[flag])
            fprintf(out, "\n%s:\n", headings[flag]);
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

bool flags_gather(Given *given, int argc, char *argv[])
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

bool flags_read_choice(const Given *given, Flag flag, int *result)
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

bool flags_read_number(const Given *given, Flag flag, uint64_t low, uint64_t high, uint64_t *result)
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

bool flags_check_combinations(const Given *given)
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
