/* The order in which the eye finds things, in every theme, size and depth of colour. */
#include <string.h>

#include "speech/notes.h"
#include "support/feed.h"
#include "support/play.h"
#include "term/palette.h"
#include "ui/layout.h"
#include "ui/view/pixels.h"
#include "ui/view/themes.h"

static Canvas canvas;

static RenderOptions render_of(bool true_color)
{
    return (RenderOptions){
        .unicode = true, .painted = true, .true_color = true_color, .lively = true, .moves = true};
}

static void draw(TileSize size, RenderOptions render, const Log *log)
{
    const Grid *grid = &world()->grid;
    game_view_show(feed_view(), game);
    canvas_resize(&canvas, grid->width * (int)size, (grid->height * (int)size + 1) / 2);
    canvas_clear(&canvas);
    game_view_draw(feed_view(), &canvas, canvas_bounds(&canvas), size, render, log);
}

/* Of a tile in an even row: the contrast of its plainest glyph, or between its pixels. */
static int contrast_at(Point tile, TileSize size)
{
    int best = 0;
    for (int i = 0; i < (int)size * ((int)size / 2); i++) {
        const Cell *cell = canvas_cell(&canvas, (Point){tile.x * (int)size + i % (int)size,
                                                        tile.y * (int)size / 2 + i / (int)size});
        if (cell->glyph != ' ')
            best = max_int(best, palette_contrast(cell->style.fg, cell->style.bg));
    }
    return best;
}

/* The subject goes at 2,2: beside a torch and in the hero's lantern, where the ground is lightest.
 */
static void lay_room(Theme theme, Tile ground)
{
    play(testing_format("theme: %s\n---\n..'..\n.....\n.....\n.....\n..1..", theme_names[theme]),
         "");
    grid_edit(&world()->grid, (Point){2, 2})->tile = (uint8_t)ground;
    world_move(world(), LIDIA, (Point){0, 2});
    actor(LIDIA)->facing = DIRECTION_LEFT;
}

static void assert_stands_out(const char *name, int variant)
{
    const TileSize size = (TileSize)(SIZE_SMALL + variant % 2);
    draw(size, render_of(variant / 2), NULL);
    if (contrast_at((Point){2, 2}, size) < READABLE_CONTRAST)
        fail_msg("%s in %s, variant %d: %d", name, theme_names[game->run.map.theme], variant,
                 contrast_at((Point){2, 2}, size));
}

static const Tile grounds[] = {TILE_FLOOR, TILE_ICE,  TILE_ROAD, TILE_BRIDGE,
                               TILE_EXIT,  TILE_BUSH, TILE_LAVA, TILE_WATER};

TEST(every_creature_and_item_has_a_contrast_of_four_and_a_half_on_every_ground)
{
    for (int i = 0; i < THEME_COUNT * COUNT_OF(grounds) * 4; i++) {
        lay_room((Theme)(i / 4 % THEME_COUNT), grounds[i / 4 / THEME_COUNT]);
        for (KindId kind = 0; kind < test_bestiary()->count; kind++) {
            const ActorId id = spawn(test_bestiary()->kinds[kind].id, (Point){2, 2});
            if (!sprites_find(feed_view()->sprites, game_kind(game, id)->sprite)->is_decoration)
                assert_stands_out(game_kind(game, id)->id, i % 4);
            world_remove(world(), id);
        }
        for (Item item = ITEM_COIN; item < ITEM_COUNT; item++) {
            grid_edit(&world()->grid, (Point){2, 2})->item = (uint8_t)item;
            assert_stands_out(item_kinds[item].name, i % 4);
        }
    }
}

static int readable_percent(const Sprite *sprite, Color own, Color ground)
{
    int inked = 0;
    int readable = 0;
    for (const char *pixel = sprite->pixels[POSE_SIDE].frames[0]; *pixel; pixel++) {
        if (*pixel == '.' || *pixel == ' ')
            continue;
        inked++;
        readable += palette_contrast(*pixel == '@' ? palette_readable(own, ground)
                                                   : sprite->inks[(int)*pixel],
                                     ground) >= READABLE_CONTRAST;
    }
    return inked ? 100 * readable / inked : 0;
}

