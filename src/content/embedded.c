#include "content/embedded.h"

#include <string.h>

const EmbeddedFile *embedded_find(const char *prefix)
{
    for (int i = 0; i < embedded_file_count; i++)
        if (strncmp(embedded_files[i].path, prefix, strlen(prefix)) == 0)
            return &embedded_files[i];
    return NULL;
}
