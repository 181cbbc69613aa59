#include "ui/modes/face.h"

static const char *member_status(const Game *game, ActorId id)
{
    const bool sits_out = game->run.status == RUN_PLAYING && !game->run.world.actors[id].present;
    return sits_out ? "back next room" : NULL;
}

static Verdict verdict(const Game *game)
{
    if (game->run.status == RUN_WON)
        return (Verdict){"VICTORY", "Daylight, and the chain has never felt lighter.",
                         "Play again"};
    return (Verdict){"GAME OVER", "The dungeon keeps what it catches.", "New game"};
}

const Face solo_face = {
    .blurb = "Down through the dungeons of Eldoria.",
    .member_status = member_status,
    .verdict = verdict,
};
