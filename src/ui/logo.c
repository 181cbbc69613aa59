#include "ui/logo.h"

#include "base/text.h"
#include "ui/widgets.h"

enum { LETTER_ROWS = 4 };

static const char *const block_letters[LETTER_ROWS] = {
    "██  ██ ▄████▄ ▄████▄ ██  ██ ▄█████ ██  ██ ▄████▄ ██████",
    "██▄▄██ ██  ██ ██  ██ ██▄█▀  ██▄▄▄  ██▄▄██ ██  ██   ██  ",
    "██▀▀██ ██  ██ ██  ██ ██▀█▄   ▀▀▀██ ██▀▀██ ██  ██   ██  ",
    "██  ██ ▀████▀ ▀████▀ ██  ██ █████▀ ██  ██ ▀████▀   ██  ",
};

static const char *const ascii_letters[LETTER_ROWS] = {
    "##  ## .####. .####. ##  ## .##### ##  ## .####. ######",
    "###### ##  ## ##  ## ####'  '##.   ###### ##  ##   ##  ",
    "##  ## ##  ## ##  ## ## ##.   '##. ##  ## ##  ##   ##  ",
    "##  ## '####' '####' ##  ## #####' ##  ## '####'   ##  ",
};

void logo_draw(Canvas *canvas, Rect area, bool unicode)
{
    static const Color heat[LETTER_ROWS] = {229, 221, 214, 202};
    const Rect inside = draw_card(canvas, rect_centered(area, LOGO_WIDTH, LOGO_HEIGHT), NULL);
    for (int row = 0; row < LETTER_ROWS; row++)
        draw_centered(canvas, rect_row(inside, row), style_of(heat[row], INK_CARD),
                      unicode ? block_letters[row] : ascii_letters[row]);

    const Rect chain = rect_row(inside, LETTER_ROWS + 1);
    canvas_fill(canvas, chain, U'━', style_of(INK_QUIET, INK_CARD));
    canvas_put(canvas, (Point){chain.x + chain.width - 1, chain.y}, U'▶',
               style_bold(INK_WHITE, INK_CARD));
    draw_centered(canvas, chain, style_bold(51, INK_CARD), "  H  E  R  O  E  S  ");
    draw_centered(canvas, rect_row(inside, inside.height), style_of(INK_QUIET, INK_CARD),
                  " Hookshot Heroes " PACKAGE_VERSION " ");
}
