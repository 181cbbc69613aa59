/* The recipes of docs/ssh.md, through a real sshd on loopback with keys and a port of its own. */

#include <errno.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/pty.h"
#include "support/server.h"

#define SSHD "/usr/sbin/sshd"

static int port;

static int shell(const char *command)
{
    return pty_expect_exit(pty_run((PtyOptions){0}, testing_format("cd && %s", command)));
}

/* Starts a server whose one account is held to `command`, as the documented one is to the game. */
static void serve(const char *command)
{
    /* Run as root, sshd insists on this empty folder, which its service would have made. */
    if (access(SSHD, X_OK) != 0 ||
        (getuid() == 0 && mkdir("/run/sshd", 0755) != 0 && errno != EEXIST) ||
        shell("command -v ssh") != 0)
        skip();
    /* Run as anyone else, it gives up if it would have to change the group of a terminal. */
    if (getuid() != 0 && shell("[ \"$(stat -c %G \"$(tty)\")\" = tty ]") != 0)
        skip();
    const char *home = testing_folder();
    const char *script = testing_write(
        "game",
        testing_format(
            "cd %s; echo $$ >pid; export HOME=$PWD TMUX_TMPDIR=$PWD LANG=C.UTF-8 GAME=%s\n%s\n",
            home, getenv("GAME"), command));
    port = server_free_port();
    testing_write(
        "sshd_config",
        testing_format(
            "ListenAddress 127.0.0.1:%d\nHostKey %s/host\nAuthorizedKeysFile %s/keys\n"
            "PidFile none\nStrictModes no\nPasswordAuthentication no\nX11Forwarding yes\n",
            port, home, home));
    assert_int_equal(
        shell(testing_format(
            "for key in host user ann bob; do ssh-keygen -q -t ed25519 -N '' -f $key; done && "
            "cat user.pub ann.pub bob.pub >keys && "
            "sed 's|User arcade|User %s|; s|/usr/local/bin/hookshot-heroes|sh %s|' "
            "%s/docs/arcade.sshd.conf >>sshd_config",
            getpwuid(getuid())->pw_name, script, getenv("TOP"))),
        0);
    pty_expect(pty_run((PtyOptions){0}, "exec " SSHD " -D -e -f \"$HOME/sshd_config\""),
               "Server listening");
}

static Pty *connect_as(const char *key, PtyOptions options, const char *arguments)
{
    return pty_run(options,
                   testing_format("cd && exec ssh -F none -p %d -i %s -o IdentitiesOnly=yes -o "
                                  "BatchMode=yes -o StrictHostKeyChecking=no "
                                  "-o UserKnownHostsFile=known -o LogLevel=error 127.0.0.1 %s",
                                  port, key, arguments));
}

static Pty *connect_with(PtyOptions options, const char *arguments)
{
    return connect_as("user", options, arguments);
}

/* The first time, the key is asked for a name. */
static Pty *sign_in(const char *key, const char *name)
{
    Pty *client = connect_as(key, (PtyOptions){.stays_live = true}, "-tt");
    pty_expect(client, "Your name");
    pty_send(client, testing_format("%s\r", name));
    return client;
}

/* An orphan stays a zombie where nothing reaps it, so look at its state. */
static void expect_remote_game_to_end(void)
{
    assert_int_equal(
        shell("while grep -qs '^State:.[^Z]' /proc/$(cat pid)/status; do sleep 0.05; done"), 0);
}

TEST(a_room_is_played_through_ssh_and_a_dropped_connection_ends_the_game)
{
    testing_write("first.map", "exit A: second\n---\n#1.~~~A#");
    testing_write("second.map", "---\n#1.#");
    serve("exec \"$GAME\" --map first.map");
    Pty *client = connect_with((PtyOptions){.kitty = true}, "-tt");
    pty_expect(client, "Tab hold");
    pty_send(client, "\033[120u\033[120;1:3u");
    pty_expect(client, "ROOM CLEARED");
    pty_send(client, "\033[13u");
    pty_expect(client, "SECOND");
    pty_signal(client, SIGKILL);
    expect_remote_game_to_end();
}

