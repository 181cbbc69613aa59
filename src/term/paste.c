#include "term/paste.h"

static const Micros fastest_typing = 10 * MILLISECOND;
/* The end of a long paste may come a little later, and alone. */
static const Micros tail_patience = 100 * MILLISECOND;
/* A closing bracket that is lost must not leave the keyboard dead. */
static const Micros bracket_patience = 2 * SECOND;

enum { MOST_KEY_CHANGES = 3 }; /* by one player, while a link hiccups */

static bool is_character(const Token *token)
{
    const Key key = token->key;
    return token->type == TOKEN_PLAIN_KEY && !key.inert && !key.control && !key.alt &&
           key.symbol != KEYCODE_ESCAPE && key.symbol != KEYCODE_BACKSPACE;
}

static void extend_burst(Burst *burst, Key key, const Bindings *steering)
{
    KeySet set;
    Control control;
    burst->length++;
    burst->has_other_keys |= burst->has_paused;
    if (!steering || !bindings_match(steering, key, &set, &control)) {
        burst->has_paused = steering && key.symbol == 'p';
        burst->has_other_keys |= !burst->has_paused;
    } else if (control != CONTROL_FIRE && burst->last_key[set] != key.symbol) {
        burst->last_key[set] = key.symbol;
        burst->key_changes[set]++;
    }
}

static bool is_text(const Burst *burst)
{
    for (KeySet set = 0; set < KEY_SETS; set++)
        if (burst->key_changes[set] > MOST_KEY_CHANGES)
            return true;
    return burst->length > 1 && burst->has_other_keys;
}

static void follow_brackets(PasteDetector *detector, Token *token, Micros now)
{
    const bool is_pasted = token_is_key(token) && now < detector->bracket_until;
    if (is_pasted)
        token->key = key_made_inert(token->key);
    if (token->type == TOKEN_PASTE_START)
        detector->bracket_until = now + bracket_patience;
    else if (token->type == TOKEN_PASTE_END)
        detector->bracket_until = 0;
}

void paste_mark(PasteDetector *detector, Token tokens[], int count, const Bindings *steering,
                Micros now)
{
    for (int i = 0; i < count; i++) {
        follow_brackets(detector, &tokens[i], now);
        if (!is_character(&tokens[i]))
            continue;
        if (now - detector->character_at >= fastest_typing)
            detector->burst = (Burst){0};
        detector->character_at = now;
        extend_burst(&detector->burst, tokens[i].key, steering);
        if (is_text(&detector->burst))
            detector->text_until = now + tail_patience;
    }
    for (int i = 0; i < count && now < detector->text_until; i++)
        if (is_character(&tokens[i]))
            tokens[i].key = key_made_inert(tokens[i].key);
}
