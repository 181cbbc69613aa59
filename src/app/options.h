/* The command line. */
#pragma once

#include <stdio.h>

#include "ui/ui.h"

typedef enum { EXIT_OK, EXIT_FAILED, EXIT_USAGE } ExitStatus;

typedef enum {
    TASK_PLAY,
    TASK_CHECK,
    TASK_GENERATE,
    TASK_GENERATE_PUZZLE,
    TASK_SCORES,
    TASK_SIMULATE,
    TASK_HELP,
    TASK_VERSION
} Task;

typedef struct {
    Task task;
    Launch launch;

    bool json;
    char *const *files;
    int file_count;

    const char *keys; /* NULL if none were given */
    Tick tick_limit;
    int depth, grade; /* of the room or the puzzle to generate */
} Options;

bool options_parse(Options *options, int argc, char *argv[], const Bestiary *bestiary,
                   Problem *problem);

/* Prints a line on standard error, after the program's name. */
void complain(const Problem *problem);
