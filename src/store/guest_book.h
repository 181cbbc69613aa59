/* Which ssh key has which profile in the arcade: a line of "NAME SHA256:..." for each. */
#pragma once

#include "store/files.h"

/* As `ssh-keygen -l` prints it. */
typedef struct {
    char text[64];
} Fingerprint;

/* Of the key that sshd says this guest logged in with. */
bool guest_book_key_in_use(Fingerprint *key, Problem *problem);
/* The name is empty for a key that has none yet. */
bool guest_book_find(const Fingerprint *key, char name[PROFILE_SIZE], Problem *problem);
/* Gives the key a name that no key and no profile has. */
bool guest_book_sign(const Fingerprint *key, const char *typed, char name[PROFILE_SIZE],
                     Problem *problem);
