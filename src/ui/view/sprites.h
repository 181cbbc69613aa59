/* The pictures of data/sprites.json. */
#pragma once

#include <cJSON.h>
#include <stdint.h>

#include "base/problem.h"

enum { MAX_SPRITES = 96, SPRITE_FRAMES = 4, SPRITE_WIDTH = 8, SPRITE_HEIGHT = 4 };

typedef struct {
    const char *name;
    uint8_t color;  /* of its glyphs, and of the pixels written '@' */
    uint8_t ground; /* behind its glyphs; 0 leaves the ground as it is */
    int glyph_frames, pixel_frames;
    const char *glyphs[SPRITE_FRAMES]; /* two cells */
    const char *ascii;                 /* two cells */
    const char *large_ascii[2];        /* two rows of four; '@' stands for a creature's letter */
    const char *pixels[SPRITE_FRAMES]; /* rows of eight, parted by spaces; '.' is clear */
} Sprite;

typedef struct {
    cJSON *json; /* owns the text */
    uint8_t inks[128];
    int count;
    Sprite sprites[MAX_SPRITES];
} Sprites;

bool sprites_load(Sprites *sprites, Problem *problem);
void sprites_free(Sprites *sprites);

/* NULL if there is none of that name. */
const Sprite *sprites_find(const Sprites *sprites, const char *name);
