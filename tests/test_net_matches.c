/* Whole games between computers, each on its own guess, through links that delay, stall and cut. */
#include <stdlib.h>

#include "support/network.h"

typedef struct {
    int matches, finished, stalls, cuts, hashes;
    int64_t ticks;
} Tally;

static void trouble(Member *guest, Rng *rng, Micros *stalled_until, Tally *tally)
{
    if (rng_below(rng, 30) == 0)
        relay_delay(guest->relay, rng_below(rng, 120) * MILLISECOND);
    if (rng_below(rng, 900) == 0) {
        *stalled_until = network.now + rng_below(rng, 1500) * MILLISECOND;
        tally->stalls++;
    }
    relay_stall(guest->relay, network.now < *stalled_until);
    if (rng_below(rng, 1500) == 0) {
        relay_cut(guest->relay, false);
        tally->cuts++;
    }
}

static void play_match(uint64_t seed, Tally *tally)
{
    static const ModeId modes[] = {MODE_DUEL,   MODE_VERSUS, MODE_QUEST, MODE_DUEL,
                                   MODE_VERSUS, MODE_SOLO,   MODE_WILDS, MODE_COURIER};
    /* SOAK plays each to its usual end. */
    const bool is_long = testing_soaks();
    Setup setup = mode_setup(modes[seed % COUNT_OF(modes)], seed);
    const Mode *mode = mode_get(setup.mode);
    Rng rng = {seed};
    setup.players = rng_between(&rng, 2, seating_most(mode));
    setup.computers = rng_below(&rng, seating_most(mode) - setup.players + 1);
    setup.room_limit = is_long || mode->is_timed ? setup.room_limit : 2;
    network_host(setup, NULL);
    for (int i = 1; i < setup.players; i++)
        network_join(testing_format("guest%d", i), CODE, PURPOSE_PLAY);
    Member *host = &network.members[0];
    host->autoplay.tick_limit = (is_long ? 1800 : 30) * TICKS_PER_SECOND;
    Micros stalled_until[MAX_PLAYERS] = {0};
    for (const Micros end = network.now + 7200 * SECOND; !host->autoplay.is_done; network_frame()) {
        assert_true(network.now < end);
        for (int i = 1; i < network.count; i++)
            trouble(&network.members[i], &rng, &stalled_until[i], tally);
    }
    for (int i = 1; i < network.count; i++)
        relay_stall(network.members[i].relay, false);
    assert_in_step();
    for (int i = 1; i < network.count; i++) {
        assert_string_equal(network.members[i].session->ending.text, "");
        assert_int_equal(network.members[i].session->mends, 0);
        tally->hashes += network.members[i].guest->hashes_matched;
    }
    assert_false(host->session->has_failed);
    tally->matches++;
    tally->finished += run_of(host)->status >= RUN_WON;
    tally->ticks += run_of(host)->ticks;
    if (is_long && run_of(host)->status < RUN_WON)
        print_message("seed %d, %s: not finished in %s\n", (int)seed, mode->title,
                      run_of(host)->map.id);
}

TEST(matches_end_with_equal_hashes_and_none_needed_mending)
{
    Tally tally = {0};
    for (uint64_t seed = 1; seed <= (testing_soaks() ? 100 : 16); seed++)
        play_match(seed, &tally);
    print_message("%d matches, %d to their end: %d ticks, %d stalls, %d cuts, %d hashes compared\n",
                  tally.matches, tally.finished, (int)tally.ticks, tally.stalls, tally.cuts,
                  tally.hashes);
    /* The short ones stop after half a minute; of the long, a few may stick at a boss. */
    assert_true(tally.finished >= (testing_soaks() ? tally.matches * 9 / 10 : 1));
    assert_true(tally.stalls > 0 && tally.cuts > 0 && tally.hashes > tally.matches);
}
