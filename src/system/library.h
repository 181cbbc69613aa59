/* Shared libraries that are loaded only when wanted. */
#pragma once

#include <dlfcn.h>
#include <stdbool.h>
#include <string.h>

/* Sets the function pointer at `pointer`. */
static inline bool library_find(void *library, const char *name, void *pointer)
{
    void *found = dlsym(library, name);
    memcpy(pointer, &found, sizeof found);
    return found;
}
