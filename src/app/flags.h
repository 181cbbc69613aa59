/* The flags of the command line: what they are, which go together, and how a value is read. */
#pragma once

#include <stdio.h>

#include "base/problem.h"
#include "content/bestiary.h"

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

/* What was written for each flag: NULL if it was not, "" if it takes no value. */
typedef struct {
    const char *values[FLAG_COUNT];
    const Bestiary *bestiary;
    Problem *problem;
} Given;

/* Fails on a flag that is unknown or lacks its value. The operands begin at `optind`. */
bool flags_gather(Given *given, int argc, char *argv[]);
bool flags_check_combinations(const Given *given);

/* Both leave `*result` alone if the flag was not given. */
bool flags_read_choice(const Given *given, Flag flag, int *result);
bool flags_read_number(const Given *given, Flag flag, uint64_t low, uint64_t high,
                       uint64_t *result);

/* Without its dashes; and what --help calls its value. */
const char *flags_name(Flag flag);
const char *flags_value_name(Flag flag);

void flags_print_help(FILE *out);
