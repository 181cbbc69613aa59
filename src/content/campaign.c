#include "content/campaign.h"

#include <string.h>

#include "base/util.h"

const Dungeon dungeons[DUNGEON_COUNT] = {
    [DUNGEON_CAMP] = {"Camp", "camp", 0, 0, NULL},
    [DUNGEON_GATEHOUSE] = {"Gatehouse", "01-gatehouse", 1, 1, "baker"},
    [DUNGEON_CELLARS] = {"Cellars", "02-stepping-stones", 2, 2, "cobbler"},
    [DUNGEON_BARRACKS] = {"Barracks", "03-guardroom", 3, 3, "locksmith"},
    [DUNGEON_STAIR] = {"Long Stair", "first-landing", 4, 4, "lamplighter"},
    [DUNGEON_FORGE] = {"Forge", "05-bellows", 5, 5, "potter"},
    [DUNGEON_CISTERN] = {"Cistern", "06-cistern", 6, 5, "tinker"},
    [DUNGEON_PIT] = {"The Pit", "11-bull-pit", 0, 6, NULL},
    [DUNGEON_RIMEHALL] = {"Rimehall", "07-rimehall", 7, 7, "cooper"},
    [DUNGEON_ROOKERY] = {"Rookery", "08-rookery", 8, 8, "child"},
    [DUNGEON_CLOCKWORK] = {"Clockwork", "09-clockwork", 9, 9, "scribe"},
    [DUNGEON_DESCENT] = {"Last Descent", "10-last-descent", 10, 10, NULL},
    [DUNGEON_HOME] = {"Home", "14-emberford", 0, 11, NULL},
};

