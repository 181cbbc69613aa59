/* Tunes rendered to samples. */
#include <dlfcn.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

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
    static const char *const names[] = {"dungeon", "cellar",  "barracks", "stair",     "forge",
                                        "cistern", "frost",   "rookery",  "clockwork", "crypt",
                                        "camp",    "puzzle",  "boss",     "town",      "wilds",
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

static void skip_without_libao(void)
{
#ifndef HAVE_LIBAO
    skip();
#endif
}

static void expect_samples(const char *path, int count)
{
    struct stat status = {0};
    for (int waited = 0; status.st_size < count * (off_t)sizeof(int16_t); waited++) {
        assert_true(waited < 2000);
        pty_sleep(10);
        stat(path, &status);
    }
}

TEST(an_effect_goes_through_the_thread_and_libao_to_a_file)
{
    skip_without_libao();
    const char *path = testing_format("%s/sound.raw", testing_folder());
    render_effect(songbook_find(songbook(), "victory"));
    enum { COMPARED = 4096 };
    SoundThread *sound = sound_thread_start(path);
    sound_thread_play(sound, "victory");
    expect_samples(path, COMPARED);
    sound_thread_stop(sound);

    static int16_t written[COMPARED];
    FILE *file = fopen(path, "rb");
    assert_int_equal(fread(written, sizeof(int16_t), COMPARED, file), COMPARED);
    fclose(file);
    assert_memory_equal(written, samples, sizeof written);
}

static void stop_sound(void *sound)
{
    sound_thread_stop(sound);
}

TEST(a_device_that_could_not_be_opened_is_tried_again)
{
    skip_without_libao();
    const char *folder = testing_format("%s/later", testing_folder());
    const char *path = testing_format("%s/sound.raw", folder);
    SoundThread *sound = sound_thread_start(path);
    testing_defer(stop_sound, sound);
    sound_thread_set_theme(sound, "town");
    pty_sleep(300);
    assert_int_equal(mkdir(folder, 0700), 0);
    expect_samples(path, 1);
}

static int sound_server;

static void close_sound_server(void *unused)
{
    (void)unused;
    close(sound_server);
}

/* Plays beside a socket that stands for the desktop's sound server. Every test's game believes
 * that it is reached over ssh. */
static Pty *play_on_desktop(const char *arguments)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_format(address.sun_path, sizeof address.sun_path, "%s/pulse", testing_folder());
    sound_server = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    testing_defer(close_sound_server, NULL);
    assert_int_equal(bind(sound_server, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(sound_server, 1), 0);
    /* ALSA gets no devices, so it cannot be what calls. */
    return pty_map((PtyOptions){.env = {testing_format("PULSE_SERVER=unix:%s", address.sun_path),
                                        "ALSA_CONFIG_PATH=/dev/null"}},
                   "1$", arguments);
}

static bool server_is_called(int milliseconds)
{
    return poll(&(struct pollfd){.fd = sound_server, .events = POLLIN}, 1, milliseconds) > 0;
}

TEST(the_desktops_sound_server_comes_before_the_systems_default)
{
    skip_without_libao();
    if (!dlopen("libpulse-simple.so.0", RTLD_LAZY))
        skip();
    play_on_desktop("--sound on");
    assert_true(server_is_called(10000));
}

TEST(a_driver_that_the_player_named_comes_before_the_sound_server)
{
    testing_write(".libao", "# mine\ndefault_driver=null\n");
    play_on_desktop("--sound on");
    assert_false(server_is_called(700));
}

TEST(over_ssh_neither_keys_nor_options_open_the_hosts_device)
{
    testing_write(".libao", "default_driver=pulse\n");
    Pty *pty = play_on_desktop("");
    pty_send(pty, "m");
    pty_expect(pty, "over ssh");
    for (const char *key = "ndpo"; *key; key++) {
        pty_watch(pty, 100);
        pty_send(pty, testing_format("%c", *key));
    }
    pty_expect(pty, "OPTIONS");
    pty_send(pty, "\033[A\033[A\033[A\033[A\033[A\r");
    pty_expect(pty, "--sound on");
    pty_expect(pty, "< off >");
    for (const char *key = "\033p"; *key; key++) {
        pty_watch(pty, 300);
        pty_send(pty, testing_format("%c", *key));
    }
    pty_expect_gone(pty, "PAUSED");
    assert_false(server_is_called(700));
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
