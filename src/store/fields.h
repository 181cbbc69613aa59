/* Structures as named, range-checked values. Choices are stored by name, so that reordering an
 * enum changes no file. */
#pragma once

#include <cJSON.h>
#include <stddef.h>

#include "base/bytes.h"
#include "base/field.h"
#include "content/bestiary.h"

/* `bestiary` is needed only where the table has a kind. */
void fields_write(cJSON *object, const Field *table, const void *record, const Bestiary *bestiary);

/* A missing member leaves its field as it is, which is how older files get newer fields. */
bool fields_read(const cJSON *object, const Field *table, void *record, const Bestiary *bestiary,
                 Problem *problem);

/* The same as words, " name=value", and only for what differs from `before`. */
void fields_write_changes(Bytes *out, const Field *table, const void *before, const void *record,
                          const Bestiary *bestiary);
bool fields_read_changes(const char *words, const Field *table, void *record,
                         const Bestiary *bestiary, Problem *problem);

bool fields_differ(const Field *table, const void *a, const void *b);

/* Makes in `target` the changes that lead from `before` to `after`. */
void fields_carry_changes(const Field *table, const void *before, const void *after, void *target);

const Field *fields_find(const Field *table, const char *name);
