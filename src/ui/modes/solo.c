#include "modes/journey/favours.h"
#include "modes/journey/journey.h"
#include "ui/modes/mode_ui.h"
#include "ui/widgets.h"

const LegendEntry campaign_legend[] = {
    {TILE_WALL, ITEM_NONE, NULL, "wall: holds the hook"},
    {TILE_POST, ITEM_NONE, NULL, "post: holds the hook"},
    {TILE_SLICK_WALL, ITEM_NONE, NULL, "slick wall: no hold"},
    {TILE_LAVA, ITEM_NONE, NULL, "lava: -1 ♥"},
    {TILE_ICE, ITEM_NONE, NULL, "ice: you slide"},
    {TILE_VENT, ITEM_NONE, NULL, "vent: glows, then burns"},
    {TILE_LEVER, ITEM_NONE, NULL, "lever: swaps bridges"},
    {TILE_BRIDGE, ITEM_NONE, NULL, "bridge"},
    {TILE_FLOOR, ITEM_BOMB, NULL, "bomb: hook it, +10"},
    {TILE_KEY, ITEM_NONE, NULL, "key: opens its door"},
    {TILE_DOOR, ITEM_NONE, NULL, "door"},
    {TILE_EXIT, ITEM_NONE, NULL, "exit: sooner pays more"},
    {TILE_FLOOR, ITEM_COIN, NULL, "coin: +10"},
    {TILE_FLOOR, ITEM_FRUIT, NULL, "fruit: +1 ♥"},
    {TILE_CHEST, ITEM_NONE, NULL, "chest: +100, +2 ♥"},
    {TILE_FLOOR, ITEM_NONE, "skeleton", "skeleton: hook it twice"},
    {TILE_FLOOR, ITEM_NONE, "terror", "Flying Terror: it dives"},
    {TILE_FLOOR, ITEM_NONE, "sentinel", "sentinel: lure it"},
    {TILE_FLOOR, ITEM_NONE, "gargoyle", "gargoyle: spits in line"},
    {TILE_FLOOR, ITEM_NONE, "guide", "guide: step up to talk"},
    {0},
};

const ModeHelp campaign_help = {
    .steering = "move",
    .actions = {[CONTROL_FIRE] = "hook"},
    .rules =
        "The hook flies six tiles the way you face, and pulls you to the [] mark, even over lava. "
        "It also fetches items and strikes enemies. A grey twin is your quickest run of the room. "
        "A hint that shows a shot costs 25.",
    .legend = campaign_legend,
};

static const LegendEntry pieces_legend[] = {
    {TILE_CRATE, ITEM_NONE, NULL, "crate: hook drags it"},
    {TILE_SUNK_CRATE, ITEM_NONE, NULL, "sunk crate: floor"},
    {TILE_SWAPSTONE, ITEM_NONE, NULL, "stone: trade places"},
    {TILE_PLATE, ITEM_NONE, NULL, "plate: weigh it down"},
    {TILE_GATE, ITEM_NONE, NULL, "gate: needs all plates"},
    {TILE_RISING_MIRROR, ITEM_NONE, NULL, "mirror: turns chain"},
    {0},
};

const ModeHelp pieces_help = {
    .steering = "move",
    .actions = {[CONTROL_FIRE] = "hook", [CONTROL_TURN] = "turn", [CONTROL_REWIND] = "rewind"},
    .rules = "The hook flies six tiles, and a post pulls you to it. A crate comes to the tile in "
             "front of you, and sunk in lava it makes floor. A stone trades places with you. You, "
             "a crate or a stone can hold a plate down. To aim without stepping, press turn and "
             "then a direction. Rewind takes a shot back. Par is the fewest shots that will do.",
    .legend = pieces_legend,
};

static const char *member_status(const Game *game, ActorId id)
{
    const bool sits_out = game->run.status == RUN_PLAYING && !game->run.world.actors[id].present;
    if (!sits_out && id < MAX_PLAYERS && game->run.players[id].is_guest)
        return mode_ui_partner_status(&game->bots[id].leg);
    return sits_out ? "back next room" : NULL;
}

int solo_draw_purse(const Game *game, Canvas *canvas, Rect area, RenderOptions render)
{
    (void)render;
    const JourneyState *journey = journey_of(&game->run);
    if (!journey)
        return 0;
    const int x = canvas_format(canvas, rect_corner(area), style_of(INK_GOLD, INK_BLACK), "$ %d",
                                journey_coins(&game->run));
    if (favours_count_rivets(journey))
        canvas_format(canvas, (Point){x + 2, area.y}, style_of(INK_QUIET, INK_BLACK), "rivets %d",
                      favours_count_rivets(journey));
    if (game->run.world.actors[world_lead(&game->run.world)].wards)
        draw_right_aligned(canvas, (Point){area.x + area.width, area.y},
                           style_of(INK_GOOD, INK_BLACK), "buckler");
    return 1;
}

static Ending ending(const Game *game)
{
    if (game->run.status == RUN_WON)
        return (Ending){"VICTORY", "Daylight, and the chain has never felt lighter.", "Play again"};
    return (Ending){"GAME OVER", "The dungeon keeps what it catches.", "New game"};
}

const ModeUi solo_ui = {
    .gloss = "the campaign: start here",
    .blurb = "Down through the dungeons of Eldoria.",
    .help = &campaign_help,
    .member_status = member_status,
    .draw_gauges = solo_draw_purse,
    .ending = ending,
};
