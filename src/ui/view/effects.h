/* Sparks, blasts and splashes: short animations that events set off. */
#pragma once

#include "ui/view/view.h"

enum { MAX_EFFECTS = 32 };

typedef struct Animation Animation;

typedef struct {
    const Animation *animation;
    Point at;
    Tick born;
} Effect;

/* The newest overwrite the oldest. */
typedef struct {
    Effect effects[MAX_EFFECTS];
    int count, next;
} Effects;

/* Does nothing, and is false, if `name` is NULL or there is no such animation. */
bool effects_start(Effects *effects, const char *name, Point at, Tick now);
void effects_draw(const Effects *effects, const View *view);

/* Adds the light of blasts. */
void effects_shine(const Effects *effects, Light *light, const Grid *grid, Tick now);
