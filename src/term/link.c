#include "term/link.h"

#include "base/util.h"

static const Micros queue_allowance = 40 * MILLISECOND;
static const Micros late = 70 * MILLISECOND;
static const Micros strain_interval = 200 * MILLISECOND;
static const Micros too_old = 500 * MILLISECOND;
static const Micros stall = SECOND;
static const Micros longest_round_trip = 750 * MILLISECOND; /* assumed until one is measured */
static const Micros burst = 20 * MILLISECOND; /* replies this close were held up together */
static const Micros busy_terminal = 250 * MILLISECOND;
static const Micros first_retry = 4 * SECOND;

enum { CALM_REPLIES_FOR_DIRECT = 4, MOST_DOUBLINGS = 8, MOST_HOLD_UPS = 3 };
enum { LARGE_FRAME = 16000, AMPLE_BYTES_PER_SECOND = 500000 };
enum { CALM_REPLIES_TO_EASE = 80, SMALL_FRAME = 160, UNANSWERED_LIMIT = 64 };

void link_reset(Link *link, Micros now)
{
    *link = (Link){.fenced = true,
                   .opened_at = now,
                   .strain = link->strain,
                   .colors = link->colors,
                   .ever_slow = link->ever_slow};
}

void link_fence_passed(Link *link)
{
    link->fenced = false;
}

bool link_mark(Link *link, size_t bytes, Micros now)
{
    if (link->pending == (link->answering ? LINK_MAX_MARKERS : UNANSWERED_LIMIT))
        return false;
    const size_t before = link->newest.sent_at == now ? link->newest.backlog : 0;
    link->newest = (Marker){now, link->pending == 0 && bytes <= SMALL_FRAME, before + bytes};
    link->markers[(link->oldest + link->pending) % LINK_MAX_MARKERS] = link->newest;
    link->pending++;
    return true;
}

/* One hold-up may be a busy terminal; two running, or in a second, are a slow link. */
static void judge_colors(Link *link, Micros lateness, Micros now)
{
    ColorBudget *colors = &link->colors;
    if (lateness <= (colors->is_ample ? busy_terminal : queue_allowance)) {
        colors->hold_ups = 0;
        colors->is_direct |= colors->is_offered && now >= colors->retry_at &&
                             link->strain == STRAIN_NONE &&
                             link->calm_replies >= CALM_REPLIES_FOR_DIRECT;
        return;
    }
    if (colors->late_at && now - colors->late_at < burst)
        return;
    const bool is_slow =
        colors->hold_ups > 0 || (colors->late_at && now - colors->late_at < SECOND);
    colors->late_at = now;
    colors->hold_ups++;
    if (!is_slow)
        return;
    colors->is_ample = false;
    if (colors->is_direct) {
        colors->is_direct = false;
        colors->failures = min_int(colors->failures + 1, MOST_DOUBLINGS);
        colors->excused_until = MICROS_NEVER;
    }
    /* On a link this slow, each new try would freeze the picture for seconds. */
    const bool gives_up = (colors->hold_ups > MOST_HOLD_UPS && lateness > too_old) ||
                          colors->retry_at == MICROS_NEVER;
    colors->retry_at = gives_up ? MICROS_NEVER : now + (first_retry << colors->failures);
}

static void judge_strain(Link *link, Micros lateness, Micros now)
{
    if (lateness <= late) {
        if (++link->calm_replies >= CALM_REPLIES_TO_EASE && link->strain > STRAIN_NONE) {
            link->strain--;
            link->calm_replies = 0;
        }
        return;
    }
    link->calm_replies = 0;
    if (link->strain < STRAIN_HEAVY && now - link->strained_at >= strain_interval) {
        link->strain++;
        link->strained_at = now;
        link->ever_slow |= link->strain == STRAIN_HEAVY;
    }
}

void link_reply(Link *link, Micros now)
{
    if (link->fenced || link->pending == 0)
        return;
    const Marker marker = link->markers[link->oldest];
    link->oldest = (link->oldest + 1) % LINK_MAX_MARKERS;
    link->pending--;

    const Micros taken = now - marker.sent_at;
    if (!link->answering || taken < link->round_trip)
        link->round_trip = taken;
    else if (marker.measures_round_trip && taken < stall)
        link->round_trip += (taken - link->round_trip) / 16;
    link->answering = true;
    link->replied_at = now;
    const Micros lateness = taken - link->round_trip;
    link->colors.is_ample |= marker.backlog >= LARGE_FRAME && lateness > 0 &&
                             lateness * AMPLE_BYTES_PER_SECOND <= (Micros)marker.backlog * SECOND;
    judge_colors(link, lateness, now);
    if (!link->colors.is_direct && marker.sent_at >= link->colors.excused_until)
        judge_strain(link, lateness, now);
}

void link_frame_sent(Link *link, Micros now)
{
    link->frame_at = now;
    /* This frame repaints everything in 256 colours. */
    if (link->colors.excused_until == MICROS_NEVER)
        link->colors.excused_until = now + 1;
}

/* When the oldest marker's reply would have come over an empty link. */
static Micros reply_due(const Link *link)
{
    return link->markers[link->oldest].sent_at + link->round_trip;
}

static bool awaits_reply(const Link *link)
{
    return link->answering && link->pending > 0;
}

Micros link_next_frame(const Link *link, bool urgent, Micros now)
{
    static const Micros frame_interval[] = {
        [STRAIN_NONE] = 0,
        [STRAIN_SOME] = 30 * MILLISECOND,
        [STRAIN_HEAVY] = 60 * MILLISECOND,
    };
    if (awaits_reply(link) && now > reply_due(link) + queue_allowance)
        return MICROS_NEVER;
    return urgent ? now : link->frame_at + frame_interval[link_strain(link, now)];
}

Micros link_stall_time(const Link *link)
{
    return awaits_reply(link) ? clock_later(reply_due(link), link->replied_at) + stall
                              : MICROS_NEVER;
}

Micros link_reply_patience(const Link *link)
{
    return too_old + 2 * (link->answering ? link->round_trip : longest_round_trip);
}

bool link_is_behind(const Link *link, Micros now)
{
    return awaits_reply(link) && now > reply_due(link) + too_old;
}

bool link_is_mute(const Link *link, Micros now)
{
    return !link->answering && now - link->opened_at > stall;
}

Strain link_strain(const Link *link, Micros now)
{
    /* With no way to tell, go easy. */
    return link_is_mute(link, now) && link->strain == STRAIN_NONE ? STRAIN_SOME : link->strain;
}
