

#include "modes/duel/duel.h"
#include "modes/duel/closing.h"
#include "modes/duel/sparring.h"
#include "ui/modes/contest.h"
#include "ui/view/chain.h"
#include "ui/widgets.h"
#include "world/chain_path.h"
#include "world/rulebook.h"

#define COLOR_THREAT COLOR(0x8a1c5c, 125)
#define COLOR_CRACKED COLOR(0x5a2410, 52)

static const LegendEntry legend[] = {
    {TILE_LAVA, ITEM_NONE, NULL, "lava: out of the round"},
    {TILE_POST, ITEM_NONE, NULL, "post: holds the hook"},
    {TILE_ICE, ITEM_NONE, NULL, "ice: the flung slide on"},
    {TILE_FLOOR, ITEM_BOMB, NULL, "bomb: stops a hook"},
    {TILE_FLOOR, ITEM_NONE, "boots", "boots: run faster"},
    {TILE_FLOOR, ITEM_NONE, "feather", "feather: one free fall"},
    {TILE_FLOOR, ITEM_NONE, "snap", "snap: one instant throw"},
    {TILE_FLOOR, ITEM_NONE, "embers", "embers: a trail of lava"},
    {0},
};

static const ModeHelp help = {
    .steering = "move",
    .actions = {[CONTROL_FIRE] = "hook"},
    .rules =
        "Put the others in the lava; five rounds win. ATTACK: hook a rival to drag them to the "
        "tile behind you, or walk into one to shove. They stop at the brink once, and are "
        "then off balance (!!) for 6 s. DEFEND: the hook whirls first, so step aside, or "
        "face it and hook too: the later whirl parries. BLUFF: step back during your whirl "
        "to check it, let them begin, and parry that.",
    .legend = legend,
};

static void setup_menu(const Ui *ui, Menu *menu)
{
    contest_add_choices(ui, menu, "One player starts each round with a feather, for a free fall.");
}

static const char *member_status(const Game *game, ActorId id)
{
    const World *world = &game->run.world;
    const Actor *hero = &world->actors[id];
    const RivalPart *part = rival_part(hero);
    if (!hero->present)
        return "out";
    if (!rivalry_has_balance(world, hero))
        return "OFF BALANCE";
    if (world->tick < part->embers_until)
        return "embers: a lava trail";
    if (part->has_snap)
        return "snap: instant throw";
    if (hero->wards)
        return "feather: a free fall";
    if (part->has_boots)
        return "boots: faster";
    /* The row is kept, so that the panel does not jump. */
    return game_is_computer(game, id) ? contest_computer_status(game, id) : "";
}

static int draw_gauges(const Game *game, Canvas *canvas, Rect area, RenderOptions render)
{
    (void)render;
    char round[32];
    text_format(round, sizeof round, "round %d", game->run.rooms_entered);
    draw_reading(canvas, area, round, INK_TEXT, "first to %d", ROUNDS_TO_WIN);
    return 1;
}

/* For those who have come straight from the command line. */
static const char *sign(const Run *run, char *text, size_t size)
{
    static const char *const lessons[] = {
        "Hook a rival across lava to put them off balance (!!), and again to finish it.",
        "When their hook whirls, step aside. Or face them and hook: the later whirl parries.",
        "Step back during your own whirl to bluff. Walk into a rival to shove.",
    };
    if (run->rooms_entered < 1 || run->rooms_entered > COUNT_OF(lessons))
        return NULL;
    text_format(text, size, "%s", lessons[run->rooms_entered - 1]);
    return text;
}

static void draw_cracks(const View *view)
{
    const Run *run = &view->game->run;
    const Rect tiles = view->tiles;
    for (int i = 0; i < tiles.width * tiles.height; i++) {
        const Point at = {tiles.x + i % tiles.width, tiles.y + i / tiles.width};
        const Tick left = closing_ticks_left(run, at);
        if (left > CRACKING_TICKS || !grid_is_firm(&run->world.grid, at))
            continue;
        view_tint(view, view_place(view, at), COLOR_CRACKED);
        view_mark(view, view_middle_of(view, at), left > CRACKING_TICKS / 2 ? U'╱' : U'×',
                  INK_EMBER);
    }
}

