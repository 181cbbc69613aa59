/* Short cuts through the campaign, which do not depend on how its rooms are laid out. */
#pragma once

#include "modes/journey/journey.h"
#include "play.h"

void begin_room(ModeId mode, const char *id);

/* Puts the party on that exit, with any boss gone. */
void reach_exit(char letter);
/* And goes on to the next room. */
void leave_by(char letter);
/* By exit A each time. */
void go_on_to(const char *id);

/* Puts Lidia beside one of that kind, and steps against them. */
void talk_to(const char *kind);

static inline JourneyState *journey(void)
{
    return &game->run.state.journey;
}

#define assert_room(expected) assert_string_equal(game->run.map.id, expected)
