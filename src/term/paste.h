/* Tells pasted text from keys. Most terminals put brackets around it. Without them it shows by
 * coming faster than anyone types, and by not being what players' hands could have sent. */
#pragma once

#include "input/bindings.h"
#include "term/clock.h"
#include "term/decoder.h"

/* Characters that came with no pause between them. */
typedef struct {
    int length;
    bool has_other_keys; /* than the players', and a last one that pauses */
    bool has_paused;
    uint32_t last_key[KEY_SETS];
    int key_changes[KEY_SETS];
} Burst;

typedef struct {
    Burst burst;
    Micros character_at;
    Micros bracket_until, text_until;
} PasteDetector;

/* Makes inert the pasted keys among the tokens of one read. `steering` is the players' keys, which
 * a slow link may deliver together, or NULL while nobody is steering a hero. */
void paste_mark(PasteDetector *detector, Token tokens[], int count, const Bindings *steering,
                Micros now);
