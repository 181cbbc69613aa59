#include "store/checked_file.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "content/json.h"
#include "level/map_reader.h"
#include "store/migration.h"
#include "system/platform.h"

typedef struct {
    char text[2 * SHA256_DIGEST_SIZE + 1];
} Digest;

/* Of the data printed without spaces, so that a change of layout alone is no damage. */
static Digest digest_of(const cJSON *data)
{
    char *printed = cJSON_PrintUnformatted(data);
    struct sha256_ctx context;
    uint8_t sum[SHA256_DIGEST_SIZE];
    sha256_init(&context);
    sha256_update(&context, strlen(printed), (const uint8_t *)printed);
    PLATFORM_DIGEST(sha256_digest, &context, sum);
    cJSON_free(printed);
    Digest digest = {""};
    base16_encode_update(digest.text, sizeof sum, sum);
    return digest;
}

CheckedFile checked_peek(const Path *path)
{
    CheckedFile opened = {0};
    Bytes bytes = {0};
    /* One that cannot be read may be perfectly good. */
    opened.refused = !files_read(path, &bytes, &opened.news);
    cJSON *file = opened.refused ? NULL : cJSON_ParseWithLength(bytes.data, bytes.length);
    bytes_free(&bytes);
    const cJSON *data = json_member(file, "data");
    if (json_int(file, "format", 0) > STORED_FORMAT)
        opened.refused = !FAIL(&opened.news, "it is from a newer version of the game");
    else if (json_int(file, "format", 0) > 0 && cJSON_IsObject(data) &&
             strcmp(json_string(file, "sha256", ""), digest_of(data).text) == 0)
        opened.data = cJSON_DetachItemFromObjectCaseSensitive(file, "data");
    else if (!opened.refused)
        (void)FAIL(&opened.news, "it is damaged or was edited");
    migrate(opened.data, json_int(file, "format", 0));
    cJSON_Delete(file);
    return opened;
}

/* Where `link` is one, it stays, and what it leads to is moved. */
static bool set_aside(const Path *link)
{
    const Path file = files_follow(link);
    const Path *path = &file;
    Path aside;
    int number = 0;
    do {
        char suffix[32];
        snprintf(suffix, sizeof suffix, ".damaged-%d", ++number);
        aside = path_with(path, suffix);
    } while (files_exists(&aside));
    return rename(path->text, aside.text) == 0;
}

static CheckedFile open_one(const Path *path, DataCheck *check, void *context)
{
    if (!files_exists(path))
        return (CheckedFile){0};
    CheckedFile opened = checked_peek(path);
    if (opened.data && (!check || check(opened.data, context, &opened.news)))
        return opened;
    cJSON_Delete(opened.data);
    opened.data = NULL;
    opened.refused = opened.refused || !set_aside(path);
    const Problem cause = opened.news;
    (void)FAIL(&opened.news, "%s is %s: %s.", map_file_name(path->text),
               opened.refused ? "left alone" : "set aside", cause.text);
    return opened;
}

CheckedFile checked_open(const Path *path, DataCheck *check, void *context)
{
    const CheckedFile first = open_one(path, check, context);
    if (first.data || first.refused)
        return first;
    const Path backup = path_with(path, ".bak");
    CheckedFile second = open_one(&backup, check, context);
    if (*first.news.text)
        (void)FAIL(&second.news, "%s%s", first.news.text,
                   second.data ? " Using the copy before it." : "");
    return second;
}

bool checked_store(const Path *path, cJSON *data, Problem *problem)
{
    cJSON *file = cJSON_CreateObject();
    cJSON_AddNumberToObject(file, "format", STORED_FORMAT);
    cJSON_AddStringToObject(file, "sha256", digest_of(data).text);
    cJSON_AddItemToObject(file, "data", data);
    char *text = cJSON_PrintUnformatted(file);
    const Path backup = path_with(path, ".bak");
    const bool stored = files_replace(path, text, &backup, problem);
    cJSON_free(text);
    cJSON_Delete(file);
    return stored;
}

bool checked_update(const Path *path, void (*change)(cJSON *data, void *context), void *context,
                    Problem *news)
{
    const int lock = files_lock(path, true);
    const CheckedFile opened = checked_open(path, NULL, NULL);
    *news = opened.news;
    bool stored = false;
    if (!opened.refused) {
        cJSON *data = opened.data ? opened.data : cJSON_CreateObject();
        change(data, context);
        stored = checked_store(path, data, news);
    }
    files_unlock(lock);
    return stored;
}

void checked_remove(const Path *path)
{
    static const char *const suffixes[] = {".bak", "", ".new", ".lock", ".holder"};
    for (int i = 0; i < COUNT_OF(suffixes); i++)
        unlink(path_with(path, suffixes[i]).text);
}

void checked_prune(const Path *folder, const char *pattern, size_t keep)
{
    glob_t found = files_newest(folder, pattern);
    for (size_t i = keep; i < found.gl_pathc; i++) {
        Path path;
        snprintf(path.text, sizeof path.text, "%s", found.gl_pathv[i]);
        const int lock = files_lock(&path, false);
        const CheckedFile opened = checked_peek(&path);
        if (opened.data && lock != FILES_BUSY)
            checked_remove(&path);
        cJSON_Delete(opened.data);
        files_unlock(lock);
    }
    globfree(&found);
}

cJSON *checked_read(Path path, Problem *news)
{
    /* Merely looking makes no folders. */
    const int lock = files_exists(&path) ? files_lock(&path, true) : -1;
    const CheckedFile opened = checked_open(&path, NULL, NULL);
    files_unlock(lock);
    *news = opened.news;
    return opened.data;
}
