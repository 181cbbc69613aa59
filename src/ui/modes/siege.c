#include "modes/siege/siege.h"

#include "modes/siege/cart.h"
#include "modes/siege/defences.h"
#include "modes/vehicle.h"
#include "ui/modes/mode_ui.h"
#include "ui/modes/vaults.h"
#include "ui/view/motion.h"
#include "ui/view/pointer.h"
#include "ui/view/sprite_draw.h"
#include "ui/view/vehicles.h"
#include "ui/widgets.h"

enum { COLOR_CRYSTAL = 147, COLOR_WARNING = 89, COLOR_SHADOW = 89, COLOR_RAGE = 196 };

static const LegendEntry legend[] = {
    {TILE_FLOOR, ITEM_NONE, "crystal", "crystal: smash it"},
    {TILE_FLOOR, ITEM_NONE, "part", "part, or an ants' nest"},
    {TILE_ROCK, ITEM_NONE, NULL, "rock: holds the hook"},
    {TILE_FLOOR, ITEM_FRUIT, NULL, "fruit: mends the cart"},
    {TILE_FLOOR, ITEM_NONE, "ant", "ant: run it over"},
    {TILE_FLOOR, ITEM_NONE, "amalgam", "Amalgam: hook, not ram"},
    {TILE_FLOOR, ITEM_NONE, "mote", "mote: they pile up"},
    {TILE_FLOOR, ITEM_NONE, "swooper", "Swooper: flee shadows"},
    {TILE_FLOOR, ITEM_NONE, "worm", "Worm: leave its line"},
    {0},
};

static const ModeHelp help = {
    .steering = "drive",
    .actions = {[CONTROL_FIRE] = "hook", [CONTROL_PUNCH] = "drift"},
    .advice = "Up and down set the throttle; left and right turn.",
    .rules = "Smash every crystal: the faster you hit, the more harm you do. The hook yanks the "
             "cart toward whatever it bites, and strikes defences. Drifting lets you turn while "
             "you slide. Each crystal wakes more of the vault.",
    .legend = legend,
};

static const Actor *nearest_crystal(const Game *game)
{
    const World *world = &game->run.world;
    const ActorId id = ai_nearest(&game->ai, world, KIND_CRYSTAL, world->actors[FIRST_PLAYER].at);
    return id == NO_ACTOR ? NULL : &world->actors[id];
}

static int draw_gauges(const Game *game, Canvas *canvas, Rect area, RenderOptions render)
{
    (void)render;
    const Actor *cart = &game->run.world.actors[FIRST_PLAYER];
    const Actor *crystal = nearest_crystal(game);
    draw_gauge(canvas, area,
               (Gauge){"health", vehicle_of(cart)->hull, FULL_HULL,
                       vehicle_of(cart)->hull > FULL_HULL / 3 ? INK_GOOD : INK_LOSS});
    vehicles_draw_throttle(canvas, rect_row(area, 1), &cart->body,
                           siege_chassis(game->run.map.theme).forward);
    draw_reading(canvas, rect_row(area, 2), "wheels", cart->body.drifts ? INK_EMBER : INK_QUIET,
                 cart->body.drifts ? "DRIFTING" : "gripping");
    draw_reading(canvas, rect_row(area, 3), "crystals left", COLOR_CRYSTAL, "%d",
                 game->run.state.siege.crystals_left);
    if (crystal)
        pointer_draw_reading(canvas, rect_row(area, 4), "nearest", cart->at, crystal->at,
                             COLOR_CRYSTAL);
    return 5;
}

static void warn_of(const View *view, Point tile, Color tint, uint32_t glyph)
{
    if (!grid_contains(&view->world->grid, tile))
        return;
    view_tint(view, view_place(view, tile), tint);
    view_mark(view, view_middle_of(view, tile), glyph, INK_LOSS);
}

