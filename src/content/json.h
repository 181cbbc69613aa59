/* Reading the JSON under data/. */
#pragma once

#include <cJSON.h>
#include <stdbool.h>

#include "base/problem.h"

/* Parses an embedded file. The caller deletes the result; NULL comes with a problem. */
cJSON *json_embedded(const char *path, Problem *problem);

const cJSON *json_member(const cJSON *object, const char *key);

/* Each gives `fallback` (or false) where the member is missing or of another type. */
int json_int(const cJSON *object, const char *key, int fallback);
const char *json_string(const cJSON *object, const char *key, const char *fallback);
bool json_flag(const cJSON *object, const char *key);

/* Adds it, in place of any member of that name. */
void json_replace(cJSON *object, const char *key, cJSON *member);
