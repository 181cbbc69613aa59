/* Being asked for a game in the arcade, and answering. */
#pragma once

#include "ui/scene.h"

/* In a menu the question comes up at once; in play it is told, and waits for a pause. Returns
 * whether the picture changes. */
bool challenge_follow(Ui *ui);
