#pragma once

#include <cJSON.h>
#include <stdio.h>

/* Prints it on one line of standard output, and deletes it. */
static inline void print_json(cJSON *json)
{
    char *line = cJSON_PrintUnformatted(json);
    puts(line);
    cJSON_free(line);
    cJSON_Delete(json);
}
