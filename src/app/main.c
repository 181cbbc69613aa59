#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/check.h"
#include "app/flags.h"
#include "app/loop.h"
#include "app/simulate.h"
#include "level/map_writer.h"
#include "modes/mode.h"
#include "modes/puzzle/generator.h"
#include "modes/wilds/caves.h"
#include "store/scores.h"
#include "store/waiting_scores.h"

static ExitStatus print_scores(const char *profile)
{
    waiting_scores_enter(profile, profile_score_name(profile));
    ScoreTable tables[MAX_SCORE_TABLES];
    Problem news;
    cJSON *scores = scores_load(&news);
    const int table_count = scores_list_tables(scores, tables);
    if (*news.text)
        complain(&news);
    const bool is_damaged = *news.text;
    int printed = 0;
    for (const ScoreTable *table = tables; table < tables + table_count; table++) {
        HighScore entries[SCORES_KEPT];
        const int count = scores_in(scores, table->key, entries);
        printed += count;
        printf("%s\n%s\n", table->title,
               count ? " #  score name         date         time     seed" : "  no scores yet");
        for (int i = 0; i < count; i++) {
            char row[256];
            scores_describe(row, sizeof row, i + 1, &entries[i]);
            puts(row);
        }
    }
    cJSON_Delete(scores);
    return is_damaged && !printed ? EXIT_FAILED : EXIT_OK;
}

static ExitStatus print_generated(const Options *options, const Bestiary *bestiary)
{
    Map *map = allocate(1, sizeof(Map));
    if (options->task == TASK_GENERATE_PUZZLE)
        generator_make(map, options->grade, options->launch.setup.seed);
    else
        caves_make_floor(map,
                         &(FloorRequest){options->launch.setup.seed, options->depth,
                                         &biomes[(options->depth - 1) / FLOORS_PER_CAVE % CAVES],
                                         MAP_END, .may_have_vault = false},
                         bestiary);
    Bytes text = {0};
    map_write(&text, map, bestiary);
    fputs(text.data, stdout);
    bytes_free(&text);
    free(map);
    return EXIT_OK;
}

static ExitStatus act(const Options *options, const Bestiary *bestiary)
{
    switch (options->task) {
    case TASK_HELP:
        flags_print_help(stdout);
        return EXIT_OK;
    case TASK_VERSION:
        puts(PACKAGE " " PACKAGE_VERSION);
        return EXIT_OK;
    case TASK_CHECK:
        return check_maps(options, bestiary);
    case TASK_SCORES:
        return print_scores(options->launch.profile);
    case TASK_GENERATE:
    case TASK_GENERATE_PUZZLE:
        return print_generated(options, bestiary);
    case TASK_SIMULATE:
        return simulate(options, bestiary);
    case TASK_PLAY:
        break;
    }
    return loop_play(options, bestiary);
}

int main(int argc, char *argv[])
{
    Options options;
    Problem problem;
    static Bestiary bestiary;
    if (!bestiary_load(&bestiary, &problem)) {
        complain(&problem);
        return EXIT_FAILED;
    }
    if (!options_parse(&options, argc, argv, &bestiary, &problem)) {
        complain(&problem);
        fputs("Try '" PACKAGE " --help'.\n", stderr);
        return EXIT_USAGE;
    }
    const ExitStatus status = act(&options, &bestiary);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        (void)FAIL(&problem, "cannot write the output: %s", strerror(errno));
        complain(&problem);
        return EXIT_FAILED;
    }
    return (int)status;
}
