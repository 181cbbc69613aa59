#include "app/simulate.h"

#include "app/print_json.h"
#include "game/bots.h"
#include "input/script.h"

static void print_result(const Game *game, cJSON *rooms)
{
    static const char *const outcomes[] = {[RUN_PLAYING] = "playing",
                                           [RUN_ROOM_OVER] = "playing",
                                           [RUN_WON] = "won",
                                           [RUN_LOST] = "lost"};
    const Run *run = &game->run;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "outcome", outcomes[run->status]);
    cJSON_AddNumberToObject(json, "ticks", run->ticks);
    cJSON *heroes = cJSON_AddArrayToObject(json, "heroes");
    for (ActorId id = 0; id < PARTY_SIZE; id++) {
        if (!run_takes_part(run, id))
            continue;
        const Actor *actor = &run->world.actors[id];
        cJSON *hero = cJSON_CreateObject();
        cJSON_AddStringToObject(hero, "name", game_kind(game, id)->name);
        cJSON_AddNumberToObject(hero, "x", actor->at.x);
        cJSON_AddNumberToObject(hero, "y", actor->at.y);
        cJSON_AddNumberToObject(hero, "lives", actor->lives);
        cJSON_AddNumberToObject(hero, "score", actor->score);
        cJSON_AddItemToArray(heroes, hero);
    }
    cJSON_AddItemReferenceToObject(json, "rooms", rooms);
    print_json(json);
}

static bool play(Game *game, const Options *options, cJSON *rooms, Problem *problem)
{
    const Launch *launch = &options->launch;
    const Run *run = &game->run;
    if (!map_load_and_start(game, &launch->origin, &launch->setup, problem))
        return false;
    cJSON_AddItemToArray(rooms, cJSON_CreateString(run->map.id));

    Script script = {.keys = options->keys};
    Action action = {0};
    while (run->status == RUN_PLAYING && run->ticks < options->tick_limit &&
           (!options->keys || script_next(&script, game, &action))) {
        if (options->keys)
            game_act(game, action, problem);
        for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
            if (bots_choose(game, seat, &action))
                game_act(game, action, problem);
        game_tick(game);
        if (run->status != RUN_ROOM_OVER)
            continue;
        if (!game_act(game, action_now(game, FIRST_PLAYER, ACTION_NEXT_ROOM, 0), problem))
            return false;
        cJSON_AddItemToArray(rooms, cJSON_CreateString(run->map.id));
    }
    return true;
}

ExitStatus simulate(const Options *options, const Bestiary *bestiary)
{
    Game *game = game_new(bestiary);

    cJSON *rooms = cJSON_CreateArray();
    Problem problem;
    const bool played = play(game, options, rooms, &problem);
    if (played)
        print_result(game, rooms);
    else
        fprintf(stderr, "%s\n", problem.text);
    cJSON_Delete(rooms);

    game_free(game);
    return played ? EXIT_OK : EXIT_FAILED;
}
