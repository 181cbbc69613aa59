/* Every scene. Those that need preparing are opened by a function. */
#pragma once

#include "ui/scene.h"

extern const Scene play_scene, countdown_scene, pause_scene, help_scene;
extern const Scene ending_scene, broken_room_scene;

extern const Scene question_scene, watch_scene;

/* It ends any game with others. */
void title_open(Ui *ui);
/* The picture behind the title, to put other cards on. It closes the match. */
void title_show_backdrop(Ui *ui);
/* Under the logo. */
Rect title_menu_area(const Canvas *canvas);
void question_ask(Ui *ui, Question question, const char *suggestion);

/* The card that says how the game on screen came out, with the top scene's menu. */
void ending_draw(Ui *ui, Canvas *canvas);

/* Shows the game in one of `ui->menus.saves`, having asked first if another copy has it. */
void continue_choose(Ui *ui, Choice choice);

/* Shows whatever is to be said on coming into a room. */
void talk_on_arrival(Ui *ui, bool with_opening);
/* One gathers what is to be said because of the match's last tick, and the other shows it. */
void talk_hear(Ui *ui);
void talk_show_unread(Ui *ui);
/* False where nobody could stop to read it. */
bool talk_is_shown(const Ui *ui);

/* What someone at the camp has to offer, if anything. */
void camp_open(Ui *ui, KindId teller);

/* What follows a room that is over. */
void results_open(Ui *ui, void (*push)(Ui *ui, const Scene *scene));

/* The card alone. */
void results_show(Ui *ui, void (*push)(Ui *ui, const Scene *scene));

/* Shows the last second of the room again, and then its card. */
void encore_open(Ui *ui);

/* Between the rounds of a contest. */
extern const Scene standings_scene;

/* Under the scores of a contest that is over: who has won how many matches in a row of them. */
void standings_draw_series(const Ui *ui, Canvas *canvas, Rect row);

/* Lets two players try their keys; for one, the game begins at once. */
void warmup_open(Ui *ui);

/* Takes up that profile's settings and keys. */
void profile_use(Ui *ui, const char *name);

/* Actions that several menus offer. */
void title_choose(Ui *ui, Choice choice);
void help_choose(Ui *ui, Choice choice);
void options_choose(Ui *ui, Choice choice);
void keys_choose(Ui *ui, Choice choice);
void profile_choose(Ui *ui, Choice choice);
void travel_choose(Ui *ui, Choice choice);
void levels_choose(Ui *ui, Choice choice);
void scores_choose(Ui *ui, Choice choice);

/* The argument is a SaveListKind. */
void save_list_choose(Ui *ui, Choice choice);

/* Plays what `ui->replay.viewer` has open. */
void replay_open(Ui *ui);