TEST(the_account_offers_the_game_and_nothing_else)
{
    serve("exec \"$GAME\" \"$@\"");
    Pty *without_tty = connect_with((PtyOptions){0}, "-T");
    assert_int_equal(pty_expect_exit(without_tty), 1);
    assert_contains(pty_output(without_tty), "ssh -t");

    Pty *client = connect_with((PtyOptions){0}, "-tt echo a shell");
    pty_expect(client, "Your name");
    pty_send(client, "\032");
    pty_expect_output(client, "\033[?1049l");
    pty_expect(client, "Your name");
    pty_send(client, "\033");
    assert_int_equal(pty_expect_exit(client), 0);
    assert_null(strstr(pty_output(client), "a shell"));
}

TEST(the_account_turns_off_each_forwarding_by_name_and_notices_a_dead_link)
{
    serve("true");
    Pty *settings =
        pty_run((PtyOptions){0}, SSHD " -T -f \"$HOME/sshd_config\" "
                                      "-C user=$(id -un),host=localhost,addr=127.0.0.1");
    assert_int_equal(pty_expect_exit(settings), 0);
    static const char *const lines[] = {"x11forwarding no", "allowagentforwarding no",
                                        "allowtcpforwarding no", "allowstreamlocalforwarding no",
                                        "clientaliveinterval 15"};
    for (int i = 0; i < COUNT_OF(lines); i++)
        assert_contains(pty_output(settings), lines[i]);
}

TEST(two_guests_meet_and_play_while_a_third_watches_and_each_key_keeps_its_name)
{
    static const char to_first_person[] = "\033[B\033[B\033[B\033[B\r";
    serve("exec \"$GAME\" \"$@\" --glyphs ascii");
    Pty *ann = sign_in("ann", "ann");
    pty_expect(ann, "THE ARCADE: ann");
    Pty *bob = sign_in("bob", "ANN");
    pty_expect(bob, "is called ANN already");
    pty_send(bob, "\177\177\177bob\r");
    pty_expect(bob, "free for a game");
    pty_send(bob, testing_format("%s\033[B\r", to_first_person));
    pty_expect(ann, "bob challenges you to Duel");
    pty_watch(ann, 1100);
    pty_send(ann, "y");
    pty_expect(bob, "You are Shura");

    Pty *cat = sign_in("user", "cat");
    pty_expect(cat, "Duel with bob");
    pty_send(cat, testing_format("%s\r", to_first_person));
    pty_expect(cat, "watching ann");
    pty_expect(bob, "1 watching");
    pty_expect_gone(bob, "You are Shura");
    pty_expect(cat, "<Q");
    pty_send(bob, "d");
    pty_expect(ann, "Q>");
    pty_expect(cat, "Q>");

    pty_signal(cat, SIGKILL);
    pty_expect_gone(ann, "1 watching");
    pty_expect(connect_with((PtyOptions){0}, "-tt"), "THE ARCADE: cat");
}

TEST(with_no_lobby_a_guest_does_not_start_in_the_profile_of_the_guest_before)
{
    serve("exec \"$GAME\" --profile default");
    assert_int_equal(shell("mkdir -p .local/share/hookshot-heroes && "
                           "echo earlier >.local/share/hookshot-heroes/last-profile"),
                     0);
    Pty *client = connect_with((PtyOptions){0}, "-tt");
    pty_expect(client, "Records");
    pty_send(client, "r");
    pty_expect(client, " default ");
}

TEST(two_friends_share_one_versus_game_through_tmux)
{
    if (shell("command -v tmux") != 0)
        skip();
    testing_write("race.map", "exit A: end\n---\n#1.$#\n#2.A#");
    serve(testing_format("eval \"$(sed -n 's|/etc/|%s/docs/|; "
                         "s|/usr/local/bin/hookshot-heroes|$GAME --map race.map|; "
                         "s|^ *ForceCommand ||p' %s/docs/ssh.md)\"",
                         getenv("TOP"), getenv("TOP")));
    Pty *first = connect_with((PtyOptions){.env = {"TERM=unknown-to-the-server"}}, "-tt");
    pty_expect(first, "RACE");
    Pty *second = connect_with((PtyOptions){0}, "-tt");
    pty_expect(second, "? help");
    pty_send(first, "\002cd");
    pty_expect(second, "+10 coin");
    pty_send(second, "\033[C");
    pty_expect(first, "SHURA WINS");
    pty_watch(first, 1200);
    pty_send(first, "q");
    assert_int_equal(pty_expect_exit(second), 0);
}
