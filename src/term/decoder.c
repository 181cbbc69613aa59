#include "term/decoder.h"

#include <string.h>

#include "base/text.h"
#include "term/key_tables.h"

enum { ESC = 0x1b, LAST_CHARACTER = 0x10ffff, PASTE_START = 200, PASTE_END = 201 };
enum { MARGINS_MODE = 69, MODE_SET = 1, MODE_RESET = 2 };

/* Super, Hyper and Meta count as Alt. */
enum { MODIFIER_SHIFT = 1, MODIFIER_CONTROL = 4, MODIFIER_ALT = 2 | 8 | 16 | 32 };

static uint32_t lower_case(uint32_t character)
{
    return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
}

static Token key_token(TokenType type, uint32_t code)
{
    return (Token){.type = type,
                   .key = {.symbol = lower_case(code),
                           .position = key_usual_position(lower_case(code)),
                           .capital = code != lower_case(code)}};
}

static Token plain_key(uint8_t byte)
{
    if (byte == '\n')
        return key_token(TOKEN_PLAIN_KEY, KEYCODE_ENTER);
    if (byte == '\b')
        return key_token(TOKEN_PLAIN_KEY, KEYCODE_BACKSPACE);
    const bool control = byte < ' ' && byte != KEYCODE_TAB && byte != KEYCODE_ENTER;
    Token token = key_token(TOKEN_PLAIN_KEY, control ? byte + (uint32_t)'@' : byte);
    token.key.control = control;
    return token;
}

static uint32_t modifiers(const Decoder *decoder)
{
    return decoder->numbers[1][0] ? decoder->numbers[1][0] - 1 : 0;
}

static Token modified_key(const Decoder *decoder, TokenType type, uint32_t code)
{
    Token token = key_token(type, code);
    token.key.control = modifiers(decoder) & MODIFIER_CONTROL;
    token.key.alt = modifiers(decoder) & MODIFIER_ALT;
    const uint32_t event = decoder->numbers[1][1];
    if (event == 2 || event == 3)
        token.key.stroke = event == 2 ? STROKE_REPEAT : STROKE_RELEASE;
    if (event)
        token.type = TOKEN_PROTOCOL_KEY;
    return token;
}

static int protocol_key(const Decoder *decoder, Token *token)
{
    const uint32_t *codes = decoder->numbers[0];
    if (codes[0] == 0 || codes[0] > LAST_CHARACTER || codes[1] > LAST_CHARACTER ||
        codes[2] > LAST_CHARACTER)
        return 0;
    *token = modified_key(decoder, TOKEN_PROTOCOL_KEY, key_of_protocol(codes[0]));
    if (codes[1] && (modifiers(decoder) & MODIFIER_SHIFT)) {
        token->key.symbol = lower_case(codes[1]);
        token->key.capital = codes[1] != token->key.symbol;
    }
    /* On the keypad the key is what Num Lock makes it, whatever its place. */
    if (codes[2] && key_of_protocol(codes[0]) == codes[0])
        token->key.position = lower_case(key_of_protocol(codes[2]));
    return 1;
}

static int function_key(const Decoder *decoder, uint32_t code, Token *token)
{
    *token = modified_key(decoder, TOKEN_FUNCTION_KEY, code);
    return code != 0;
}

static int finish_sequence(const Decoder *decoder, uint8_t final, Token *token)
{
    const uint32_t first = decoder->numbers[0][0];
    if (decoder->prefix == '$') {
        *token = (Token){.type = TOKEN_MARGINS_REPLY};
        const uint32_t state = decoder->numbers[1][0];
        return final == 'y' && first == MARGINS_MODE && (state == MODE_SET || state == MODE_RESET);
    }
    if (decoder->prefix) {
        *token = (Token){.type = final == 'c' ? TOKEN_DEVICE_REPLY : TOKEN_KEYBOARD_REPLY,
                         .flags = first};
        return decoder->prefix == '?' && (final == 'c' || final == 'u');
    }
    if (final == 'u')
        return protocol_key(decoder, token);
    /* F3 also ends in R, but a reply has a row and a column and nothing more. */
    if (final == 'R' && decoder->parameter == 1 && decoder->part == 0)
        *token =
            (Token){.type = TOKEN_CURSOR_REPLY, .row = first, .column = decoder->numbers[1][0]};
    else if (final == '~' && (first == PASTE_START || first == PASTE_END))
        *token = (Token){.type = first == PASTE_START ? TOKEN_PASTE_START : TOKEN_PASTE_END};
    else if (final == 'O' || final == 'I')
        *token = (Token){.type = final == 'O' ? TOKEN_FOCUS_LOST : TOKEN_FOCUS_GAINED};
    else
        return function_key(decoder, key_of_sequence(first, final), token);
    return 1;
}

static void read_parameter(Decoder *decoder, uint8_t byte)
{
    if (byte == ';') {
        decoder->parameter = min_int(decoder->parameter + 1, DECODER_PARAMETERS);
        decoder->part = 0;
    } else if (byte == ':') {
        decoder->part = min_int(decoder->part + 1, DECODER_PARTS);
    } else if (byte < '0' || byte > '9') {
        decoder->prefix = (char)byte;
    } else if (decoder->parameter < DECODER_PARAMETERS && decoder->part < DECODER_PARTS) {
        uint32_t *number = &decoder->numbers[decoder->parameter][decoder->part];
        if (*number <= LAST_CHARACTER)
            *number = *number * 10 + (uint32_t)(byte - '0');
    }
}

