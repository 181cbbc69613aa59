#include "store/profile_names.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "level/map_reader.h"

#define LAST_PROFILE "last-profile"

void profile_names_list(Bytes *out)
{
    const Path folder = files_data("profiles");
    glob_t found = files_newest(&folder, "*");
    for (size_t i = 0; i < found.gl_pathc; i++)
        if (files_is_profile_name(map_file_name(found.gl_pathv[i])))
            bytes_format(out, " %s", map_file_name(found.gl_pathv[i]));
    globfree(&found);
}

bool profile_names_match(const char *a, const char *b)
{
    char *first = (char *)utf8proc_NFKC_Casefold((const uint8_t *)a);
    char *second = (char *)utf8proc_NFKC_Casefold((const uint8_t *)b);
    const bool same = first && second && strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

/* Gives `name` the spelling of its folder in `profiles`. False if it has none. */
static bool respell(char name[PROFILE_SIZE], Path profiles)
{
    glob_t found = files_matching(&profiles, "*");
    bool exists = false;
    for (size_t i = 0; i < found.gl_pathc && !exists; i++) {
        const char *known = map_file_name(found.gl_pathv[i]);
        exists = files_is_profile_name(known) && profile_names_match(known, name);
        if (exists)
            text_format(name, PROFILE_SIZE, "%s", known);
    }
    globfree(&found);
    return exists;
}

bool profile_name_find(char name[PROFILE_SIZE], const char *typed)
{
    char *composed = (char *)utf8proc_NFC((const uint8_t *)typed);
    const bool is_name = composed && files_is_profile_name(composed);
    if (is_name && profile_names_match(composed, DEFAULT_PROFILE)) {
        text_format(name, PROFILE_SIZE, DEFAULT_PROFILE);
    } else if (is_name) {
        text_format(name, PROFILE_SIZE, "%s", composed);
        if (!respell(name, files_data("profiles")))
            respell(name, files_config("profiles"));
    }
    free(composed);
    return is_name;
}

bool profile_name_exists(const char *name)
{
    const Path data = files_data("profiles/%s", name);
    const Path config = files_config("profiles/%s", name);
    return strcmp(name, DEFAULT_PROFILE) == 0 || files_exists(&data) || files_exists(&config);
}

bool profile_name_remember(const char *name, Problem *problem)
{
    const Path path = files_data(LAST_PROFILE);
    const int lock = files_lock(&path, true);
    const bool stored = files_replace(&path, name, NULL, problem);
    files_unlock(lock);
    return stored;
}

void profile_name_recall(char name[PROFILE_SIZE])
{
    const Path path = files_data(LAST_PROFILE);
    Bytes text = {0};
    const bool read = files_read(&path, &text, &(Problem){0});
    if (read)
        text.data[strcspn(text.data, " \t\r\n")] = '\0';
    if (!read || !profile_name_find(name, text.data))
        text_format(name, PROFILE_SIZE, DEFAULT_PROFILE);
    bytes_free(&text);
}
