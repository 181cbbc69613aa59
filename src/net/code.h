/* The word that guards a game, and proving that one knows it without sending it. */
#pragma once

#include <nettle/sha2.h>
#include <stdbool.h>

#include "base/problem.h"

enum { CODE_SIZE = 128, TOKEN_BYTES = 16 };

/* In hexadecimal. */
typedef struct {
    char text[2 * TOKEN_BYTES + 1];
} RandomToken;

typedef struct {
    char text[2 * SHA256_DIGEST_SIZE + 1];
} Proof;

typedef struct {
    uint8_t bytes[SHA256_DIGEST_SIZE];
} CodeKey;

RandomToken code_random_token(void);
/* One of forty million that are easy to say, such as "tiko-lamu". */
void code_make_up(char code[CODE_SIZE]);
bool code_check(const char *code, Problem *problem);

/* Slow on purpose, for whoever overhears a proof and guesses at home. Capitals, spaces and hyphens
 * do not count, since a code is often passed on by voice. */
CodeKey code_key(const char *code, const RandomToken *salt);
Proof code_prove(const CodeKey *key, const RandomToken *challenge);
bool code_is_proved(const CodeKey *key, const RandomToken *challenge, const Proof *proof);
