#include <errno.h>
#include <string.h>

#include "app/check.h"
#include "app/loop.h"
#include "app/simulate.h"
#include "modes/mode.h"
#include "store/records.h"

static ExitStatus print_scores(void)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        HighScore entries[SCORES_KEPT];
        Problem news;
        const int count = scores_read(mode_get(mode)->id, entries, &news);
        if (*news.text)
            complain(&news);
        if (*news.text && count == 0)
            return EXIT_FAILED;
        printf("%s\n%s\n", mode_get(mode)->title,
               count ? " #  score name         date         time     seed" : "  no scores yet");
        for (int i = 0; i < count; i++) {
            char row[128];
            scores_describe(row, sizeof row, i + 1, &entries[i]);
            puts(row);
        }
    }
    return EXIT_OK;
}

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
    case ACTION_SCORES:
        return print_scores();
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
