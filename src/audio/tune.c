#include "audio/tune.h"

#include <stdlib.h>
#include <string.h>

#include "content/json.h"

/* "A4", "C#5", "Bb2", "-" or "."; -1 for anything else. */
static int step_of(const char *token, size_t length)
{
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7};
    if (length == 1 && (*token == '.' || *token == '-'))
        return *token == '.' ? STEP_REST : STEP_HOLD;
    const int accidental = length == 3 ? (token[1] == '#') - (token[1] == 'b') : 0;
    const int octave = token[length - 1] - '0';
    if (length != 2 + (size_t)abs(accidental) || *token < 'A' || *token > 'G' || octave < 1 ||
        octave > 8)
        return -1;
    return 12 * (octave + 1) + semitones[*token - 'A'] + accidental;
}

static bool read_bar(Track *track, const char *bar, Problem *problem)
{
    for (bar += strspn(bar, " "); *bar; bar += strspn(bar, " ")) {
        const size_t length = strcspn(bar, " ");
        const int step = step_of(bar, length);
        if (step < 0)
            return FAIL(problem, "'%.*s' is not a note", (int)length, bar);
        if (track->step_count == MAX_STEPS)
            return FAIL(problem, "a track has more than %d steps", MAX_STEPS);
        track->steps[track->step_count++] = (uint8_t)step;
        bar += length;
    }
    return true;
}

bool tune_read(Tune *tune, const cJSON *json, Problem *problem)
{
    static const char *const wave_names[WAVE_COUNT] = {"square", "pulse", "triangle", "noise"};
    tune->step_ms = json_int(json, "step", 100);
    const cJSON *entry;
    cJSON_ArrayForEach (entry, json_member(json, "tracks")) {
        const int wave = name_index(wave_names, WAVE_COUNT, json_string(entry, "wave", ""));
        if (wave < 0 || tune->track_count == MAX_TRACKS)
            return FAIL(problem, "'%s' has no known wave, or is one track too many", entry->string);
        Track *track = &tune->tracks[tune->track_count++];
        *track = (Track){.wave = (Wave)wave,
                         .volume = json_int(entry, "volume", 50),
                         .decay_ms = json_int(entry, "decay", 0),
                         .bend = json_int(entry, "bend", 0)};
        const cJSON *bar;
        cJSON_ArrayForEach (bar, json_member(entry, "notes"))
            if (!read_bar(track, cJSON_IsString(bar) ? bar->valuestring : "?", problem))
                return false;
        if (track->step_count == 0)
            return FAIL(problem, "'%s' has no notes", entry->string);
        tune->step_count = max_int(tune->step_count, track->step_count);
    }
    return true;
}

static bool read_section(Songbook *book, const cJSON *section, bool loops, Problem *problem)
{
    const cJSON *entry;
    cJSON_ArrayForEach (entry, section) {
        book->tunes = reallocate(book->tunes, (size_t)book->count + 1, sizeof(Tune));
        Tune *tune = &book->tunes[book->count++];
        *tune = (Tune){.loops = loops};
        text_format(tune->name, sizeof tune->name, "%s", entry->string);
        if (!tune_read(tune, entry, problem))
            return false;
    }
    return true;
}

bool songbook_load(Songbook *book, Problem *problem)
{
    *book = (Songbook){0};
    cJSON *json = json_embedded("data/sound.json", problem);
    const bool loaded = json && read_section(book, json_member(json, "themes"), true, problem) &&
                        read_section(book, json_member(json, "effects"), false, problem);
    cJSON_Delete(json);
    return loaded;
}

void songbook_free(Songbook *book)
{
    free(book->tunes);
}

const Tune *songbook_find(const Songbook *book, const char *name)
{
    for (int i = 0; name && i < book->count; i++)
        if (strcmp(book->tunes[i].name, name) == 0)
            return &book->tunes[i];
    return NULL;
}
