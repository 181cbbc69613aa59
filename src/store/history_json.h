/* The moments that a saved room can be rewound to. */
#pragma once

#include "game/game.h"
#include "store/fields.h"

cJSON *history_to_json(const Game *game);

/* Once the game's room has been read. `json` may be NULL. */
bool history_from_json(Game *game, const cJSON *json, Problem *problem);