/* Where a glob will burst, and the line a Worm will take. */
static void draw_warnings(const View *view)
{
    const World *world = view->world;
    FOR_EACH_CREATURE (id, world) {
        const Actor *actor = &world->actors[id];
        for (int i = 0; ai_is(&view->game->ai, actor, KIND_GLOB) && i < 9; i++)
            warn_of(view, (Point){actor->at.x + i % 3 - 1, actor->at.y + i / 3 - 1}, COLOR_SHADOW,
                    U'·');
        for (int i = 1;
             actor->state == STATE_AIM && i < max_int(world->grid.width, world->grid.height); i++)
            warn_of(view, point_toward(actor->at, actor->facing, i), COLOR_WARNING,
                    (uint32_t)U"▸▾◂▴"[actor->facing]);
    }
}

static void draw_worm(const View *view, ActorId id)
{
    const Actor *worm = &view->world->actors[id];
    for (int i = 0; worm->state == STATE_CHARGE && i < WORM_LENGTH; i++) {
        SpriteDraw ring = figure_of(view, id);
        ring.sprite = i ? "worm's ring" : ring.sprite;
        ring.place =
            place_plus(ring.place, point_toward((Point){0, 0}, worm->facing, -i * (int)view->size));
        ring.frame = i;
        sprite_draw(view, ring);
    }
}

static bool draw_actor(const View *view, ActorId id)
{
    const Actor *actor = &view->world->actors[id];
    if (id == FIRST_PLAYER)
        return true; /* the cart is drawn last */
    if (ai_is(&view->game->ai, actor, KIND_WORM)) {
        draw_worm(view, id);
    } else if (actor->state == STATE_SWELL && actor->layer == LAYER_ENEMY) {
        const bool flashes = view->render.flashes && view->now / 3 % 2;
        sprite_draw(view, (SpriteDraw){.sprite = "raging amalgam",
                                       .place = motion_place(view, actor),
                                       .color = INK_WHITE,
                                       .badge = flashes ? COLOR_RAGE : COLOR_DANGER});
    } else {
        return false;
    }
    return true;
}

static void draw_health(const View *view, const Actor *actor, const Kind *kind)
{
    const Point cell = place_cell(motion_place(view, actor));
    const int width = max_int(3, (int)view->size);
    const int full = (width * actor->lives + kind->health - 1) / kind->health;
    for (int i = 0; i < width; i++)
        view_mark(view, (Point){cell.x + i, cell.y - 1 - (view->size == SIZE_LARGE)},
                  i < full ? U'▂' : U'.', full == width ? INK_GOOD : INK_LOSS);
}

static void draw_over(const View *view)
{
    const World *world = view->world;
    const Actor *cart = &world->actors[FIRST_PLAYER];
    FOR_EACH_CREATURE (id, world) {
        const Actor *actor = &world->actors[id];
        const Kind *kind = game_kind(view->game, id);
        const bool is_defence = actor->layer == LAYER_ENEMY && kind->health > 1 && !actor->armoured;
        if (is_defence || actor->lives < kind->health)
            draw_health(view, actor, kind);
    }
    if (cart->present)
        vehicles_draw(view, FIRST_PLAYER, "cart",
                      figures_glyph(game_kind(view->game, FIRST_PLAYER), view->render.unicode));
    const Actor *crystal = nearest_crystal(view->game);
    if (crystal)
        pointer_draw(view, cart->at, crystal->at, "◆", COLOR_CRYSTAL);
}

static Ending ending(const Game *game)
{
    if (game->run.status == RUN_WON)
        return (Ending){"THE MACHINE SLEEPS",
                        "Its last thought goes out, and the vaults are only caves again.",
                        "Drive again"};
    Ending ending = {.title = "THE VAULT HOLDS", .again = "New game"};
    text_format(ending.line, sizeof ending.line, "The cart is scrap. Crystals left: %d.",
                game->run.state.siege.crystals_left);
    return ending;
}

const ModeUi siege_ui = {
    .blurb = "Drive a rune cart, and smash a machine's memory.",
    .is_trial = true,
    .help = &help,
    .lobby = &vault_select_scene,
    .entrance = &vault_entrance_scene,
    .fades_out = true,
    .draw_gauges = draw_gauges,
    .draw_backdrop = draw_warnings,
    .draw_actor = draw_actor,
    .draw_over = draw_over,

    .cleared = "VAULT CLEARED",
    .restart = "Restart vault",
    .ending = ending,
};
