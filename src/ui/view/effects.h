/* Sparks, blasts and splashes: short animations that events set off. */
#pragma once

#include "ui/view/view.h"

enum { MAX_EFFECTS = 32 };

typedef struct {
    Event event;
    Tick born;
} Effect;

/* The newest overwrite the oldest. */
typedef struct {
    Effect effects[MAX_EFFECTS];
    int count, next;
} Effects;

void effects_hear(Effects *effects, const Event *event, Tick now);
void effects_draw(const Effects *effects, const View *view);

/* Adds the light of blasts. */
void effects_shine(const Effects *effects, Light *light, Tick now);
