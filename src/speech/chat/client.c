#include "speech/chat/client.h"

#include <ctype.h>
#include <string.h>

#include "content/json.h"
#include "speech/chat/http.h"
#include "speech/chat/tidy.h"

#define OPENAI_URL "https://api.openai.com/v1"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    FIRST_BACKOFF = 2 * TICKS_PER_SECOND,
    LASTING_FAILURES = 3,
    FIRST_TOKENS = 60,
    MOST_TOKENS = 1500, /* for models that think before they speak */
};

struct Client {
    Http *http;
    char key[512], model[256];
    bool waiting, given_up, complained;
    bool newer_limit_name; /* the server wants max_completion_tokens */
    int tokens, failures;
    Tick asked_at[CLIENT_REQUESTS_PER_MINUTE]; /* oldest first */
    Tick resume_at;
    Problem trouble;
};

/* Without the blanks and line ends that come of pasting. */
static void copy_trimmed(char *out, size_t size, const char *text, const char *unwanted)
{
    text = text ? text + strspn(text, " \t") : "";
    size_t length = strlen(text);
    while (length > 0 && strchr(unwanted, text[length - 1]))
        length--;
    text_clean(out, size, text, length);
}

Client *client_new(const Endpoint *endpoint)
{
    Client *client = allocate(1, sizeof(Client));
    client->tokens = FIRST_TOKENS;
    for (int i = 0; i < CLIENT_REQUESTS_PER_MINUTE; i++)
        client->asked_at[i] = -MINUTE;
    char base[1024];
    char url[sizeof base + 32];
    copy_trimmed(base, sizeof base, endpoint->base_url, " \t\r\n/");
    copy_trimmed(client->key, sizeof client->key, endpoint->key, " \t\r\n");
    copy_trimmed(client->model, sizeof client->model, endpoint->model, " \t\r\n");
    text_format(url, sizeof url, "%s/chat/completions", *base ? base : OPENAI_URL);
    if (*base || *client->key)
        client->http = http_new(url, *client->key ? client->key : NULL, &client->trouble);
    else
        (void)FAIL(&client->trouble, "Set OPENAI_API_KEY or OPENAI_BASE_URL");
    client->given_up = !client->http;
    return client;
}

void client_free(Client *client)
{
    http_free(client->http);
    free(client);
}

bool client_is_ready(const Client *client, Tick now)
{
    return !client->given_up && !client->waiting && now >= client->resume_at &&
           now - client->asked_at[0] >= MINUTE;
}

bool client_is_waiting(const Client *client)
{
    return client->waiting;
}

static void add_message(cJSON *messages, const char *role, const char *content)
{
    cJSON *message = cJSON_CreateObject();
    cJSON_AddStringToObject(message, "role", role);
    cJSON_AddStringToObject(message, "content", content);
    cJSON_AddItemToArray(messages, message);
}

/* No temperature and no stop words: some models refuse them. */
void client_ask(Client *client, const char *character, const char *situation, Tick now)
{
    cJSON *request = cJSON_CreateObject();
    cJSON_AddStringToObject(request, "model", client->model);
    cJSON *messages = cJSON_AddArrayToObject(request, "messages");
    add_message(messages, "system", character);
    add_message(messages, "user", situation);
    cJSON_AddNumberToObject(
        request, client->newer_limit_name ? "max_completion_tokens" : "max_tokens", client->tokens);
    char *json = cJSON_PrintUnformatted(request);
    http_post(client->http, json);
    cJSON_free(json);
    cJSON_Delete(request);

    memmove(client->asked_at, client->asked_at + 1, sizeof client->asked_at - sizeof(Tick));
    client->asked_at[CLIENT_REQUESTS_PER_MINUTE - 1] = now;
    client->waiting = true;
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; *word && (at = strstr(at, word)); at++)
        if ((at == text || !isalnum((unsigned char)at[-1])) &&
            !isalnum((unsigned char)at[strlen(word)]))
            return true;
    return false;
}

/* Servers quote the key, whole or in part, when they refuse it. */
static bool shows_key(const Client *client, const char *text)
{
    enum { TELLING = 8 };
    const size_t length = strlen(client->key);
    for (size_t start = 0; start + TELLING <= length; start++)
        if (memmem(text, strlen(text), client->key + start, TELLING))
            return true;
    return has_word(text, client->key);
}

/* A server that checks no key is given "x" or "not-needed", which a line may contain by chance. */
static bool is_placeholder(const char *key)
{
    return strlen(key) < (strpbrk(key, "0123456789") ? 6 : 20);
}

