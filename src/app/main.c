#include <errno.h>
#include <string.h>

#include "app/check.h"
#include "app/loop.h"
#include "app/simulate.h"

static ExitStatus act(const Options *options, const Bestiary *bestiary)
{
    switch (options->action) {
    case ACTION_HELP:
        options_print_help(stdout);
        return EXIT_OK;
    case ACTION_VERSION:
        puts(PACKAGE " " PACKAGE_VERSION);
        return EXIT_OK;
    case ACTION_CHECK:
        return check_maps(options, bestiary);
    case ACTION_SIMULATE:
        return simulate(options, bestiary);
    case ACTION_PLAY:
        break;
    }
    return loop_play(options, bestiary);
}

int main(int argc, char *argv[])
{
    Options options;
    Problem problem;
    if (!options_parse(&options, argc, argv, &problem)) {
        complain(&problem);
        fputs("Try '" PACKAGE " --help'.\n", stderr);
        return EXIT_USAGE;
    }
    static Bestiary bestiary;
    if (!bestiary_load(&bestiary, &problem)) {
        complain(&problem);
        return EXIT_FAILED;
    }
    const ExitStatus status = act(&options, &bestiary);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        (void)FAIL(&problem, "cannot write the output: %s", strerror(errno));
        complain(&problem);
        return EXIT_FAILED;
    }
    return (int)status;
}
