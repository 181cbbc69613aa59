/* Tunes rendered to samples. */
#include <stdlib.h>
#include <sys/stat.h>

#include "audio/event_sounds.h"
#include "audio/sound_thread.h"
#include "audio/synth.h"
#include "support/play.h"
#include "support/pty.h"

static int16_t samples[SAMPLE_RATE * 3];

static void free_book(void *book)
{
    songbook_free(book);
}

static const Songbook *songbook(void)
{
    static Songbook book;
    Problem problem;
    testing_defer(free_book, &book);
    if (!songbook_load(&book, &problem))
        fail_msg("%s", problem.text);
    return &book;
}

static const Tune *tune_of(const char *wave, const char *notes, Problem *problem)
{
    static Tune tune;
    tune = (Tune){0};
    cJSON *json = cJSON_Parse(testing_format(
        "{\"step\":500,\"tracks\":{\"a\":{\"wave\":\"%s\",\"notes\":[\"%s\"]}}}", wave, notes));
    const bool read = tune_read(&tune, json, problem);
    cJSON_Delete(json);
    return read ? &tune : NULL;
}

/* Returns how many samples it lasts, to the hundred. */
static int render_effect(const Tune *tune)
{
    Synth synth = {0};
    synth_play(&synth, tune);
    int count = 0;
    for (; !synth_is_silent(&synth); count += 100) {
        assert_true(count + 100 <= COUNT_OF(samples));
        synth_render(&synth, samples + count, 100);
    }
    return count;
}

static int peak_of(const int16_t *from, int count)
{
    int peak = 0;
    for (int i = 0; i < count; i++)
        peak = max_int(peak, abs(from[i]));
    return peak;
}

TEST(notes_have_their_pitch_and_length)
{
    static const struct {
        const char *wave, *notes;
        int hertz;
    } cases[] = {{"square", "A4 -", 440},
                 {"triangle", "A2 -", 110},
                 {"pulse", "C#5 -", 554},
                 {"square", "Bb3 -", 233}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Problem problem;
        assert_in_range(render_effect(tune_of(cases[i].wave, cases[i].notes, &problem)),
                        SAMPLE_RATE, SAMPLE_RATE + 400);
        int rises = 0;
        for (int at = 1; at < SAMPLE_RATE; at++)
            rises += samples[at - 1] <= 0 && samples[at] > 0;
        assert_in_range(rises, cases[i].hertz - 1, cases[i].hertz + 1);
    }
}

TEST(a_rest_is_silent_and_a_wrong_note_is_named)
{
    Problem problem;
    render_effect(tune_of("square", "A4 .", &problem));
    assert_int_equal(peak_of(samples + SAMPLE_RATE * 6 / 10, 1000), 0);
    assert_null(tune_of("square", "A4 H2", &problem));
    assert_string_equal(problem.text, "'H2' is not a note");
}

TEST(the_themes_have_melody_bass_and_percussion_for_half_a_minute)
{
    static const char *const names[] = {"dungeon", "boss",    "town",   "wilds",
                                        "siege",   "courier", "cave-in"};
    const Songbook *book = songbook();
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Tune *theme = songbook_find(book, names[i]);
        assert_true(theme->loops && theme->step_count * theme->step_ms >= 30000);
        int noisy = 0;
        for (int track = 0; track < theme->track_count; track++) {
            noisy += theme->tracks[track].wave == WAVE_NOISE;
            assert_int_equal(theme->step_count % theme->tracks[track].step_count, 0);
        }
        assert_true(noisy >= 1 && theme->track_count - noisy >= 2);
    }
}

TEST(every_effect_sounds_at_once_and_nothing_clips_even_all_together)
{
    const Songbook *book = songbook();
    for (const Tune *tune = book->tunes; tune < book->tunes + book->count; tune++) {
        int volume = 0;
        for (int track = 0; track < tune->track_count; track++)
            volume += tune->tracks[track].volume;
        assert_in_range(volume, 1, 100);
        Synth synth = {0};
        synth_set_theme(&synth, songbook_find(book, "boss"));
        for (int i = 0; i < SYNTH_EFFECTS; i++)
            synth_play(&synth, tune);
        synth_render(&synth, samples, SAMPLE_RATE);
        assert_in_range(peak_of(samples, SAMPLE_RATE), 3000, 32000);
        if (!tune->loops && render_effect(tune))
            assert_true(peak_of(samples, SAMPLE_RATE / 100) > 300);
    }
}

TEST(a_boss_and_an_exit_have_their_tunes)
{
    const Songbook *book = songbook();
    play("1=m", "");
    assert_string_equal(music_for_room(&game->run), "boss");

    play("1A", "d");
    assert_non_null(
        songbook_find(book, sound_for_event(&game->run, &(Event){.type = EVENT_EXIT_TAKEN})));
}

TEST(an_effect_goes_through_the_thread_and_libao_to_a_file)
{
#ifndef HAVE_LIBAO
    skip();
#endif
    const char *path = testing_format("%s/sound.raw", testing_folder());
    render_effect(songbook_find(songbook(), "victory"));
    enum { COMPARED = 4096 };
    SoundThread *sound = sound_thread_start(path);
    sound_thread_play(sound, "victory");
    struct stat status = {0};
    for (int waited = 0; waited < 2000 && status.st_size < (off_t)(COMPARED * sizeof(int16_t));
         waited++) {
        pty_sleep(10);
        stat(path, &status);
    }
    sound_thread_stop(sound);

    static int16_t written[COMPARED];
    FILE *file = fopen(path, "rb");
    assert_int_equal(fread(written, sizeof(int16_t), COMPARED, file), COMPARED);
    fclose(file);
    assert_memory_equal(written, samples, sizeof written);
}

TEST(with_no_device_the_game_is_silent_and_prints_nothing)
{
    testing_write(".libao", "default_driver=alsa\ndev=no-such-device\n");
    Pty *pty = pty_map((PtyOptions){.env = {"ASAN_OPTIONS=detect_leaks=0"}}, "1$", "--sound on");
    pty_send(pty, "dm");
    pty_expect(pty, "Music");
    pty_watch(pty, 300);
    pty_quit(pty);
    assert_true(!strstr(pty_output(pty), "ALSA") && !strstr(pty_output(pty), "ao_"));
}

TEST(the_bell_rings_for_a_lost_life_only_if_asked)
{
    for (int bell = 0; bell < 2; bell++) {
        Pty *pty = pty_map((PtyOptions){0}, "1*", bell ? "--sound bell" : "");
        pty_send(pty, "d");
        pty_expect(pty, "-1 * bomb");
        pty_watch(pty, 200);
        assert_int_equal(strchr(pty_output(pty), '\a') != NULL, bell);
    }
}
