/* A game with other terminals, as the rest of the screens meet it. */
#pragma once

#include "ui/panel.h"
#include "ui/scene.h"

/* NULL if there is none. */
Session *together_session(const Ui *ui);
/* Whether the game on screen is a guess at one that others play too, or are watched playing. */
bool together_is_shared(const Ui *ui);
bool together_is_watching(const Ui *ui);
/* To go on, and waiting only for others. */
bool together_is_ready(const Ui *ui);
bool together_is_remote(const Ui *ui, ActorId seat);

/* Of play: the host's, or else this player's own. */
int together_speed(const Ui *ui);
/* Says on the panel who plays each hero, over how long a link, and how many are watching. */
void together_label(const Ui *ui, Panel *panel);

Observer together_observer(Ui *ui);
/* Becomes that host's guest. */
void together_visit(Ui *ui, const Visit *visit);
void together_end_visit(Ui *ui);
/* Ends hosting as well, except that in the arcade it goes on listening. */
void together_leave(Ui *ui);

/* Returns whether the picture changes. */
bool together_exchange(Ui *ui, bool is_cramped);
void together_watch(const Ui *ui, Watchlist *list);

/* Gives the keyboard's command, and runs a tick of the guess if nobody is waited for. */
void together_tick(Ui *ui);
Tick together_quiet_ticks(const Ui *ui);
/* Going on from a room or a game that is over takes everyone. True if `choose` is not to go on now:
 * the host's will be called again once all are ready. */
bool together_waits_for_all(Ui *ui, Choose *choose, Choice choice);
