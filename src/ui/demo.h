/* The game that nothing is kept of: behind the title, and for warming up. */
#pragma once

#include "ui/scene.h"

/* Starts it on a built-in map. */
void demo_open(Ui *ui, const char *path, const Setup *setup);
