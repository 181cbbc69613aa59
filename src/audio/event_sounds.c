#include "audio/event_sounds.h"
#include "modes/mode.h"

const char *music_for_room(const Run *run)
{
    const char *own = mode_get(run->setup.mode)->music;
    if (own)
        return own;
    if (run->world.bosses > 0)
        return "boss";
    static const char *const themes[THEME_COUNT] = {
        [THEME_CELLAR] = "cellar",   [THEME_BARRACKS] = "barracks",   [THEME_STAIR] = "stair",
        [THEME_FORGE] = "forge",     [THEME_CISTERN] = "cistern",     [THEME_FROST] = "frost",
        [THEME_ROOKERY] = "rookery", [THEME_CLOCKWORK] = "clockwork", [THEME_CRYPT] = "crypt",
        [THEME_CAMP] = "camp",       [THEME_GRASS] = "wilds",         [THEME_TOWN] = "town",
        [THEME_CASTLE] = "town"};
    return themes[run->map.theme] ? themes[run->map.theme] : "dungeon";
}

const char *sound_for_event(const Run *run, const Event *event)
{
    const State state = run->world.actors[event->actor].state;
    if (event->type == EVENT_STATE_CHANGED)
        return state == STATE_ALERT || state == STATE_AIM || state == STATE_CAST ||
                       state == STATE_BRACE || state == STATE_HEAVE
                   ? "monster"
                   : NULL;
    if (event->type == EVENT_EXIT_TAKEN)
        return run->status == RUN_WON ? "victory" : "exit";
    return mode_event_kind(mode_get(run->setup.mode), event->type)->sound;
}

bool event_rings_bell(const Event *event)
{
    return event->lives < 0 || event->type == EVENT_EXIT_TAKEN;
}
