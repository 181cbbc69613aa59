#include "game/rooms.h"

#include <stdlib.h>
#include <string.h>

#include "game/bots.h"
#include "world/rules.h"

void rooms_restart(Game *game)
{
    Run *run = &game->run;
    run->status = RUN_PLAYING;
    run->exit_taken = 0;
    run->rewinds = 0;
    history_clear(&run->history);
    run->next_room[0] = run->fate[0] = '\0';
    run->companion_leg = (Leg){0};
    run->orders = (Orders){0};
    for (Player *player = run->players; player < run->players + MAX_PLAYERS; player++)
        *player = (Player){.controller = player->is_guest ? CONTROLLER_NOBODY : player->controller};
    ai_reset(&game->ai, run->setup.difficulty, game_mode(game)->kinds);
    game_mode(game)->build_room(run, &game->ai);
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        bots_reset(game, seat);
    world_announce(&run->world, EVENT_ROOM_ENTERED, world_lead(&run->world));
}

void rooms_retry(Game *game)
{
    for (CarriedStats *carried = game->run.on_entry; carried < game->run.on_entry + PARTY_SIZE;
         carried++) {
        carried->score -= carried->score * RETRY_COST_PERCENT / 100;
        carried->lives = max_int(carried->lives, STARTING_LIVES);
    }
    rooms_restart(game);
}

static void open_room(Game *game, bool is_made)
{
    game->run.room_is_made = is_made;
    game->run.rooms_entered++;
    rooms_restart(game);
}

static void set_up(Game *game, const Setup *setup, int level)
{
    Run *run = &game->run;
    run->setup = *setup;
    run->rooms_entered = run->ticks = run->peace_ticks = 0;
    memset(&run->state, 0, sizeof run->state);
    if (game_mode(game)->choose_first_room)
        game_mode(game)->choose_first_room(&run->state, level);
    const int seats = max_int(setup->players + setup->computers, game_mode(game)->min_players);
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        const Controller other = seat < seats ? CONTROLLER_COMPUTER : CONTROLLER_NOBODY;
        run->players[seat] =
            (Player){.controller = seat < setup->players ? CONTROLLER_PERSON : other};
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
    if (game_mode(game)->choose_next_room)
        game_mode(game)->choose_next_room(&game->run);
    if ((game->supplier.take &&
         game->supplier.take(game->supplier.context, game->run.exit_taken, &game->run.map)) ||
        game_mode(game)->make_room(&game->run, game->ai.bestiary, problem))
        return true;
    game->run.state = before;
    return false;
}

static bool find_room(Game *game, const char *name, bool may_divert, Problem *problem)
{
    const Mode *mode = game_mode(game);
    Map *map = allocate(1, sizeof(Map));
    bool found = true;
    while (name && found) {
        char id[MAP_ID_SIZE];
        text_format(id, sizeof id, "%s", name);
        found = game->finder.find(game->finder.context, id, map, game->ai.bestiary, problem);
        name = found && may_divert && mode->divert ? mode->divert(&game->run, map) : NULL;
    }
    if (found)
        map_copy(&game->run.map, map);
    free(map);
    return found;
}

static void carry_on(Run *run)
{
    for (ActorId seat = 0; seat < PARTY_SIZE; seat++) {
        const Actor *actor = &run->world.actors[seat];
        if (actor->entered)
            run->on_entry[seat] = (CarriedStats){actor->lives, actor->score};
    }
}

bool rooms_travel(Game *game, int room, Problem *problem)
{
    const bool keeps_gains = game->run.map.number == CAMP_ROOM;
    if (!find_room(game, campaign_room(room)->id, false, problem))
        return false;
    if (keeps_gains)
        carry_on(&game->run);
    open_room(game, false);
    return true;
}

bool rooms_go_on(Game *game, Problem *problem)
{
    Run *run = &game->run;
    const bool is_made = strcmp(run->next_room, ROOM_TO_BE_MADE) == 0;
    if (!(is_made ? make_next_room(game, problem) : find_room(game, run->next_room, true, problem)))
        return false;
    carry_on(run);
    open_room(game, is_made);
    return true;
}
