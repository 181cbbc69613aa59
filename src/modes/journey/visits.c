#include "modes/journey/visits.h"

#include <string.h>

enum { ALL_BITS = (1 << MOST_CHESTS_IN_A_ROOM) - 1 };

static int bits_of(const char *record, int room)
{
    return room >= 1 && room <= (int)strlen(record) ? (record[room - 1] - '0') & ALL_BITS : 0;
}

static void add_bits(char record[MOST_CAMPAIGN_ROOMS + 1], int room, int bits)
{
    if (!campaign_room(room))
        return;
    for (int length = (int)strlen(record); length < room; length++) {
        record[length] = '0';
        record[length + 1] = '\0';
    }
    record[room - 1] = (char)('0' + (bits_of(record, room) | bits));
}

bool visit_has(const JourneyState *journey, int room, VisitMark mark)
{
    return bits_of(journey->visits, room) & (int)mark;
}

void visit_mark(JourneyState *journey, int room, VisitMark mark)
{
    add_bits(journey->visits, room, (int)mark);
}

int visits_count_role(const JourneyState *journey, RoomRole role, VisitMark mark)
{
    int count = 0;
    for (int room = 1; room <= campaign_room_count(); room++)
        count += campaign_room(room)->role == role && visit_has(journey, room, mark);
    return count;
}

int visits_count(const JourneyState *journey, VisitMark mark)
{
    int count = 0;
    for (int room = 1; room <= campaign_room_count(); room++)
        count += visit_has(journey, room, mark);
    return count;
}

bool visits_reach(const JourneyState *journey, DungeonId dungeon)
{
    for (int room = 1; room <= campaign_room_count(); room++)
        if (campaign_room(room)->dungeon == dungeon && visit_has(journey, room, VISIT_ENTERED))
            return true;
    return false;
}

int visit_chests_opened(const JourneyState *journey, int room)
{
    return __builtin_popcount((unsigned)bits_of(journey->chests, room));
}

void visit_note_chests(JourneyState *journey, const Run *run)
{
    for (int i = 0, bit = 1; i < grid_area(&run->map.grid) && bit < ALL_BITS; i++) {
        if (run->map.grid.squares[i].tile != TILE_CHEST)
            continue;
        if (run->world.grid.squares[i].tile == TILE_OPEN_CHEST)
            add_bits(journey->chests, run->map.number, bit);
        bit <<= 1;
    }
}

void visit_restore_chests(const JourneyState *journey, Run *run)
{
    for (int i = 0, opened = bits_of(journey->chests, run->map.number);
         opened && i < grid_area(&run->map.grid); i++) {
        if (run->map.grid.squares[i].tile != TILE_CHEST)
            continue;
        if (opened & 1)
            run->world.grid.squares[i].tile = TILE_OPEN_CHEST;
        opened >>= 1;
    }
}
