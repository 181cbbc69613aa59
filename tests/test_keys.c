/* The key decoder, and telling repeats from taps. */
#include "base/rng.h"
#include "input/bindings.h"
#include "support/testing.h"
#include "term/decoder.h"
#include "term/repeat.h"

static const char *code_name(uint32_t code)
{
    char name[KEY_NAME_SIZE];
    key_name(name, code);
    if (code >= KEYCODE_UNNAMED)
        return code == KEYCODE_UNNAMED ? "unnamed" : "modifier";
    if (code >= KEYCODE_UP) {
        assert_int_equal(key_code(name), code);
        return testing_format("%s", name);
    }
    return code > ' ' && code < 0x7f ? testing_format("%c", (int)code)
                                     : testing_format("#%u", code);
}

static const char *describe(Token token)
{
    static const char *const replies[] = {
        [TOKEN_PASTE_START] = "paste",     [TOKEN_PASTE_END] = "end",
        [TOKEN_FOCUS_LOST] = "unfocus",    [TOKEN_FOCUS_GAINED] = "focus",
        [TOKEN_CURSOR_REPLY] = "cursor",   [TOKEN_DEVICE_REPLY] = "device",
        [TOKEN_MARGINS_REPLY] = "margins", [TOKEN_COLOR_REPLY] = "colour"};
    static const char *const strokes[] = {
        [STROKE_PRESS] = "", [STROKE_REPEAT] = "+", [STROKE_RELEASE] = "-"};
    if (token.type == TOKEN_KEYBOARD_REPLY)
        return testing_format("flags%u", token.flags);
    if (replies[token.type])
        return replies[token.type];
    const Key key = token.key;
    return testing_format(
        "%s%s%s%s%s", key.alt ? "alt-" : "", key.control ? "^" : "", code_name(key.symbol),
        key.position == key.symbol ? "" : testing_format("@%s", code_name(key.position)),
        strokes[key.stroke]);
}

static const char *feed(Decoder *decoder, const char *bytes)
{
    const char *text = "";
    for (; *bytes; bytes++) {
        Token tokens[DECODER_MAX_TOKENS];
        const int count = decoder_feed(decoder, (uint8_t)*bytes, tokens);
        for (int i = 0; i < count; i++)
            text = testing_format("%s%s%s", text, *text ? " " : "", describe(tokens[i]));
    }
    return text;
}