/* The line fills as the throw comes nearer. */
static void draw_threat(const View *view, ActorId id)
{
    const World *world = view->world;
    const Actor *hero = &world->actors[id];
    const int reach = rulebook_shot(world, id, hero->at, hero->facing).distance;
    const Tick whirled = WHIRL_TICKS - (hero->throws_at - world->tick);
    for (int tiles = 1; tiles <= reach; tiles++) {
        const Point at = chain_link(&world->grid, hero->at, hero->facing, tiles).at;
        view_tint(view, view_place(view, at), COLOR_THREAT);
        view_mark(view, view_middle_of(view, at),
                  (tiles - 1) * WHIRL_TICKS <= whirled * reach ? '!' : U'·', INK_WHITE);
    }
}

static void draw_under(const View *view)
{
    draw_cracks(view);
    FOR_EACH_HERO (id, view->world)
        if (view->world->actors[id].throws_at)
            draw_threat(view, id);
    view_changes_in(view, 1);
}

/* Beside the hero, across the way they face, so that it hides no line of attack. */
static void draw_label(const View *view, const Actor *hero, const char *label)
{
    const Direction first = direction_is_sideways(hero->facing) ? DIRECTION_UP : DIRECTION_RIGHT;
    for (int turn = 0; turn < DIRECTION_COUNT; turn += 2) {
        const Direction side = direction_turned(first, turn);
        if (world_first_at(view->world, point_next(hero->at, side)) != NO_ACTOR)
            continue;
        Point at = cell_beside(view, view_place(view, hero->at), side);
        at.x -= side == DIRECTION_RIGHT
                    ? 0
                    : (text_width(label) - 1) / (side == DIRECTION_LEFT ? 1 : 2);
        canvas_text(view->canvas, at, style_bold(INK_BLACK, INK_WHITE), label);
        return;
    }
}

/* A whirling hook goes round the hero, over whatever is there. */
static void draw_over(const View *view)
{
    enum { QUARTER_TICKS = 3 };
    const World *world = view->world;
    FOR_EACH_HERO (id, world) {
        const Actor *hero = &world->actors[id];
        const int turns = view->render.moves ? world->tick / QUARTER_TICKS % DIRECTION_COUNT : 0;
        const Point at = point_next(hero->at, direction_turned(hero->facing, turns));
        if (hero->throws_at && world_first_at(world, at) == NO_ACTOR)
            view_mark(view, view_middle_of(view, at), U'¤', INK_WHITE);
        if (world->tick < hero->stunned_until)
            draw_label(view, hero, "PARRIED");
        else if (!rivalry_has_balance(world, hero))
            draw_label(view, hero, "!!");
    }
}

/* Once every person is out, the computers finish the round at speed. */
static void hurry_computers(Ui *ui)
{
    enum { EXTRA_TICKS = 3 };
    const Game *game = ui->game_view->game;
    FOR_EACH_HERO (id, &game->run.world)
        if (game->run.players[id].controller == CONTROLLER_PERSON || game->run.setup.autoplay)
            return;
    for (int i = 0; i < EXTRA_TICKS && game->run.status == RUN_PLAYING; i++)
        game_view_tick(ui->game_view, ui->match, scene_render_options(ui));
}

static Standings standings(const Game *game)
{
    const Run *run = &game->run;
    Standings standings = {
        .title = "NOBODY'S ROUND", .goal = ROUNDS_TO_WIN, .ticks = 3 * TICKS_PER_SECOND / 2};
    int on_the_brink = 0;
    for (ActorId id = 0; id < MAX_PLAYERS; id++) {
        const int score = run->world.actors[id].score;
        if (run_takes_part(run, id) && score > run->on_entry[id].score)
            mode_ui_name_in_title(standings.title, sizeof standings.title, game, id,
                                  "TAKES THE ROUND");
        if (run_takes_part(run, id) && score == ROUNDS_TO_WIN - 1)
            text_format(standings.line, sizeof standings.line,
                        on_the_brink++ ? "The next round may decide it." : "%s needs one more.",
                        game_kind(game, id)->name);
    }
    return standings;
}

const ModeUi duel_ui = {
    .gloss = "hook a friend into the lava",
    .blurb = "Hook your friends into the lava. First to five.",
    .setup_menu = setup_menu,
    .help = &help,
    .has_encore = true,
    .member_status = member_status,
    .sign = sign,
    .after_tick = hurry_computers,
    .draw_gauges = draw_gauges,
    .draw_under = draw_under,
    .draw_over = draw_over,
    .standings = standings,
    .ending = contest_ending,
};
