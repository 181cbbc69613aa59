#include "speech/occasions.h"

#include <string.h>

enum { SCORE_MILESTONE = 500 };

/* Of two of the same weight in one tick, the earlier here wins. */
static const Occasion occasions[] = {
    {"fell", "has just been defeated", WEIGHT_GRAVE, 100},
    {"boss down", "has just seen the great enemy fall", WEIGHT_GRAVE, 100},
    {"boss", "is at the start of a great fight", WEIGHT_GRAVE, 100},
    {"last life", "is down to a last life", WEIGHT_GRAVE, 100},
    {"rescue", "has just set a captive free", WEIGHT_GRAVE, 100},
    {"cannot", "has been asked for something that she cannot do", WEIGHT_GRAVE, 100},
    {"your move", "can do nothing until the hero moves", WEIGHT_GRAVE, 100},
    {"room", "has just entered this room", WEIGHT_GRAVE, 100},
    {"home", "has just come home through a cheering crowd", WEIGHT_GRAVE, 100},
    {"idle", "has had a quiet moment to think", WEIGHT_IDLE, 35},
    {"pull", "has just been pulled across by the hook", WEIGHT_LIGHT, 25},
    {"slip", "has just seen the hook glance off", WEIGHT_LIGHT, 40},
    {"coin", "has just picked up a coin", WEIGHT_LIGHT, 25},
    {"score", "has just passed another five hundred points", WEIGHT_NOTABLE, 100},
    {"fruit", "has just eaten fruit and gained a life", WEIGHT_NOTABLE, 80},
    {"chest", "has just opened a chest", WEIGHT_GRAVE, 100},
    {"defuse", "has just set off a bomb from afar", WEIGHT_LIGHT, 60},
    {"bomb", "has just stepped on a bomb", WEIGHT_GRAVE, 100},
    {"lava", "has just fallen into lava", WEIGHT_GRAVE, 100},
    {"scorched", "has just been caught by a fire vent", WEIGHT_GRAVE, 100},
    {"soaked", "has just fallen into water", WEIGHT_GRAVE, 100},
    {"hurt", "has just been hurt", WEIGHT_NOTABLE, 100},
    {"hit", "has just struck an enemy", WEIGHT_LIGHT, 25},
    {"beaten", "has just beaten an enemy", WEIGHT_NOTABLE, 70},
    {"key", "has just taken a key", WEIGHT_NOTABLE, 100},
    {"switch", "has just thrown a lever that swaps the bridges", WEIGHT_LIGHT, 60},
    {"puzzle", "has just entered a room that is a puzzle of crates and stones", WEIGHT_GRAVE, 100},
    {"drag", "has just dragged a crate over with the hook", WEIGHT_LIGHT, 15},
    {"sunk", "has just sunk a crate in lava to make floor", WEIGHT_LIGHT, 60},
    {"swap", "has just traded places with a magic stone", WEIGHT_LIGHT, 30},
    {"gate", "has just seen a gate open as its plates went down", WEIGHT_LIGHT, 20},
    {"rewind", "has just taken a shot back, to try another way", WEIGHT_LIGHT, 15},
    {"lured", "has just lured an enemy onto a vent or a bomb", WEIGHT_NOTABLE, 90},
    {"post down", "has just seen the Minotaur smash a post that was an anchor", WEIGHT_LIGHT, 50},
    {"enraged", "is being beaten and is furious", WEIGHT_GRAVE, 100},
    {"stun", "has just hooked the rival", WEIGHT_NOTABLE, 80},
    {"stunned", "has just been hooked by the rival", WEIGHT_NOTABLE, 80},
    {"duel", "is about to fight a duel with hooks above the lava", WEIGHT_NOTABLE, 60},
    {"clash", "has just had the hook clash with the rival's", WEIGHT_NOTABLE, 70},
    {"parry", "has just parried the rival's hook", WEIGHT_NOTABLE, 70},
    {"brink", "has just been dragged to the very edge of the lava", WEIGHT_NOTABLE, 60},
    {"round", "has just won a round of a duel", WEIGHT_GRAVE, 100},
    {"spilled", "has just spilt some coins", WEIGHT_NOTABLE, 50},
    {"overtake", "has just overtaken the rival", WEIGHT_NOTABLE, 100},
    {"praise", "has just watched the hero do well", WEIGHT_NOTABLE, 35},
    {"following", "has begun to follow the hero", WEIGHT_LIGHT, 20},
    {"waiting", "has caught up and is waiting by the hero", WEIGHT_LIGHT, 25},
    {"lost", "has lost track of the hero", WEIGHT_NOTABLE, 60},
    {"told to wait", "has been asked to wait", WEIGHT_NOTABLE, 100},
    {"told to come", "has been called over", WEIGHT_NOTABLE, 100},
    {"told to hook", "has been asked to hook something", WEIGHT_NOTABLE, 100},
    {"leaves fruit", "has left fruit for one who needs it more", WEIGHT_NOTABLE, 100},
    {"greet", "has just been spoken to by the hero", WEIGHT_NOTABLE, 100},
    {"bought", "has just bought something at the camp", WEIGHT_NOTABLE, 100},
    {"par", "has just solved a puzzle in the fewest shots", WEIGHT_NOTABLE, 100},
    {"outdoors", "has just come out into wild, open country", WEIGHT_GRAVE, 100},
    {"relic", "has just chosen a magic relic from a chest", WEIGHT_GRAVE, 100},
    {"cat", "has just made friends with a white cat", WEIGHT_GRAVE, 100},
    {"vault", "has just driven a rune cart into the vault of an ancient machine", WEIGHT_GRAVE,
     100},
    {"crystal", "has just smashed a memory crystal with the cart", WEIGHT_NOTABLE, 70},
    {"worm", "has just heard a great iron worm wake", WEIGHT_GRAVE, 100},
    {"sealed", "has just bounced off a sealed crystal, too slow to break it", WEIGHT_NOTABLE, 80},
    {"mind", "has just woken the great Mind of the machine", WEIGHT_GRAVE, 100},
    {"wrecked", "has just wrecked the vehicle and lost a life", WEIGHT_GRAVE, 100},
    {"race", "is about to race the post from tower to tower in a rotor skiff", WEIGHT_GRAVE, 100},
    {"tower", "has just delivered the post to a tower", WEIGHT_LIGHT, 60},
    {"sling", "has just let go of a swing at the perfect moment", WEIGHT_LIGHT, 30},
    {"wrong tower", "has just been turned away from the wrong tower", WEIGHT_NOTABLE, 80},
    {"refuel", "has just refuelled at a balloon", WEIGHT_NOTABLE, 70},
    {"bird", "has just flown into a bird", WEIGHT_NOTABLE, 90},
    {"rammed", "has just collided with another skiff", WEIGHT_NOTABLE, 90},
    {"shaft", "is at the foot of a shaft whose roof is falling in", WEIGHT_GRAVE, 100},
    {"power", "has just picked up a power-up", WEIGHT_NOTABLE, 80},
    {"crumble", "has just felt the whole pile of blocks drop", WEIGHT_LIGHT, 70},

};

