/* A game between two ticks, as JSON with named fields and its own map. */
#pragma once

#include "game/game_fields.h"
#include "store/fields.h"

cJSON *game_to_json(const Game *game);

/* On failure the game is fit only to be started or read afresh. */
bool game_from_json(Game *game, const cJSON *json, Problem *problem);

/* Puts an actor read from a file in the place of `id`, if it could really be there. */
bool game_place_read_actor(Game *game, ActorId id, Actor actor, Problem *problem);
