/* A game with what it takes to steer and show it: the real one, a warm-up, or the title's. */
#pragma once

#include "input/vehicle.h"
#include "speech/log.h"
#include "ui/view/camera.h"
#include "ui/view/effects.h"

typedef struct {
    Game *game;
    const Sprites *sprites;
    bool endless; /* lava lies all round the room */
    bool opening; /* the room is coming into view, outward from the heroes */
    bool shows_ghost;
    Point ghost_at;
    WalkInput steering[HERO_COUNT];
    VehicleInput levers[HERO_COUNT]; /* in its place, where nobody walks */
    Camera camera;
    Effects effects;
    Tick now; /* runs on when the world stops, so that effects can finish */
    int beats, shimmer;
    Tick next_change; /* of the picture last drawn */
    Light light;
} Stage;

Stage *stage_new(const Bestiary *bestiary, const Sprites *sprites);
void stage_free(Stage *stage);

/* Call when the game has entered or restarted a room. */
void stage_room_changed(Stage *stage);

/* Lets go of every key. */
void stage_let_go(Stage *stage);

/* Alone, either player's keys steer Lidia. */
void stage_key(Stage *stage, ActorId seat, Control control, Stroke stroke);

void stage_tick(Stage *stage, Look look);

/* The part of a tick that only shows it, for a world that something else has moved. */
void stage_animate(Stage *stage, Look look);

/* How many ticks can pass before it needs drawing again. */
Tick stage_quiet_ticks(const Stage *stage);

/* `log` may be NULL. */
void stage_draw(Stage *stage, Canvas *canvas, Rect area, Look look, const Log *log);

/* 2 where the whole room fits at double size, else 1. */
int stage_scale(const Stage *stage, Rect area);
