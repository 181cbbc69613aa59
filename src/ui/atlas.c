#include "ui/atlas.h"

#include <string.h>

#include "store/map_loader.h"

typedef struct {
    int to[MAP_EXIT_LETTERS];
} Exits;

static AtlasRoom room_of(const Map *map, const Bestiary *bestiary)
{
    const char *captive = dungeons[campaign_room(map->number)->dungeon].captive;
    AtlasRoom room = {.theme = map->theme,
                      .chests = grid_count(&map->grid, TILE_CHEST),
                      .is_for_two = map->grid.is_for_two,
                      .lane = LANE_WAY};
    text_format(room.name, sizeof room.name, "%s", map->name);
    for (int i = 0; i < map->creature_count; i++) {
        const Kind *kind = &bestiary->kinds[map->creatures[i].kind];
        room.has_captive |= captive && strcmp(kind->id, captive) == 0;
    }
    return room;
}

static bool is_within(int room, DungeonId dungeon)
{
    return campaign_room(room) && campaign_room(room)->dungeon == dungeon;
}

/* The other side of a fork goes below, and a vault or a hidden room above if it can. */
static void place_sides(Atlas *atlas, int from, const Exits *exits)
{
    bool is_above_taken = false;
    for (int letter = MAP_EXIT_LETTERS - 1; letter > 0; letter--) {
        const int side = exits->to[letter];
        if (!is_within(side, campaign_room(from)->dungeon))
            continue;
        const bool is_above = campaign_room(side)->role != ROLE_WAY && !is_above_taken;
        is_above_taken |= is_above;
        atlas->rooms[side].lane = is_above ? LANE_ABOVE : LANE_BELOW;
        atlas->rooms[side].column = atlas->rooms[from].column + 1;
        atlas->rooms[side].from = from;
    }
}

void atlas_read(Atlas *atlas, const Bestiary *bestiary)
{
    if (atlas->is_read)
        return;
    atlas->is_read = true;
    Map *map = allocate(1, sizeof(Map));
    Exits *exits = allocate(MOST_CAMPAIGN_ROOMS + 1, sizeof(Exits));
    for (int room = 1; map_load_level(map, room, bestiary, &(Problem){0}); room++) {
        atlas->rooms[room] = room_of(map, bestiary);
        for (int letter = 0; letter < MAP_EXIT_LETTERS; letter++)
            exits[room].to[letter] = campaign_number_of(map->exits[letter]);
    }
    for (DungeonId dungeon = 0; dungeon < DUNGEON_COUNT; dungeon++) {
        int room = campaign_number_of(dungeons[dungeon].first_room);
        for (int from = NO_ROOM, column = 0; is_within(room, dungeon); column++) {
            atlas->rooms[room].column = column;
            atlas->rooms[room].from = from;
            place_sides(atlas, room, &exits[room]);
            from = room;
            room = exits[room].to[0];
        }
    }
    free(exits);
    free(map);
}

Point atlas_place(const Atlas *atlas, int room)
{
    return (Point){atlas->rooms[room].column,
                   (int)campaign_room(room)->dungeon * LANE_COUNT + (int)atlas->rooms[room].lane};
}
