#include "feed.h"

#include "content/json.h"
#include "game/bots.h"
#include "level/map_reader.h"
#include "level/solver.h"
#include "store/migration.h"
#include "term/decoder.h"
#include "ui/layout.h"
#include "ui/modes/mode_ui.h"
#include "ui/panel.h"

enum { TICKS_PLAYED = 90, TICKS_REPLAYED = 400, TICKS_PER_FRAME = 45, BRIEF_TICKS = 4 };

bool feed_is_brief;

static Game *own_game;
static Narrator narrator;

static Lines *lines;

GameView *feed_view(void)
{
    static Bestiary bestiary;
    static Sprites sprites;
    static GameView *game_view;
    Problem problem;
    if (game_view)
        return game_view;
    lines = lines_new();
    if (!bestiary_load(&bestiary, &problem) || !sprites_load(&sprites, &problem))
        abort();
    narrator_start(&narrator, lines, true, 1);
    own_game = game_new(&bestiary);
    game_view = game_view_new(own_game, &sprites);
    return game_view;
}

Game *feed_game(void)
{
    feed_view();
    return own_game;
}

void feed_draw(int variant)
{
    static Canvas canvas;
    GameView *game_view = feed_view();
    const RenderOptions render = {.unicode = variant % 3 > 0,
                                  .painted = variant % 3 > 1,
                                  .true_color = variant % 6 == 5,
                                  .lively = true,
                                  .moves = true,
                                  .flashes = true};
    canvas_resize(&canvas, 64 + variant % 4 * 30, 20 + variant % 4 * 9);
    canvas_clear(&canvas);
    const Layout layout = layout_of(&canvas, game_view_room_size(game_view), render);
    game_view_draw(game_view, &canvas, layout.map, layout.size, render, &narrator.log);
    panel_draw(&(Panel){.game = game_view->game,
                        .log = &narrator.log,
                        .sprites = game_view->sprites,
                        .render = render},
               &canvas, layout.panel);
    mode_ui_of(game_view->game)->ending(game_view->game);
}

static void open_room(void)
{
    game_view_show(feed_view(), feed_game());
    narrator_start(&narrator, lines, true, 1);
}

static void show_tick(int count, size_t variety)
{
    game_view_animate(feed_view(), (RenderOptions){0});
    narrator_listen(&narrator, feed_game());
    if (feed_is_brief && count == 0 && variety % 4 == 0)
        feed_draw(0);
    else if (!feed_is_brief && count % TICKS_PER_FRAME == 0)
        feed_draw((int)(variety % 6) + count / TICKS_PER_FRAME);
}

static void play_on(size_t variety)
{
    Rng rng = {variety};
    open_room();
    for (int i = 0; i < (feed_is_brief ? BRIEF_TICKS : TICKS_PLAYED); i++) {
        const Direction direction = (Direction)rng_below(&rng, DIRECTION_COUNT);
        const Command command = {(CommandType)rng_below(&rng, COMMAND_COUNT), direction};
        Game *game = feed_game();
        for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
            Action action = action_command(game, seat, command);
            bots_choose(game, seat, &action);
            game_act(game, action, &(Problem){0});
        }
        game_tick(game);
        show_tick(i, variety);
    }
}

static bool feed_map(const char *bytes, size_t length)
{
    static Map map;
    Problem problem;
    Game *game = feed_game();
    if (!map_read(&map, "fed.map", bytes, length, game->ai.bestiary, &problem))
        return false;
    Solution solution = solver_solve(&map.grid, map.starts[0]);
    solution_free(&solution);
    Setup setup = mode_setup((ModeId)(length % MODE_COUNT), length);
    setup.autoplay = length % 2;
    game_start(game, &setup, &map);
    play_on(length);
    return true;
}

static bool feed_keys(const char *bytes, size_t length)
{
    Decoder decoder = {0};
    Token tokens[DECODER_MAX_TOKENS];
    int count = 0;
    for (size_t i = 0; i < length; i++) {
        count += decoder_feed(&decoder, (uint8_t)bytes[i], tokens);
        if (i % 5 == 0 && decoder_holds_escape(&decoder))
            decoder_release_escape(&decoder);
    }
    return count > 0;
}

/* The checksum is passed over, as anyone can make a new one. */
static cJSON *parse_file(const char *bytes, size_t length)
{
    cJSON *file = cJSON_ParseWithLength(bytes, length);
    migrate(cJSON_GetObjectItem(file, "data"), json_int(file, "format", 0));
    return file;
}
static bool feed_save(const char *bytes, size_t length)
{
    Problem problem;
    cJSON *file = parse_file(bytes, length);
    const bool read =
        game_from_json(feed_game(), json_member(json_member(file, "data"), "game"), &problem);
    cJSON_Delete(file);
    if (read)
        play_on(length);
    return read;
}

static bool feed_replay(const char *bytes, size_t length)
{
    Problem problem;
    Playback playback;
    Game *game = feed_game();
    cJSON *file = parse_file(bytes, length);
    const cJSON *room = cJSON_GetArrayItem(json_member(json_member(file, "data"), "rooms"), 0);
    bool read = playback_begin(&playback, game, room, &problem);
    if (read)
        open_room();
    const int ticks = feed_is_brief ? 10 * BRIEF_TICKS : TICKS_REPLAYED;
    for (int i = 0; read && i < ticks && game->run.world.tick < playback.end; i++) {
        read = playback_tick(&playback, game, &problem);
        if (read)
            show_tick(i, length);
    }
    cJSON_Delete(file);
    return read;
}

const Feeder feeders[FEEDERS] = {
    {"map", feed_map},   {"keys", feed_keys},   {"save", feed_save}, {"replay", feed_replay},
    {"host", feed_host}, {"guest", feed_guest}, {"text", feed_text}};
