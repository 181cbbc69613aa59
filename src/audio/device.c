#include "audio/device.h"

#include <stddef.h>

#ifdef HAVE_LIBAO
#include <ao/ao.h>

#include "audio/synth.h"

Device *device_open(const char *path)
{
    ao_initialize();
    ao_sample_format format = {
        .bits = 16, .rate = SAMPLE_RATE, .channels = 1, .byte_format = AO_FMT_NATIVE};
    ao_option *options = NULL;
    ao_append_option(&options, "quiet", "");
    ao_append_option(&options, "buffer_time", "35");
    const int driver = path ? ao_driver_id("raw") : ao_default_driver_id();
    Device *device = NULL;
    if (path)
        device = ao_open_file(driver, path, true, &format, NULL);
    else if (driver >= 0 && driver != ao_driver_id("null"))
        device = ao_open_live(driver, &format, options);
    ao_free_options(options);
    if (!device)
        ao_shutdown();
    return device;
}

void device_close(Device *device)
{
    ao_close(device);
    ao_shutdown();
}

bool device_play(Device *device, int16_t *samples, int count)
{
    return ao_play(device, (char *)samples, (uint_32)count * sizeof *samples);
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
