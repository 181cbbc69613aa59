/* Every scene. Those that need preparing are opened by a function. */
#pragma once

#include "ui/scene.h"

extern const Scene play_scene, countdown_scene, pause_scene, help_scene;
extern const Scene results_scene, ending_scene, broken_room_scene;

void title_open(Ui *ui);

/* The card that says how the game on screen came out, with the top scene's menu. */
void results_draw_ending(Ui *ui, Canvas *canvas);

/* Shows the game in one of `ui->menus.saves`, having asked first if another copy has it. */
void continue_choose(Ui *ui, Choice choice);

/* The opening or the ending of the game in progress, if its mode has one. */
void story_open(Ui *ui);

/* Lets two players try their keys; for one, the game begins at once. */
void warmup_open(Ui *ui);

/* Actions that several menus offer. */
void title_choose(Ui *ui, Choice choice);
void help_choose(Ui *ui, Choice choice);
void options_choose(Ui *ui, Choice choice);
void keys_choose(Ui *ui, Choice choice);
void profile_choose(Ui *ui, Choice choice);
void levels_choose(Ui *ui, Choice choice);
void scores_choose(Ui *ui, Choice choice);

/* The argument is a SaveListKind. */
void save_list_choose(Ui *ui, Choice choice);

/* Plays what `ui->replay.viewer` has open. */
void replay_open(Ui *ui);
