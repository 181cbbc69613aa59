#include "speech/facts.h"

#include <string.h>

#include "modes/journey/favours.h"
#include "modes/journey/journey.h"
#include "modes/journey/visits.h"
#include "world/rules.h"

enum { STUCK_REWINDS = 4, STUCK_TICKS = 100 * TICKS_PER_SECOND, MANY_FREED = 5 };

static void add(Facts *facts, bool holds, const char *name)
{
    if (holds && facts->count < MOST_FACTS)
        text_format(facts->names[facts->count++], FACT_SIZE, "%s", name);
}

static void add_kind(Facts *facts, const char *word, const char *kind)
{
    char name[FACT_SIZE];
    text_format(name, sizeof name, "%s %s", word, kind);
    add(facts, true, name);
}

static void add_room(Facts *facts, const Run *run)
{
    const Grid *grid = &run->world.grid;
    bool has[TILE_COUNT] = {false};
    for (int i = 0; i < grid_area(grid); i++)
        has[grid->squares[i].tile] = true;
    bool has_enemies = false;
    FOR_EACH_CREATURE (id, &run->world)
        has_enemies |= run->world.actors[id].layer == LAYER_ENEMY;
    add(facts, true, theme_names[run->map.theme]);
    add(facts, has[TILE_LAVA] && !run->map.is_peaceful, "lava");
    add(facts, has[TILE_ICE], "ice");
    add(facts, has[TILE_VENT], "vents");
    add(facts, has[TILE_LEVER], "levers");
    add(facts, has[TILE_CRATE], "crates");
    add(facts, has[TILE_SWAPSTONE], "stones");
    add(facts, grid->plate_count > 0, "plates");
    add(facts, has[TILE_RISING_MIRROR] || has[TILE_FALLING_MIRROR], "mirrors");
    add(facts, has_enemies, "enemies");
    const bool is_puzzle = grid->is_puzzle && !has_enemies && !grid_is_arena(grid);
    add(facts, is_puzzle, "puzzle");
    add(facts, is_puzzle && (run->rewinds >= STUCK_REWINDS || run->world.tick > STUCK_TICKS),
        "stuck");
    add(facts, grid->is_for_two, "pair");
    add(facts, run->map.is_peaceful, "peace");
    add(facts, run->world.bosses > 0, "boss fight");
    add(facts, run->rooms_entered == 1, "first room");
}

static void add_story(Facts *facts, const Run *run)
{
    const CampaignRoom *room = campaign_room(run->map.number);
    add(facts, room && room->dungeon == DUNGEON_HOME, "homecoming");
    const JourneyState *journey = journey_of(run);
    if (!journey)
        return;
    bool is_truth_known = false;
    for (DungeonId dungeon = DUNGEON_ROOKERY; dungeon < DUNGEON_COUNT; dungeon++)
        is_truth_known |= visits_reach(journey, dungeon);
    int captives = 0;
    for (DungeonId dungeon = 0; dungeon < DUNGEON_COUNT; dungeon++) {
        captives += dungeons[dungeon].captive != NULL;
        if (journey_has_rescued(journey, dungeon) && dungeons[dungeon].captive &&
            run->map.is_peaceful)
            add_kind(facts, "freed", dungeons[dungeon].captive);
    }
    add(facts, true, "campaign");
    add(facts, is_truth_known, "truth known");
    add(facts, journey->is_revisit, "revisit");
    add(facts, room->role == ROLE_VAULT, "side vault");
    add(facts, journey->rescued, "some freed");
    add(facts, journey_count_rescued(journey) >= MANY_FREED, "many freed");
    add(facts, journey_count_rescued(journey) == captives, "all freed");
    add(facts, favours_count_rivets(journey) > 0, "a rivet");
    add(facts, favours_count_rivets(journey) == favours_count_all_rivets(), "all rivets");
}

Facts facts_of(const Game *game, ActorId speaker, ActorId about)
{
    const World *world = &game->run.world;
    Facts facts = {0};
    if (speaker != NO_ACTOR) {
        add_kind(&facts, "as", game_kind(game, speaker)->id);
        add(&facts, world->actors[speaker].lives == 1, "last life");
        add(&facts, world->actors[speaker].lives == MAX_LIVES, "full health");
    }
    if (about != NO_ACTOR) {
        add_kind(&facts, "by", game_kind(game, about)->id);
        add_kind(&facts, "by", game_kind(game, about)->voice);
    }
    const bool has_avalon = world->actors[COMPANION].present;
    add(&facts, has_avalon, "avalon");
    add(&facts, !has_avalon && world_hero_count(world) == 1, "alone");
    add(&facts, game_mode(game)->is_contest, "rivals");
    add_room(&facts, &game->run);
    add_story(&facts, &game->run);
    return facts;
}

static bool holds(const Facts *facts, const char *name, size_t length)
{
    for (int i = 0; i < facts->count; i++)
        if (strlen(facts->names[i]) == length && strncmp(facts->names[i], name, length) == 0)
            return true;
    return false;
}

int facts_match(const Facts *facts, const char *condition, size_t length)
{
    const char *const end = condition + length;
    int terms = 0;
    for (const char *term = condition; term < end; terms++) {
        const bool is_denied = strncmp(term, "not ", strlen("not ")) == 0;
        term += is_denied ? strlen("not ") : 0;
        const char *comma = memchr(term, ',', (size_t)(end - term));
        if (holds(facts, term, (size_t)((comma ? comma : end) - term)) == is_denied)
            return -1;
        term = comma ? comma + strlen(", ") : end;
    }
    return terms;
}

void facts_describe(const Facts *facts, char *text, size_t size)
{
    *text = '\0';
    for (int i = 0; i < facts->count; i++)
        text_format(text + strlen(text), size - strlen(text), "%s%s", i ? ", " : "",
                    facts->names[i]);
}
