#include "net/lobby.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/fields.h"
#include "store/holder.h"

#define FOLDER "arcade/on"

static const char *const doing_names[DOING_COUNT] = {"nothing", "gathering", "playing", "watching"};

static const Field presence_fields[] = {
    PLAIN_FIELD("name", Presence, name, FIELD_TEXT),
    CHOICE_FIELD("doing", Presence, doing, doing_names),
    CHOICE_FIELD("mode", Presence, mode, mode_names),
    PLAIN_FIELD("room", Presence, room, FIELD_TEXT),
    PLAIN_FIELD("host", Presence, host, FIELD_TEXT),
    PLAIN_FIELD("partners", Presence, partners, FIELD_TEXT),
    BOOL_FIELD("has_place", Presence, has_place),
    {0},
};

static Path file_of(const char *name)
{
    return files_data(FOLDER "/%s.json", name);
}

static Path socket_of(const char *name)
{
    Path path;
    text_format(path.text, PATH_SIZE, "%s.socket", name);
    return path;
}

static void write_presence(const Presence *presence)
{
    const Path path = file_of(presence->name);
    cJSON *json = cJSON_CreateObject();
    fields_write(json, presence_fields, presence, NULL);
    char *text = cJSON_PrintUnformatted(json);
    /* On a full disk the list is out of date, and the games go on. */
    files_replace(&path, text, NULL, &(Problem){0});
    cJSON_free(text);
    cJSON_Delete(json);
}

Listener *lobby_enter(Lobby *lobby, const char *name, Problem *problem)
{
    const Path path = file_of(name);
    *lobby = (Lobby){.holder = -1};
    text_format(lobby->own.name, PROFILE_SIZE, "%s", name);
    if (!holder_dismiss(&path, problem))
        return NULL;
    lobby->lock = files_lock(&path, false);
    Listener *listener = NULL;
    if (lobby->lock >= 0 && chdir(files_data(FOLDER).text) == 0 && chmod(".", 0700) == 0) {
        const AddressList address = address_of_file(socket_of(name).text);
        unlink(socket_of(name).text);
        listener = listener_open(&address, NULL);
    }
    if (!listener) {
        (void)FAIL(problem, "cannot use the arcade's folder: %s", strerror(errno));
        files_unlock(lobby->lock);
        return NULL;
    }
    lobby->holder = holder_claim(&path);
    write_presence(&lobby->own);
    return listener;
}

void lobby_leave(Lobby *lobby)
{
    unlink(file_of(lobby->own.name).text);
    unlink(socket_of(lobby->own.name).text);
    files_unlock(lobby->holder);
    files_unlock(lobby->lock);
}

void lobby_publish(Lobby *lobby, const Presence *presence)
{
    if (!fields_differ(presence_fields, &lobby->own, presence))
        return;
    lobby->own = *presence;
    write_presence(presence);
}

static bool read_presence(const Path *path, Presence *presence)
{
    Bytes text = {0};
    Problem problem;
    *presence = (Presence){0};
    cJSON *json = files_read(path, &text, &problem) ? cJSON_Parse(text.data) : NULL;
    const bool is_read = json && fields_read(json, presence_fields, presence, NULL, &problem);
    cJSON_Delete(json);
    bytes_free(&text);
    return is_read && files_is_profile_name(presence->name);
}

static int by_name(const void *a, const void *b)
{
    return strcasecmp(((const Presence *)a)->name, ((const Presence *)b)->name);
}

int lobby_list(const Lobby *lobby, Presence others[MOST_LISTED])
{
    const Path own = file_of(lobby->own.name);
    glob_t found = {0};
    glob("*.json", GLOB_NOSORT, NULL, &found);
    int count = 0;
    for (size_t i = 0; i < found.gl_pathc && count < MOST_LISTED; i++) {
        const Path path = files_data(FOLDER "/%s", found.gl_pathv[i]);
        /* One that was killed has left its file behind, but not its lock. */
        count += strcmp(path.text, own.text) != 0 && holder_is_there(&path) &&
                 read_presence(&path, &others[count]);
    }
    globfree(&found);
    qsort(others, (size_t)count, sizeof(Presence), by_name);
    return count;
}

Visit lobby_visit(const Lobby *lobby, const char *host, Purpose purpose, ModeId mode)
{
    Visit visit = {
        .addresses = address_of_file(socket_of(host).text), .purpose = purpose, .mode = mode};
    text_format(visit.label, sizeof visit.label, "%s", host);
    text_format(visit.name, sizeof visit.name, "%s", lobby->own.name);
    return visit;
}
