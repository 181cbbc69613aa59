#include "term/tokens.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "term/sequences.h"

static int number_or_one(const char *digits)
{
    return *digits >= '0' && *digits <= '9' ? (int)strtol(digits, NULL, 10) : 1;
}

char token_command(const char *token, size_t length)
{
    return (char)(length > 2 && token[1] == '[' ? token[length - 1] : '\033');
}

bool token_take_move(Point *at, const char *token, size_t length)
{
    if (*token == '\b' || *token == '\r') {
        at->x = *token == '\b' ? at->x - 1 : 0;
        return true;
    }
    const char command = token_command(token, length);
    if (!strchr("ABCDGHd", command))
        return false;
    const int number = number_or_one(token + 2);
    const char *second = memchr(token, ';', length);
    at->x += number * ((command == 'C') - (command == 'D'));
    at->y += number * ((command == 'B') - (command == 'A'));
    if (command == 'G')
        at->x = number - 1;
    if (command == 'd')
        at->y = number - 1;
    if (command == 'H')
        *at = (Point){second ? number_or_one(second + 1) - 1 : 0, number - 1};
    return true;
}

int token_advance(const char *token, size_t length)
{
    if (*token == ' ')
        return (int)length;
    if ((unsigned char)*token >= ' ')
        return text_char_width(text_next(&token));
    return strchr("mKXP@", token_command(token, length)) ? 0 : -1;
}

size_t token_length(const char *frame)
{
    if (*frame == ' ')
        return strspn(frame, " ");
    const char *end = frame;
    text_next(&end);
    return *frame == '\033' ? sequence_length(frame) : (size_t)(end - frame);
}

bool token_selects_ascii(const char *token)
{
    return *token == '\017' || strncmp(token, "\033(B", 3) == 0;
}
