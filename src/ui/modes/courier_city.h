/* The city under the skiffs: its roofs, and the wind over them. */
#pragma once

#include "ui/view/view.h"

void courier_city_draw(const View *view);
