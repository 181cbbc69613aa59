#include "term/ascii.h"

#include "base/text.h"

char ascii_for(uint32_t glyph)
{
    static const struct {
        const char *glyphs;
        char ascii;
    } stand_ins[] = {
        {"─━–—╌", '-'}, {"│┃┊╎▏▌▐", '|'}, {"╭╮╰╯├┤┬┴┼✦", '+'}, {"█▓▒■▀▄▘▝▖▗▞▚▛▜▙▟", '#'},
        {"♥◆●•★", '*'}, {"♡·∙…░", '.'},   {"→▸▶›", '>'},       {"←◂◀‹", '<'},
        {"↑▴▲Λ", '^'},  {"↓▾▼", 'v'},     {"‘’˙", '\''},       {"“”", '"'},
        {"≈", '~'},     {"×", 'x'},       {"✶", 'X'},          {"↗↙╱", '/'},
        {"↘↖╲", '\\'},  {"▂▁", '_'},      {"∩Π", 'n'},         {"¤°", 'o'},
        {"≡Ξ", '='},    {"☺ΘΦ", '0'},     {"Δ", 'A'},          {"Σ", 'E'},
        {"Ψ", 'Y'},     {"ϟ", 'Z'},       {"ʃ", 'f'},
    };
    if (glyph <= '~')
        return (char)(glyph ? glyph : ' ');
    for (int i = 0; i < COUNT_OF(stand_ins); i++)
        for (const char *candidates = stand_ins[i].glyphs; *candidates;)
            if (text_next(&candidates) == glyph)
                return stand_ins[i].ascii;
    return text_ascii(glyph);
}
