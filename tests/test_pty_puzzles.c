/* Pieces, Puzzle mode and editing a map, in the real program. */
#include "support/pty.h"

#define ROOM "exit A: end\ntile o: crate\n---\n"

static const PtyOptions plain = {0};

static Pty *open_room(PtyOptions options, const char *text)
{
    Pty *pty = pty_game(options,
                        testing_format("--glyphs ascii --map %s", testing_write("room.map", text)));
    pty_expect(pty, "? help");
    return pty;
}

TEST(a_dead_end_is_announced_and_rewound)
{
    Pty *pty = open_room(plain, ROOM "1.~.o\n===A=\n");
    pty_expect(pty, "shots 0  par 1");
    pty_send(pty, "x");
    pty_expect(pty, "shots 1  par 1");
    pty_expect(pty, "There is no way out from here. Z takes a shot back.");
    pty_send(pty, "z");
    pty_expect(pty, "shots 0  par 1");
    pty_expect(pty, "Z rewind");
    pty_send(pty, "h");
    pty_expect(pty, "A crate must be sunk");
}

TEST(the_turn_key_works_tapped_and_held)
{
    static const char room[] = ROOM "===A=\n1.~.+\n.===\n~===\no===\n";
    Pty *pty = open_room(plain, room);
    pty_send(pty, "qsx");
    pty_expect(pty, "shots 1");
    pty_send(pty, "dx");
    pty_expect(pty, "shots 2");

    pty = open_room((PtyOptions){.kitty = true}, room);
    pty_expect_output(pty, "\033[>15u");
    pty_watch(pty, 100);
    pty_send(pty, "\033[113u\033[100u\033[100;1:3u\033[115u\033[115;1:3u\033[113;1:3u\033[120u");
    pty_expect(pty, "shots 1");
}

TEST(a_map_is_read_again_when_it_is_saved_even_while_paused)
{
    Pty *pty = open_room(plain, ROOM "1.A\n");
    testing_write("room.map", ROOM "1~.o\n==A=\n");
    pty_expect(pty, "room.map reloaded: ok, par 1");
    pty_send(pty, "p");
    pty_expect(pty, "PAUSED");
    assert_int_equal(rename(testing_write("new.map", ROOM "1~~.o\n===A=\n"),
                            testing_format("%s/room.map", testing_folder())),
                     0);
    pty_expect(pty, "FAILED: no exit can be reached");
    testing_write("room.map", "tile o: crat\n---\n1\n");
    pty_expect(pty, "room.map:1:9: unknown tile name 'crat'");
    testing_write("room.map", ROOM "1A\n");
    pty_expect(pty, "ok, par 0");
    pty_send(pty, "d");
    pty_expect(pty, "VICTORY");
}

TEST(the_daily_puzzle_ends_with_a_line_to_paste)
{
    Pty *pty = pty_game(plain, "--mode puzzle --daily --autoplay");
    pty_expect(pty, "today's, grade");
    for (int seconds = 0; seconds < 60 && !strstr(pty_screen(pty), "IS SOLVED"); seconds++)
        pty_watch(pty, 1000);
    pty_quit(pty);
    assert_contains(pty_screen(pty), "Hookshot Heroes 2");
    assert_contains(pty_screen(pty), "0 rewinds, 0 hints");
}
