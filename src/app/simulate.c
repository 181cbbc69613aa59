#include "app/simulate.h"

#include "app/print_json.h"
#include "app/simulate_shared.h"
#include "input/script.h"
#include "match/match.h"
#include "modes/wilds/goods.h"

static void add_wilds(cJSON *json, const Game *game)
{
    const WildsState *wilds = &game->run.state.wilds;
    const Bestiary *bestiary = game->ai.bestiary;
    cJSON_AddNumberToObject(json, "depth", max_int(wilds->depth, wilds->chronicle.deepest));
    cJSON *relics = cJSON_AddArrayToObject(json, "relics");
    for (Goods relic = 0; relic < RELIC_COUNT; relic++)
        if (goods_holds(wilds, relic))
            cJSON_AddItemToArray(relics, cJSON_CreateString(goods_kinds[relic].name));
    cJSON *met = cJSON_AddArrayToObject(json, "met");
    for (const Kind *kind = bestiary->kinds; kind < bestiary->kinds + bestiary->count; kind++)
        if (kind->page && wilds->chronicle.met >> kind->page & 1)
            cJSON_AddItemToArray(met, cJSON_CreateString(kind->name));
}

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
    if (run->setup.mode == MODE_WILDS)
        add_wilds(json, game);
    print_json(json);
}

static bool play(Match *match, const Options *options, cJSON *rooms, Problem *problem)
{
    const Launch *launch = &options->launch;
    const Game *game = match->game;
    const Run *run = &game->run;
    if (!match_start(match, &launch->setup, &launch->origin, false, problem))
        return false;
    cJSON_AddItemToArray(rooms, cJSON_CreateString(run->map.id));
    /* A route for two needs no --players. */
    if (options->keys && script_has_second_player(options->keys) &&
        run->players[FIRST_PLAYER + 1].is_guest)
        match_act(match, action_now(game, FIRST_PLAYER + 1, ACTION_JOIN, 0), problem);

    Script script = {.keys = options->keys};
    Action action = {0};
    while (run->status == RUN_PLAYING && run->ticks < options->tick_limit &&
           (!options->keys || script_next(&script, game, &action))) {
        if (action.command.type != COMMAND_NONE)
            match_act(match, action, problem);
        match_tick(match);
        if (run->status != RUN_ROOM_OVER)
            continue;
        if (!match_act(match, action_now(game, FIRST_PLAYER, ACTION_NEXT_ROOM, 0), problem))
            return false;
        cJSON_AddItemToArray(rooms, cJSON_CreateString(run->map.id));
    }
    return true;
}

typedef struct {
    const Run *run;
    cJSON *rooms;
} RoomList;

static void note_room(void *context, MatchChange change)
{
    const RoomList *list = context;
    if (change >= CHANGE_ROOM)
        cJSON_AddItemToArray(list->rooms, cJSON_CreateString(list->run->map.id));
}

static bool play_any(Match *match, const Options *options, cJSON *rooms, Problem *problem)
{
    if (options->launch.network.use == NETWORK_NONE)
        return play(match, options, rooms, problem);
    RoomList list = {&match->game->run, rooms};
    return simulate_shared(match, options, (Observer){.changed = note_room, .context = &list},
                           problem);
}

ExitStatus simulate(const Options *options, const Bestiary *bestiary)
{
    Match *match = match_new(bestiary, NULL);

    cJSON *rooms = cJSON_CreateArray();
    Problem problem;
    const bool played = play_any(match, options, rooms, &problem);
    if (played)
        print_result(match->game, rooms);
    else
        fprintf(stderr, "%s\n", problem.text);
    cJSON_Delete(rooms);

    match_free(match);
    return played ? EXIT_OK : EXIT_FAILED;
}
