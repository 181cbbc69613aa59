/* JSON files with a format version, a SHA-256, and a previous copy to fall back on. */
#pragma once

#include <cJSON.h>

#include "store/files.h"

enum { VAULT_FORMAT = 1 };

/* Range-checks the data of a file, and may take it in. */
typedef bool VaultCheck(const cJSON *data, void *context, Problem *problem);

typedef struct {
    cJSON *data;  /* NULL if there is nothing usable; the caller deletes it */
    bool refused; /* a file is there that must not be replaced */
    Problem news; /* for the player; empty if all was well */
} Opened;

/* A damaged file is set aside and the previous copy used. `check` may be NULL. */
Opened vault_open(const Path *path, VaultCheck *check, void *context);

/* The same for a file that is not ours to move. */
Opened vault_peek(const Path *path);

/* `vault_open`, with other copies of the game locked out meanwhile. */
cJSON *vault_read(Path path, Problem *news);
/* Deletes `data`. */
bool vault_store(const Path *path, cJSON *data, Problem *problem);

/* What `vault_update` is to merge in, and under which name. */
typedef struct {
    const char *key;
    const void *record;
} VaultEntry;

/* Reads, lets `change` alter the data, and stores it, with other copies of the game locked out.
 * `news` gets anything the player should be told. */
bool vault_update(const Path *path, void (*change)(cJSON *data, void *context), void *context,
                  Problem *news);

void vault_remove(const Path *path);

/* Removes all but the newest `keep` that match. */
void vault_prune(const Path *folder, const char *pattern, size_t keep);
