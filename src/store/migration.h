/* Brings what an earlier release stored up to today's format. docs/files.md lists the formats. */
#pragma once

#include <cJSON.h>

enum { STORED_FORMAT = 2 };

/* Takes the `data` of any stored file, however wrong; the readers check it afterwards. */
void migrate(cJSON *data, int format);
