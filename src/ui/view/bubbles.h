/* The newest remark and note of each speaker, floating beside them. */
#pragma once

#include "speech/log.h"
#include "ui/view/view.h"

void bubbles_draw(const Log *log, const View *view);
