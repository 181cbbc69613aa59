/* Which key a terminal means by a number or a letter. */
#pragma once

#include "input/key.h"

/* The key of `CSI number final` or `SS3 final`, or 0 if that is no key. */
uint32_t key_of_sequence(uint32_t number, uint8_t final);

/* The key that the kitty protocol gives this number. Those of the keypad read as their twins. */
uint32_t key_of_protocol(uint32_t number);

/* Where a US keyboard has the key that types a Cyrillic or Greek letter; else the character. */
uint32_t key_usual_position(uint32_t character);
