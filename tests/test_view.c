/* The picture of a room, drawn on a canvas with no terminal. */
#include "speech/notes.h"
#include "store/files.h"
#include "support/play.h"
#include "term/ascii.h"
#include "term/palette.h"
#include "ui/game_view.h"
#include "ui/layout.h"
#include "ui/menu.h"

static Canvas canvas;
static const RenderOptions ascii = {.lively = true};

static void free_view(void *game_view)
{
    game_view_free(game_view);
}

static GameView *game_view_of(int players, const char *grid)
{
    static Sprites sprites;
    Problem problem;
    if (!sprites.count && !sprites_load(&sprites, &problem))
        fail_msg("%s", problem.text);
    begin_mode(MODE_SOLO, players, grid);
    GameView *game_view = game_view_new(game, &sprites);
    testing_defer(free_view, game_view);
    game_view_show(game_view, game);
    return game_view;
}

static void draw(GameView *game_view, int width, int height, RenderOptions render, const Log *log)
{
    canvas_resize(&canvas, width, height);
    canvas_clear(&canvas);
    game_view_draw(game_view, &canvas, canvas_bounds(&canvas),
                   layout_tile_size(canvas_bounds(&canvas), game_view_room_size(game_view), render),
                   render, log);
}

static int count_glyph(uint32_t glyph)
{
    int count = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        count += canvas.cells[i].glyph == glyph;
    return count;
}

TEST(everything_that_matters_has_its_own_glyph_in_ascii)
{
    static const char row[] = "1 .~#=+&A$%*s2()/-_:^,\"tmw";
    draw(game_view_of(2, row), 2 * (int)strlen(row), 1, ascii, NULL);
    for (int a = 0; a < canvas.width; a += 2)
        for (int b = 0; b < a; b += 2)
            assert_int_not_equal(canvas.cells[a].glyph, canvas.cells[b].glyph);
}

TEST(facing_is_always_shown)
{
    GameView *game_view = game_view_of(1, "###\n#1#\n###");
    FOR_EACH_DIRECTION (direction) {
        game->run.world.actors[LIDIA].facing = direction;
        draw(game_view, 6, 3, ascii, NULL);
        assert_int_equal(count_glyph((uint32_t)U"▸▾◂▴"[direction]), 1);
    }
}

TEST(a_long_menu_is_shown_a_page_at_a_time)
{
    static Menu menu;
    for (int i = 0; i < 30; i++)
        menu_add(&menu, (MenuItem){.label = i == 25 ? "X" : "-"});
    canvas_resize(&canvas, 20, 11);
    for (int cursor = 0; cursor < menu.count; cursor++) {
        canvas_clear(&canvas);
        menu_draw(&menu, cursor, &canvas, canvas_bounds(&canvas));
        assert_int_equal(count_glyph(U'▸'), 1);
        assert_int_equal(count_glyph('X'), cursor >= 20);
    }
}

TEST(a_bubble_covers_nothing_that_matters)
{
    static Log log;
    Rng rng = {9};
    int shown = 0;
    GameView *game_view = game_view_of(1, "1");
    for (int round = 0; round < 300; round++) {
        game_start(game, &game->run.setup,
                   map_of(random_grid(&rng, round % 4 ? "..............~~~#g$+"
                                                      : "..............~~~#s$+")));
        game_view_show(game_view, game);
        const World *room = &game->run.world;
        Entry entry = notes_entry(game, ENTRY_SPEECH, LIDIA);
        text_format(entry.text, sizeof entry.text, "zzz@z");
        log.count = 0;
        log_add(&log, &entry);
        draw(game_view, room->grid.width * 2, room->grid.height, ascii, &log);
        assert_int_equal(count_glyph('@'), 1);
        shown += count_glyph('z') > 0;
        for (int i = 0; i < canvas.width * canvas.height; i++) {
            const Point tile = grid_point(&room->grid, i / 2);
            const Square square = grid_square(&room->grid, tile);
            const bool brink =
                square.tile == TILE_LAVA && point_steps(tile, room->actors[LIDIA].at) == 1;
            if (square.item || square.tile == TILE_POST || brink ||
                world_first_at(room, tile) != NO_ACTOR)
                assert_int_not_equal(canvas.cells[i].glyph, 'z');
        }
    }
    assert_true(shown > 75);
}

static const char *long_hall(void)
{
    char row[121] = "";
    memset(row, '.', 120);
    return testing_format("12%s\n", row);
}

TEST(a_large_room_scrolls_and_splits_when_players_part)
{
    GameView *game_view = game_view_of(2, long_hall());
    for (int x = 2; x < 120; x++) {
        world_move(&game->run.world, SHURA, (Point){x, 0});
        draw(game_view, 54, 5, ascii, NULL);
        assert_int_equal(count_glyph('@'), 1);
        assert_int_equal(count_glyph('Q'), 1);
    }
    assert_true(game_view->camera.split);
    world_move(&game->run.world, SHURA, (Point){3, 0});
    draw(game_view, 54, 5, ascii, NULL);
    assert_false(game_view->camera.split);
}

TEST(on_a_slow_link_it_scrolls_by_pages)
{
    GameView *game_view = game_view_of(1, long_hall());
    int scrolls = 0;
    for (int x = 1; x < 120; x++) {
        const int before = game_view->camera.corners[0].x;
        world_move(&game->run.world, LIDIA, (Point){x, 0});
        draw(game_view, 54, 5, (RenderOptions){.paging = true}, NULL);
        assert_int_equal(count_glyph('@'), 1);
        scrolls += game_view->camera.corners[0].x != before;
    }
    assert_in_range(scrolls, 5, 12);
}

