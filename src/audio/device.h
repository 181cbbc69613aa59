/* The sound device, through libao. Built without it, there is never a device. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct ao_device Device;

/* The system's output, or a file of raw samples if `path` is not NULL. NULL if there is none. */
Device *device_open(const char *path);
void device_close(Device *device);

/* Blocks while the device's buffer is full. False if the device has gone. */
bool device_play(Device *device, int16_t *samples, int count);
