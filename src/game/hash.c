#include "game/hash.h"

#include <string.h>

#include "game/game_fields.h"

static void add(uint64_t *hash, uint64_t value)
{
    *hash = rng_next(&(Rng){*hash ^ value});
}

static void add_text(uint64_t *hash, const char *text)
{
    do
        add(hash, (uint8_t)*text);
    while (*text++);
}

static uint64_t number_at(const char *place, size_t size)
{
    uint32_t narrow = (uint8_t)*place;
    uint64_t wide;
    if (size == sizeof wide)
        memcpy(&wide, place, size);
    else if (size == sizeof narrow)
        memcpy(&narrow, place, size);
    return size == sizeof wide ? wide : narrow;
}

/* By fields and not by bytes, so that padding and byte order do not count. */
static void add_fields(uint64_t *hash, const Field *table, const void *record)
{
    for (const Field *field = table; field->name; field++) {
        const char *place = (const char *)record + field->offset;
        if (field->type == FIELD_TEXT)
            add_text(hash, place);
        else
            add(hash, number_at(place, field->size));
    }
}

static void add_square(uint64_t *hash, Square square)
{
    add(hash, square.tile | (uint32_t)square.item << 8 | (uint32_t)(uint8_t)square.letter << 16 |
                  (uint32_t)square.secret << 24 | (uint64_t)square.under << 32);
}

static void add_grid(uint64_t *hash, const Grid *grid)
{
    add(hash, (uint64_t)grid->width);
    add(hash, grid->is_for_two);
    for (const Shift *shift = grid->shifts; shift < grid->shifts + grid->shift_count; shift++)
        for (int stage = 0; stage < STAGE_COUNT; stage++)
            add(hash, (uint64_t)shift->index << 8 | shift->tiles[stage]);
    for (int i = 0; i < grid_area(grid); i++)
        add_square(hash, grid->squares[i]);
}

/* A restart builds the room from it again. */
static void add_map(uint64_t *hash, const Map *map)
{
    add_grid(hash, &map->grid);
    add(hash, map->theme);
    for (int exit = 0; exit < MAP_EXIT_LETTERS; exit++)
        add_text(hash, map->exits[exit]);
    for (Item item = 0; item < ITEM_COUNT; item++)
        add(hash, (uint64_t)map->scatter[item]);
    for (int i = 0; i < map->start_count; i++)
        add(hash, (uint64_t)grid_index(&map->grid, map->starts[i]));
    /* In any order: a generated map lists them otherwise than its text does. */
    uint64_t creatures = 0;
    for (const Placement *placed = map->creatures; placed < map->creatures + map->creature_count;
         placed++)
        creatures += rng_next(
            &(Rng){(uint64_t)placed->kind << 32 | (uint64_t)grid_index(&map->grid, placed->at)});
    add(hash, creatures);
}

static void add_actor(uint64_t *hash, const Mode *mode, ActorId id, const Actor *actor)
{
    add(hash, (uint64_t)id);
    add_fields(hash, actor_shown_fields, actor);
    add_fields(hash, actor_inner_fields, actor);
    add_fields(hash, mode_part_fields(mode), &actor->part);
}

static void add_history(uint64_t *hash, const Mode *mode, const History *history)
{
    for (int i = 0; i < history->count; i++)
        add_fields(hash, moment_fields, &history->moments[i]);
    for (int i = 0; i < history->square_count; i++) {
        add(hash, (uint64_t)history->squares[i].index);
        add_square(hash, history->squares[i].square);
    }
    for (int i = 0; i < history->actor_count; i++)
        add_actor(hash, mode, history->actors[i].id, &history->actors[i].actor);
}

uint64_t game_hash(const Game *game)
{
    const Run *run = &game->run;
    const World *world = &run->world;
    uint64_t hash = 0;
    add_fields(&hash, run_fields, run);
    add_fields(&hash, mode_state_fields(game_mode(game)), &run->state);
    for (const GameArray *array = game_arrays; array < game_arrays + GAME_ARRAYS; array++)
        for (size_t i = 0; i < (size_t)array->count && array->offset < sizeof(Run); i++)
            add_fields(&hash, array->table, (const char *)game + array->offset + i * array->stride);
    add_map(&hash, &run->map);
    add_grid(&hash, &world->grid);
    for (ActorId id = 0; id < world->actor_count; id++)
        if (world_keeps_actor(world, id))
            add_actor(&hash, game_mode(game), id, &world->actors[id]);
    add_history(&hash, game_mode(game), &run->history);
    return hash;
}
