#include "ui/sound.h"

#include "audio/event_sounds.h"
#include "ui/scenes/scenes.h"

void sound_hear(Ui *ui)
{
    const Run *run = &ui->game_view->game->run;
    const Preferences *preferences = &ui->profile.preferences;
    for (int i = 0; i < run->world.events.count; i++) {
        const Event *event = &run->world.events.events[i];
        const char *effect = sound_for_event(run, event);
        if (effect && preferences->effects && ui->sound)
            sound_thread_play(ui->sound, effect);
        ui->bell_due |= preferences->bell && event_rings_bell(event);
    }
}

static const char *theme_wanted(const Ui *ui)
{
    const Run *run = &ui->game_view->game->run;
    const bool in_game = ui->scenes[0].scene == &play_scene;
    if (!ui->profile.preferences.music ||
        (in_game && (run->status != RUN_PLAYING || ui_quiet_ticks(ui) == TICK_NEVER)))
        return NULL;
    return in_game ? music_for_room(run) : "town";
}

void sound_settle(Ui *ui)
{
    if (!ui->sound && (ui->profile.preferences.music || ui->profile.preferences.effects))
        ui->sound = sound_thread_start(NULL);
    if (ui->sound)
        sound_thread_set_theme(ui->sound, theme_wanted(ui));
}

bool sound_key(Ui *ui, Key key)
{
    const bool is_music = key_is(key, 'm');
    if (!is_music && !key_is(key, 'n'))
        return false;
    bool *flag = is_music ? &ui->profile.preferences.music : &ui->profile.preferences.effects;
    const bool is_barred = sound_is_barred(ui);
    *flag = !*flag && !is_barred;
    const char *state = *flag ? "on" : "off";
    notes_announce(&ui->narrator.log, ui->game_view->game, is_music ? "Music" : "Effects",
                   is_barred ? SOUND_BARRED : state);
    return true;
}
