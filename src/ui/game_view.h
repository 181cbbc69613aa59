/* A game with what it takes to steer and show it: the real one, a warm-up, or the title's. */
#pragma once

#include "input/keyboard.h"
#include "match/match.h"
#include "match/room_watch.h"
#include "speech/log.h"
#include "ui/view/camera.h"
#include "ui/view/effects.h"

typedef struct {
    const Game *game;
    const Sprites *sprites;
    bool endless;   /* lava lies all round the room */
    bool revealing; /* the room is coming into view, outward from the heroes */
    bool shows_ghost;
    Point ghost_at;
    Tick best_splits[LAP_CHECKPOINTS]; /* on this course; 0 where there is none */
    Keyboard keyboard;
    Camera camera;
    Effects effects;
    MechanismState mechanisms; /* as last seen */
    Tick now;                  /* runs on when the world stops, so that effects can finish */
    int beats, shimmer;
    Tick next_change; /* of the picture last drawn */
    RoomWatch watch;
    Light light;
} GameView;

GameView *game_view_new(const Game *game, const Sprites *sprites);
void game_view_free(GameView *game_view);

/* Call for another game, or when this one has entered or restarted a room. */
void game_view_show(GameView *game_view, const Game *game);

/* Call after that, where only this seat is played from here. */
void game_view_own(GameView *game_view, ActorId seat);
/* Gives the keyboard's actions to the match that it shows, and runs a tick. */
void game_view_tick(GameView *game_view, Match *match, RenderOptions render);

/* The part of a tick that only shows it, for a world that something else has moved. */
void game_view_animate(GameView *game_view, RenderOptions render);

/* Its two halves: the effects of the world's events, and the passing of a tick. */
void game_view_start_effects(GameView *game_view);
void game_view_pass_time(GameView *game_view, RenderOptions render);
/* How many ticks can pass before it needs drawing again. */
Tick game_view_quiet_ticks(const GameView *game_view);

/* `log` may be NULL. */
void game_view_draw(GameView *game_view, Canvas *canvas, Rect area, TileSize size,
                    RenderOptions render, const Log *log);

static inline Point game_view_room_size(const GameView *game_view)
{
    const Grid *grid = &game_view->game->run.world.grid;
    return (Point){grid->width, grid->height};
}
