/* JSON files with a format version, a SHA-256, and a previous copy to fall back on. */
#pragma once

#include <cJSON.h>

#include "store/files.h"

/* Range-checks the data of a file, and may take it in. */
typedef bool DataCheck(const cJSON *data, void *context, Problem *problem);

typedef struct {
    cJSON *data;  /* NULL if there is nothing usable; the caller deletes it */
    bool refused; /* a file is there that must not be replaced */
    Problem news; /* for the player; empty if all was well */
} CheckedFile;

/* A damaged file is set aside and the previous copy used. `check` may be NULL. */
CheckedFile checked_open(const Path *path, DataCheck *check, void *context);

/* The same for a file that is not ours to move. */
CheckedFile checked_peek(const Path *path);

/* `checked_open`, with other copies of the game locked out meanwhile. */
cJSON *checked_read(Path path, Problem *news);
/* Deletes `data`. */
bool checked_store(const Path *path, cJSON *data, Problem *problem);

/* What `checked_update` is to merge in, and under which name. */
typedef struct {
    const char *key;
    const void *record;
} KeyedRecord;

/* Reads, lets `change` alter the data, and stores it, with other copies of the game locked out.
 * `news` gets anything the player should be told. */
bool checked_update(const Path *path, void (*change)(cJSON *data, void *context), void *context,
                    Problem *news);

void checked_remove(const Path *path);

/* Removes all but the newest `keep` that match. */
void checked_prune(const Path *folder, const char *pattern, size_t keep);
