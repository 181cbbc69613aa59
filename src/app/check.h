/* --check: proves map files. */
#pragma once

#include "app/options.h"

ExitStatus check_maps(const Options *options, const Bestiary *bestiary);
