#include "ui/modes/courier_cockpit.h"

#include "modes/courier/cup.h"
#include "modes/courier/fuel.h"
#include "modes/courier/skiff.h"
#include "ui/modes/courier_marks.h"
#include "ui/modes/minimap.h"
#include "ui/view/figures.h"
#include "ui/view/vehicles.h"

enum { LOW_FUEL = FULL_TANK / 4, ROWS_LEFT_FOR_LOG = 5, LEAST_MAP_ROWS = 6 };

const char *courier_place_name(int place)
{
    static const char *const names[MAX_ENTRANTS] = {"1st", "2nd", "3rd", "4th",
                                                    "5th", "6th", "7th"};
    return names[place - 1];
}

/* As on a compass: clockwise from the top of the screen. */
static int degrees(const Actor *skiff)
{
    return heading_turned(skiff->body.heading, QUARTER_TURN) * 360 / HEADINGS;
}

static Gauge fuel_gauge(const Actor *skiff)
{
    const int fuel = courier_part(skiff)->fuel;
    return (Gauge){fuel < LOW_FUEL ? "FUEL LOW" : "fuel", fuel, FULL_TANK,
                   fuel < LOW_FUEL ? INK_HEART : COLOR_FUEL};
}

static Gauge damage_gauge(const Actor *skiff)
{
    return (Gauge){"damage", FULL_HULL - vehicle_of(skiff)->hull, FULL_HULL, INK_LOSS};
}

static void draw_range(const Game *game, Canvas *canvas, Rect row, const Actor *skiff)
{
    const int served = courier_part(skiff)->towers_served;
    const Route route = route_from(&game->run, &game->ai, skiff->at, served);
    const int last = served + fuel_towers_in_range(&game->run, &route, skiff);
    if (last >= COURIER_TOWERS)
        draw_reading(canvas, row, "lasts to", INK_GOOD, "the finish");
    else if (last == served)
        draw_reading(canvas, row, "lasts to", INK_HEART, "no tower");
    else
        draw_reading(canvas, row, "lasts to", COLOR_FUEL, "tower %d", last);
}

/* To the leader, or from whoever is second. */
static void draw_place(const Run *run, Canvas *canvas, Rect row, const Order *race)
{
    const int place = cup_place_of(race, FIRST_PLAYER);
    const Actor *other = &run->world.actors[race->entrants[place == 1 && race->count > 1].id];
    const int tenths =
        abs(cup_likely_time(run, other) - cup_likely_time(run, &run->world.actors[FIRST_PLAYER])) *
        10 / TICKS_PER_SECOND;
    /* In half seconds, or it would never hold still. */
    draw_reading(canvas, row, courier_place_name(place), place == 1 ? INK_GOOD : INK_EMBER,
                 "%d.%d s %s", tenths / 10, tenths % 10 / 5 * 5, place == 1 ? "ahead" : "behind");
}

static int draw_alone(const Game *game, Canvas *canvas, Rect area, const Order *race)
{
    const Actor *skiff = &game->run.world.actors[FIRST_PLAYER];
    int row = 0;
    draw_place(&game->run, canvas, rect_row(area, row++), race);
    draw_reading(canvas, rect_row(area, row++), "last tower", INK_TEXT, "%d of %d",
                 courier_part(skiff)->towers_served, COURIER_TOWERS);
    draw_reading(canvas, rect_row(area, row++),
                 courier_part(skiff)->is_towed ? "slipstream" : "heading", INK_TEXT, "%03d°",
                 degrees(skiff));
    vehicles_draw_throttle(canvas, rect_row(area, row++), &skiff->body, FULL_THROTTLE);
    draw_gauge(canvas, rect_row(area, row++), damage_gauge(skiff));
    draw_gauge(canvas, rect_row(area, row++), fuel_gauge(skiff));
    draw_range(game, canvas, rect_row(area, row++), skiff);
    return row;
}

/* Three rows each, or two where that would leave no map. */
static int draw_several(const Game *game, Canvas *canvas, Rect area, const Order *race)
{
    const bool is_brief = 3 * (race->count - COURIER_RIVALS) + LEAST_MAP_ROWS > area.height;
    int row = 0;
    for (ActorId seat = 0; seat < MAX_PLAYERS; seat++) {
        const Actor *skiff = &game->run.world.actors[seat];
        if (!run_takes_part(&game->run, seat))
            continue;
        draw_reading(canvas, rect_row(area, row++), game_kind(game, seat)->name,
                     game_kind(game, seat)->color, "%03d°  %d/%d  %s", degrees(skiff),
                     courier_part(skiff)->towers_served, COURIER_TOWERS,
                     courier_place_name(cup_place_of(race, seat)));
        draw_gauge(canvas, rect_row(area, row++), fuel_gauge(skiff));
        if (!is_brief)
            draw_gauge(canvas, rect_row(area, row++), damage_gauge(skiff));
    }
    return row;
}

/* Towers are told apart by the progress of the first hero who is still flying. */
static int draw_map(const Game *game, Canvas *canvas, Rect area, RenderOptions render)
{
    const World *world = &game->run.world;
    const Grid *grid = &world->grid;
    const int spare = clamp_int(area.height - LEAST_MAP_ROWS, 0, ROWS_LEFT_FOR_LOG);
    const Rect map = minimap_draw_ground(grid, canvas, area, spare, false, render);
    const int served = courier_part(&world->actors[world_lead(world)])->towers_served;
    FOR_EACH_CREATURE (id, world) {
        const Actor *actor = &world->actors[id];
        const Style style = style_of(game_kind(game, id)->color, INK_BLACK);
        if (ai_is(&game->ai, actor, KIND_BALLOON))
            minimap_mark(canvas, map, grid, actor->at,
                         courier_part(actor)->fuel > FULL_TANK / 2 ? 'F' : 'f', style);
        else if (skiff_is_rival(actor) || ai_is(&game->ai, actor, KIND_RAMMER))
            minimap_mark(canvas, map, grid, actor->at, skiff_is_rival(actor) ? U'•' : U'×', style);
    }
    FOR_EACH_CREATURE (id, world) {
        const int number = courier_part(&world->actors[id])->tower_number;
        if (number > served)
            minimap_mark(canvas, map, grid, world->actors[id].at, (uint32_t)('0' + number),
                         number == served + 1 ? style_bold(INK_BLACK, INK_GOLD)
                                              : style_of(INK_TEXT, INK_BLACK));
    }
    FOR_EACH_HERO (id, world)
        minimap_mark(canvas, map, grid, world->actors[id].at,
                     figures_glyph(game_kind(game, id), render.unicode),
                     style_bold(INK_BLACK, game_kind(game, id)->color));
    return map.height;
}

int courier_cockpit_draw(const Game *game, Canvas *canvas, Rect area, RenderOptions render)
{
    const Run *run = &game->run;
    const Order race = cup_race_order(run);
    const Tick shown =
        run->status == RUN_PLAYING ? run->world.tick / BEAT_TICKS * BEAT_TICKS : run->world.tick;
    draw_reading(canvas, area, "time", INK_WHITE, "%s",
                 clock_hundredths(tick_hundredths(shown)).text);
    const int row = 1 + (run_takes_part(run, FIRST_PLAYER + 1) ? draw_several : draw_alone)(
                            game, canvas, rect_below(area, 1), &race);
    return row + draw_map(game, canvas, rect_below(area, row), render);
}
