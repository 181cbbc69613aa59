#include "level/map_reader.h"
#include "level/map_writer.h"
#include "support/play.h"

static Map *read_bytes(const char *bytes, size_t length, Problem *problem)
{
    Map *map = allocate(1, sizeof(Map));
    testing_defer(free, map);
    return map_read(map, "dir/a.map", bytes, length, test_bestiary(), problem) ? map : NULL;
}

static const Map *must_read(const char *text)
{
    Problem problem;
    const Map *map = read_bytes(text, strlen(text), &problem);
    if (!map)
        fail_msg("%s", problem.text);
    return map;
}

static const char *error_of(const char *text)
{
    Problem problem;
    assert_null(read_bytes(text, strlen(text), &problem));
    return testing_format("%s", problem.text);
}

static const char clean[] =
    "name: Two Rooms\nexit A: next\nscatter: coin 5, bomb 2\n---\n #1s$\n\n2~=+&%*A\n";

TEST(a_map_reads_as_written)
{
    const Map *map = must_read(clean);
    assert_string_equal(map->id, "a");
    assert_string_equal(map->name, "Two Rooms");
    assert_string_equal(map->exits[0], "next");
    assert_int_equal(map->scatter[ITEM_COIN], 5);
    assert_int_equal(map->scatter[ITEM_BOMB], 2);
    assert_int_equal(map->grid.width, 8);
    assert_int_equal(map->grid.height, 3);
    assert_true(point_equal(map->starts[SHURA], (Point){0, 2}));
    assert_true(point_equal(map->creatures[0].at, (Point){3, 0}));
    assert_int_equal(grid_tile(&map->grid, (Point){0, 0}), TILE_VOID);
    assert_int_equal(grid_tile(&map->grid, (Point){7, 0}), TILE_VOID);
    assert_int_equal(grid_tile(&map->grid, (Point){2, 2}), TILE_SLICK_WALL);
    assert_int_equal(grid_item(&map->grid, (Point){5, 2}), ITEM_FRUIT);
}

TEST(files_as_people_save_them_give_the_same_map)
{
    static const char *const variants[] = {
        "name: Two Rooms\rexit A: next\rscatter: coin 5, bomb 2\r---\r #1s$\r\r2~=+&%*A\r",
        "name: Two Rooms\r\nexit A: next\r\nscatter: coin 5, bomb 2\r\n---\r\n "
        "#1s$\r\n\r\n2~=+&%*A\r\n",
        "\xef\xbb\xbfname: Two Rooms\nexit A: next\nscatter: coin 5, bomb 2\n---\n "
        "#1s$\n\n2~=+&%*A",
        "\n \nname: Two Rooms\n\nexit A: next\nscatter: coin 5, bomb 2\n\n---\n\n\t\n "
        "#1s$\n\n2~=+&%*A\n\n \n",
        "name: Two Rooms \t\nexit A: next \nscatter: coin 5, bomb 2\t\n--- \n #1s$       \t\n   "
        "\n2~=+&%*A \n",
        " NAME :Two Rooms\nExit\ta  :  next\nS catter:Coin  5 ,BOMB 2,\n---\n #1s$\n\n2~=+&%*A\n",
    };
    for (int i = 0; i < COUNT_OF(variants); i++)
        assert_memory_equal(must_read(variants[i]), must_read(clean), sizeof(Map));
}

TEST(comments_and_front_matter_give_the_same_map)
{
    static const char *const headers[] = {
        "# By me: 2026\nname: Two Rooms\n  #more\nexit A: next\nscatter: coin 5, bomb 2\n",
        "name: Two Rooms\nexit A: next # last\nscatter: coin 5, bomb 2\t#1, or so\n",
        "name: Two Rooms\nexit A: next #last\nscatter: coin 5, bomb 2\ntheme: keep # grey\n",
        "---\nname: Two Rooms\nexit A: next\nscatter: coin 5, bomb 2\n",
        "# Mine\n--- # top\n\n# Rooms\nname: Two Rooms\nexit A: next\nscatter: coin 5, bomb 2\n",
    };
    for (int i = 0; i < COUNT_OF(headers); i++)
        assert_memory_equal(must_read(testing_format("%s%s", headers[i], strstr(clean, "---"))),
                            must_read(clean), sizeof(Map));
}

TEST(a_hash_in_a_name_stays_text_and_a_row_of_bridges_stays_grid)
{
    const Map *map = must_read("name: Cell # 9\nadvice: Hook a #\nexit A: cell #10\n---\n1A");
    assert_string_equal(map->name, "Cell # 9");
    assert_string_equal(map->advice, "Hook a #");
    assert_string_equal(map->exits[0], "cell #10");
    assert_int_equal(must_read("---\n###\ns:1\n---\n...")->grid.height, 4);
}

