#include "term/direct_color.h"

#include <stdlib.h>
#include <string.h>

#include "term/palette.h"

/* What `tic -x` and then `infocmp -x -0 -q -Q2` make of this:
 *
 *     hookshot-direct|256 colours and RGB,
 *       am, msgr, xenl, AX, RGB, colors#0x1000000, pairs#0x10000,
 *       bold=\E[1m, clear=\E[H\E[2J, cr=\r, csr=\E[%i%p1%d;%p2%dr, cub=\E[%p1%dD, cub1=^H,
 *       cud=\E[%p1%dB, cud1=\n, cuf=\E[%p1%dC, cuf1=\E[C, cup=\E[%i%p1%d;%p2%dH,
 *       cuu=\E[%p1%dA, dch=\E[%p1%dP, home=\E[H, hpa=\E[%i%p1%dG, ich=\E[%p1%d@, ind=\n,
 *       op=\E[39;49m, ri=\EM, rmam=\E[?7l, sgr0=\E[m, smam=\E[?7h,
 *       setab=\E[48;%?%p1%{256}%<%t5;%p1%d%e2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;
 *             %p1%{255}%&%d%;m,
 *       setaf=\E[38;%?%p1%{256}%<%t5;%p1%d%e2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;
 *             %p1%{255}%&%d%;m,
 */
static const char description[] =
    "b64:HgIkAA8ADwBpAUgBaG9va3Nob3QtZGlyZWN0fDI1NiBjb2xvdXJzIGFuZCBSR0IAAAEAAAEAAAAAAAAAAAABAP__"
    "__________________________________________________________________8AAAABAAABAP____8AAAIA__8T"
    "AP____8bAP__JgA3ADkA__89AP____8_AP_______________________0MA_____________________________0gA"
    "____________________________________________________________________________________________"
    "_________________________________________________________________________________0wA__9VAF4A"
    "_____2cAcAD__3kA_____________________________________4IAhAD_________________________________"
    "____________________hwCNAP__________________________________________________________________"
    "____________________________________________________________________________________________"
    "____________________________________________________________________________________________"
    "____________________________________________________________________________________________"
    "_________________________________________5MA________________________________________________"
    "____________________________________________________________________________________________"
    "______________________-cAPIADQAbWyVpJXAxJWQ7JXAyJWRyABtbSBtbMkoAG1slaSVwMSVkRwAbWyVpJXAxJWQ7"
    "JXAyJWRIAAoAG1tIAAgAG1tDABtbMW0AG1ttABtbJXAxJWRQABtbJXAxJWRCABtbJXAxJWRAABtbJXAxJWREABtbJXAx"
    "JWRDABtbJXAxJWRBAAoAG00AG1s_N2gAG1s_N2wAG1szOTs0OW0AG1szODslPyVwMSV7MjU2fSU8JXQ1OyVwMSVkJWUy"
    "OyVwMSV7NjU1MzZ9JS8lZDslcDElezI1Nn0lLyV7MjU1fSUmJWQ7JXAxJXsyNTV9JSYlZCU7bQAbWzQ4OyU_JXAxJXsy"
    "NTZ9JTwldDU7JXAxJWQlZTI7JXAxJXs2NTUzNn0lLyVkOyVwMSV7MjU2fSUvJXsyNTV9JSYlZDslcDElezI1NX0lJiVk"
    "JTttAAIAAAAAAAIABwABAQAAAwBBWABSR0IA";

void direct_color_install(void)
{
    setenv("TERMINFO", description, 1);
}

bool direct_color_is_announced(void)
{
    const char *kind = getenv("COLORTERM");
    /* GNU screen inherits the variable from a terminal whose colours it does not pass on. */
    return kind && (strcmp(kind, "truecolor") == 0 || strcmp(kind, "24bit") == 0) && !getenv("STY");
}

int direct_color_number(Color color)
{
    const Rgb rgb = palette_rgb(color);
    const int number = rgb.red << 16 | rgb.green << 8 | rgb.blue;
    /* A trace of green keeps black and pure blues clear of the indexes. */
    return number < 256 ? number + 256 : number;
}
