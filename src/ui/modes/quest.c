#include "modes/quest/quest.h"
#include "modes/journey/journey.h"
#include "ui/modes/mode_ui.h"

static const ModeHelp help = {
    .steering = "move",
    .actions = {[CONTROL_FIRE] = "hook"},
    .rules = "The hook flies six tiles, and pulls you to the tile before its anchor. Told to wait, "
             "Avalon "
             "stands where you stood, as an anchor. \"Hook that\" sends her at what you face.",
    .legend = campaign_legend,
};

static void setup_menu(const Ui *ui, Menu *menu)
{
    mode_ui_add_players(ui, menu, "Avalon follows whoever is nearer.");
}

static const char *order_status(const Run *run)
{
    if (run->orders.type == ORDER_WATCH)
        return "takes notes";
    if (world_is_of_pair(&run->world, COMPANION) && quest_awaits_avalon(run))
        return "the exit needs her";
    if (run->world.actors[COMPANION].is_braced)
        return "waits, as an anchor";
    if (run->orders.type == ORDER_HOOK || run->orders.type == ORDER_WEIGH)
        return "lining up her hook";
    return run->orders.type == ORDER_OWN_MOVE ? "has an idea" : "on her way";
}

static const char *member_status(const Game *game, ActorId id)
{
    const Actor *actor = &game->run.world.actors[id];
    if (id != COMPANION)
        return solo_ui.member_status(game, id);
    if (!actor->present)
        return "fallen";
    if (game->run.orders.has_helped && journey_of(&game->run) && journey_room(&game->run)->par)
        return "helps, so no par";
    if (game->run.orders.type != ORDER_FOLLOW)
        return order_status(&game->run);
    if (planner_members(&game->run.world, id).count > 1)
        return mode_ui_partner_status(&game->run.companion_leg);
    if (game->run.world.grid.is_puzzle && actor->state == STATE_PATROL)
        return "will catch up";
    if (actor->state == STATE_PATROL)
        return "lost: go back!";
    if (quest_awaits_avalon(&game->run))
        return "the exit awaits her";
    return actor->state == STATE_SEEK ? "following" : "at your heels";
}

static Ending ending(const Game *game)
{
    if (game->run.status == RUN_WON)
        return (Ending){"VICTORY", "Avalon is home, with every page of her notes.", "Play again"};
    if (!game->run.world.actors[COMPANION].present)
        return (Ending){"GAME OVER", "Avalon has fallen, and the quest with her.", "New game"};
    return solo_ui.ending(game);
}

const ModeUi quest_ui = {
    .gloss = "the campaign, as an escort",
    .blurb = "Bring Avalon home alive, alone or with a friend.",
    .setup_menu = setup_menu,
    .help = &help,
    .member_status = member_status,
    .draw_gauges = solo_draw_purse,
    .ending = ending,
};
