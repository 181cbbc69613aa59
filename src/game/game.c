#include "game/game.h"

#include <string.h>

#include "game/hint.h"

#include "world/rules.h"
#include "world/tick.h"
#include "world/walk.h"

Game *game_new(const Bestiary *bestiary)
{
    Game *game = allocate(1, sizeof(Game));
    game->ai.bestiary = bestiary;
    game->ai.search = search_new();
    return game;
}

void game_free(Game *game)
{
    if (game)
        search_free(game->ai.search);
    free(game);
}

static void reset_bot(Game *game, ActorId seat)
{
    const Run *run = &game->run;
    const bool stands_in = run->players[seat].controller == CONTROLLER_PERSON;
    game->bots[seat] = bot_new(stands_in ? SKILL_MASTER : run->setup.rival_skill,
                               run->setup.seed + (uint64_t)(2 * run->rooms_entered + seat));
}

void game_give_up(Game *game)
{
    game->run.status = RUN_LOST;
}

void game_restart_room(Game *game)
{
    Run *run = &game->run;
    run->status = RUN_PLAYING;
    run->exit_taken = 0;
    run->next_room[0] = run->fate[0] = '\0';
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        run->players[seat] = (Player){.controller = run->players[seat].controller};
    ai_reset(&game->ai, run->setup.difficulty, game_mode(game)->kinds);
    game_mode(game)->build_room(run, &game->ai);
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        reset_bot(game, seat);
    world_announce(&run->world, EVENT_ROOM_ENTERED, world_lead(&run->world));
}

void game_retry_room(Game *game)
{
    for (CarriedStats *carried = game->run.on_entry; carried < game->run.on_entry + PARTY_SIZE;
         carried++) {
        carried->score -= carried->score * RETRY_COST_PERCENT / 100;
        carried->lives = max_int(carried->lives, STARTING_LIVES);
    }
    game_restart_room(game);
}

void game_set_difficulty(Game *game, Difficulty difficulty)
{
    game->run.setup.difficulty = game->ai.difficulty = difficulty;
}

static void open_room(Game *game, bool is_made)
{
    game->run.room_is_made = is_made;
    game->run.rooms_entered++;
    game_restart_room(game);
}

static void set_up(Game *game, const Setup *setup, int level)
{
    Run *run = &game->run;
    run->setup = *setup;
    run->rooms_entered = run->ticks = 0;
    memset(&run->state, 0, sizeof run->state);
    if (game_mode(game)->choose_first_room)
        game_mode(game)->choose_first_room(&run->state, level);
    const int seats = max_int(setup->players + setup->computers, game_mode(game)->min_players);
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        const Controller other = seat < seats ? CONTROLLER_COMPUTER : CONTROLLER_NOBODY;
        run->players[seat].controller = seat < setup->players ? CONTROLLER_PERSON : other;
    }
    for (ActorId seat = 0; seat < PARTY_SIZE; seat++)
        run->on_entry[seat] = (CarriedStats){.lives = STARTING_LIVES};
}

void game_start(Game *game, const Setup *setup, const Map *map)
{
    set_up(game, setup, 0);
    if (map != &game->run.map)
        map_copy(&game->run.map, map);
    open_room(game, false);
}

bool game_start_at_level(Game *game, const Setup *setup, int level, Problem *problem)
{
    set_up(game, setup, level);
    if (!game_mode(game)->make_room(&game->run, game->ai.bestiary, problem))
        return false;
    open_room(game, true);
    return true;
}

static bool make_next_room(Game *game, Problem *problem)
{
    const ModeState before = game->run.state;
    game_mode(game)->choose_next_room(&game->run);
    if (game_mode(game)->make_room(&game->run, game->ai.bestiary, problem))
        return true;
    game->run.state = before;
    return false;
}

static bool find_next_room(Game *game, Problem *problem)
{
    Map *map = allocate(1, sizeof(Map));
    const bool found = game->finder.find(game->finder.context, game->run.next_room, map,
                                         game->ai.bestiary, problem);
    if (found)
        map_copy(&game->run.map, map);
    free(map);
    return found;
}

