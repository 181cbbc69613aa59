/* Which profiles there are, which one a name means, and which was chosen last. */
#pragma once

#include "store/files.h"

/* Appends the name of each that has games, newest first, with a space before it. */
void profile_names_list(Bytes *out);

/* The profile that `typed` means: one that exists and differs only in capitals or in how accents
 * are encoded, or else a new one as typed. False if it cannot be a name. */
bool profile_name_find(char name[PROFILE_SIZE], const char *typed);

/* As `profile_name_find` has spelt it. */
bool profile_name_exists(const char *name);
bool profile_names_match(const char *a, const char *b);

bool profile_name_remember(const char *name, Problem *problem);

/* The default profile, if none is remembered. */
void profile_name_recall(char name[PROFILE_SIZE]);
