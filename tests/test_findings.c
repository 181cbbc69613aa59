/* What the fuzzers found: each file of tests/fuzz/findings/ once crashed the reader it is named
 * for, or is what its fuzzer starts from. Those that say "refused" must be, and the rest must play.
 */
#include "support/feed.h"
#include "support/home.h"

TEST(no_finding_comes_back)
{
    home_enter();
    int count = 0;
    Path folder;
    text_format(folder.text, PATH_SIZE, "%s/tests/fuzz/findings", getenv("TOP"));
    for (const Feeder *feeder = feeders; feeder < feeders + FEEDERS; feeder++) {
        glob_t found = files_newest(&folder, testing_format("%s-*", feeder->name));
        for (size_t i = 0; i < found.gl_pathc; i++, count++) {
            Path path;
            Problem problem;
            Bytes bytes = {0};
            text_format(path.text, PATH_SIZE, "%s", found.gl_pathv[i]);
            assert_true(files_read(&path, &bytes, &problem));
            const bool is_bad = strstr(strrchr(path.text, '/'), "refused");
            if (feeder->feed(bytes.data, bytes.length) == is_bad)
                fail_msg("%s", path.text);
            bytes_free(&bytes);
        }
        globfree(&found);
    }
    assert_true(count > 0);
}