TEST(errors_give_the_line_the_column_and_the_cause)
{
    static const char *const cases[][2] = {
        {"", "dir/a.map:1:1: the file ends before the line '---'"},
        {"=1=\n", "dir/a.map:1:1: expected 'key: value'"},
        {"#1#\n", "dir/a.map:2:1: the file ends before the line '---'"},
        {"---\nname: x\n", ":3:1: the file ends before the line '---'"},
        {"---\ntitle: x\n---\n1", ":2:1: unknown header 'title'"},
        {"---\n#1#\n\n# The end", ":4:1: this looks like a comment"},
        {"---\n#1#\n#todo", ":3:1: this looks like a comment"},
        {"---\n#1#  ## 1 way in", ":2:6: this looks like a comment"},
        {"---\n#1#\n# q #", ":3:3: no creature is written 'q'"},
        {"name: x\n  colour: red\n---\n1", ":2:3: unknown header 'colour'"},
        {"name: x\nName: y\n---\n1", ":2:1: 'name' is given twice"},
        {"exit A: end\nexit a: end\n---\n1A", ":2:1: 'exit A' is given twice"},
        {"exit A:\n---\n1A", ":1:8: an exit needs a map's name"},
        {"exit A: b.map\n---\n1A", ":1:10: name the map without '.map'"},
        {"exit A: ../b\n---\n1A", ":1:11: an exit leads to a map in the same folder"},
        {"exit B: end\n---\n1", ":1:1: exit B is not in the grid"},
        {"scatter: coin 1, gem 2\n---\n1", ":1:18: cannot scatter 'gem 2'"},
        {"scatter: coin -1\n---\n1", ":1:15: 'coin' needs a whole number"},
        {"scatter: coin 99999999999999\n---\n1", ":1:15: 'coin' needs a whole number"},
        {"---\n\n", ":3:1: there is no grid"},
        {"---\n..2", ":2:1: the grid has no start '1'"},
        {"---\n1\n.1", ":3:2: start '1' is on the map twice"},
        {"---\n1.C", ":2:3: exit C leads nowhere"},
        {"---\n1.q", ":2:3: no creature is written 'q'"},
        {"---\n1\t.", ":2:2: a tab in the grid"},
        {"---\r\n1\r\n.█", ":3:2: unknown tile '█' (U+2588)"},
        {"---\n1\033[2J", ":2:2: unknown tile '?' (U+001B)"},
        {"name: é caf\xe9\n---\n1", ":1:12: this is not UTF-8"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(error_of(cases[i][0]), cases[i][1]);
}

#define NBSP "\u00a0"

TEST(a_no_break_space_is_a_blank)
{
    const Map *map =
        must_read("name:" NBSP "Hall" NBSP "\nexit" NBSP "A:" NBSP "end\ntile y:" NBSP "rising" NBSP
                  " mirror\nscatter: coin" NBSP "1\n---" NBSP "\n1y.A" NBSP);
    assert_string_equal(map->name, "Hall");
    assert_string_equal(map->exits[0], MAP_END);
    assert_int_equal(grid_tile(&map->grid, (Point){1, 0}), TILE_RISING_MIRROR);
    assert_int_equal(map->scatter[ITEM_COIN], 1);
    assert_int_equal(map->grid.width, 4);
}

TEST(a_nul_byte_is_no_tile)
{
    Problem problem;
    assert_null(read_bytes("---\n1\0.", 7, &problem));
    assert_contains(problem.text, ":2:2: unknown tile");
}

TEST(control_characters_never_survive_in_text)
{
    assert_string_equal(must_read("name: a\033[2Jb\xc2\x9b\a\n---\n1")->name, "a?[2Jb??");
}

static char *filled_grid(int width, int height, char tile)
{
    char *text = allocate((size_t)((width + 1) * height) + 8, 1);
    testing_defer(free, text);
    char *next = text + snprintf(text, 8, "---\n");
    for (int y = 0; y < height; y++, next += width + 1) {
        memset(next, tile, (size_t)width);
        next[width] = '\n';
    }
    text[4] = '1';
    return text;
}

TEST(limits_are_exact)
{
    assert_int_equal(grid_area(&must_read(filled_grid(256, 256, '.'))->grid), 65536);
    assert_contains(error_of(filled_grid(257, 2, '.')),
                    ":2:257: the grid is more than 256 tiles wide");
    assert_contains(error_of(filled_grid(2, 257, '.')),
                    ":258:1: the grid is more than 256 tiles high");
    assert_contains(error_of(filled_grid(1024, 1024, '.')), "larger than 1 MiB");

    char *crowd = filled_grid(205, 10, 's');
    assert_contains(error_of(crowd), "more than 2048 creatures");
    crowd[5] = '.';
    assert_int_equal(must_read(crowd)->creature_count, 2048);
}

TEST(a_legend_gives_letters_to_pieces_and_creatures)
{
    const Map *map = must_read("Tile S : Crate # wood\ntile a:rising \t mirror\ntile b: Flying "
                               "Terror\ntile d: ant\nparty: 2\n---\n1sabdm");
    assert_int_equal(grid_tile(&map->grid, (Point){1, 0}), TILE_CRATE);
    assert_int_equal(grid_tile(&map->grid, (Point){2, 0}), TILE_RISING_MIRROR);
    assert_int_equal(map->creatures[0].kind, bestiary_find(test_bestiary(), "terror"));
    Bytes text = {0};
    map_write(&text, map, test_bestiary());
    const char *written = testing_format("%s", text.data);
    bytes_free(&text);
    assert_contains(written,
                    "party: 2\ntile a: ant\ntile o: crate\ntile y: rising mirror\n---\n1oytam\n");
    assert_int_equal(must_read(written)->creature_count, 3);
}

TEST(a_bad_legend_is_named_with_its_place)
{
    assert_contains(error_of("tile o: crat\n---\n1"), "a.map:1:9: unknown tile name 'crat'");
    assert_contains(error_of("tile o:\n---\n1"), "a.map:1:8: unknown tile name ''");
    assert_contains(error_of("tile o: crate\ntile O: gate\n---\n1"),
                    "a.map:2:1: 'tile o' is given twice");
    assert_contains(error_of("tile 7: crate\n---\n1"), "a.map:1:1: 'tile' takes one letter");
    assert_contains(error_of("tile o: lidia\n---\n1"), "a.map:1:9: 'lidia' is not a creature");
    assert_contains(error_of("party: 3\n---\n1"), "a.map:1:8: a party is 1 or 2");
    char crates[MAX_MOVABLE + 2] = "";
    memset(crates, 'o', MAX_MOVABLE + 1);
    assert_contains(error_of(testing_format("tile o: crate\n---\n1%s", crates)),
                    "a.map:3:66: too many pieces");
}

TEST(lines_stages_and_peace_are_read_and_written_back)
{
    const char *text =
        "exit A: end\nPeaceful: Yes\nsay: It is dark.\nSay\u00a0G: Lidia: Who: me? #1\n"
        "say g: Note: mind it.\ntile a: Floor, lava,post\n---\n1agA";
    for (int pass = 0; pass < 2; pass++) {
        const Map *map = must_read(text);
        assert_true(map->is_peaceful);
        assert_int_equal(map->line_count, 3);
        assert_int_equal(map->lines[0].teller, NO_KIND);
        assert_int_equal(map->lines[1].teller, bestiary_find(test_bestiary(), "guide"));
        assert_int_equal(map->lines[1].speaker, bestiary_find(test_bestiary(), "lidia"));
        assert_string_equal(map->lines[1].text, "Who: me? #1");
        assert_string_equal(map->lines[2].text, "Note: mind it.");
        assert_memory_equal(map->grid.shifts[0].tiles,
                            ((uint8_t[]){TILE_FLOOR, TILE_LAVA, TILE_POST}), 3);
        Bytes written = {0};
        map_write(&written, map, test_bestiary());
        text = testing_format("%s", written.data);
        bytes_free(&written);
    }
}

TEST(bad_lines_and_stages_are_named_with_their_place)
{
    assert_contains(error_of("say g: Hello.\n---\n1"), ":1:1: the grid has no friend 'g'");
    assert_contains(error_of("say s: Boo.\n---\n1s"), "no friend 's'");
    assert_contains(error_of("say guide: Hello.\n---\n1g"), "a creature's letter or none");
    assert_contains(error_of("say:\n---\n1"), "1 to 200 bytes");
    assert_contains(error_of(testing_format("say: %0201d\n---\n1", 0)), "this has 201");
    assert_contains(error_of("peaceful: maybe\n---\n1"), "yes or no");
    assert_contains(error_of("tile a: floor, lava\n---\n1a"), "three of floor");
    assert_contains(error_of("tile a: floor, lava, chest\n---\n1a"), ":1:22: ");
    const char *many = "---\n1";
    for (int i = 0; i <= MAP_LINES; i++)
        many = testing_format("say: Again.\n%s", many);
    assert_contains(error_of(many), "at most 24");
}
