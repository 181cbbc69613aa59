#include "game/reflexes.h"

enum { SIGHT_TILES = 8, CLOSE_STEPS = 2 };

static const struct {
    Tick reaction;
    int moves_to_a_fumble;
} traits[SKILL_MASTER] = {
    [SKILL_NOVICE] = {400 * TICKS_PER_SECOND / 1000, 10},
    [SKILL_ADEPT] = {250 * TICKS_PER_SECOND / 1000, 25},
};

/* The key beside the one that was meant, or none at all. */
static Command fumbled(Command meant, Rng *rng)
{
    if (meant.type != COMMAND_STEP && meant.type != COMMAND_TURN)
        return command_none();
    return (Command){meant.type, direction_turned(meant.direction, rng_below(rng, 2) ? 1 : 3)};
}

static bool is_surprise(const World *world, ActorId seat, const Event *event)
{
    const Actor *actor = &world->actors[event->actor];
    if (event->actor == seat)
        return event->lives < 0;
    return event->type == EVENT_STATE_CHANGED &&
           (actor->layer == LAYER_ENEMY || actor->layer == LAYER_MISSILE) &&
           point_within(actor->at, world->actors[seat].at, SIGHT_TILES);
}

/* What comes while it is taking in one surprise, or just after, is part of that one. */
static void startle(Game *game, ActorId seat)
{
    Reflexes *reflexes = &game->bots[seat].reflexes;
    const Tick reaction = traits[game->run.setup.skill].reaction;
    if (!reflexes->reacts_at || game->run.world.tick >= reflexes->reacts_at + reaction)
        reflexes->reacts_at = game->run.world.tick + reaction;
}

void reflexes_watch(Game *game, ActorId seat)
{
    const World *world = &game->run.world;
    for (int i = 0; i < world->events.count; i++)
        if (is_surprise(world, seat, &world->events.events[i]))
            startle(game, seat);
    const Point hero = world->actors[seat].at;
    FOR_EACH_CREATURE (id, world) {
        const Actor *actor = &world->actors[id];
        if (actor->layer == LAYER_ENEMY && actor->moved_at == world->tick - 1 &&
            point_steps(actor->at, hero) <= CLOSE_STEPS &&
            point_steps(actor->came_from, hero) > CLOSE_STEPS)
            startle(game, seat);
    }
}

Command reflexes_command(Game *game, ActorId seat)
{
    const Run *run = &game->run;
    Bot *bot = &game->bots[seat];
    /* A player assumes that what it asks for is done, so it thinks on a copy. */
    Bot after = *bot;
    const Command meant = game_mode(game)->autoplay(&after, &game->ai, run, seat);
    const Command doing = bot->reflexes.doing;
    const bool is_new = meant.type != COMMAND_NONE &&
                        (meant.type != doing.type || meant.direction != doing.direction);
    if (is_new && !mode_walks(game_mode(game)))
        startle(game, seat);
    if (is_new && run->world.tick < bot->reflexes.reacts_at)
        return command_none();
    *bot = after;
    if (meant.type == COMMAND_NONE)
        return meant;
    bot->reflexes.doing = meant;
    const bool is_move = is_new || mode_walks(game_mode(game));
    if (!is_move || rng_below(&bot->rng, traits[run->setup.skill].moves_to_a_fumble) > 0)
        return meant;
    bot->reflexes.doing = fumbled(meant, &bot->rng);
    bot->leg = (Leg){0};
    startle(game, seat);
    return bot->reflexes.doing;
}
