#include "modes/wilds/wilds.h"

#include "modes/dungeon.h"
#include "modes/puzzle/generator.h"
#include "modes/wilds/biomes.h"
#include "modes/wilds/caves.h"
#include "modes/wilds/chronicle.h"
#include "modes/wilds/explorer.h"
#include "modes/wilds/lamp.h"
#include "modes/wilds/melee.h"
#include "modes/wilds/offers.h"
#include "modes/wilds/overworld.h"
#include "modes/wilds/picks.h"
#include "modes/wilds/relics.h"
#include "modes/wilds/stray_cat.h"
#include "modes/wilds/strife.h"
#include "modes/wilds/things.h"
#include "world/rules.h"

enum { ALL_CAVES = (1 << CAVES) - 1, FIRST_VAULT_GRADE = 2, LAST_VAULT_GRADE = 3 };

static bool is_lair(const WildsState *wilds)
{
    return wilds->depth > 0 && wilds->depth % FLOORS_PER_CAVE == 0;
}

static int cave_bit(const WildsState *wilds)
{
    return 1 << max_int(wilds->cave - 1, 0);
}

static int due_choice(const Run *run)
{
    return run->state.wilds.offered ? (int)picks_choose(run) : NO_CHOICE;
}

static void choose_next_room(Run *run)
{
    WildsState *wilds = &run->state.wilds;
    wilds->is_in_vault = wilds->depth > 0 && !wilds->is_in_vault && run->exit_taken == VAULT_LETTER;
    wilds->leaves_vault = false;
    if (wilds->depth == 0) {
        wilds->cave = clamp_int(run->exit_taken - 'A' + 1, 1, CAVES);
        wilds->depth = 1 + wilds_caves_cleared(wilds) * FLOORS_PER_CAVE;
        wilds->chronicle.route = wilds->chronicle.route % 100 * 10 + wilds->cave;
    } else if (!wilds->is_in_vault) {
        wilds->depth = is_lair(wilds) ? 0 : min_int(wilds->depth + 1, DEEPEST);
    }
    wilds->chronicle.deepest = max_int(wilds->chronicle.deepest, wilds->depth);
}

static char slow_exit(const Run *run)
{
    return *run->map.exits[VAULT_LETTER - 'A'] ? VAULT_LETTER : '\0';
}

static void make_vault(Run *run)
{
    const WildsState *wilds = &run->state.wilds;
    Map *map = &run->map;
    const int grade = min_int(FIRST_VAULT_GRADE + wilds_caves_cleared(wilds), LAST_VAULT_GRADE);
    generator_make(map, grade, run->setup.seed * (DEEPEST + 1) + (uint64_t)wilds->depth);
    map->theme = THEME_CLOCKWORK;
    text_format(map->exits[0], MAP_ID_SIZE, ONWARD);
    text_format(map->name, sizeof map->name, "The %s Vault", biome_of(wilds)->word);
    text_format(map->advice, sizeof map->advice,
                "Reach the exit without buying a hint. The spin key gives up.");
}

static bool make_room(Run *run, const Bestiary *bestiary, Problem *problem)
{
    const WildsState *wilds = &run->state.wilds;
    Map *map = &run->map;
    const bool is_last = is_lair(wilds) && (wilds->cleared | cave_bit(wilds)) == ALL_CAVES;
    const SurfaceRequest surface = {run->setup.seed, wilds->cleared, wilds->cave, ONWARD};
    if (wilds->is_in_vault)
        make_vault(run);
    else if (wilds->depth > 0)
        caves_make_floor(map,
                         &(FloorRequest){run->setup.seed, wilds->depth, biome_of(wilds),
                                         is_last ? MAP_END : ONWARD, .may_have_vault = true},
                         bestiary);
    else if (!overworld_make(map, &surface, bestiary, problem))
        return false;
    /* Only a label, which `--simulate` prints. */
    text_format(map->id, sizeof map->id, wilds->cave ? "wilds-%d-%d-%d%s" : "wilds-%d",
                wilds->depth + 1, wilds->cleared, wilds->cave, wilds->is_in_vault ? "-vault" : "");
    return true;
}

/* The hero with the most lives, if they came in with more than one. */
static Actor *find_donor(Run *run)
{
    Actor *donor = NULL;
    FOR_EACH_HERO (id, &run->world) {
        Actor *hero = &run->world.actors[id];
        if (run->on_entry[id].lives > 0 && hero->lives > (donor ? donor->lives : 1))
            donor = hero;
    }
    return donor;
}

/* There is one set of lives: a hero who fell comes back only on one that another can spare. */
static void share_lives(Run *run)
{
    FOR_EACH_HERO (id, &run->world) {
        if (run->on_entry[id].lives > 0)
            continue;
        Actor *donor = find_donor(run);
        run->world.actors[id].lives = donor != NULL;
        if (donor)
            donor->lives--;
        else
            world_remove(&run->world, id);
    }
}

static void build_room(Run *run, AiContext *ai)
{
    World *world = &run->world;
    run_build_world(run, ai);
    dungeon_seat_heroes(run, ai, false);
    share_lives(run);
    if (run->setup.as_cat)
        world->actors[FIRST_PLAYER].kind = ai->kinds[KIND_SNOWDROP];
    world->rounds_corners = run->map.theme == THEME_GRASS;
    world->is_wild = true;
    stray_cat_open_room(run, ai);
    relics_open_room(run);
    offers_open_room(run, ai);
    lamp_light(run);
}

/* Returns what is left of the command for the dungeon's rules. In a vault, the key that uses a
 * thing rewinds, and the hands have nothing to do. */
