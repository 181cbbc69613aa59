/* The course of the game in hand: starting it, and moving between rooms. */
#pragma once

#include "ui/scene.h"

/* Starts `ui->launch.setup` in the room already in `ui->map`. */
void session_begin(Ui *ui);

/* The same from the first room of `ui->launch.origin`, with a new seed unless it is fixed. */
void session_begin_again(Ui *ui);
/* And with its opening story. */
void session_begin_afresh(Ui *ui);

/* Reads a save; if that succeeds, `session_resume` shows it, paused. */
bool session_load(Ui *ui, const Path *path);
void session_resume(Ui *ui);

void session_next_room(Ui *ui);
void session_restart_room(Ui *ui);
void session_retry_room(Ui *ui);
void session_set_players(Ui *ui, int players);

/* Starts the sideshow on a built-in map. */
void session_open_sideshow(Ui *ui, const char *path, const Setup *setup);

/* Starts or stops the language model to match the options, and lets its request get on. */
void session_settle_chat(Ui *ui);
