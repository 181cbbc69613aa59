/* Hosting and joining by address: from the command line, the title, or a pause. */
#pragma once

#include "ui/scene.h"

/* What can fail does so here, before the terminal is taken over. */
bool direct_prepare(Ui *ui, Problem *problem);
void direct_begin(Ui *ui);

/* After a wrong code. */
void direct_ask_again(Ui *ui);
/* What a friend needs to come back, at the foot of a host's screen. */
void direct_draw_invitation(const Ui *ui, Canvas *canvas);
/* What they give to `--join`. */
Address direct_public_address(const Ui *ui);

/* The title's card. */
void direct_choose(Ui *ui, Choice choice);
/* Asks for a port, and hosts the game in progress. */
void direct_choose_invite(Ui *ui, Choice choice);
