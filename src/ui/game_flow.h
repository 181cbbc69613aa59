/* The course of the game in progress: starting it, and moving between rooms. */
#pragma once

#include "ui/scene.h"

/* Sets `ui->launch` to a new game of that mode. */
void flow_set_mode(Ui *ui, ModeId mode);
/* Starts the match that `ui->launch` describes. It needs no display yet. */
bool flow_start_match(Ui *ui, Problem *problem);

/* Shows the match that has just been started. */
void flow_begin(Ui *ui);

/* Both of those, with a new seed unless it is fixed. */
void flow_begin_again(Ui *ui);
/* And with its opening story. */
void flow_begin_afresh(Ui *ui);

/* Shows the match that has just been resumed, paused. */
void flow_resume(Ui *ui);

/* Brings the screen up to date with a change that has been made to the match. */
void flow_show(Ui *ui, MatchChange change, bool with_opening);

/* As the first person at the keyboard. On failure `ui->failure` says why. */
bool flow_act(Ui *ui, ActionType type, int choice);

void flow_next_room(Ui *ui);
void flow_travel(Ui *ui, int room);
void flow_restart_room(Ui *ui);
void flow_retry_room(Ui *ui);
/* Repeats the last of those four, after the room would not open. */
void flow_try_room_again(Ui *ui);

void flow_set_players(Ui *ui, int players);

/* Takes what the mode offers. The card that asked then closes. */
void flow_choose(Ui *ui, Choice choice);