TEST(sequences_decode)
{
    static const char *const cases[][2] = {
        {"dD\r\n\003", "d d #13 #13 ^c"},
        {"\033[A\033OB\033[1;2C\033[5~", "up down right pgup"},
        {"\033[100u\033[100;1:2u\033[100;1:3u", "d d+ d-"},
        {"\033[1;1:2A\033[1;1:3A", "up+ up-"},
        {"\033[119;65u\033[1;129A\033[119:87;2u", "w up w"},
        {"\033[1094::119u\033[122::119;1:3u", "#1094@w z@w-"},
        {"\033[47:63;2u", "?@/"},
        {"\033[57442u\033[99;5u\033[27u", "modifier ^c #27"},
        {"\033[57419u\033[57409;129u", "up ."},
        {"\033[O\033[I\033[12;40R\033[?62;22c\033[?15u", "unfocus focus cursor device flags15"},
        {"\033[[A\033OP\033[15~\033[<0;1;1Md", "f1 f1 f5 d"},
        {"\033[57399u\033[57408;129u\033[57410u\033[57411u\033[57415u", "0 9 / * ="},
        {"\033[H\033OF\033[1~\033[4~\033[2~\033[3~\033[E", "home end home end insert delete begin"},
        {"\033[57423u\033[57426u\033[57427u\033[57361u", "home delete begin unnamed"},
        {"\033OR\033[R\033[1;1:3R\033[13~\033[24~\033[57398u", "f3 f3 f3- f3 f12 f35"},
        {"зЗюіπ\033[1079u", "#1079@p #1047@p #1102@. #1110@s #960@p #1079@p"},
        {"\033\033[A\033p", "#27 up alt-p"},
        {"\033ж\033\r\033[114;3u\033[113;9u\033[1;3Ar", "alt-#1078@; alt-#13 alt-r alt-q alt-up r"},
        {"\033[200~p\033[201~", "paste p end"},
        {"\033[<65;9;9M\033[Maqqd\033[M \xe0xd", "d d"},
        {"ц\xff\xd1w", "#1094@w w"},
        {"\033[99999999999999999999u\033[1;2;3;4;5:6:7:8:9zd", "d"},
        {"\033[1;\033[B", "down"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(feed(&(Decoder){0}, cases[i][0]), cases[i][1]);
}

TEST(the_late_tail_of_a_sequence_is_not_read_as_letters)
{
    Decoder decoder = {0};
    assert_string_equal(feed(&decoder, "\033"), "");
    assert_true(decoder_holds_escape(&decoder));
    assert_string_equal(describe(decoder_release_escape(&decoder)), "#27");
    assert_string_equal(feed(&decoder, "[Dd"), "left d");
}

TEST(any_noise_is_shaken_off_by_the_next_sequence)
{
    Rng rng = {5};
    for (int round = 0; round < 500; round++) {
        Decoder decoder = {0};
        Token tokens[DECODER_MAX_TOKENS];
        for (int i = 0; i < 40; i++)
            decoder_feed(&decoder,
                         rng_percent(&rng, 60) ? (uint8_t) "\033[;:?19uO"[rng_below(&rng, 9)]
                                               : (uint8_t)rng_below(&rng, 256),
                         tokens);
        feed(&decoder, "\033");
        assert_string_equal(feed(&decoder, "[100;1:3u"), "d-");
    }
}

/* P press, U unsure, R repeat, for one key after each of these gaps in milliseconds. */
static const char *strokes_after(const int gaps[], int count)
{
    KeyHistory history = {0};
    Micros now = 10 * SECOND;
    const char *text = "";
    for (int i = 0; i < count; i++)
        text = testing_format("%s%c", text,
                              "PUR"[repeat_classify(&history, 'd', now += gaps[i] * MILLISECOND)]);
    return text;
}

TEST(repeats_are_told_from_taps)
{
    assert_string_equal(strokes_after((int[]){0, 660, 40, 40, 150, 0, 40}, 7), "PURRURR");
    assert_string_equal(strokes_after((int[]){0, 120, 120, 1500}, 4), "PPPP");
}

TEST(another_key_ends_a_run_of_repeats_unless_it_is_on_another_keyboard)
{
    KeyHistory history = {.last = {'d', STROKE_REPEAT, 0}};
    assert_int_equal(repeat_classify(&history, 's', 10 * MILLISECOND), STROKE_PRESS);
    KeyHistory shared = history;
    assert_int_equal(repeat_classify(&history, 'd', 300 * MILLISECOND), STROKE_PRESS);
    assert_int_equal(repeat_classify(&shared, 'd', 40 * MILLISECOND), STROKE_REPEAT);
    assert_int_equal(repeat_classify(&shared, 's', 500 * MILLISECOND), STROKE_UNSURE);
}

TEST(the_names_of_movement_keys_are_kept_apart_unless_they_are_single_characters)
{
    const Bindings bindings = {
        {{'d', 's', 'a', 'w'}, {KEYCODE_F1 + 2, '2', KEYCODE_F1, KEYCODE_HOME}}};
    assert_string_equal(bindings_move_label(&bindings, KEYS_LEFT).text, "WASD");
    assert_string_equal(bindings_move_label(&bindings, KEYS_RIGHT).text, "Home F1 2 F3");
}

TEST(only_an_answer_with_all_24_bits_offers_them_and_none_is_taken_for_keys)
{
    static const char *const cases[][2] = {
        {"\033P1$r0;48:2::1:2:3m\033\\d", "colour d"},
        {"\033P1$r48:2:1:2:3m\033\\", "colour"},
        {"\033P1$r0;48;2;1;2;3m\033\\", "colour"},
        {"\033P1$r0;48;5;16m\033\\d", "d"},
        {"\033P0$r\033\\d", "d"},
        {"\033Prd", "r d"},
        {"\033P1$r0\033[?62c", "device"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(feed(&(Decoder){0}, cases[i][0]), cases[i][1]);
}

TEST(margins_are_offered_only_by_a_terminal_that_can_switch_them)
{
    assert_string_equal(feed(&(Decoder){0}, "\033[?69;2$y\033[?69;0$y\033[?69;4$yd"), "margins d");
}