typedef struct {
    Prompt *prompts;
    int count;
    ActorId about; /* in the event being heard */
} Found;

const Occasion *occasion_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(occasions); i++)
        if (strcmp(occasions[i].name, name) == 0)
            return &occasions[i];
    return NULL;
}

static void add(Found *found, const char *name, ActorId speaker)
{
    if (name && found->count < MAX_PROMPTS)
        found->prompts[found->count++] = (Prompt){occasion_named(name), speaker, found->about};
}

/* The party take turns to greet a room; a boss has the first word in his own. */
static void greet_room(Found *found, const Game *game)
{
    const World *world = &game->run.world;
    ActorId present[PARTY_SIZE] = {world_lead(world)};
    int count = 0;
    for (ActorId id = 0; id < PARTY_SIZE; id++)
        if (world->actors[id].present)
            present[count++] = id;
    const ActorId speaker = present[(game->run.rooms_entered + count - 1) % max_int(count, 1)];
    const char *occasion = game->run.map.theme == THEME_GRASS ? "outdoors" : "room";
    if (game_mode(game)->greeting)
        occasion = game_mode(game)->greeting;
    const CampaignRoom *room = campaign_room(game->run.map.number);
    if (room && room->dungeon == DUNGEON_HOME)
        occasion = "home";
    FOR_EACH_CREATURE (id, world)
        if (world->actors[id].is_boss)
            add(found, "boss", id);
    add(found, world->bosses ? "boss" : occasion, speaker);
}

/* In a puzzle she often cannot, and that is no news. */
static bool is_following(const Game *game)
{
    return game->run.orders.type == ORDER_FOLLOW && !game->run.world.grid.is_puzzle;
}

static void hear(Found *found, const Game *game, const Event *event)
{
    static const char *const by_state[STATE_COUNT] = {
        [STATE_SEEK] = "following", [STATE_WAIT] = "waiting", [STATE_PATROL] = "lost"};
    const Actor *actors = game->run.world.actors;
    const bool is_blow = event->type == EVENT_ENEMY_HIT || event->type == EVENT_ENEMY_BEATEN;
    found->about = event->other >= PARTY_SIZE ? event->other : NO_ACTOR;
    add(found, mode_event_kind(game_mode(game), event->type)->occasion, event->actor);
    if (event->type == EVENT_TALKED && !actors[event->other].talks)
        add(found, "greet", event->other);
    if (event->type == EVENT_ROOM_ENTERED)
        greet_room(found, game);
    if (event->type == EVENT_STATE_CHANGED && actors[event->actor].layer == LAYER_FRIEND &&
        (event->actor != COMPANION || is_following(game)))
        add(found, by_state[actors[event->actor].state], event->actor);
    if (event->type == EVENT_HERO_STUNNED)
        add(found, "stunned", event->other);
    if (event->lives < 0 && actors[event->actor].lives == 1)
        add(found, "last life", event->actor);
    if (is_blow && actors[event->other].is_boss)
        add(found, event->type == EVENT_ENEMY_HIT ? "hurt" : "fell", event->other);
    if ((event->type == EVENT_CHEST || event->type == EVENT_ENEMY_BEATEN) &&
        event->actor != COMPANION && actors[COMPANION].present)
        add(found, "praise", COMPANION);
}

int occasions_find(const Game *game, Standing *standing, Prompt prompts[MAX_PROMPTS])
{
    const World *world = &game->run.world;
    Found found = {prompts, 0, NO_ACTOR};
    for (int i = 0; i < world->events.count; i++)

        hear(&found, game, &world->events.events[i]);
    found.about = NO_ACTOR;
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        if (standing->is_known && !game_mode(game)->is_timed &&
            world->actors[id].score / SCORE_MILESTONE > standing->scores[id] / SCORE_MILESTONE)
            add(&found, "score", id);
        standing->scores[id] = world->actors[id].score;
    }
    standing->is_known = true;
    const ActorId leader = game_mode(game)->is_contest ? run_leader(&game->run) : NO_ACTOR;
    if (leader != NO_ACTOR && standing->leader != NO_ACTOR && leader != standing->leader)
        add(&found, "overtake", leader);
    if (leader != NO_ACTOR)
        standing->leader = leader;
    return found.count;
}
