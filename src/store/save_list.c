#include "store/save_list.h"

#include <stdio.h>
#include <string.h>

#include "content/json.h"

/* A write that was cut off may have left only the previous copy, which counts for the file. */
static void list_one(SaveList *saves, const char *name)
{
    Path *path = &saves->paths[saves->count];
    snprintf(path->text, PATH_SIZE, "%s", name);
    char *suffix = strrchr(path->text, '.');
    const bool is_backup = strcmp(suffix, ".bak") == 0;
    const Path file = *path;
    if (is_backup)
        *suffix = '\0';
    if (is_backup ? files_exists(path) : strcmp(suffix, ".json") != 0)
        return;
    const CheckedFile opened = checked_peek(&file);
    const int lock = files_lock(path, false);
    text_format(saves->labels[saves->count], sizeof saves->labels[0], "%s",
                json_string(opened.data, "label", opened.news.text));
    saves->in_use[saves->count++] = lock == FILES_BUSY;
    files_unlock(lock);
    cJSON_Delete(opened.data);
}

void save_list_read(SaveList *saves, const char *profile, SaveListKind kind)
{
    const Path folder = saves_folder(profile, kind);
    saves->count = 0;
    for (int practice = 0; practice < 2; practice++) {
        glob_t found = files_newest(&folder, practice ? "practice-*.json*" : "r*-*.json*");
        for (size_t i = 0; i < found.gl_pathc && saves->count < SAVE_LIST_SIZE; i++)
            list_one(saves, found.gl_pathv[i]);
        globfree(&found);
    }
}

int save_list_newest(const SaveList *saves)
{
    int newest = 0;
    for (int i = 1; i < saves->count; i++)
        if (files_changed_at(saves->paths[i].text) > files_changed_at(saves->paths[newest].text))
            newest = i;
    return newest;
}

bool save_list_is_empty(const char *profile, SaveListKind kind)
{
    static const char *const patterns[] = {"*.json", "*.json.bak"};
    const Path folder = saves_folder(profile, kind);
    size_t count = 0;
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        glob_t found = files_matching(&folder, patterns[i]);
        count += found.gl_pathc;
        globfree(&found);
    }
    return count == 0;
}
