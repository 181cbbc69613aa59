/* Bytes from the terminal to keys and replies, a byte at a time, so that it cannot matter where a
 * read ends. Knows plain terminals and the kitty keyboard protocol. */
#pragma once

#include "term/input.h"

typedef enum {
    TOKEN_PLAIN_KEY,    /* says nothing of repeats or releases */
    TOKEN_FUNCTION_KEY, /* looks the same with or without the protocol */
    TOKEN_PROTOCOL_KEY,
    TOKEN_PASTE_START,
    TOKEN_PASTE_END,
    TOKEN_FOCUS_LOST,
    TOKEN_FOCUS_GAINED,
    TOKEN_CURSOR_REPLY,
    TOKEN_DEVICE_REPLY,
    TOKEN_KEYBOARD_REPLY,
    TOKEN_MARGINS_REPLY, /* only from a terminal that has left and right margins */
    TOKEN_COLOR_REPLY,   /* only from one that kept all 24 bits */
} TokenType;

typedef struct {
    TokenType type;
    Key key;
    uint32_t flags;       /* of a keyboard reply */
    uint32_t row, column; /* of a cursor reply, from 1 */
} Token;

static inline bool token_is_key(const Token *token)
{
    return token->type <= TOKEN_PROTOCOL_KEY;
}

typedef enum {
    DECODER_GROUND,
    DECODER_ESCAPE,
    DECODER_LATE_ESCAPE, /* Esc was reported, but the rest of a sequence may yet come */
    DECODER_CSI,
    DECODER_SS3,
    DECODER_CONSOLE_KEY,
    DECODER_MOUSE, /* in the three raw bytes of an old-style report */
    DECODER_UTF8,
    DECODER_SETTING,     /* after ESC P, in the answer to a question about a setting */
    DECODER_SETTING_END, /* after the Esc that should end it */
} DecoderState;

enum { DECODER_PARAMETERS = 3, DECODER_PARTS = 3, DECODER_MAX_TOKENS = 2 };

typedef struct {
    DecoderState state;
    char prefix;
    int parameter, part;
    uint32_t numbers[DECODER_PARAMETERS][DECODER_PARTS]; /* parameter;parameter:part */
    char utf8[5];
    int utf8_length, mouse_length;
    char setting[48];
    int setting_length;
    bool alt;
} Decoder;

/* Returns how many tokens the byte completed. */
int decoder_feed(Decoder *decoder, uint8_t byte, Token tokens[DECODER_MAX_TOKENS]);

/* Whether the last byte was an Esc that could be a key or the start of a sequence. */
bool decoder_holds_escape(const Decoder *decoder);

/* Takes that Esc for the key, when nothing has followed it in time. */
Token decoder_release_escape(Decoder *decoder);
