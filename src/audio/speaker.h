/* Plays the synthesiser on a thread of its own. No call here waits for the device. */
#pragma once

typedef struct Speaker Speaker;

/* `path` is as for `device_open`. Until it is closed, standard error is thrown away: sound
 * libraries write their troubles there, which would be over the game. */
Speaker *speaker_open(const char *path);
void speaker_close(Speaker *speaker);

/* Names must last as long as the program. A NULL theme is silence. */
void speaker_set_theme(Speaker *speaker, const char *theme);
void speaker_play(Speaker *speaker, const char *effect);
