/* --skill: computer players who are slow to react, and fumble. */
#include "support/play.h"

enum { LONGEST_GAME = 10 * 60 * TICKS_PER_SECOND };

static void autoplay(ModeId mode, Skill skill, uint64_t seed, int rooms)
{
    Setup setup = mode_setup(mode, seed);
    setup.autoplay = true;
    setup.skill = skill;
    setup.difficulty = DIFFICULTY_GENTLE;
    setup.room_limit = rooms;
    begin_level(&setup, 1);
    play_out(rooms ? LONGEST_GAME : 20 * TICKS_PER_SECOND);
}

TEST(a_novice_plays_every_mode_otherwise_than_a_master)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        autoplay(mode, SKILL_MASTER, 1, 0);
        const uint64_t masters = game_hash(game);
        autoplay(mode, SKILL_NOVICE, 1, 0);
        game->run.setup.skill = SKILL_MASTER; /* the hash covers the setting too */
        assert_int_not_equal(game_hash(game), masters);
    }
}

TEST(on_gentle_a_novice_usually_gets_through_three_dungeons)
{
    enum { SEEDS = GAMES_TO_PLAY(10), ROOMS = 26 };
    int through = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        autoplay(MODE_SOLO, SKILL_NOVICE, seed, ROOMS);
        through += campaign_room(game->run.map.number)->dungeon > DUNGEON_BARRACKS;
    }
    assert_in_range(through, SEEDS * 7 / 10, SEEDS);
}
