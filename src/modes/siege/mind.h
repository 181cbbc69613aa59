/* The Mind, at the heart of the last vault. It sweeps its hall with beams, and after each blow
 * hides behind fresh crystals. It is open only while the vault has none, and even then sealed. */
#pragma once

#include "modes/siege/siege.h"

enum { MIND_REACH = 2 * FIXED_ONE, BEAM_LENGTH = 13, MOST_BEAMS = 3 };

static inline bool mind_is_awake(const Actor *mind)
{
    return mind->state != STATE_WAIT;
}

static inline bool mind_burns(const Actor *mind)
{
    return mind->state == STATE_THROW;
}

/* Those that burn or are about to, each a tile long. Returns how many. */
int mind_beams(const Actor *mind, const Kind *kind, Vector beams[MOST_BEAMS]);
void mind_tick(Run *run, const AiContext *ai);
/* It has just lost a life. Returns the score for that. */
int mind_take_blow(Run *run, const AiContext *ai, ActorId id);