/* Saves know a room by its place here, so a new one goes at the end. */
static const CampaignRoom rooms[] = {
    {"01-gatehouse", DUNGEON_GATEHOUSE, ROLE_WAY, 0},
    {"02-stepping-stones", DUNGEON_CELLARS, ROLE_WAY, 0},
    {"03-guardroom", DUNGEON_BARRACKS, ROLE_WAY, 0},
    {"04-forked-stair", DUNGEON_STAIR, ROLE_WAY, 0},
    {"05-bellows", DUNGEON_FORGE, ROLE_WAY, 0},
    {"06-cistern", DUNGEON_CISTERN, ROLE_WAY, 0},
    {"07-rimehall", DUNGEON_RIMEHALL, ROLE_WAY, 0},
    {"08-rookery", DUNGEON_ROOKERY, ROLE_WAY, 0},
    {"09-clockwork", DUNGEON_CLOCKWORK, ROLE_WAY, 0},
    {"10-last-descent", DUNGEON_DESCENT, ROLE_WAY, 0},
    {"11-bull-pit", DUNGEON_PIT, ROLE_WAY, 0},
    {"12-hollow-court", DUNGEON_DESCENT, ROLE_WAY, 0},
    {"13-hoard", DUNGEON_RIMEHALL, ROLE_HIDDEN, 0},
    {"14-emberford", DUNGEON_HOME, ROLE_WAY, 0},
    {"15-castle", DUNGEON_HOME, ROLE_WAY, 0},
    {"camp", DUNGEON_CAMP, ROLE_WAY, 0},
    {"no-drawbridge", DUNGEON_GATEHOUSE, ROLE_WAY, 3},
    {"old-well", DUNGEON_GATEHOUSE, ROLE_WAY, 3},
    {"changing-guard", DUNGEON_GATEHOUSE, ROLE_WAY, 4},
    {"sally-port", DUNGEON_GATEHOUSE, ROLE_WAY, 0},
    {"narrow-ledge", DUNGEON_GATEHOUSE, ROLE_WAY, 5},
    {"coal-chute", DUNGEON_CELLARS, ROLE_WAY, 2},
    {"bone-store", DUNGEON_CELLARS, ROLE_WAY, 0},
    {"there-and-back", DUNGEON_CELLARS, ROLE_WAY, 5},
    {"hand-to-hand", DUNGEON_CELLARS, ROLE_WAY, 6},
    {"undercroft", DUNGEON_CELLARS, ROLE_WAY, 0},
    {"vintners-reserve", DUNGEON_CELLARS, ROLE_VAULT, 9},
    {"powder-store", DUNGEON_CELLARS, ROLE_WAY, 0},
    {"short-measure", DUNGEON_CELLARS, ROLE_WAY, 3},
    {"corked", DUNGEON_CELLARS, ROLE_WAY, 7},
    {"dead-weight", DUNGEON_BARRACKS, ROLE_WAY, 2},
    {"wrong-foot", DUNGEON_BARRACKS, ROLE_WAY, 5},
    {"lock-up", DUNGEON_BARRACKS, ROLE_WAY, 0},
    {"pay-office", DUNGEON_BARRACKS, ROLE_HIDDEN, 0},
    {"after-hours", DUNGEON_BARRACKS, ROLE_WAY, 5},
    {"relieved-of-duty", DUNGEON_BARRACKS, ROLE_WAY, 5},
    {"drill-square", DUNGEON_BARRACKS, ROLE_WAY, 0},
    {"quartermaster", DUNGEON_BARRACKS, ROLE_VAULT, 9},
    {"first-landing", DUNGEON_STAIR, ROLE_WAY, 3},
    {"out-of-line", DUNGEON_STAIR, ROLE_WAY, 6},
    {"three-wards", DUNGEON_STAIR, ROLE_WAY, 0},
    {"finders-keepers", DUNGEON_STAIR, ROLE_WAY, 7},
    {"one-stays-ashore", DUNGEON_STAIR, ROLE_WAY, 8},
    {"spitting-gallery", DUNGEON_STAIR, ROLE_WAY, 0},
    {"newel-post", DUNGEON_STAIR, ROLE_VAULT, 11},
    {"roc-roost", DUNGEON_STAIR, ROLE_WAY, 0},
    {"hot-seat", DUNGEON_FORGE, ROLE_WAY, 6},
    {"casting-floor", DUNGEON_FORGE, ROLE_WAY, 0},
    {"striker-and-smith", DUNGEON_FORGE, ROLE_WAY, 4},
    {"fire-screen", DUNGEON_FORGE, ROLE_WAY, 0},
    {"dampers", DUNGEON_FORGE, ROLE_WAY, 6},
    {"kiln-mouth", DUNGEON_FORGE, ROLE_WAY, 0},
    {"lost-wax", DUNGEON_FORGE, ROLE_VAULT, 11},
    {"plughole", DUNGEON_CISTERN, ROLE_WAY, 3},
    {"ducking-pond", DUNGEON_CISTERN, ROLE_WAY, 0},
    {"one-to-keep", DUNGEON_CISTERN, ROLE_WAY, 8},
    {"lock-keepers", DUNGEON_CISTERN, ROLE_WAY, 4},
    {"the-weir", DUNGEON_CISTERN, ROLE_WAY, 0},
    {"sump", DUNGEON_CISTERN, ROLE_VAULT, 9},
    {"keep-my-place", DUNGEON_CISTERN, ROLE_WAY, 10},
    {"doorstop", DUNGEON_RIMEHALL, ROLE_WAY, 3},
    {"cold-store", DUNGEON_RIMEHALL, ROLE_WAY, 0},
    {"leapfrog", DUNGEON_RIMEHALL, ROLE_WAY, 6},
    {"pair-skating", DUNGEON_RIMEHALL, ROLE_WAY, 4},
    {"cold-stares", DUNGEON_RIMEHALL, ROLE_WAY, 0},
    {"black-ice", DUNGEON_RIMEHALL, ROLE_VAULT, 8},
    {"curling-stone", DUNGEON_RIMEHALL, ROLE_WAY, 6},
    {"magpies-glass", DUNGEON_ROOKERY, ROLE_WAY, 2},
    {"belfry", DUNGEON_ROOKERY, ROLE_WAY, 0},
    {"jackdaws-cache", DUNGEON_ROOKERY, ROLE_VAULT, 9},
    {"murder-holes", DUNGEON_ROOKERY, ROLE_WAY, 0},
    {"two-faced", DUNGEON_ROOKERY, ROLE_WAY, 6},
    {"the-shutters", DUNGEON_ROOKERY, ROLE_WAY, 4},
    {"the-moat", DUNGEON_ROOKERY, ROLE_WAY, 7},
    {"cuckoos-nest", DUNGEON_ROOKERY, ROLE_WAY, 0},
    {"two-perches", DUNGEON_ROOKERY, ROLE_WAY, 6},
    {"dead-mans-handle", DUNGEON_CLOCKWORK, ROLE_WAY, 4},
    {"tick-and-tock", DUNGEON_CLOCKWORK, ROLE_WAY, 4},
    {"scrap-chute", DUNGEON_CLOCKWORK, ROLE_WAY, 0},
    {"the-mainspring", DUNGEON_CLOCKWORK, ROLE_VAULT, 12},
    {"fare-and-freight", DUNGEON_CLOCKWORK, ROLE_WAY, 7},
    {"safety-catch", DUNGEON_CLOCKWORK, ROLE_WAY, 0},
    {"night-shift", DUNGEON_CLOCKWORK, ROLE_HIDDEN, 0},
    {"counterweight", DUNGEON_CLOCKWORK, ROLE_WAY, 8},
    {"warden-floor", DUNGEON_CLOCKWORK, ROLE_WAY, 0},
    {"cold-comfort", DUNGEON_DESCENT, ROLE_WAY, 6},
    {"the-mourners", DUNGEON_DESCENT, ROLE_WAY, 0},
    {"the-procession", DUNGEON_DESCENT, ROLE_WAY, 0},
    {"musical-graves", DUNGEON_DESCENT, ROLE_WAY, 6},
    {"pallbearers", DUNGEON_DESCENT, ROLE_WAY, 6},
    {"lying-in-state", DUNGEON_DESCENT, ROLE_WAY, 8},
    {"the-wake", DUNGEON_DESCENT, ROLE_WAY, 0},
    {"the-other-end", DUNGEON_DESCENT, ROLE_WAY, 6},
};
_Static_assert(COUNT_OF(rooms) <= MOST_CAMPAIGN_ROOMS, "a journey has a byte for each room");

int campaign_room_count(void)
{
    return COUNT_OF(rooms);
}

const CampaignRoom *campaign_room(int number)
{
    return number >= 1 && number <= COUNT_OF(rooms) ? &rooms[number - 1] : NULL;
}

int campaign_number_of(const char *id)
{
    for (int i = 0; i < COUNT_OF(rooms); i++)
        if (strcmp(rooms[i].id, id) == 0)
            return i + 1;
    return NO_ROOM;
}
