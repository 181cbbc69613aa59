#include "speech/narrator.h"

#include <stddef.h>
#include <string.h>

enum {
    IDLE_ROLL_TICKS = 3 * TICKS_PER_SECOND,

    REPLY_TICKS = 3 * TICKS_PER_SECOND / 2,
    CHAPTER_TICKS = 120 * TICKS_PER_SECOND,
    EARSHOT = 8,
};

/* The silence that must come before a remark of each weight. */
static const Tick gaps[] = {
    [WEIGHT_IDLE] = 12 * TICKS_PER_SECOND,
    [WEIGHT_LIGHT] = 5 * TICKS_PER_SECOND,
    [WEIGHT_NOTABLE] = 2 * TICKS_PER_SECOND,
    [WEIGHT_GRAVE] = 0,
};

void narrator_start(Narrator *narrator, Lines *lines, bool tells_dialogue, uint64_t seed)
{
    memset(narrator, 0, offsetof(Narrator, log));
    narrator->lines = lines;
    narrator->tells_dialogue = tells_dialogue;
    narrator->chapter = -1;
    narrator->rng = rng_stream(seed, STREAM_SPEECH);
    narrator->standing.leader = NO_ACTOR;
    narrator->spoke_at = -gaps[WEIGHT_LIGHT];
    narrator->log.count = 0;
}

static void say(Narrator *narrator, const Game *game, ActorId id, const char *line)
{
    Entry entry = notes_entry(game, ENTRY_SPEECH, id);
    text_format(entry.text, sizeof entry.text, "%s", line);
    log_add(&narrator->log, &entry);
    narrator->spoke_at = game->run.ticks;
}

static bool remark(Narrator *narrator, const Game *game, Prompt prompt)
{
    const char *line = chat_line(narrator->chat, game, prompt);
    if (!line) {
        const Facts facts = facts_of(game, prompt.speaker, prompt.about);
        line = lines_draw(narrator->lines, game_kind(game, prompt.speaker)->voice,
                          prompt.occasion->name, &facts, &narrator->rng);
    }
    if (line)
        say(narrator, game, prompt.speaker, line);
    chat_drop_line(narrator->chat, game, prompt);
    return line;
}

/* A line fetched from the model is not left to the dice. */
static bool wins_roll(Narrator *narrator, const Game *game, Prompt prompt)
{
    return chat_line(narrator->chat, game, prompt) ||
           rng_percent(&narrator->rng, prompt.occasion->percent);
}

static int by_importance(const void *first, const void *second)
{
    const Prompt *a = first;
    const Prompt *b = second;
    if (a->occasion->weight != b->occasion->weight)
        return (int)b->occasion->weight - (int)a->occasion->weight;
    return a->occasion != b->occasion ? (int)(a->occasion - b->occasion) : b->speaker - a->speaker;
}

/* One remark a tick at most: the most important that wins its roll. */
static void react(Narrator *narrator, const Game *game)
{
    Prompt prompts[MAX_PROMPTS];
    const int count = occasions_find(game, &narrator->standing, prompts);
    qsort(prompts, (size_t)count, sizeof(Prompt), by_importance);
    ActorId speaker = NO_ACTOR;
    for (const Prompt *prompt = prompts; prompt < prompts + count; prompt++) {
        const Occasion *occasion = prompt->occasion;
        if (speaker != NO_ACTOR && prompt->speaker != speaker && occasion->weight == WEIGHT_GRAVE)
            narrator->reply = *prompt;
        else if (speaker == NO_ACTOR &&
                 game->run.ticks - narrator->spoke_at >= gaps[occasion->weight] &&
                 wins_roll(narrator, game, *prompt) && remark(narrator, game, *prompt))
            speaker = prompt->speaker;
    }
}

static bool is_near_a_hero(const World *world, ActorId id, int radius)
{
    for (ActorId hero = 0; hero < MAX_PLAYERS; hero++)
        if (world->actors[hero].present &&
            point_within(world->actors[hero].at, world->actors[id].at, radius))
            return world->actors[id].present;
    return false;
}

/* After a long silence, a roll of the dice every few seconds. */
static void muse(Narrator *narrator, const Game *game)
{
    const World *world = &game->run.world;
    if (game->run.ticks - narrator->spoke_at < gaps[WEIGHT_IDLE] ||
        game->run.ticks - narrator->idle_rolled_at < IDLE_ROLL_TICKS)
        return;
    narrator->idle_rolled_at = game->run.ticks;

    ActorId chosen = NO_ACTOR;
    for (ActorId id = 0, seen = 0; id < world->actor_count; id++)
        if (world->actors[id].layer <= LAYER_FRIEND && is_near_a_hero(world, id, EARSHOT) &&
            rng_below(&narrator->rng, ++seen) == 0)
            chosen = id;
    const Prompt prompt = {occasion_named("idle"), chosen, NO_ACTOR};
    if (chosen != NO_ACTOR && wins_roll(narrator, game, prompt))
        remark(narrator, game, prompt);
}

/* Only its first line, since nothing waits for the rest to be read. */
static void tell_dialogue(Narrator *narrator, const Game *game, ActorId teller)
{
    const Map *map = &game->run.map;
    for (const MapLine *line = map->lines; line < map->lines + map->line_count; line++) {
        if (line->teller == game->run.world.actors[teller].kind && line->speaker == NO_KIND) {
            say(narrator, game, teller, line->text);
            return;
        }
    }
}

/* The camp counts with the dungeon before it. */
static void turn_page(Narrator *narrator, const Run *run)
{
    const CampaignRoom *room = campaign_room(run->map.number);
    const int chapter = room ? (int)room->dungeon : DUNGEON_COUNT + run->ticks / CHAPTER_TICKS;
    if (chapter != narrator->chapter && chapter != DUNGEON_CAMP) {
        narrator->chapter = chapter;
        lines_begin_chapter(narrator->lines);
    }
}

void narrator_listen(Narrator *narrator, const Game *game)
{
    const EventQueue *queue = &game->run.world.events;
    turn_page(narrator, &game->run);
    for (int i = 0; i < queue->count; i++) {
        notes_hear(&narrator->notes, &narrator->log, game, &queue->events[i]);
        if (queue->events[i].type == EVENT_ROOM_ENTERED)
            narrator->reply.occasion = NULL;
        if (queue->events[i].type == EVENT_TALKED && narrator->tells_dialogue)
            tell_dialogue(narrator, game, queue->events[i].other);
    }
    react(narrator, game);
    if (narrator->reply.occasion && game->run.ticks - narrator->spoke_at >= REPLY_TICKS) {
        remark(narrator, game, narrator->reply);
        narrator->reply.occasion = NULL;
    }
    muse(narrator, game);
}
