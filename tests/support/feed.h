/* Gives any bytes to one of the readers, and then uses what it accepts as the game would. For the
 * fuzzers, and for the tests that keep what they found. */
#pragma once

#include "ui/game_view.h"

typedef struct {
    const char *name;
    /* Whether the reader accepted them. */
    bool (*feed)(const char *bytes, size_t length);
} Feeder;

enum { FEEDERS = 7 };
extern const Feeder feeders[FEEDERS];

/* Lines that come to a host from a seated guest, and to a guest from a host that has greeted it. */
bool feed_host(const char *bytes, size_t length);
bool feed_guest(const char *bytes, size_t length);

/* To each of the small readers: settings, the guest book, a model's reply, a ghost's trail and an
 * address. It writes in $HOME. */
bool feed_text(const char *bytes, size_t length);

/* While set, what is accepted is played for a few ticks only, and drawn once. */
extern bool feed_is_brief;

/* The one stage that they all play on. */
GameView *feed_view(void);

/* The game that it shows, unless told otherwise. */
Game *feed_game(void);
/* Draws its room and panel; `variant` picks the look and the size. */
void feed_draw(int variant);
