#include "play.h"

#include "game/bots.h"
#include "input/script.h"
#include "level/map_reader.h"
#include "store/map_loader.h"

Game *game;
static int event_counts[EVENT_TYPE_COUNT];

const Bestiary *test_bestiary(void)
{
    static Bestiary bestiary;
    Problem problem;
    if (bestiary.count == 0 && !bestiary_load(&bestiary, &problem))
        fail_msg("%s", problem.text);
    return &bestiary;
}

const Map *map_of(const char *text)
{
    static Map map;
    const char *divider = strstr(text, "---\n");
    const char *grid = divider ? divider + 4 : text;
    const char *file = testing_format("%s%s", divider ? "" : "---\n", text);
    for (int letter = 'A'; letter <= 'Z'; letter++)
        if (strchr(grid, letter) && !strstr(text, testing_format("exit %c", letter)))
            file = testing_format("exit %c: end\n%s", letter, file);
    for (int piece = FIRST_PIECE; piece <= LAST_PIECE; piece++)
        if (strchr(grid, tile_kinds[piece].symbol))
            file = testing_format("tile %c: %s\n%s", tile_kinds[piece].symbol, piece_names[piece],
                                  file);
    Problem problem;
    if (!map_read(&map, "test.map", file, strlen(file), test_bestiary(), &problem))
        fail_msg("%s", problem.text);
    return &map;
}

void begin(const Setup *setup, const char *text)
{
    if (!game)
        game = game_new(test_bestiary());
    memset(event_counts, 0, sizeof event_counts);
    game_start(game, setup, map_of(text));
}

void begin_mode(ModeId mode, int players, const char *text)
{
    Setup setup = mode_setup(mode, 1);
    setup.players = players;
    begin(&setup, text);
}

void tick_game(Game *of, const Command commands[MAX_PLAYERS])
{
    Problem problem;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        Action action = action_command(of, seat, commands[seat]);
        if (!game_is_computer(of, seat) || bots_choose(of, seat, &action))
            game_act(of, action, &problem);
    }
    game_tick(of);
}

void act(ActorId player, ActionType type, int choice)
{
    Problem problem;
    if (!game_act(game, action_now(game, player, type, choice), &problem))
        fail_msg("%s", problem.text);
}

void tick_with(Command lidia, Command shura)
{
    tick_game(game, (Command[MAX_PLAYERS]){lidia, shura});
    for (int i = 0; i < world()->events.count; i++)
        event_counts[world()->events.events[i].type]++;
}

void wait_ticks(Tick ticks)
{
    while (ticks-- > 0)
        tick_with(command_none(), command_none());
}

void press(const char *keys)
{
    Script script = {.keys = keys};
    for (Action action; game->run.status == RUN_PLAYING && script_next(&script, game, &action);)
        tick_with(action.player == LIDIA ? action.command : command_none(),
                  action.player == SHURA ? action.command : command_none());
}

void play(const char *text, const char *keys)
{
    begin_mode(MODE_SOLO, 1, text);
    press(keys);
}

int events_seen(EventType type)
{
    return event_counts[type];
}

const char *random_grid(Rng *rng, const char *palette)
{
    static char text[32 * 32];
    const int width = 5 + rng_below(rng, 12);
    const int height = 3 + rng_below(rng, 8);
    char *next = text;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            *next++ = palette[rng_below(rng, (int)strlen(palette))];
        *next++ = '\n';
    }
    *next = '\0';
    text[rng_below(rng, height) * (width + 1)] = '1';
    text[rng_below(rng, height) * (width + 1) + width - 1] = 'A';
    return text;
}

void begin_level(const Setup *setup, int level)
{
    static Origin origin;
    Problem problem;
    begin(setup, "1");
    origin.level = level;
    assert_true(map_load_and_start(game, &origin, setup, &problem));
}

static bool find_given(const void *context, const char *name, Map *map, const Bestiary *bestiary,
                       Problem *problem)
{
    (void)name, (void)bestiary, (void)problem;
    map_copy(map, context);
    return true;
}

void next_room(Game *of)
{
    Problem problem;
    if (!game_act(of, action_now(of, LIDIA, ACTION_NEXT_ROOM, 0), &problem))
        fail_msg("%s", problem.text);
}

void enter_room(const Map *map)
{
    game->finder = (MapFinder){find_given, map};
    game->run.status = RUN_ROOM_OVER;
    text_format(game->run.next_room, MAP_ID_SIZE, "%s", map->id);
    next_room(game);
}

Command random_command(Rng *rng)
{
    const Direction direction = (Direction)rng_below(rng, DIRECTION_COUNT);
    if (rng_percent(rng, 70))
        return command_none();
    const CommandType type = (CommandType)rng_below(rng, COMMAND_COUNT);
    return (Command){type == COMMAND_HINT ? COMMAND_STEP : type, direction};
}

int random_level(ModeId id, Rng *rng)
{
    const Mode *mode = mode_get(id);
    if (mode->is_contest && rng_percent(rng, 70))
        return mode_first_level(mode);
    /* The higher grades take seconds each to make. */
    if (mode->is_endless && !testing_soaks())
        return 1 + rng_below(rng, 2);
    return 1 + rng_below(rng, mode->levels ? mode->levels : campaign_room_count());
}

void play_out(Tick limit)
{
    while (game->run.status == RUN_PLAYING && game->run.ticks < limit) {
        wait_ticks(1);
        if (game->run.status == RUN_ROOM_OVER)
            next_room(game);
    }
}

ActorId nearest(const char *kind)
{
    return world_nearest_of_kind(world(), bestiary_find(test_bestiary(), kind), actor(LIDIA)->at);
}

int count_of(const char *kind)
{
    return world_count_kind(world(), bestiary_find(test_bestiary(), kind));
}

ActorId spawn(const char *kind, Point at)
{
    const ActorId id =
        world_spawn(world(), actor_new(test_bestiary(), bestiary_find(test_bestiary(), kind), at));
    world_wake_in(world(), id, 1);
    return id;
}
