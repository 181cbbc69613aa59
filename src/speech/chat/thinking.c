#include "speech/chat/thinking.h"

#include <stdbool.h>
#include <string.h>

#include "base/util.h"

#define BLANKS " \t\r\n"

enum { MOST_WORDS = 30 }; /* three times what is asked for */

/* Some servers leave out the opening tag, and a reply cut short lacks the closing one. */
static const char *after_tags(const char *text)
{
    static const char *const tags[][2] = {
        {"<think>", "</think>"},     {"<thinking>", "</thinking>"},
        {"<thought>", "</thought>"}, {"<reasoning>", "</reasoning>"},
        {"[THINK]", "[/THINK]"},     {"<|channel|>analysis", "<|channel|>final<|message|>"},
    };
    for (int i = 0; i < COUNT_OF(tags); i++) {
        for (const char *end; (end = strstr(text, tags[i][1]));)
            text = end + strlen(tags[i][1]);
        if (strstr(text, tags[i][0]))
            return "";
    }
    return text;
}

static int word_count(const char *text)
{
    int count = 0;
    for (; *(text += strspn(text, BLANKS)); count++)
        text += strcspn(text, BLANKS);
    return count;
}

/* Thoughts are long, or speak of the request, which nobody in the game knows of. */
static bool reads_as_thinking(const char *text)
{
    static const char *const signs[] = {"the user",         "the prompt",     "in character",
                                        "ten words",        "10 words",       "stage direction",
                                        "thinking process", "thought process"};
    for (int i = 0; i < COUNT_OF(signs); i++)
        if (strcasestr(text, signs[i]))
            return true;
    return word_count(text) > MOST_WORDS;
}

static const char *last_line(const char *text)
{
    for (const char *end; (end = strchr(text, '\n')) && end[strspn(end, BLANKS)];)
        text = end + 1;
    return text;
}

const char *after_thinking(const char *reply)
{
    const char *text = after_tags(reply);
    if (reads_as_thinking(text))
        text = last_line(text);
    return reads_as_thinking(text) ? "" : text;
}
