/* Keeps a few lines from the language model in stock, ahead of the events they are for. */
#pragma once

#include "content/story.h"
#include "speech/chat/client.h"
#include "speech/occasions.h"

typedef struct Chat Chat;

/* Opens no connection until it is put to work. */
Chat *chat_new(const Endpoint *endpoint, const Story *story);
void chat_free(Chat *chat);

/* Call often during play. A lasting failure is told in the log, once. */
void chat_work(Chat *chat, const Game *game, Log *log);

/* The line in stock for a prompt, or NULL; `chat` may be NULL too. Once said, drop it. */
const char *chat_line(const Chat *chat, const Game *game, Prompt prompt);
void chat_drop_line(Chat *chat, const Game *game, Prompt prompt);
