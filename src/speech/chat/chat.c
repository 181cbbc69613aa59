#include "speech/chat/chat.h"

#include <string.h>

#include "speech/facts.h"
#include "speech/notes.h"

enum { STOCK_SIZE = 6, NOT_IN_STOCK = -1, MOST_SPEAKERS = PARTY_SIZE + 1 };

typedef struct {
    const Occasion *occasion; /* NULL for an empty place */
    const char *voice;
    int32_t room;
    char text[LOG_TEXT_SIZE];
} Stocked;

struct Chat {
    Client *client;
    const Story *story;
    Tick now, last_run_tick; /* `now` runs on from one game into the next */
    Stocked stock[STOCK_SIZE];
    Stocked ordered;
};

Chat *chat_new(const Endpoint *endpoint, const Story *story)
{
    Chat *chat = allocate(1, sizeof(Chat));
    chat->client = client_new(endpoint);
    chat->story = story;
    return chat;
}

void chat_free(Chat *chat)
{
    if (chat)
        client_free(chat->client);
    free(chat);
}

static bool is_fresh(const Stocked *stocked, const Game *game)
{
    return stocked->occasion && stocked->room == game->run.rooms_entered;
}

static int place_of(const Chat *chat, const Game *game, Prompt prompt)
{
    for (int i = 0; chat && i < STOCK_SIZE; i++) {
        const Stocked *stocked = &chat->stock[i];
        if (is_fresh(stocked, game) && stocked->occasion == prompt.occasion &&
            strcmp(stocked->voice, game_kind(game, prompt.speaker)->voice) == 0)
            return i;
    }
    return NOT_IN_STOCK;
}

const char *chat_line(const Chat *chat, const Game *game, Prompt prompt)
{
    const int place = place_of(chat, game, prompt);
    return place == NOT_IN_STOCK ? NULL : chat->stock[place].text;
}

void chat_drop_line(Chat *chat, const Game *game, Prompt prompt)
{
    const int place = place_of(chat, game, prompt);
    if (place != NOT_IN_STOCK)
        chat->stock[place].occasion = NULL;
}

static Stocked *empty_place(Chat *chat, const Game *game)
{
    for (int i = 0; i < STOCK_SIZE; i++)
        if (!is_fresh(&chat->stock[i], game))
            return &chat->stock[i];
    return NULL;
}

/* What is left in the room, which decides what is worth ordering. */
typedef struct {
    bool coins, lava, chests, enemies;
    ActorId speakers[MOST_SPEAKERS];
    int speaker_count;
} Prospects;

static Prospects prospects_of(const World *world)
{
    Prospects prospects = {0};
    for (int i = 0; i < grid_area(&world->grid); i++) {
        prospects.coins |= world->grid.squares[i].item == ITEM_COIN;
        prospects.lava |= world->grid.squares[i].tile == TILE_LAVA;
        prospects.chests |= world->grid.squares[i].tile == TILE_CHEST;
    }
    bool has_townsfolk = false;
    for (ActorId id = 0; id < world->actor_count; id++) {
        const Actor *actor = &world->actors[id];
        prospects.enemies |= actor->present && actor->layer == LAYER_ENEMY;
        if (actor->present && (actor_in_party(id) || (actor->given_name && !has_townsfolk)))
            prospects.speakers[prospects.speaker_count++] = id;
        has_townsfolk |= actor->present && actor->given_name;
    }
    return prospects;
}

/* The likeliest remarks first. */
static bool choose_order(const Chat *chat, const Game *game, Prompt *order)
{
    const Prospects prospects = prospects_of(&game->run.world);
    const struct {
        const char *occasion;
        bool likely;
    } wishes[] = {{"idle", true},
                  {"coin", prospects.coins},
                  {"pull", prospects.lava},
                  {"beaten", prospects.enemies},
                  {"hurt", prospects.enemies},
                  {"chest", prospects.chests}};
    const int count = COUNT_OF(wishes) * prospects.speaker_count;
    for (int index = 0; index < count; index++) {
        const int wish = index / prospects.speaker_count;
        const ActorId speaker = prospects.speakers[index % prospects.speaker_count];
        const bool is_bystander = !actor_in_party(speaker);
        *order = (Prompt){occasion_named(is_bystander && wish % 2
                                             ? "waiting"
                                             : wishes[is_bystander ? 0 : wish].occasion),
                          speaker, NO_ACTOR};
        if ((wishes[wish].likely || is_bystander) && !chat_line(chat, game, *order))
            return true;
    }
    return false;
}

static void place_order(Chat *chat, const Game *game, Prompt order)
{
    const Kind *kind = game_kind(game, order.speaker);
    const char *name = kind->name;
    const ActorId lead = world_lead(&game->run.world);
    char character[512];
    char situation[1536];
    text_format(
        character, sizeof character,
        "You write lines for a dungeon game set in Eldoria. %s is %s. Reply with one thing they "
        "say aloud, "
        "in character, in at most ten words: no quotes, no name, no emoji, no stage directions.",
        name, story_page(chat->story, "character", kind->voice, 0));
    const Facts facts = facts_of(game, order.speaker, NO_ACTOR);
    char scene[512];
    facts_describe(&facts, scene, sizeof scene);
    const char *known = story_page(
        chat->story, "known",
        facts_match(&facts, "truth known", strlen("truth known")) > 0 ? "truth" : "start", 0);
    text_format(situation, sizeof situation,
                "%s Room: %s. True now: %s. %s Mode: %s. %s has %d lives. %s %s.",
                game->run.map.number ? known : "", game->run.map.name, scene, game->run.map.advice,
                game_mode(game)->title, game_kind(game, lead)->name,
                game->run.world.actors[lead].lives, name, order.occasion->situation);
    chat->ordered = (Stocked){
        .occasion = order.occasion, .voice = kind->voice, .room = game->run.rooms_entered};
    client_ask(chat->client, character, situation, chat->now);
}

void chat_work(Chat *chat, const Game *game, Log *log)
{
    if (game->run.ticks < chat->last_run_tick)
        memset(chat->stock, 0, sizeof chat->stock);
    chat->now += max_int(0, game->run.ticks - chat->last_run_tick);
    chat->last_run_tick = game->run.ticks;

    Stocked *place = empty_place(chat, game);
    if (client_poll(chat->client, chat->now, chat->ordered.text) && place)
        *place = chat->ordered;
    Prompt order;
    if (client_is_ready(chat->client, chat->now) && empty_place(chat, game) &&
        choose_order(chat, game, &order))
        place_order(chat, game, order);

    const char *complaint = client_take_complaint(chat->client);
    if (complaint) {
        char text[LOG_TEXT_SIZE];
        text_format(text, sizeof text, "%s. Using built-in lines.", complaint);
        notes_announce(log, game, "Chat", text);
    }
}
