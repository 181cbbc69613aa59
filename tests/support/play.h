/* Rules as tiny maps: `play("#1.~~~~.#", "dx"); assert_hero_at(7, 0);` */
#pragma once

#include "game/action.h"
#include "game/hash.h"
#include "testing.h"

enum { LIDIA, SHURA, AVALON = COMPANION };

/* The game of the current test. */
extern Game *game;

const Bestiary *test_bestiary(void);

/* Reads a grid, after any header lines. Exits with no header of their own lead to the end, and
 * pieces have their usual letters. The map is overwritten by the next call. */
const Map *map_of(const char *text);

void begin(const Setup *setup, const char *text);
void begin_mode(ModeId mode, int players, const char *text);
void press(const char *keys);

/* Begins a Solo game and presses the keys. */
void play(const char *text, const char *keys);

/* A tick of any game, with these commands from the people and its own from the computer. */
void tick_game(Game *of, const Command commands[MAX_PLAYERS]);

/* Fails the test if it is refused. */
void act(ActorId player, ActionType type, int choice);

void tick_with(Command lidia, Command shura);
void wait_ticks(Tick ticks);

/* How many of them there have been since `begin`. */
int events_seen(EventType type);

static inline World *world(void)
{
    return &game->run.world;
}

static inline Actor *actor(ActorId id)
{
    return &game->run.world.actors[id];
}

/* The first creature of the map. */
enum { FOE = PARTY_SIZE };

#define assert_at(id, column, row)                                                 \
    assert_string_equal(testing_format("%d,%d", actor(id)->at.x, actor(id)->at.y), \
                        testing_format("%d,%d", column, row))
#define assert_hero_at(column, row) assert_at(LIDIA, column, row)
#define assert_lives(count) assert_int_equal(actor(LIDIA)->lives, count)
#define assert_score(points) assert_int_equal(actor(LIDIA)->score, points)
#define assert_status(expected) assert_int_equal(game->run.status, expected)

/* A small room of random tiles drawn from `palette`, with a start and an exit. */
const char *random_grid(Rng *rng, const char *palette);

/* Starts a game in a built-in room. */
void begin_level(const Setup *setup, int level);
int random_level(ModeId id, Rng *rng);

/* Goes on from a room that is over. */
void next_room(Game *of);

/* Goes on to this one, wherever the heroes are. */
void enter_room(const Map *map);
/* Plays on with no keys, from room to room, until the game ends or has lasted `limit`. */
void play_out(Tick limit);

/* Of a kind of creature: the nearest to Lidia or NO_ACTOR, how many there are, and a new one. */
ActorId nearest(const char *kind);
int count_of(const char *kind);
ActorId spawn(const char *kind, Point at);

/* One tick of Lidia's. */
static inline void command(CommandType type)
{
    tick_with((Command){.type = type}, command_none());
}

static inline void push(Direction direction)
{
    tick_with(command_step(direction), command_none());
}

/* Waits until the condition holds, and fails if that takes longer than `limit` ticks. */
#define wait_until(condition, limit)                                                 \
    for (const Tick deadline = world()->tick + (limit); !(condition); wait_ticks(1)) \
    assert_true(world()->tick < deadline && game->run.status == RUN_PLAYING)

/* Mostly nothing, as with a person. */
Command random_command(Rng *rng);
