/* The pictures of data/sprites.json, for what lies about, and data/figures.json, for creatures. */
#pragma once

#include <cJSON.h>

#include "base/problem.h"
#include "term/canvas.h"

enum { MAX_SPRITES = 256, SPRITE_FRAMES = 4, SPRITE_FILES = 2 };

typedef struct {
    int count;
    const char *frames[SPRITE_FRAMES];
} Frames;

typedef enum { POSE_SIDE, POSE_UP, POSE_DOWN, POSE_COUNT } Pose;

typedef struct {
    const char *name;
    Color color;                /* of its glyphs, and of the pixels written '@' */
    Color ground;               /* behind its glyphs; 0 leaves the ground as it is */
    bool is_decoration;         /* left as dim as it is, whatever it stands on */
    Frames glyphs, medium;      /* two cells, and three; none for one shown by its letter */
    const char *ascii;          /* two cells */
    const char *large_ascii[2]; /* two rows of four; '@' stands for a creature's letter */
    /* Rows parted by spaces, facing right. A tile is 8 x 4; more overhang it. '.' is clear. */
    Frames pixels[POSE_COUNT];
    const Color *inks; /* by the letters of its pixels */
} Sprite;

typedef struct {
    cJSON *files[SPRITE_FILES]; /* own the text */
    Color inks[SPRITE_FILES][128];
    int count;
    Sprite sprites[MAX_SPRITES]; /* by name */
} Sprites;

bool sprites_load(Sprites *sprites, Problem *problem);
void sprites_free(Sprites *sprites);

/* NULL if there is none of that name. */
const Sprite *sprites_find(const Sprites *sprites, const char *name);
