#include "speech/chat/tidy.h"

#include <stdbool.h>
#include <string.h>
#include <utf8proc.h>

#include "base/text.h"
#include "speech/chat/thinking.h"

/* `text` is just past the Esc. */
static const char *after_escape(const char *text)
{
    if (*text == ']' || *text == 'P')
        return text + strcspn(text, "\a\033");
    if (*text == '[')
        text += 1 + strspn(text + 1, "0123456789:;<=>? ");
    return *text ? text + 1 : text;
}

/* Letters, digits and punctuation: what has a sure width, and is no markup. */
static bool is_speakable(int32_t character)
{
    const utf8proc_category_t category = utf8proc_category(character);
    if (character < 0x7f)
        return character >= ' ' && !strchr("*_`\"", character);
    const bool is_quote = character == 0x201c || character == 0x201d;
    return !is_quote && category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_PO &&
           text_char_width((uint32_t)character) > 0;
}

/* Keeps the first line that says anything. */
static void keep_speakable(char *line, size_t size, const char *text)
{
    size_t length = 0;
    while (*text && !(*text == '\n' && length > 0) && length + 5 < size) {
        const bool valid = text_valid_length(text, strnlen(text, 4)) > 0;
        const uint32_t raw = text_next(&text);
        const int32_t character = raw == '\t' ? ' ' : (int32_t)raw;
        const bool spare_space = character == ' ' && (length == 0 || line[length - 1] == ' ');
        if (character == '\033')
            text = after_escape(text);
        else if (valid && is_speakable(character) && !spare_space)
            length += (size_t)utf8proc_encode_char(character, (uint8_t *)line + length);
    }
    line[length - (length > 0 && line[length - 1] == ' ')] = '\0';
}

void tidy_line(char *out, size_t size, const char *text)
{
    char line[512];
    keep_speakable(line, sizeof line, text);
    const char *rest = line;
    const int length = (int)text_wrap(&rest, TIDY_COLUMNS - 1);
    text_format(out, size, "%.*s%s", length, line, *rest ? "…" : "");
}

void tidy_reply(char *out, size_t size, const char *reply)
{
    tidy_line(out, size, after_thinking(reply));
}
