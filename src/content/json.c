#include "content/json.h"

#include "content/embedded.h"

cJSON *json_embedded(const char *path, Problem *problem)
{
    const EmbeddedFile *file = embedded_find(path);
    cJSON *json = file ? cJSON_ParseWithLength(file->bytes, file->length) : NULL;
    if (!json)
        (void)FAIL(problem, "%s: %s", path, file ? "not valid JSON" : "not built in");
    return json;
}

const cJSON *json_member(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

int json_int(const cJSON *object, const char *key, int fallback)
{
    const cJSON *member = json_member(object, key);
    return cJSON_IsNumber(member) ? member->valueint : fallback;
}

const char *json_string(const cJSON *object, const char *key, const char *fallback)
{
    const char *value = cJSON_GetStringValue(json_member(object, key));
    return value ? value : fallback;
}

bool json_flag(const cJSON *object, const char *key)
{
    return cJSON_IsTrue(json_member(object, key));
}

void json_replace(cJSON *object, const char *key, cJSON *member)
{
    cJSON_DeleteItemFromObjectCaseSensitive(object, key);
    if (!cJSON_AddItemToObject(object, key, member))
        cJSON_Delete(member);
}