bool game_next_room(Game *game, Problem *problem)
{
    Run *run = &game->run;
    const bool is_made = strcmp(run->next_room, ROOM_TO_BE_MADE) == 0;
    if (!(is_made ? make_next_room : find_next_room)(game, problem))
        return false;
    for (ActorId seat = 0; seat < PARTY_SIZE; seat++) {
        const Actor *actor = &run->world.actors[seat];
        if (actor->entered)
            run->on_entry[seat] = (CarriedStats){actor->lives, actor->score};
    }
    open_room(game, is_made);
    return true;
}

/* One who left comes back as they were, so that leaving is no way to heal. */
static void seat_newcomer(Game *game, ActorId seat)
{
    World *world = &game->run.world;
    const Actor before = world->actors[seat];
    if (before.entered && before.lives == 0)
        return;
    run_seat(&game->run, &game->ai, seat, world->actors[world_lead(world)].last_solid);
    Actor *actor = &world->actors[seat];
    actor->safe_until = world->tick + SAFETY_TICKS;
    if (before.entered) {
        actor->lives = before.lives;
        actor->score = before.score;
    }
}

void game_join(Game *game, ActorId seat)
{
    const bool was_empty = !run_takes_part(&game->run, seat);
    game->run.players[seat].controller = CONTROLLER_PERSON;
    reset_bot(game, seat);
    if (was_empty)
        seat_newcomer(game, seat);
}

void game_leave(Game *game, ActorId seat)
{
    Run *run = &game->run;
    const bool is_needed =
        MAX_PLAYERS - run_count_players(run, CONTROLLER_NOBODY) <= game_mode(game)->min_players;
    run->players[seat].controller = is_needed ? CONTROLLER_COMPUTER : CONTROLLER_NOBODY;
    reset_bot(game, seat);
    if (!is_needed)
        world_remove(&run->world, seat);
}

bool game_is_computer(const Game *game, ActorId seat)
{
    const Controller controller = game->run.players[seat].controller;
    return controller == CONTROLLER_COMPUTER ||
           (controller == CONTROLLER_PERSON && game->run.setup.autoplay);
}

const char *game_event_cause(const Game *game, const Event *event)
{
    const char *cause = mode_event_kind(game_mode(game), event->type)->cause;
    return cause ? cause : game_kind(game, event->other)->name;
}

static void note_fate(Game *game)
{
    const World *world = &game->run.world;
    for (const Event *event = world->events.events;
         event < world->events.events + world->events.count; event++)
        if (event->lives < 0)
            text_format(game->run.fate, KIND_NAME_SIZE, "%s", game_event_cause(game, event));
}

void game_tick(Game *game, const Command commands[MAX_PLAYERS])
{
    Run *run = &game->run;
    World *world = &run->world;
    world_begin_tick(world);
    if (run->status != RUN_PLAYING)
        return;

    /* All choose before any moves. */
    const Mode *mode = game_mode(game);
    Command chosen[MAX_PLAYERS];
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        const bool can_act =
            mode_walks(mode) ? walk_is_ready(world, seat) : world->actors[seat].present;
        chosen[seat] = game_is_computer(game, seat) ? command_none() : commands[seat];
        if (game_is_computer(game, seat) && can_act)
            chosen[seat] = mode->autoplay(&game->bots[seat], &game->ai, run, seat);
        if (chosen[seat].type == COMMAND_HINT && mode_walks(mode))
            hint_give(game, seat);
    }
    mode->tick(run, &game->ai, chosen);
    world_end_tick(world);
    run->ticks++;
    note_fate(game);
    mode->judge(run);
}

Tick game_quiet_ticks(const Game *game)
{
    const World *world = &game->run.world;
    if (!mode_walks(game_mode(game)))
        return 0;
    Tick next = world_next_busy_tick(world);
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        if (game_is_computer(game, seat) && walk_is_ready(world, seat))
            next = min_int(next, max_int(world->tick, game->bots[seat].idle_until));
    return next - world->tick;
}