TEST(at_the_large_size_so_has_most_of_each_sprite)
{
    for (int i = 0; i < THEME_COUNT * test_bestiary()->count; i++) {
        const Kind *kind = &test_bestiary()->kinds[i / THEME_COUNT];
        const Palette *palette = theme_palette((Theme)(i % THEME_COUNT));
        const Sprite *sprite = sprites_find(feed_view()->sprites, kind->sprite);
        const Color under[] = {palette->floor, palette->crust, palette->melt};
        for (int ground = 0; ground < COUNT_OF(under) && !sprite->is_decoration; ground++)
            if (readable_percent(sprite, kind->color, under[ground]) < 55)
                fail_msg("%s is too dark for %s", kind->id, theme_names[i % THEME_COUNT]);
    }
}

TEST(and_most_of_each_item)
{
    for (int i = 0; i < THEME_COUNT; i++) {
        for (Item item = ITEM_COIN; item < ITEM_COUNT; item++) {
            const Sprite *sprite = sprites_find(feed_view()->sprites, item_kinds[item].name);
            if (readable_percent(sprite, sprite->color, theme_palette((Theme)i)->floor) < 55)
                fail_msg("%s is too dark for %s", sprite->name, theme_names[i]);
        }
    }
}

static int lightest_at(int column)
{
    const Cell *cell = canvas_cell(&canvas, (Point){2 * column, 0});
    Color quarters[4];
    pixels_read(cell, quarters);
    return palette_brightness(quarters[0]);
}

TEST(the_hero_is_lightest_and_walls_that_hold_are_lighter_than_any_ground)
{
    for (int i = 0; i < 2 * THEME_COUNT; i++) {
        play(testing_format("theme: %s\n---\n1........#=.~:,|", theme_names[i / 2]), "");
        draw(SIZE_SMALL, render_of(i % 2), NULL);

        assert_true(lightest_at(0) > lightest_at(9) + 30);
        for (int column = 10; column < world()->grid.width; column++)
            assert_true(lightest_at(9) > lightest_at(column));
    }
}

static bool is_meaningful(uint32_t glyph)
{
    static const char *const names[] = {"coin", "fruit",        "bomb", "key",
                                        "exit", "glowing vent", "ring", "crystal"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *glyphs = sprites_find(feed_view()->sprites, names[i])->glyphs.frames[0];
        if (text_next(&glyphs) == glyph)
            return true;
    }
    for (KindId kind = 0; kind < test_bestiary()->count; kind++)
        if (test_bestiary()->kinds[kind].glyph == glyph)
            return true;
    return glyph == '~';
}

static void assert_mean_nothing(const char *glyphs)
{
    for (const char *next = glyphs; *next;)
        if (is_meaningful(text_next(&next)))
            fail_msg("'%s' borrows a glyph", glyphs);
}

TEST(nothing_decorative_borrows_a_glyph)
{
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        assert_mean_nothing(theme_palette(theme)->specks);
    const Sprites *sprites = feed_view()->sprites;
    for (const Sprite *sprite = sprites->sprites; sprite < sprites->sprites + sprites->count;
         sprite++)
        for (int frame = 0; sprite->is_decoration && frame < sprite->glyphs.count; frame++)
            assert_mean_nothing(sprite->glyphs.frames[frame]);
}

static const char *shape_of(const char *pixels)
{
    char *shape = testing_format("%s", pixels);
    for (char *pixel = shape; *pixel; pixel++)
        *pixel = (char)(*pixel == '.' || *pixel == ' ' ? *pixel : '#');
    return shape;
}