TEST(any_colour_is_made_readable_on_any_other)
{
    for (int fg = 16; fg < 256; fg++)
        for (int bg = 16; bg < 256; bg++)
            assert_true(palette_contrast(palette_readable((Color)fg, (Color)bg), (Color)bg) >=
                        READABLE_CONTRAST);
}

TEST(half_of_a_wide_character_is_never_left_behind)
{
    canvas_resize(&canvas, 5, 1);
    canvas_clear(&canvas);
    canvas_text(&canvas, (Point){0, 0}, (Style){0}, "日本語");
    canvas_put(&canvas, (Point){1, 0}, 'a', (Style){0});
    canvas_put(&canvas, (Point){2, 0}, 'b', (Style){0});
    for (int x = 0; x < 5; x++)
        assert_int_equal(canvas.cells[x].glyph, " ab  "[x]);
}

TEST(every_tile_and_creature_is_drawn_in_every_look_and_size)
{
    GameView *game_view = game_view_of(2, "1.~#=+&A$%*s2()/-_:^,\"';tmwgrf<`0\\bckpn");
    const int tiles = game->run.world.grid.width;
    for (int variant = 0; variant < 6; variant++) {
        const int scale = 1 + variant % 2;
        draw(game_view, 2 * tiles * scale, scale,
             (RenderOptions){.unicode = variant >= 2, .painted = variant >= 4}, NULL);

        for (int tile = 0; tile < tiles; tile++) {
            bool drawn = false;
            for (int i = 0; i < 2 * scale * scale; i++) {
                const Cell *cell = canvas_cell(
                    &canvas, (Point){2 * scale * tile + i % (2 * scale), i / (2 * scale)});
                drawn |= cell->glyph != ' ' || cell->style.bg != INK_BLACK;
            }
            assert_true(drawn);
        }
    }
}

TEST(light_fades_with_distance_and_stops_at_walls)
{
    GameView *game_view = game_view_of(1, "'....\n#####\n1....");
    const Grid *grid = &game->run.world.grid;
    assert_true(light_at(&game_view->light, grid, (Point){1, 0}).warm >
                light_at(&game_view->light, grid, (Point){3, 0}).warm);
    assert_int_equal(light_at(&game_view->light, grid, (Point){1, 2}).warm, 0);
    draw(game_view, 10, 3, ascii, NULL);
    assert_true(light_at(&game_view->light, grid, (Point){1, 2}).white >
                light_at(&game_view->light, grid, (Point){4, 2}).white);
    assert_int_equal(light_at(&game_view->light, grid, (Point){1, 0}).white, 0);
}

TEST(the_landing_is_marked_and_lava_is_warned_of)
{
    draw(game_view_of(1, "1~~.#"), 10, 1, ascii, NULL);
    assert_int_equal(canvas.cells[6].glyph, '+');
    draw(game_view_of(1, "1~~~#"), 10, 1, ascii, NULL);
    assert_int_equal(canvas.cells[6].glyph, U'×');
}

static int cells_changed_by_time(RenderOptions render)
{
    static Cell before[24];
    GameView *game_view = game_view_of(1, "1=~~~~~~~~$*");
    draw(game_view, 24, 1, render, NULL);
    memcpy(before, canvas.cells, sizeof before);
    for (int tick = 0; tick < 200; tick++) {
        wait_ticks(1);
        game_view_animate(game_view, render);
    }
    draw(game_view, 24, 1, render, NULL);
    int changed = 0;
    for (int i = 0; i < 24; i++)
        changed += before[i].glyph != canvas.cells[i].glyph ||
                   before[i].style.bg != canvas.cells[i].style.bg;
    return changed;
}

TEST(reduced_motion_stills_the_picture)
{
    const Display display = {.unicode = true, .depth = DEPTH_256};
    assert_true(cells_changed_by_time(render_options_for(&display, &(Preferences){0})) > 0);
    assert_int_equal(
        cells_changed_by_time(render_options_for(&display, &(Preferences){.reduced_motion = true})),
        0);
}

TEST(a_hero_who_stands_on_a_mark_is_warned)
{
    GameView *game_view = game_view_of(1, "tile q: gargoyle\n---\n1q");
    draw(game_view, 4, 1, ascii, NULL);
    assert_int_equal(count_glyph('!'), 0);
    wait_until(actor(FOE)->state == STATE_AIM, 200);
    draw(game_view, 4, 1, ascii, NULL);
    assert_int_equal(count_glyph('!'), 2);
}

static void expect_stand_ins(const Path *source)
{
    Bytes text = {0};
    Problem problem;
    assert_true(files_read(source, &text, &problem));
    uint32_t lacking = 0;
    for (const char *rest = text.data; *rest && !lacking;) {
        const uint32_t glyph = text_next(&rest);
        lacking = glyph > '~' && ascii_for(glyph) == '?' ? glyph : 0;
    }
    bytes_free(&text);
    if (lacking)
        fail_msg("U+%04X in %s would be a question mark in ASCII", lacking, source->text);
}

/* Read from the source, since many are drawn only for a moment, late in a game. */
TEST(every_glyph_that_is_drawn_has_a_stand_in_in_ascii)
{
    Path folder;
    text_format(folder.text, PATH_SIZE, "%s/src/ui", getenv("TOP"));
    static const char *const patterns[] = {"*.[ch]", "*/*.[ch]"};
    for (int depth = 0; depth < COUNT_OF(patterns); depth++) {
        glob_t found = files_matching(&folder, patterns[depth]);
        assert_true(found.gl_pathc > 0);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            Path source;
            text_format(source.text, PATH_SIZE, "%s", found.gl_pathv[i]);
            expect_stand_ins(&source);
        }
        globfree(&found);
    }
}
