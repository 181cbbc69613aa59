/* From whatever a model wrote to one short printable line. */
#pragma once

#include <stddef.h>

enum { TIDY_COLUMNS = 72 };

/* `out` may come out empty. */
void tidy_line(char *out, size_t size, const char *text);

/* The same, of what follows the model's thinking. */
void tidy_reply(char *out, size_t size, const char *reply);
