#include "audio/event_sounds.h"
#include "modes/mode.h"

const char *music_for_room(const Run *run)
{
    const char *own = mode_get(run->setup.mode)->music;
    if (own)
        return own;
    if (run->world.bosses > 0)
        return "boss";
    if (run->map.theme == THEME_GRASS)
        return "wilds";
    return run->map.theme == THEME_TOWN || run->map.theme == THEME_CASTLE ? "town" : "dungeon";
}

const char *sound_for_event(const Run *run, const Event *event)
{
    static const char *const effects[EVENT_TYPE_COUNT] = {
        [EVENT_HOOK_FIRED] = "hook",
        [EVENT_HOOK_BIT] = "bite",
        [EVENT_HOOK_SLIPPED] = "slip",
        [EVENT_COIN] = "coin",
        [EVENT_FRUIT] = "fruit",
        [EVENT_CHEST] = "chest",
        [EVENT_BOMB_DESTROYED] = "blast",
        [EVENT_BOMB_TOUCHED] = "blast",
        [EVENT_BURST] = "blast",
        [EVENT_CRASH] = "blast",
        [EVENT_BURNED] = "hurt",
        [EVENT_SCORCHED] = "hurt",
        [EVENT_STRUCK] = "hurt",
        [EVENT_ENEMY_HIT] = "hit",
        [EVENT_ENEMY_BEATEN] = "hit",
        [EVENT_HERO_STUNNED] = "hit",
        [EVENT_KEY] = "key",
        [EVENT_EXITS_OPENED] = "key",
        [EVENT_LEVER] = "lever",
        [EVENT_ENRAGED] = "monster",
        [EVENT_WARDED] = "slip",
        [EVENT_PUNCH] = "punch",
        [EVENT_KICK] = "kick",
        [EVENT_SPIN] = "spin",
        [EVENT_RELIC] = "power",
        [EVENT_BEFRIENDED] = "meow",
        [EVENT_BUMPED] = "bump",
        [EVENT_DENTED] = "dent",
        [EVENT_WRECKED] = "blast",
        [EVENT_RAN_DRY] = "blast",
        [EVENT_SMASHED] = "crystal",
        [EVENT_SHATTERED] = "shatter",
        [EVENT_ROUSED] = "monster",
        [EVENT_DELIVERED] = "bell",
        [EVENT_TURNED_AWAY] = "alarm",
        [EVENT_REFUELLED] = "refuel",
        [EVENT_BIRD_STRIKE] = "squawk",
        [EVENT_RAMMED] = "crash",
        [EVENT_JUMPED] = "jump",
        [EVENT_THUD] = "thud",
        [EVENT_BLOCK_BROKEN] = "shatter",
        [EVENT_CRUMBLED] = "rumble",
        [EVENT_POWER_UP] = "power",
    };
    const State state = run->world.actors[event->actor].state;
    if (event->type == EVENT_STATE_CHANGED)
        return state == STATE_ALERT || state == STATE_AIM || state == STATE_CAST ? "monster" : NULL;
    if (event->type == EVENT_EXIT_TAKEN)
        return run->status == RUN_WON ? "victory" : "exit";
    if (event->type == EVENT_FELL)
        return "defeat";
    return effects[event->type];
}

bool event_rings_bell(const Event *event)
{
    return event->lives < 0 || event->type == EVENT_EXIT_TAKEN;
}
