/* All that differs between systems and between versions of a library. `configure` finds which. */
#pragma once

#include <locale.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <time.h>

#ifdef HAVE_SYS_RANDOM_H
#include <sys/random.h> /* where macOS declares getentropy */
#endif

/* It also defines CURL_LIBRARY and AO_LIBRARY, the names by which those two are loaded. */

/* Nettle 4 always writes the whole digest, and takes no length. `sum` is an array. */
#ifdef NETTLE_DIGEST_TAKES_LENGTH
#define PLATFORM_DIGEST(function, context, sum) function(context, sizeof(sum), sum)
#else
#define PLATFORM_DIGEST(function, context, sum) function(context, sum)
#endif

static inline struct timespec platform_changed_at(const struct stat *status)
{
#ifdef HAVE_STRUCT_STAT_ST_MTIMESPEC
    return status->st_mtimespec;
#else
    return status->st_mtim;
#endif
}

/* To read and write. One in memory works with a full or read-only disk. */
static inline FILE *platform_open_scratch(void)
{
#ifdef HAVE_MEMFD_CREATE
    return fdopen(memfd_create("scratch", MFD_CLOEXEC), "w+");
#else
    return tmpfile();
#endif
}

/* Where `send` has no flag against SIGPIPE, the socket has an option. */
#ifndef MSG_NOSIGNAL
#define MSG_NOSIGNAL 0
#endif

static inline void platform_forgo_sigpipe(int socket)
{
#ifdef SO_NOSIGPIPE
    setsockopt(socket, SOL_SOCKET, SO_NOSIGPIPE, &(int){1}, sizeof(int));
#else
    (void)socket;
#endif
}

static inline void platform_use_utf8(void)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
}
