/* libFuzzer's way in. $FEEDER names the reader; build-aux/fuzz.sh builds and runs it. */
#include "../support/feed.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const char *name = getenv("FEEDER");
    for (int i = 0; name && i < FEEDERS; i++) {
        if (strcmp(feeders[i].name, name) == 0) {
            feeders[i].feed((const char *)bytes, length);
            return 0;
        }
    }
    abort();
}
