/* A card that asks for a line of text. */
#include <string.h>
#include <utf8proc.h>

#include "ui/colors.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets.h"

enum { CARD_WIDTH = 50, CARD_HEIGHT = 10 };

static void draw(Ui *ui, Canvas *canvas)
{
    const Question *question = &ui->menus.question;
    const Rect inside =
        rect_below(draw_card(canvas, rect_centered(canvas_bounds(canvas), CARD_WIDTH, CARD_HEIGHT),
                             question->title),
                   1);
    /* Of a long one, the end is what is being typed. */
    const char *shown = ui->menus.typed;
    while (text_width(question->label) + text_width(shown) + 3 > inside.width)
        text_next(&shown);
    canvas_format(canvas, rect_corner(inside),
                  style_bold(ui->menus.is_suggestion ? INK_TITLE : INK_WHITE, INK_CARD), "%s: %s_",
                  question->label, shown);
    Bytes advice = {0};
    bytes_append_text(&advice, question->advice);
    if (question->list_known)
        question->list_known(&advice);
    draw_wrapped(canvas, rect_below(inside, 2), ALIGN_LEFT, style_of(INK_QUIET, INK_CARD),
                 advice.data);
    bytes_free(&advice);
}

static void erase_last(Ui *ui)
{
    char *text = ui->menus.typed;
    ui->menus.is_suggestion = false;
    const char *last = text;
    for (const char *next = text; *next; text_next(&next))
        last = next;
    text[last - text] = '\0';
}

static void append(Ui *ui, uint32_t character)
{
    if (ui->menus.is_suggestion)
        ui->menus.typed[0] = '\0';
    ui->menus.is_suggestion = false;
    char longer[sizeof ui->menus.typed + 4] = "";
    const size_t length = strlen(ui->menus.typed);
    memcpy(longer, ui->menus.typed, length);
    utf8proc_encode_char((int32_t)character, (uint8_t *)longer + length);
    if (ui->menus.question.is_for_name && !files_is_profile_name(longer))
        (void)FAIL(&ui->profile.notice, "A name takes " PROFILE_NAME_RULE ".");
    else if (strlen(longer) < sizeof ui->menus.typed)
        memcpy(ui->menus.typed, longer, sizeof ui->menus.typed);
}

static bool take_key(Ui *ui, Key key)
{
    const Question *question = &ui->menus.question;
    if (key_is(key, KEYCODE_ESCAPE) && question->refuse) {
        question->refuse(ui, (Choice){0});
        return true;
    }
    if (scene_key_escape(ui, key) || key.stroke == STROKE_RELEASE)
        return true;
    if (key_is(key, KEYCODE_ENTER))
        question->answer(ui, ui->menus.typed);
    else if (key.symbol == KEYCODE_BACKSPACE)
        erase_last(ui);
    else if (key.symbol >= ' ' && key.symbol < KEYCODE_UP)
        append(ui, key.capital ? (uint32_t)utf8proc_toupper((int32_t)key.symbol) : key.symbol);
    return true;
}

const Scene question_scene = {.is_overlay = true, .draw = draw, .key = take_key};

void question_ask(Ui *ui, Question question, const char *suggestion)
{
    ui->menus.question = question;
    ui->menus.is_suggestion = *suggestion;
    text_format(ui->menus.typed, sizeof ui->menus.typed, "%s", suggestion);
    scene_push(ui, &question_scene);
}