static void fail(Client *client, const char *cause, int retry_after, Tick now)
{
    (void)FAIL(&client->trouble, "%s", cause);
    const Tick backoff = min_int(FIRST_BACKOFF << min_int(client->failures++, 5), MINUTE);
    client->resume_at = now + max_int(backoff, retry_after * TICKS_PER_SECOND);
}

static bool says(const cJSON *object, const char *key, const char *value)
{
    return strcmp(json_string(object, key, ""), value) == 0;
}

/* False if it has all it can be given. */
static bool allow_more_tokens(Client *client)
{
    const int before = client->tokens;
    client->tokens = min_int(before * 5, MOST_TOKENS);
    return client->tokens > before;
}

/* Servers refuse the limit's name or its size, and say so in `param` or only in the message. */
static bool change_limit(Client *client, const HttpReply *reply)
{
    if (reply->status != 400 ||
        !(strstr(reply->body, "max_tokens") || strstr(reply->body, "max_completion_tokens")))
        return false;
    if (client->newer_limit_name)
        return allow_more_tokens(client);
    client->newer_limit_name = true;
    return true;
}

static void take_error(Client *client, const HttpReply *reply, const cJSON *error, Tick now)
{
    if (change_limit(client, reply))
        return;
    const bool no_quota =
        says(error, "type", "insufficient_quota") || says(error, "code", "insufficient_quota");
    const char *raw =
        cJSON_IsString(error) ? error->valuestring : json_string(error, "message", "");
    char message[LOG_TEXT_SIZE];
    tidy_line(message, sizeof message, raw);
    const char *detail = shows_key(client, raw) || shows_key(client, message) ? "" : message;
    if (reply->status == 401)
        detail = "The key was refused";
    else if (no_quota)
        detail = "The account is out of quota";
    else if (reply->status / 100 == 3)
        detail = "A redirect, which is not followed";
    char cause[2 * LOG_TEXT_SIZE];
    text_format(cause, sizeof cause, "HTTP %ld%s%s", reply->status, *detail ? ": " : "", detail);
    fail(client, cause, reply->retry_after, now);
    client->given_up =
        no_quota || !(reply->status == 408 || reply->status == 429 || reply->status >= 500);
}

static bool take_completion(Client *client, const cJSON *json, Tick now, char line[LOG_TEXT_SIZE])
{
    const cJSON *choice = cJSON_GetArrayItem(json_member(json, "choices"), 0);
    const cJSON *message = json_member(choice, "message");
    const char *content = json_string(message, "content", "");
    /* Ten words never reach the limit: this is the start of a model's thoughts. */
    if (says(choice, "finish_reason", "length")) {
        if (!allow_more_tokens(client))
            fail(client, "The replies do not end", 0, now);
        return false;
    }
    tidy_reply(line, LOG_TEXT_SIZE, content);
    if (*line && (is_placeholder(client->key) ||
                  (!shows_key(client, content) && !shows_key(client, line)))) {
        client->failures = 0;
        return true;
    }
    if (!message)
        fail(client, "The replies are not chat completions", 0, now);
    else
        fail(client,
             json_string(message, "refusal", NULL) ? "The model refuses" : "The replies are empty",
             0, now);
    return false;
}

bool client_poll(Client *client, Tick now, char line[LOG_TEXT_SIZE])
{
    HttpReply reply;
    if (!client->waiting)
        return false;
    if (!http_poll(client->http, &reply)) {
        if (now - client->asked_at[CLIENT_REQUESTS_PER_MINUTE - 1] < CLIENT_TIMEOUT)
            return false;
        http_cancel(client->http);
        reply = (HttpReply){.error = "The server does not answer", .body = ""};
        /* That much silence is lasting already. */
        client->failures = max_int(client->failures, LASTING_FAILURES - 1);
    }
    client->waiting = false;
    cJSON *json = cJSON_Parse(reply.body);
    bool has_line = false;
    if (reply.error)
        fail(client, reply.error, 0, now);
    else if (reply.status != 200)
        take_error(client, &reply, json_member(json, "error"), now);
    else
        has_line = take_completion(client, json, now, line);
    cJSON_Delete(json);
    return has_line;
}

const char *client_take_complaint(Client *client)
{
    if (client->complained || !(client->given_up || client->failures >= LASTING_FAILURES))
        return NULL;
    client->complained = true;
    return client->trouble.text;
}
