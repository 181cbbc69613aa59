/* One thought of one creature, as its actions see it. */
#pragma once

#include "ai/state_machine.h"

typedef struct {
    AiContext *ai;
    World *world;
    ActorId id;
    Actor *self;
    Point target; /* the nearest of the party */
    Senses senses;
} CreatureTurn;

typedef void Behaviour(const CreatureTurn *turn);

/* Ways of getting about, in creature_moves.c. */
Behaviour creature_watch, creature_patrol, creature_seek, creature_retreat, creature_circle,
    creature_aim, creature_charge, creature_stagger, creature_stalk, creature_fly;

/* Whether the creature could be on this tile. */
bool creature_can_enter(const CreatureTurn *turn, Point at);

/* Magic and missiles, in creature_magic.c. */
Behaviour creature_blink, creature_throw, creature_summon, creature_bounce, creature_burst,
    creature_spit;
/* A bare tile of floor that is neither near one of the party nor in line with them. */
bool creature_find_place(const CreatureTurn *turn, Point around, int radius, Point *place);

/* Signalled blows, and what the bosses of arenas do, in creature_bosses.c. */
Behaviour creature_wind_up, creature_smash, creature_pounce, creature_toss;
/* Where such a boss would blink to; false if any place will do. */
bool creature_choose_lair(const CreatureTurn *turn, Point *place);

/* What only those of the Wilds do, in creature_wiles.c. */
Behaviour creature_reel, creature_surface, creature_drift, creature_fade;
/* Whether it stands still for now, since a hero is looking at it. */
bool creature_is_abashed(const CreatureTurn *turn);
/* As its traits have it, for one who is otherwise near enough. */
bool creature_notices(const CreatureTurn *turn);

/* A boss of the Wilds keeps to its lair and heeds nobody outside, or it could hold the only way in.
 */
bool creature_is_beyond_lair(const CreatureTurn *turn, Point at);
