/* Plays the synthesiser on a thread of its own. No call here waits for the device. */
#pragma once

typedef struct SoundThread SoundThread;

/* `path` is as for `device_open`. Until it is closed, standard error is thrown away: sound
 * libraries write their troubles there, which would be over the game. */
SoundThread *sound_thread_start(const char *path);
void sound_thread_stop(SoundThread *sound);

/* Names must last as long as the program. A NULL theme is silence. */
void sound_thread_set_theme(SoundThread *sound, const char *theme);
void sound_thread_play(SoundThread *sound, const char *effect);
