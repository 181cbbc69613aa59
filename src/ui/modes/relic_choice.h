/* The card on which a chest offers its relics. */
#pragma once

#include "ui/scene.h"

extern const Scene relic_choice_scene;
