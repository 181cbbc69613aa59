#include <stdio.h>
#include <string.h>

#include "feed.h"
#include "match/settings.h"
#include "net/address.h"
#include "speech/chat/tidy.h"
#include "store/ghosts.h"
#include "store/guest_book.h"

/* Only the first time through `files_replace`, which makes the folders but waits for the disk. */
static void put(Path path, const Bytes *text)
{
    if (!files_exists(&path) && !files_replace(&path, "", NULL, &(Problem){0}))
        abort();
    FILE *file = fopen(path.text, "w");
    if (!file || fwrite(text->data, 1, text->length, file) != text->length || fclose(file) != 0)
        abort();
}

bool feed_text(const char *bytes, size_t length)
{
    Problem problem;
    Ghost ghost = {.ticks = FIELD_LARGE};
    bytes_append(&ghost.trail, bytes, length);
    const Bytes *text = &ghost.trail;
    Point at;
    for (Tick tick = 1; tick < FIELD_LARGE / 10; tick *= 7)
        ghost_position(&ghost, tick, &at);
    char line[LOG_TEXT_SIZE];
    tidy_reply(line, sizeof line, text->data);
    Address address;
    address_parse(&address, text->data, length % 2, &problem);
    char name[PROFILE_SIZE];
    put(files_data("arcade/guests"), text);
    guest_book_find(&(Fingerprint){"SHA256:a"}, name, &problem);
    Preferences preferences;
    put(files_config("settings.json"), text);
    const bool is_read = settings_load(&preferences, DEFAULT_PROFILE, &problem);
    bindings_of(&preferences);
    bytes_free(&ghost.trail);
    return is_read;
}
