#include "testing.h"

#include <ftw.h>
#include <stdlib.h>

enum { MAX_TESTS = 128 };

typedef struct {
    void (*run)(void *);
    void *argument;
} Cleanup;

static struct CMUnitTest tests[MAX_TESTS];
static size_t test_count;
static Cleanup *cleanups;
static size_t cleanup_count;
static char *folder;

static int clean_up(void **state)
{
    (void)state;
    while (cleanup_count > 0) {
        const Cleanup cleanup = cleanups[--cleanup_count];
        cleanup.run(cleanup.argument);
    }
    folder = NULL;
    return 0;
}

void testing_enter(const char *name, CMUnitTestFunction test)
{
    if (test_count == MAX_TESTS)
        abort();
    tests[test_count++] =
        (struct CMUnitTest){.name = name, .test_func = test, .teardown_func = clean_up};
}

void testing_defer(void (*cleanup)(void *), void *argument)
{
    cleanups = reallocate(cleanups, cleanup_count + 1, sizeof(Cleanup));
    cleanups[cleanup_count++] = (Cleanup){cleanup, argument};
}

char *testing_format(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    assert_true(length >= 0);
    testing_defer(free, text);
    return text;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_folder(void *path)
{
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *testing_folder(void)
{
    if (!folder) {
        folder = testing_format("%s", "/tmp/hookshot-test-XXXXXX");
        assert_non_null(mkdtemp(folder));
        testing_defer(remove_folder, folder);
    }
    return folder;
}

const char *testing_write(const char *name, const char *text)
{
    const char *path = testing_format("%s/%s", testing_folder(), name);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
    return path;
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("expected \"%s\" in:\n%s", part, text);
}

/* An argument picks tests by a pattern such as "*lava*". */
int main(int argc, char *argv[])
{
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL) != 0;
}
