#include "home.h"

#include <stdlib.h>

#include "store/game_json.h"

void home_enter(void)
{
    setenv("HOME", testing_folder(), true);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
}

char *home_read(const Path *path)
{
    Bytes bytes = {0};
    Problem problem;
    const bool read = files_read(path, &bytes, &problem);
    testing_defer(free, bytes.data);
    if (!read)
        fail_msg("%s: %s", path->text, problem.text);
    return bytes.data;
}

void home_overwrite(const Path *path, const char *text)
{
    Problem problem;
    assert_true(files_replace(path, text, NULL, &problem));
}

const char *state_of(const Game *of)
{
    cJSON *json = game_to_json(of);
    char *text = cJSON_PrintUnformatted(json);
    cJSON_Delete(json);
    testing_defer(cJSON_free, text);
    return text;
}

Game *spare_game(void)
{
    static Game *spare;
    if (!spare)
        spare = game_new(test_bestiary());
    return spare;
}

RoomRecord home_record(const char *profile, const char *room)
{
    Progress progress = {0};
    progress_load(&progress, profile, &(Problem){0});
    const RoomRecord record = progress_of(&progress, room);
    progress_free(&progress);
    return record;
}