TEST(all_who_walk_have_two_frames_and_no_two_townsfolk_share_a_shape)
{
    const Bestiary *bestiary = test_bestiary();
    const KindId first_trade = bestiary_find(bestiary, "townsfolk") + 1;
    assert_true(bestiary->count - first_trade >= 30);
    for (KindId kind = 0; kind < bestiary->count; kind++) {
        const Frames *side =
            &sprites_find(feed_view()->sprites, bestiary->kinds[kind].sprite)->pixels[POSE_SIDE];
        if (bestiary->kinds[kind].layer <= LAYER_ENEMY &&
            (side->count < 2 || strcmp(side->frames[0], side->frames[1]) == 0))
            fail_msg("%s does not move", bestiary->kinds[kind].id);
        for (KindId other = first_trade; other < kind; other++)
            assert_string_not_equal(
                shape_of(side->frames[0]),
                shape_of(sprites_find(feed_view()->sprites, bestiary->kinds[other].id)
                             ->pixels[POSE_SIDE]
                             .frames[0]));
    }
}

TEST(each_window_gets_the_largest_tiles_that_show_the_room)
{
    static const struct {
        int width, height;
        Point room;
        TileSize size;
    } cases[] = {{80, 24, {27, 21}, SIZE_SMALL},   {100, 30, {27, 21}, SIZE_SMALL},
                 {100, 30, {23, 17}, SIZE_MEDIUM}, {100, 30, {61, 38}, SIZE_MEDIUM},
                 {120, 36, {27, 21}, SIZE_MEDIUM}, {134, 44, {27, 21}, SIZE_LARGE},
                 {160, 50, {61, 38}, SIZE_LARGE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Layout layout =
            layout_of(&(Canvas){.width = cases[i].width, .height = cases[i].height}, cases[i].room,
                      render_of(false));
        assert_int_equal(layout.size, cases[i].size);
        assert_true(cases[i].room.x > 27 || layout.map.width >= cases[i].room.x * (int)layout.size);
    }
}

static int row_of(const char *text)
{
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        int matched = 0;
        while (text[matched] && i % canvas.width + matched < canvas.width &&
               canvas.cells[i + matched].glyph == (uint32_t)text[matched])
            matched++;
        if (!text[matched])
            return i / canvas.width;
    }
    return -1;
}

TEST(bubbles_hold_whole_remarks_and_the_newest_is_on_top)
{
    static Log log;
    static const char *const remarks[] = {"No. That will not hold.", "Well, perhaps it will."};
    const char *row = "....................\n";
    play(testing_format("%s%s%s%s..........1.........", row, row, row, row), "");
    for (int i = 0; i < COUNT_OF(remarks); i++) {
        Entry entry = notes_entry(game, ENTRY_SPEECH, LIDIA);
        text_format(entry.text, sizeof entry.text, "%s", remarks[i]);
        log_add(&log, &entry);
    }
    for (TileSize size = SIZE_SMALL; size <= SIZE_LARGE; size++) {
        draw(size, render_of(false), &log);
        assert_in_range(row_of(remarks[1]), 0, row_of(remarks[0]) - 1);
    }
}

static int column_of(uint32_t glyph)
{
    for (int i = 0; i < canvas.width * canvas.height; i++)
        if (canvas.cells[i].glyph == glyph)
            return i % canvas.width;
    return -1;
}

TEST(a_bubble_follows_its_speaker_in_strides)
{
    static Log log;
    int columns[4];
    for (int i = 0; i < COUNT_OF(columns); i++) {
        play(testing_format("....................\n%.*s1", 6 + i, ".........."), "");
        Entry entry = notes_entry(game, ENTRY_SPEECH, LIDIA);
        text_format(entry.text, sizeof entry.text, "Quite a drop.");
        entry.column = 7;
        log.count = 0;
        log_add(&log, &entry);
        draw(SIZE_SMALL, render_of(false), &log);
        columns[i] = column_of('Q');
    }
    assert_int_equal(columns[2], columns[0]);
    assert_int_equal(columns[3], columns[0] + 6);
}

TEST(a_step_passes_through_each_column_unless_motion_is_reduced)
{
    for (int moves = 0; moves < 2; moves++) {
        RenderOptions render = render_of(false);
        render.moves = moves;
        play("1...", "");
        unsigned columns = 0;
        for (push(DIRECTION_RIGHT); world()->tick < 12; wait_ticks(1)) {
            draw(SIZE_MEDIUM, render, NULL);
            columns |= 1U << max_int(0, column_of('@'));
        }
        assert_int_equal(columns, moves ? 0x1c : 0x10);
    }
}
