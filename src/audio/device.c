#include "audio/device.h"

#include <stddef.h>

#ifdef HAVE_LIBAO
#include <ao/ao.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "audio/synth.h"
#include "system/library.h"

/* Loaded on the sound thread, since linking it would hold up the first frame. */

// clang-format off
#define AO_FUNCTIONS(X)                                                                   \
    X(initialize) X(shutdown) X(driver_id) X(default_driver_id) X(append_option)          \
    X(free_options) X(open_live) X(open_file) X(play) X(close)
// clang-format on

static struct {
#define DECLARE(name) __typeof__(ao_##name) *(name);
    AO_FUNCTIONS(DECLARE)
} ao;

static bool load_ao(void)
{
    /* Global, because its plug-ins call back into it. */
    void *library = dlopen(AO_LIBRARY, RTLD_LAZY | RTLD_GLOBAL);
    bool loaded = library;
#define LOAD(name) loaded = loaded && library_find(library, "ao_" #name, &ao.name);
    AO_FUNCTIONS(LOAD)
    return loaded;
}

static bool player_named_a_driver(void)
{
    const char *home = getenv("HOME");
    char path[1024];
    snprintf(path, sizeof path, "%s/.libao", home ? home : "");
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    bool named = false;
    for (char line[256]; !named && fgets(line, sizeof line, file);)
        named = strstr(line, "default_driver") == line + strspn(line, " \t");
    fclose(file);
    return named;
}

static Device *open_driver(int driver, ao_sample_format *format)
{
    if (driver < 0 || driver == ao.driver_id("null"))
        return NULL;
    ao_option *options = NULL;
    ao.append_option(&options, "quiet", "");
    ao.append_option(&options, "buffer_time", "35");
    Device *device = ao.open_live(driver, format, options);
    ao.free_options(options);
    return device;
}

/* Systems make ALSA libao's default even where PulseAudio or PipeWire has the card. */
static Device *open_output(ao_sample_format *format)
{
    Device *device = player_named_a_driver() ? NULL : open_driver(ao.driver_id("pulse"), format);
    return device ? device : open_driver(ao.default_driver_id(), format);
}

Device *device_open(const char *path)
{
    if (!load_ao())
        return NULL;
    ao.initialize();
    ao_sample_format format = {
        .bits = 16, .rate = SAMPLE_RATE, .channels = 1, .byte_format = AO_FMT_NATIVE};
    Device *device =
        path ? ao.open_file(ao.driver_id("raw"), path, true, &format, NULL) : open_output(&format);
    if (!device)
        ao.shutdown();
    return device;
}

void device_close(Device *device)
{
    ao.close(device);
    ao.shutdown();
}

bool device_play(Device *device, int16_t *samples, int count)
{
    return ao.play(device, (char *)samples, (uint_32)count * sizeof *samples);
}

#else

Device *device_open(const char *path)
{
    (void)path;
    return NULL;
}

void device_close(Device *device)
{
    (void)device;
}

bool device_play(Device *device, int16_t *samples, int count)
{
    (void)device, (void)samples, (void)count;
    return false;
}

#endif
