#include "ui/modes/run_story.h"

#include "base/bytes.h"
#include "modes/wilds/biomes.h"
#include "modes/wilds/chronicle.h"

enum { RELICS_NAMED = 3 };

static void tell_route(Bytes *out, const Game *game)
{
    const WildsState *wilds = &game->run.state.wilds;
    const char *joint = " took on";
    bytes_append_text(out, game_kind(game, FIRST_PLAYER)->name);
    for (int place = 100; place > 0; place /= 10) {
        const int cave = wilds->chronicle.route / place % 10 - 1;
        if (cave < 0 || cave >= CAVES)
            continue;
        bytes_format(out, "%s the %s", joint, biomes[cave].name);
        const Bestiary *bestiary = game->ai.bestiary;
        if (wilds->cleared >> cave & 1)
            bytes_format(out, " and felled the %s",
                         bestiary->kinds[bestiary_find(bestiary, biomes[cave].boss)].name);
        joint = "; then";
    }
    bytes_append_text(out, wilds->chronicle.route ? ". " : " set out. ");
}

/* Those of the school that she has most of. */
static void tell_relics(Bytes *out, const WildsState *wilds)
{
    int counts[SCHOOL_COUNT] = {0};
    School best = SCHOOL_CHAIN;
    int all = 0;
    for (Goods relic = 0; relic < RELIC_COUNT; relic++) {
        const School school = goods_kinds[relic].school;
        all += goods_holds(wilds, relic);
        if (goods_holds(wilds, relic) && ++counts[school] > counts[best])
            best = school;
    }
    if (all == 0)
        return;
    const int named = min_int(counts[best], RELICS_NAMED);
    bytes_append_text(out, "She put her trust in the ");
    for (Goods relic = 0, told = 0; (int)told < named; relic++)
        if (goods_holds(wilds, relic) && goods_kinds[relic].school == best)
            bytes_format(out, "%s%s",
                         told++ == 0          ? ""
                         : (int)told == named ? " and "
                                              : ", ",
                         goods_kinds[relic].name);
    if (all > named)
        bytes_format(out, ", and had %d other relic%s", all - named, text_plural(all - named));
    bytes_append_text(out, ". ");
}

static void tell_deeds(Bytes *out, const Chronicle *chronicle)
{
    bytes_format(out, "She beat %d foe%s", chronicle->foes_beaten,
                 text_plural(chronicle->foes_beaten));
    if (chronicle->secrets)
        bytes_format(out, "%s found %d secret room%s",
                     chronicle->vaults || chronicle->lives_given ? "," : " and", chronicle->secrets,
                     text_plural(chronicle->secrets));
    if (chronicle->vaults)
        bytes_format(out, "%s solved %d vault%s", chronicle->lives_given ? "," : " and",
                     chronicle->vaults, text_plural(chronicle->vaults));
    if (chronicle->lives_given)
        bytes_format(out, " and gave %d %s at shrines", chronicle->lives_given,
                     chronicle->lives_given == 1 ? "life" : "lives");
    bytes_append_text(out, ". ");
}

static void tell_fate(Bytes *out, const Game *game)
{
    const Run *run = &game->run;
    const Bestiary *bestiary = game->ai.bestiary;
    int lives;
    const KindId worst =
        bestiary_by_page(bestiary, chronicle_worst_foe(&run->state.wilds.chronicle, &lives));
    if (worst != NO_KIND && lives > 1)
        bytes_format(out, "She lost %d lives to the %s. ", lives, bestiary->kinds[worst].name);
    if (run->status == RUN_WON && run->state.wilds.cleared == (1 << CAVES) - 1) {
        bytes_append_text(out, "Three caves lie quiet, and the Wilds with them.");
        return;
    }
    bytes_format(out, run->state.wilds.depth ? "It ended at depth %d" : "It ended above ground",
                 run->state.wilds.depth);
    if (run->status == RUN_LOST && !run_has_hero(run))
        bytes_format(out, ". Cause of death: %s", run->fate);
    bytes_append_text(out, ".");
}

void run_story_tell(const Game *game, char *text, size_t size)
{
    Bytes story = {0};
    tell_route(&story, game);
    tell_relics(&story, &game->run.state.wilds);
    tell_deeds(&story, &game->run.state.wilds.chronicle);
    tell_fate(&story, game);
    text_format(text, size, "%s", story.data);
    bytes_free(&story);
}
