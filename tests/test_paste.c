/* Telling pasted text from keys. No real time passes. */
#include "match/settings.h"
#include "support/testing.h"
#include "term/paste.h"

static Decoder decoder;
static PasteDetector detector;
static Micros now;

/* The keys that count among `bytes`, read at once after a pause; > stands for any arrow. */
static const char *counted(int pause_ms, bool in_play, const char *bytes)
{
    const Preferences preferences = settings_default();
    const Bindings bindings = bindings_of(&preferences);
    Token tokens[64];
    int count = 0;
    for (; *bytes; bytes++)
        count += decoder_feed(&decoder, (uint8_t)*bytes, &tokens[count]);
    now += pause_ms * MILLISECOND;
    paste_mark(&detector, tokens, count, in_play ? &bindings : NULL, now);
    const char *text = "";
    for (const Token *token = tokens; token < tokens + count; token++)
        if (token_is_key(token) && !token->key.inert)
            text = testing_format("%s%c", text,
                                  token->key.symbol < 0x80 ? (int)token->key.symbol : '>');
    return text;
}

TEST(text_without_brackets_does_not_count)
{
    static const char *const texts[] = {"piggy", "pr",         "pass",   "app",
                                        "q\n",   "a sad face", "decade", "привет"};
    for (int i = 0; i < COUNT_OF(texts); i++)
        assert_string_equal(counted(5000, true, texts[i]), "");
    assert_string_equal(counted(5000, false, "wx"), "");
}

TEST(nothing_in_brackets_counts_however_it_is_split)
{
    assert_string_equal(counted(5000, true, "d\033[200~x"), "d");
    assert_string_equal(counted(500, true, "\033[C"), "");
    assert_string_equal(counted(500, true, "q\033[201~p"), "p");
}

TEST(a_lost_closing_bracket_is_not_waited_for_long)
{
    assert_string_equal(counted(5000, true, "\033[200~x"), "");
    assert_string_equal(counted(3000, true, "p"), "p");
}

TEST(a_paste_in_pieces_is_still_a_paste)
{
    assert_string_equal(counted(5000, true, "p"), "p");
    assert_string_equal(counted(2, false, "g"), "");
    assert_string_equal(counted(60, false, "y"), "");
    assert_string_equal(counted(60, false, "y"), "y");
}

TEST(fast_typing_and_the_keys_of_two_players_count)
{
    assert_string_equal(counted(5000, true, "p"), "p");
    assert_string_equal(counted(30, false, "g"), "g");
    assert_string_equal(counted(30, false, "y"), "y");
    assert_string_equal(counted(5000, true, "ddd\033[Cs.x\033[A,"), "ddd>s.x>,");
    assert_string_equal(counted(5000, true, "dsdxdx"), "dsdxdx");
    assert_string_equal(counted(5000, true, "ddp"), "ddp");
    assert_string_equal(counted(5000, false, "\033[B\r"), ">\r");
    assert_string_equal(counted(5000, false, "\033[103u\033[121u"), "gy");
}
