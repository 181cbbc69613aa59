/* Talking, the camp and the world map, in the real program. */
#include "store/saves.h"
#include "support/home.h"
#include "support/journey.h"
#include "support/pty.h"

static const PtyOptions plain = {0};

static Pty *resume(void)
{
    Problem news;
    Save save = save_new(DEFAULT_PROFILE, (SaveHeader){.ranked = true, .level = 1});
    assert_true(save_write(&save, game, &news));
    save_release(&save);
    Pty *pty = pty_game(plain, "--continue --glyphs ascii");
    pty_expect(pty, "PAUSED");
    return pty;
}

TEST(a_talk_waits_for_a_key_and_can_be_skipped)
{
    Pty *pty = pty_game(
        plain,
        testing_format("--map %s",
                       testing_write("room.map",
                                     "exit A: end\nsay g: First things first.\nsay g: Lidia: And "
                                     "second?\nsay g: Never heard.\n---\nA1g\n")));
    pty_expect(pty, "? help");
    pty_send(pty, "d");
    pty_expect(pty, "First things first.");
    pty_send(pty, "a\r");
    pty_expect(pty, "And second?");
    pty_send(pty, "?");
    pty_expect(pty, "any key closes");
    pty_send(pty, "\r");
    pty_expect(pty, "And second?");
    pty_send(pty, "\033");
    pty_expect_gone(pty, "Esc skips");
    assert_null(strstr(pty_output(pty), "Never heard"));
    pty_send(pty, "a");
    pty_expect(pty, "VICTORY");
}

TEST(a_pie_is_bought_from_the_baker)
{
    home_enter();
    begin_room(MODE_SOLO, "01-gatehouse");
    journey()->rescued = 1 << DUNGEON_GATEHOUSE;
    journey()->coins = 40;
    go_on_to("camp");
    world_place(world(), LIDIA, point_next(actor(nearest("baker"))->at, DIRECTION_DOWN));
    Pty *pty = resume();
    pty_send(pty, "p");
    pty_expect_gone(pty, "PAUSED");
    pty_watch(pty, 300);
    pty_send(pty, "w");
    pty_expect(pty, "BAKER");
    pty_send(pty, "\r");
    pty_expect(pty, "15 coins; you have 40");
    pty_send(pty, "b");
    pty_expect(pty, "$ 25");
}

TEST(the_world_map_goes_back_to_a_room)
{
    home_enter();
    begin_room(MODE_SOLO, "01-gatehouse");
    leave_by('A');
    Pty *pty = resume();
    pty_send(pty, "m");
    pty_expect(pty, "UNDER EMBERFORD");
    pty_send(pty, "\033[D");
    pty_expect(pty, "The Gatehouse");
    pty_send(pty, "\r");
    pty_expect(pty, "THE GATEHOUSE");
}
