/* The picture of a room, drawn on a canvas with no terminal. */
#include "speech/notes.h"
#include "support/play.h"
#include "term/palette.h"
#include "ui/stage.h"

static Canvas canvas;
static const Look ascii = {.lively = true};

static void free_stage(void *stage)
{
    stage_free(stage);
}

static Stage *stage_of(int players, const char *grid)
{
    Stage *stage = stage_new(test_bestiary());
    testing_defer(free_stage, stage);
    Setup setup = mode_setup(MODE_SOLO, 1);
    setup.players = players;
    game_start(stage->game, &setup, map_of(grid));
    stage_room_changed(stage);
    return stage;
}

static void draw(Stage *stage, int width, int height, Look look, const Log *log)
{
    canvas_resize(&canvas, width, height);
    canvas_clear(&canvas);
    stage_draw(stage, &canvas, canvas_bounds(&canvas), look, log);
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
    static const char row[] = "1 .~#=+&A$%*s2";
    draw(stage_of(2, row), 2 * (int)strlen(row), 1, ascii, NULL);
    for (int a = 0; a < canvas.width; a += 2)
        for (int b = 0; b < a; b += 2)
            assert_int_not_equal(canvas.cells[a].glyph, canvas.cells[b].glyph);
}

TEST(facing_is_always_shown)
{
    Stage *stage = stage_of(1, "###\n#1#\n###");
    FOR_EACH_DIRECTION (direction) {
        stage->game->run.world.actors[LIDIA].facing = direction;
        draw(stage, 6, 3, ascii, NULL);
        assert_int_equal(count_glyph((uint32_t) ">v<^"[direction]), 1);
    }
}

TEST(a_bubble_covers_nothing_that_matters)
{
    static Log log;
    Rng rng = {9};
    int shown = 0;
    Stage *stage = stage_of(1, "1");
    for (int round = 0; round < 300; round++) {
        game_start(stage->game, &stage->game->run.setup,
                   map_of(random_grid(&rng, "..............~~~#s$+")));
        stage_room_changed(stage);
        const World *room = &stage->game->run.world;
        Entry entry = notes_entry(stage->game, ENTRY_SPEECH, LIDIA);
        text_format(entry.text, sizeof entry.text, "zzz@z");
        log.count = 0;
        log_add(&log, &entry);
        draw(stage, room->grid.width * 2, room->grid.height, ascii, &log);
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
    assert_true(shown > 100);
}

static const char *long_hall(void)
{
    char row[121] = "";
    memset(row, '.', 120);
    return testing_format("12%s\n", row);
}

TEST(a_large_room_scrolls_and_splits_when_players_part)
{
    Stage *stage = stage_of(2, long_hall());
    for (int x = 2; x < 120; x++) {
        world_move(&stage->game->run.world, SHURA, (Point){x, 0});
        draw(stage, 54, 5, ascii, NULL);
        assert_int_equal(count_glyph('@'), 1);
        assert_int_equal(count_glyph('Q'), 1);
    }
    assert_true(stage->camera.split);
    world_move(&stage->game->run.world, SHURA, (Point){3, 0});
    draw(stage, 54, 5, ascii, NULL);
    assert_false(stage->camera.split);
}

TEST(on_a_slow_link_it_scrolls_by_pages)
{
    Stage *stage = stage_of(1, long_hall());
    int scrolls = 0;
    for (int x = 1; x < 120; x++) {
        const int before = stage->camera.corners[0].x;
        world_move(&stage->game->run.world, LIDIA, (Point){x, 0});
        draw(stage, 54, 5, (Look){.paging = true}, NULL);
        assert_int_equal(count_glyph('@'), 1);
        scrolls += stage->camera.corners[0].x != before;
    }
    assert_in_range(scrolls, 5, 12);
}

TEST(any_colour_is_made_readable_on_any_other)
{
    for (int fg = 16; fg < 256; fg++)
        for (int bg = 16; bg < 256; bg++)
            assert_true(abs(palette_brightness(palette_readable((Color)fg, (Color)bg)) -
                            palette_brightness((Color)bg)) >= 70);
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
