/* The computer player of Cave-in among storeys: it crosses each to a way up, and takes it. */
#pragma once

#include "modes/cave_in/cave_in.h"

Command way_finder_command(Bot *bot, const Run *run);