static Command obey(Run *run, const AiContext *ai, ActorId seat, Command command)
{
    if (run->state.wilds.is_in_vault) {
        if (command.type == COMMAND_SPIN)
            offers_make(run, OFFER_WAY_OUT);
        return command;
    }
    if (command.type == COMMAND_REWIND && !run->world.grid.is_puzzle)
        things_use(run, ai, seat);
    melee_begin(run, seat, command.type);
    melee_advance(run, seat);
    const bool is_jammed = run->world.tick < wilds_part(&run->world.actors[seat])->hook_ready_at;
    return command.type == COMMAND_FIRE && is_jammed ? command_none() : command;
}

static void break_crack(Run *run, ActorId id)
{
    const Point at = run->world.actors[id].at;
    if (grid_tile(&run->world.grid, at) != TILE_CRACK)
        return;
    *grid_edit(&run->world.grid, at) = (Square){.tile = TILE_FLOOR};
    run->world.grid.version++;
    run->state.wilds.chronicle.secrets++;
    world_award(&run->world,
                (Event){.type = EVENT_SECRET, .actor = id, .at = at, .score = CHEST_SCORE / 2});
}

static void tick(Run *run, AiContext *ai, const Command commands[MAX_PLAYERS])
{
    WildsState *wilds = &run->state.wilds;
    const EventQueue *queue = &run->world.events;
    /* A person has answered between ticks. */
    while (wilds->offered)
        offers_take(run, (int)picks_choose(run));
    const unsigned insured = relics_begin_tick(run);
    Command left[MAX_PLAYERS];
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        left[seat] = obey(run, ai, seat, commands[seat]);
    dungeon_tick(run, ai, left);
    strife_tick(run, ai);
    /* An answer may add events, which are answered in their turn. */
    for (int i = 0; i < queue->count; i++) {
        relics_amend(run, &run->world.events.events[i]);
        const Event event = queue->events[i];
        wilds->coins += event.type == EVENT_COIN;
        relics_answer(run, ai, event);
        strife_answer(run, ai, event);
        offers_answer_event(run, ai, event);
        chronicle_note(run, ai, event);
    }
    relics_end_tick(run, insured);
    FOR_EACH_HERO (id, &run->world)
        break_crack(run, id);
    lamp_tick(run, ai);
    if (run->world.tick % BEAT_TICKS == 0)
        chronicle_look(run, ai);
    stray_cat_tick(run, ai);
}

/* Its reward is offered on the next floor. */
static void judge_vault(Run *run)
{
    WildsState *wilds = &run->state.wilds;
    if (wilds->leaves_vault && run->status == RUN_PLAYING)
        run_finish_room(run, world_lead(&run->world), 0, ONWARD);
    bool has_earned = run->status == RUN_ROOM_OVER && !wilds->leaves_vault;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++)
        has_earned &= run->players[seat].hints_paid + run->players[seat].hint_debt == 0;
    if (!has_earned)
        return;
    wilds->chronicle.vaults++;
    offers_make(run, OFFER_VAULT);
}

static void judge(Run *run)
{
    dungeon_judge(run);
    WildsState *wilds = &run->state.wilds;
    if (wilds->is_in_vault)
        judge_vault(run);
    if (is_lair(wilds) && (run->status == RUN_ROOM_OVER || run->status == RUN_WON))
        wilds->cleared |= cave_bit(wilds);
    if (run->room_is_made && run->status == RUN_ROOM_OVER)
        text_format(run->next_room, sizeof run->next_room, "%s", ROOM_TO_BE_MADE);
}

/* The lamp is hurry enough, so a floor pays for how much of it has been seen. */
static int exit_bonus(const Run *run)
{
    enum { TILES_A_STEP = 40, BONUS_STEP = 10 };
    if (!run->room_is_made)
        return dungeon_exit_bonus(run->world.tick);
    int tiles = 0;
    for (int y = 0; run->state.wilds.is_dark && y < FLOOR_MOST_HEIGHT; y++)
        tiles += __builtin_popcountll(run->state.wilds.seen[y]);
    return tiles / TILES_A_STEP * BONUS_STEP;
}

static Journal journal(const Run *run)
{
    const WildsState *wilds = &run->state.wilds;
    return (Journal){wilds->chronicle.met, wilds->chronicle.found | wilds->held};
}

const Mode wilds_mode = {
    .title = "The Wilds",
    .default_players = 1,
    .min_players = 1,
    .max_players = MAX_PLAYERS,
    .levels = 1,
    .handling = HANDLING_WALK,
    .buttons = {COMMAND_PUNCH, COMMAND_KICK, COMMAND_SPIN},
    .kinds = {[KIND_CAT] = "cat",
              [KIND_SNOWDROP] = "snowdrop",
              [KIND_BLAST] = "blast",
              [KIND_PEDLAR] = "pedlar",
              [KIND_SHRINE] = "shrine",
              [KIND_SNUFFER] = "snuffer"},
    .is_final = true,
    .state_fields = wilds_state_fields,
    .part_fields = wilds_part_fields,
    .choose_next_room = choose_next_room,
    .slow_exit = slow_exit,
    .events = wilds_events,
    .make_room = make_room,
    .build_room = build_room,
    .tick = tick,
    .judge = judge,
    .exit_bonus = exit_bonus,
    .offers = offers_can_take,
    .choose = offers_take,
    .due_choice = due_choice,
    .journal = journal,
    .reveals = lamp_reveals,
    .autoplay = explorer_command,
};
