/* The sound of the game in progress, as the options allow it. */
#pragma once

#include "ui/scene.h"

#define SOUND_BARRED "Off over ssh, unless started with --sound on."

static inline bool sound_is_barred(const Ui *ui)
{
    return ui->launch.overrides.flagged & FLAGGED_SILENCE;
}

/* Plays the events of the tick just run. */
void sound_hear(Ui *ui);

/* Opens the sound thread when it is first wanted, and keeps the music in step with the scene. */
void sound_settle(Ui *ui);

/* M switches the music and N the effects. False for any other key. */
bool sound_key(Ui *ui, Key key);
