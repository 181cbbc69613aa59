/* A profile's saves or replays, as a menu lists them. */
#pragma once

#include "store/saves.h"

enum { SAVE_LIST_SIZE = RUNS_KEPT + PRACTICE_KEPT };

typedef struct {
    int count;
    Path paths[SAVE_LIST_SIZE];
    char labels[SAVE_LIST_SIZE][256];
    bool in_use[SAVE_LIST_SIZE]; /* by another copy of the game */
} SaveList;

/* Newest first; ranked runs before practice. */
void save_list_read(SaveList *saves, const char *profile, SaveListKind kind);
int save_list_newest(const SaveList *saves);
bool save_list_is_empty(const char *profile, SaveListKind kind);
