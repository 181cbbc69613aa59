#include "term/repeat.h"

/* Keyboards repeat every 25 to 90 ms, after a first delay of 200 to 660 ms. Only the key pressed
 * last on a keyboard ever repeats. */
static const Micros slowest_repeat = 92 * MILLISECOND;
static const Micros shortest_delay = 190 * MILLISECOND;
static const Micros longest_delay = SECOND;

static Stroke classify(Stroke previous, Micros gap)
{
    if (gap > longest_delay)
        return STROKE_PRESS;
    if (gap <= slowest_repeat)
        return previous == STROKE_PRESS ? STROKE_UNSURE : STROKE_REPEAT;
    /* A gap in a run of repeats may be only a hiccup of the link. */
    return gap < shortest_delay && previous != STROKE_REPEAT ? STROKE_PRESS : STROKE_UNSURE;
}

Stroke repeat_classify(KeyHistory *history, uint32_t symbol, Micros now)
{
    SeenKey before = history->last;
    if (symbol != before.symbol) {
        before = history->other;
        history->other = history->last;
        history->two_keyboards |= symbol == before.symbol && before.stroke == STROKE_REPEAT &&
                                  now > before.at && now - before.at <= slowest_repeat;
    }
    const bool may_repeat =
        symbol == history->last.symbol || (symbol == before.symbol && history->two_keyboards);
    history->last = (SeenKey){
        symbol, may_repeat ? classify(before.stroke, now - before.at) : STROKE_PRESS, now};
    return history->last.stroke;
}
