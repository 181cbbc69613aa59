/* The campaign drawn as a cut through the rock, with the chain running down its side. */
#pragma once

#include "modes/run.h"
#include "term/canvas.h"
#include "ui/atlas.h"

/* Whether the party has been in the room, or seen a door to it. */
bool world_map_knows(const Atlas *atlas, const Run *run, int room);

/* Scrolled to show the room that is chosen. */
void world_map_draw(const Atlas *atlas, const Run *run, int chosen, Canvas *canvas, Rect area,
                    bool is_painted);
