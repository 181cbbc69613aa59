/* The numbers of the rules. Times are in ticks. */
#pragma once

enum {
    STARTING_LIVES = 3,
    MAX_LIVES = 6,

    COIN_SCORE = 10,
    HIT_SCORE = 10,
    LURE_SCORE = 30,
    CHEST_SCORE = 100,
    CHEST_LIVES = 2,
    FRUIT_LIVES = 1,
    HINT_COST = 25,
    RETRY_COST_PERCENT = 25,

    STEP_TICKS = 8,
    ROAD_STEP_TICKS = 6,
    SLIDE_TICKS = 4, /* a tile */
    SAFETY_TICKS = 90,
    SINK_TICKS = 20,
    BRINK_TICKS = 30, /* holding on this long walks into lava */

    HOOK_RANGE = 6,
    HOOK_FLIGHT_TICKS = 2, /* a tile */
    HOOK_BITE_TICKS = 3,
    HOOK_PULL_TICKS = 2,    /* a tile */
    HOOK_DRAG_TICKS = 3,    /* a tile */
    HOOK_RETRACT_TICKS = 1, /* a tile */
    HOOK_RECOVER_TICKS = 4,

    PLACED_TICKS = 6, /* after a swap or a rewind, so that the eye can follow a held key */

    BLINK_RADIUS = 7,
    ELBOW_ROOM = 3, /* tiles around a hero in which nobody appears */

    MOST_HARM_TO_A_BOSS = 3,
    ENEMY_STUN_TICKS = 24,
    DUCKED_TICKS = 54,
    TREMOR_TICKS = 108, /* of warning before an arena changes */
    HERO_STUN_TICKS = 45,
    HERO_RESPITE_TICKS = 150, /* after a stun, so that none follows on its heels */
};
