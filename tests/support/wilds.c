#include "wilds.h"

#include "modes/wilds/relics.h"

void brawl(const char *kind, const char *text)
{
    begin_mode(MODE_WILDS, 1, kind ? testing_format("tile a: %s\n---\n%s", kind, text) : text);
    actor(LIDIA)->facing = DIRECTION_RIGHT;
    FOR_EACH_CREATURE (id, world())
        world_wake_in(world(), id, 1000);
}

void brawl_with(Goods relic, const char *kind, const char *text)
{
    brawl(kind, text);
    relics_take(&game->run, relic);
}

void wake_foes(void)
{
    FOR_EACH_CREATURE (id, world())
        world_wake_in(world(), id, 1);
}

void strike(CommandType type)
{
    command(type);
    wait_ticks(26);
}

void begin_floor(uint64_t seed, int cave, int floor)
{
    const Setup setup = mode_setup(MODE_WILDS, seed);
    begin_level(&setup, 1);
    leave_by((char)('A' + cave - 1));
    while (--floor > 0)
        leave_by('A');
}
