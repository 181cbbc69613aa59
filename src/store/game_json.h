/* A game between two ticks, as JSON with named fields and its own map. */
#pragma once

#include "game/game_fields.h"
#include "store/fields.h"

cJSON *game_to_json(const Game *game);

/* On failure the game is fit only to be started or read afresh. */
bool game_from_json(Game *game, const cJSON *json, Problem *problem);

/* Whether an actor read from a file could really be `id`. Fills in what follows from its kind. */
bool game_vet_read_actor(const Game *game, ActorId id, Actor *actor, Problem *problem);

/* Vets it, and puts it in that place. */
bool game_place_read_actor(Game *game, ActorId id, Actor actor, Problem *problem);
