/* The story, from data/story.json. */
#pragma once

#include <cJSON.h>

#include "base/problem.h"

typedef struct {
    cJSON *json;
} Story;

bool story_load(Story *story, Problem *problem);
void story_free(Story *story);

/* A page of a chapter about a mode, a room or a speaker; NULL past the last, or if there is none.
 */
const char *story_page(const Story *story, const char *chapter, const char *about, int page);
