#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "feed.h"
#include "level/map_reader.h"
#include "net/guest.h"
#include "net/seating.h"

enum { TICKS_A_LINE = 3, LINES_PER_FRAME = 8 };

static Match *feed_match(void)
{
    static Match *match;
    match = match ? match : match_new(feed_game()->ai.bestiary, NULL);
    return match;
}

/* Returns the far end. */
static int connect_pair(Connection *connection, size_t longest, const Message *opening)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        abort();
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    *connection = connection_open(ends[0], longest, SECOND);
    message_write(&connection->in, opening);
    return ends[1];
}

static void play_lines(Session *session, int far_end, const char *bytes, size_t length)
{
    Micros now = SECOND;
    for (int line = 0; length > 0; line++) {
        const char *end = memchr(bytes, '\n', length);
        const size_t size = end ? (size_t)(end + 1 - bytes) : length;
        if (send(far_end, bytes, size, MSG_NOSIGNAL | MSG_DONTWAIT) < 0)
            return;
        bytes += size;
        length -= size;
        for (int i = 0; i < TICKS_A_LINE; i++) {
            session_work(session, now += SECOND / TICKS_PER_SECOND);
            if (session_takes_tick(session))
                session_tick(session, command_step((Direction)(line % DIRECTION_COUNT)));
        }
        char answers[1 << 16];
        recv(far_end, answers, sizeof answers, MSG_DONTWAIT);
        if (session->has_game && session->observer.changed && line % LINES_PER_FRAME == 1 &&
            !feed_is_brief)
            feed_draw(line);
    }
}

bool feed_host(const char *bytes, size_t length)
{
    static const char room[] = "exit A: end\n---\n#1.$.A#\n#2~$.&#\n";
    static Map map;
    Match *match = feed_match();
    Listener *listener = allocate(1, sizeof(Listener));
    const Message hello = message_opening(MESSAGE_HELLO);
    const int far_end = connect_pair(&listener->callers[0].connection, LONGEST_FROM_GUEST, &hello);
    Host *host = host_open(listener, "host", match, (Observer){0});
    const Setup setup = mode_setup(MODE_VERSUS, 1);
    if (!map_read(&map, "fed.map", room, strlen(room), match->game->ai.bestiary, &(Problem){0}))
        abort();
    seating_gather(host, 2);
    match->change = CHANGE_NONE;
    session_work(&host->session, SECOND);
    match_start_in(match, &setup, &map);
    seating_share(host);
    play_lines(&host->session, far_end, bytes, length);
    const bool is_seated = host->session.roster.seats[1].state == SEAT_TAKEN;
    close(far_end);
    session_close(&host->session);
    return is_seated;
}

static void show(void *context, MatchChange change)
{
    Guest *const *guest = context;
    if (change >= CHANGE_RESTART)
        game_view_show(feed_view(), (*guest)->session.rollback->guess);
}

bool feed_guest(const char *bytes, size_t length)
{
    /* No address of any family, so that it calls nobody if it thinks itself cut off. */
    const Visit nowhere = {.addresses.count = 1};
    Guest *guest =
        guest_open(&nowhere, feed_match(), (Observer){.changed = show, .context = &guest}, SECOND);
    const Message greeting = message_opening(MESSAGE_GREETING);
    const int far_end = connect_pair(&guest->connection, LONGEST_FROM_HOST, &greeting);
    guest->called_at = SECOND;
    play_lines(&guest->session, far_end, bytes, length);
    const bool plays = guest->session.has_game && !guest->session.has_ended;
    close(far_end);
    feed_view()->game = feed_game();
    session_close(&guest->session);
    return plays;
}
