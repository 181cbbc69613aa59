/* A game between two ticks, as JSON with named fields and its own map. */
#pragma once

#include "game/game.h"
#include "store/fields.h"

cJSON *snapshot_write(const Game *game);

/* On failure the game is fit only to be started or read afresh. */
bool snapshot_read(Game *game, const cJSON *json, Problem *problem);

/* What can be seen of an actor. */
extern const Field snapshot_shown_fields[];

/* Puts an actor read from a file in the place of `id`, if it could really be there. */
bool snapshot_place_actor(Game *game, ActorId id, Actor actor, Problem *problem);

typedef struct {
    Field table[MAX_TALLIES + 1];
} TallyFields;

/* For `run->tally`. */
TallyFields snapshot_tally_fields(const Mode *mode);

/* A square as two characters, leaving out what its map and the mechanisms decide. */
char snapshot_tile_symbol(Square square);
char snapshot_item_symbol(Square square);
void snapshot_set_square(Square *square, char tile, char item);
