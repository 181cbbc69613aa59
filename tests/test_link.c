/* Pacing, against a model of a link. No real time passes. */
#include "support/testing.h"
#include "term/link.h"

enum { SECONDS = 20, MOST_FRAMES = SECONDS * 60 };

typedef struct {
    int frames;
    Micros worst_delay;
    Strain strain; /* the worst */
    int direct_frames;
} Outcome;

/* Offers a frame each tick, thinned as the game thins them. */
static Outcome drive_offering(int bytes_per_second, Micros round_trip, bool direct)
{
    static const int frame_bytes[] = {
        [STRAIN_NONE] = 200, [STRAIN_SOME] = 160, [STRAIN_HEAVY] = 60};
    static Link link;
    static Micros replies[MOST_FRAMES];
    link = (Link){.colors.is_offered = direct};
    link_reset(&link, 0);
    link_fence_passed(&link);
    Outcome outcome = {0};
    int answered = 0;
    Micros wire_free = 0;
    for (Micros now = 0; now < SECONDS * SECOND; now += MILLISECOND) {
        for (; answered < outcome.frames && replies[answered] <= now; answered++)
            link_reply(&link, now);
        assert_true(now < link_stall_time(&link));
        if (now % (17 * MILLISECOND) != 0 || link_next_frame(&link, false, now) > now)
            continue;
        const int bytes = frame_bytes[link_strain(&link, now)] * (link.colors.is_direct ? 8 : 1);
        outcome.direct_frames += link.colors.is_direct;
        outcome.strain = link.strain > outcome.strain ? link.strain : outcome.strain;
        wire_free = clock_later(wire_free, now) + bytes * SECOND / bytes_per_second;
        assert_true(link_mark(&link, (size_t)bytes, now));
        link_frame_sent(&link, now);
        replies[outcome.frames++] = wire_free + round_trip;
        if (now > 2 * SECOND)
            outcome.worst_delay = clock_later(outcome.worst_delay, wire_free - now);
    }
    return outcome;
}

static Outcome drive(int bytes_per_second, Micros round_trip)
{
    return drive_offering(bytes_per_second, round_trip, false);
}

TEST(colour_gives_way_before_the_frame_rate)
{
    const Outcome fast = drive_offering(1000000, 150 * MILLISECOND, true);
    assert_true(fast.direct_frames > MOST_FRAMES * 95 / 100);
    const Outcome slow = drive_offering(30000, 0, true);
    assert_in_range(slow.direct_frames, 1, SECONDS);
    assert_true(slow.frames > fast.frames * 97 / 100);
    assert_int_equal(slow.strain, STRAIN_NONE);
}

TEST(a_long_round_trip_drops_no_frames)
{
    const Outcome outcome = drive(1000000, 150 * MILLISECOND);
    assert_int_equal(outcome.frames, SECONDS * 1000 / 17 + 1);
    assert_int_equal(outcome.strain, STRAIN_NONE);
}

TEST(frames_never_queue_up_on_a_slow_link)
{
    assert_true(drive(4000, 0).worst_delay < 150 * MILLISECOND);
    assert_true(drive(4000, 150 * MILLISECOND).worst_delay < 200 * MILLISECOND);
    assert_true(drive(4000, 0).frames > SECONDS * 10);
}

TEST(a_link_that_crawled_is_not_tried_in_24_bits_however_calm_it_gets)
{
    static Link link = {.colors.is_offered = true};
    link_reset(&link, 0);
    link_fence_passed(&link);
    for (int i = 0; i < 8; i++)
        link_mark(&link, LINK_MARKER_SPACING, 0);
    for (int i = 0; i < 8; i++)
        link_reply(&link, i * 128 * MILLISECOND);
    for (Micros now = 2 * SECOND; now < 600 * SECOND; now += SECOND) {
        link_mark(&link, 10, now);
        link_reply(&link, now);
    }
    assert_int_equal(link.strain, STRAIN_NONE);
    assert_false(link.colors.is_direct);
}

TEST(silence_is_a_stall_only_from_a_terminal_that_has_answered)
{
    static Link link;
    link_reset(&link, 0);
    link_fence_passed(&link);
    link_mark(&link, 10, 0);
    assert_int_equal(link_stall_time(&link), MICROS_NEVER);
    assert_true(link_is_mute(&link, 5 * SECOND));
    assert_true(link_next_frame(&link, false, 5 * SECOND) <= 5 * SECOND);

    link_reply(&link, 10 * MILLISECOND);
    link_mark(&link, 10, SECOND);
    assert_int_equal(link_stall_time(&link), 2 * SECOND + 10 * MILLISECOND);
    assert_int_equal(link_next_frame(&link, true, 2 * SECOND), MICROS_NEVER);
}

TEST(replies_from_before_a_reset_are_not_counted)
{
    static Link link;
    link_reset(&link, 0);
    link_mark(&link, 10, 0);
    link_reply(&link, 1);
    assert_int_equal(link.pending, 1);
    link_fence_passed(&link);
    link_reply(&link, 2);
    assert_int_equal(link.pending, 0);
}

/* Whether 24 bits survive two hold-ups of 100 ms, after a first frame that took `first_took`. */
static bool stays_direct(Micros first_took)
{
    Link link = {.colors = {.is_offered = true, .is_direct = true}};
    link_reset(&link, 0);
    link_fence_passed(&link);
    link_mark(&link, 7, 0);
    link_reply(&link, MILLISECOND);
    link_mark(&link, 100000, SECOND);
    link_reply(&link, SECOND + first_took);
    for (Micros now = 5 * SECOND; now < 6 * SECOND; now += SECOND / 2) {
        link_mark(&link, 2000, now);
        link_reply(&link, now + 100 * MILLISECOND);
    }
    return link.colors.is_direct;
}

TEST(a_busy_terminal_on_a_link_that_has_proved_fast_keeps_its_colours)
{
    assert_true(stays_direct(30 * MILLISECOND));
    assert_false(stays_direct(900 * MILLISECOND));
}
