#include "store/waiting_scores.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "level/map_reader.h"
#include "store/fields.h"
#include "store/saves.h"

#define PREFIX "score"

static const Field fields[] = {
    PLAIN_FIELD("table", WaitingScore, table, FIELD_TEXT),
    PLAIN_FIELD("run", WaitingScore, entry.run, FIELD_TEXT),
    PLAIN_FIELD("guest", WaitingScore, guest, FIELD_TEXT),
    COUNT_FIELD("score", WaitingScore, entry.score),
    COUNT_FIELD("ticks", WaitingScore, entry.ticks),
    PLAIN_FIELD("seed", WaitingScore, entry.seed, FIELD_U64),
    INT_FIELD("slowed_by", WaitingScore, entry.slowed_by, 0, 99),
    BOOL_FIELD("won", WaitingScore, entry.won),
    BOOL_FIELD("is_time", WaitingScore, entry.is_time),
    {0},
};

bool waiting_score_keep(const char *profile, const WaitingScore *score)
{
    /* A peer chooses its own name, and this one goes into a path. */
    if (*score->guest && !files_is_profile_name(score->guest))
        return false;
    Bytes words = {0};
    fields_write_changes(&words, fields, NULL, score, NULL);
    const Path path = files_data("profiles/%s/saves/" PREFIX "%s", profile, words.data);
    bytes_free(&words);
    const int file = open(path.text, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    return file >= 0 && close(file) == 0;
}

static bool enter(const char *profile, const char *name, const char *file)
{
    WaitingScore score = {0};
    Problem problem;
    if (!fields_read_changes(map_file_name(file) + strlen(PREFIX), fields, &score, NULL, &problem))
        return false;
    text_format(score.entry.name, sizeof score.entry.name, "%s", *score.guest ? score.guest : name);
    saves_date(score.entry.date);
    if (!scores_add(score.table, &score.entry, &problem))
        return false;
    const Path save = save_path_of_run(profile, score.entry.run);
    const int lock = files_lock(&save, false);
    if (lock != FILES_BUSY && files_changed_at(save.text) <= files_changed_at(file))
        checked_remove(&save);
    files_unlock(lock);
    unlink(file);
    return true;
}

int waiting_scores_enter(const char *profile, const char *name)
{
    const Path folder = files_data("profiles/%s/saves", profile);
    glob_t found = files_newest(&folder, PREFIX " *");
    int entered = 0;
    for (size_t i = 0; i < found.gl_pathc; i++)
        entered += enter(profile, name, found.gl_pathv[i]);
    globfree(&found);
    return entered;
}
