/* libFuzzer's way in. $FEEDER names the reader; build-aux/fuzz.sh builds and runs it. */
#include <string.h>

#include <ctype.h>
#include <stdio.h>

#include "../support/feed.h"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses the names.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t capacity, unsigned seed);
// NOLINTEND(readability-identifier-naming)

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    /* Most are played only briefly. Which they are depends on the bytes, so a finding repeats. */
    enum { ONE_AT_LENGTH_IN = 64 };
    size_t sum = 0;
    for (size_t i = 0; i < length; i++)
        sum += bytes[i];
    feed_is_brief = sum % ONE_AT_LENGTH_IN != 0;
    const char *name = getenv("FEEDER");
    for (int i = 0; name && i < FEEDERS; i++) {
        if (strcmp(feeders[i].name, name) == 0) {
            feeders[i].feed((const char *)bytes, length);
            return 0;
        }
    }
    abort();
}

/* Changed at random, JSON seldom parses. So most changes give one number another value. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t capacity, unsigned seed)
{
    static const int edges[] = {0,        1,         2,          3,        6,    15,
                                20,       99,        255,        1000,     4096, 1000000,
                                10000000, 500000000, 1000000000, INT32_MAX};
    Rng rng = {seed};
    size_t start = length ? rng_next(&rng) % length : 0;
    while (start < length && !isdigit(bytes[start]))
        start++;
    size_t end = start;
    while (end < length && isdigit(bytes[end]))
        end++;
    char number[16];
    const size_t size =
        (size_t)snprintf(number, sizeof number, "%s%d", rng_percent(&rng, 10) ? "-" : "",
                         edges[seed % COUNT_OF(edges)]);
    if (start == end || length + size > capacity || rng_percent(&rng, 30))
        return LLVMFuzzerMutate(bytes, length, capacity);
    memmove(bytes + start + size, bytes + end, length - end);
    memcpy(bytes + start, number, size);
    return length + size - (end - start);
}
