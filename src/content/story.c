#include "content/story.h"

#include "content/json.h"

bool story_load(Story *story, Problem *problem)
{
    story->json = json_embedded("data/story.json", problem);
    return story->json;
}

void story_free(Story *story)
{
    cJSON_Delete(story->json);
}

const char *story_page(const Story *story, const char *chapter, const char *about, int page)
{
    return cJSON_GetStringValue(
        cJSON_GetArrayItem(json_member(json_member(story->json, chapter), about), page));
}