static int feed_ground(Decoder *decoder, uint8_t byte, Token *token)
{
    *decoder = (Decoder){.state = DECODER_GROUND};
    if (byte == ESC) {
        decoder->state = DECODER_ESCAPE;
    } else if (byte >= 0xc0) {
        decoder->state = DECODER_UTF8;
        decoder->utf8[decoder->utf8_length++] = (char)byte;
    } else if (byte < 0x80) {
        *token = plain_key(byte);
        return 1;
    }
    return 0;
}

static int feed_utf8(Decoder *decoder, uint8_t byte, Token *token)
{
    if ((byte & 0xc0) != 0x80 || decoder->utf8_length == 4)
        return feed_ground(decoder, byte, token);
    decoder->utf8[decoder->utf8_length++] = (char)byte;
    if (text_valid_length(decoder->utf8, (size_t)decoder->utf8_length) == 0)
        return 0;
    const char *bytes = decoder->utf8;
    *token = key_token(TOKEN_PLAIN_KEY, text_next(&bytes));
    token->key.alt = decoder->alt;
    decoder->state = DECODER_GROUND;
    return 1;
}

static int feed_escape(Decoder *decoder, uint8_t byte, Token *tokens)
{
    if (byte == '[' || byte == 'O') {
        decoder->state = byte == '[' ? DECODER_CSI : DECODER_SS3;
        return 0;
    }
    const bool follows_at_once = decoder->state == DECODER_ESCAPE;
    const int count = feed_ground(decoder, byte, tokens);
    if (byte == 'P') {
        decoder->state = DECODER_SETTING;
        return follows_at_once ? 0 : count;
    }
    if (follows_at_once && byte == ESC) {
        *tokens = key_token(TOKEN_PLAIN_KEY, KEYCODE_ESCAPE);
        return 1;
    }
    /* Esc and a character together are that character with Alt down. */
    decoder->alt = follows_at_once;
    if (count > 0)
        tokens->key.alt = follows_at_once;
    return count;
}

static int feed_sequence(Decoder *decoder, uint8_t byte, Token *token)
{
    if (byte < ' ' || byte > '~')
        return feed_ground(decoder, byte, token);
    if (byte < '@') {
        read_parameter(decoder, byte);
        return 0;
    }
    const DecoderState state = decoder->state;
    /* The Linux console sends F1 as ESC [ [ A. */
    decoder->state = state == DECODER_CSI && byte == '[' ? DECODER_CONSOLE_KEY : DECODER_GROUND;
    if (state == DECODER_CSI && byte == 'M' && !decoder->prefix && !decoder->numbers[0][0])
        decoder->state = DECODER_MOUSE;
    if (state == DECODER_CSI)
        return finish_sequence(decoder, byte, token);
    if (state == DECODER_SS3)
        return function_key(decoder, key_of_sequence(0, byte), token);
    return function_key(
        decoder, byte >= 'A' && byte <= 'E' ? KEYCODE_F1 + (uint32_t)(byte - 'A') : 0, token);
}

/* An answer is 0 or 1, "$r" and the setting. Anything else is keys typed after Alt+P. */
static int feed_setting(Decoder *decoder, uint8_t byte, Token *token)
{
    static const char *const opening[] = {"01", "$", "r"};
    const int length = decoder->setting_length;
    if (byte == ESC && length >= COUNT_OF(opening)) {
        decoder->state = DECODER_SETTING_END;
        return 0;
    }
    const char *allowed = length < COUNT_OF(opening) ? opening[length] : "0123456789:;m";
    if (!byte || !strchr(allowed, byte) || length + 1 == sizeof decoder->setting)
        return feed_ground(decoder, byte, token);
    decoder->setting[decoder->setting_length++] = (char)(byte == ';' ? ':' : byte);
    return 0;
}

static int finish_setting(Decoder *decoder, uint8_t byte, Token *tokens)
{
    const bool kept_color = strstr(decoder->setting, "48:2") && strstr(decoder->setting, ":1:2:3m");
    *decoder = (Decoder){.state = byte == '\\' ? DECODER_GROUND : DECODER_ESCAPE};
    if (byte != '\\')
        return feed_escape(decoder, byte, tokens);
    *tokens = (Token){.type = TOKEN_COLOR_REPLY};
    return kept_color;
}

int decoder_feed(Decoder *decoder, uint8_t byte, Token tokens[DECODER_MAX_TOKENS])
{
    switch (decoder->state) {
    case DECODER_ESCAPE:
    case DECODER_LATE_ESCAPE:
        return feed_escape(decoder, byte, tokens);
    case DECODER_CSI:
    case DECODER_SS3:
    case DECODER_CONSOLE_KEY:
        return feed_sequence(decoder, byte, tokens);
    case DECODER_MOUSE:
        if (byte == ESC || decoder->mouse_length++ == 3)
            break;
        return 0;
    case DECODER_UTF8:
        return feed_utf8(decoder, byte, tokens);
    case DECODER_SETTING:
        return feed_setting(decoder, byte, tokens);
    case DECODER_SETTING_END:
        return finish_setting(decoder, byte, tokens);
    case DECODER_GROUND:
        break;
    }
    return feed_ground(decoder, byte, tokens);
}

bool decoder_holds_escape(const Decoder *decoder)
{
    return decoder->state == DECODER_ESCAPE;
}

Token decoder_release_escape(Decoder *decoder)
{
    decoder->state = DECODER_LATE_ESCAPE;
    return key_token(TOKEN_PLAIN_KEY, KEYCODE_ESCAPE);
}
