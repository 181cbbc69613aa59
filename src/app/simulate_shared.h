/* --simulate with --host or --join: the computer plays this copy's seat, as fast as the link
 * allows. */
#pragma once

#include "app/options.h"
#include "net/session.h"

/* Leaves the match as it ended. */
bool simulate_shared(Match *match, const Options *options, Observer observer, Problem *problem);
