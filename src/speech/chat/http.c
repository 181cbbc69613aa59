#include "speech/chat/http.h"

#define CURL_DISABLE_TYPECHECK
#include <arpa/inet.h>
#include <curl/curl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "system/library.h"

/* Loaded on demand: linking libcurl would treble the time to the first frame of every game. */

// clang-format off
#define CURL_FUNCTIONS(X)                                                                \
    X(easy_init) X(easy_setopt) X(easy_getinfo) X(easy_cleanup) X(easy_strerror)         \
    X(slist_append) X(slist_free_all) X(multi_init) X(multi_add_handle)                  \
    X(multi_remove_handle) X(multi_perform) X(multi_info_read) X(multi_cleanup)          \
    X(url) X(url_set) X(url_get) X(url_cleanup) X(free)
// clang-format on

typedef struct {
#define DECLARE(name) __typeof__(curl_##name) *(name);
    CURL_FUNCTIONS(DECLARE)
} Curl;

struct Http {
    Curl curl;
    CURLM *multi;
    CURL *easy;
    struct curl_slist *headers;
    size_t length;
    char body[HTTP_MAX_REPLY + 1];
};

static bool load_curl(Curl *curl)
{
    void *library = dlopen(CURL_LIBRARY, RTLD_LAZY);
    bool loaded = library;
#define LOAD(name) loaded = loaded && library_find(library, "curl_" #name, &curl->name);
    CURL_FUNCTIONS(LOAD)
    return loaded;
}

static size_t receive(const char *bytes, size_t size, size_t count, void *user)
{
    Http *http = user;
    if (size * count > HTTP_MAX_REPLY - http->length)
        return 0;
    memcpy(http->body + http->length, bytes, size * count);
    http->length += size * count;
    return size * count;
}

bool http_is_this_machine(const char *host)
{
    /* Servers print 0.0.0.0 or [::] as their address, and people copy it. */
    static const char *const names[] = {"localhost", "localhost.", "*.localhost", "\\[::1]",
                                        "\\[::]"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (fnmatch(names[i], host, FNM_CASEFOLD) == 0)
            return true;
    struct in_addr address;
    return inet_aton(host, &address) &&
           (address.s_addr == INADDR_ANY || ntohl(address.s_addr) >> 24 == IN_LOOPBACKNET);
}

static bool leads_to_this_machine(const Curl *curl, const char *url)
{
    CURLU *parts = curl->url();
    char *host = NULL;
    const bool is_local =
        curl->url_set(parts, CURLUPART_URL, url, CURLU_GUESS_SCHEME) == CURLUE_OK &&
        curl->url_get(parts, CURLUPART_HOST, &host, 0) == CURLUE_OK && http_is_this_machine(host);
    curl->free(host);
    curl->url_cleanup(parts);
    return is_local;
}

Http *http_new(const char *url, const char *key, Problem *problem)
{
    Http *http = allocate(1, sizeof(Http));
    const Curl *curl = &http->curl;
    if (!load_curl(&http->curl)) {
        (void)FAIL(problem, CURL_LIBRARY " is not installed");
        free(http);
        return NULL;
    }
    http->multi = curl->multi_init();
    http->easy = curl->easy_init();
    http->headers = curl->slist_append(NULL, "Content-Type: application/json");
    curl->easy_setopt(http->easy, CURLOPT_URL, url);
    if (leads_to_this_machine(curl, url))
        curl->easy_setopt(http->easy, CURLOPT_PROXY, "");
    curl->easy_setopt(http->easy, CURLOPT_HTTPHEADER, http->headers);
    curl->easy_setopt(http->easy, CURLOPT_WRITEFUNCTION, receive);
    curl->easy_setopt(http->easy, CURLOPT_WRITEDATA, http);
    curl->easy_setopt(http->easy, CURLOPT_NOSIGNAL, 1L);
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    /* Otherwise, dropping a request waits for its name look-up. */
    curl->easy_setopt(http->easy, CURLOPT_QUICK_EXIT, 1L);
    curl->easy_setopt(http->easy, CURLOPT_PROTOCOLS_STR, "http,https");
#endif
    if (key) {
        curl->easy_setopt(http->easy, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
        curl->easy_setopt(http->easy, CURLOPT_XOAUTH2_BEARER, key);
    }
    return http;
}

void http_free(Http *http)
{
    if (!http)
        return;
    http_cancel(http);
    http->curl.easy_cleanup(http->easy);
    http->curl.multi_cleanup(http->multi);
    http->curl.slist_free_all(http->headers);
    free(http);
}

void http_post(Http *http, const char *json)
{
    http->length = 0;
    http->curl.easy_setopt(http->easy, CURLOPT_COPYPOSTFIELDS, json);
    http->curl.multi_add_handle(http->multi, http->easy);
}

void http_cancel(Http *http)
{
    http->curl.multi_remove_handle(http->multi, http->easy);
}

bool http_poll(Http *http, HttpReply *reply)
{
    enum { LONGEST_WAIT = 24 * 60 * 60 };
    const Curl *curl = &http->curl;
    int count;
    curl->multi_perform(http->multi, &count);
    const CURLMsg *message = curl->multi_info_read(http->multi, &count);
    if (!message)
        return false;
    const CURLcode result = message->data.result;
    http->body[http->length] = '\0';
    *reply = (HttpReply){.body = http->body};
    if (result != CURLE_OK)
        reply->error =
            result == CURLE_WRITE_ERROR ? "The reply is too long" : curl->easy_strerror(result);
    curl_off_t retry_after = 0;
    curl->easy_getinfo(http->easy, CURLINFO_RESPONSE_CODE, &reply->status);
    curl->easy_getinfo(http->easy, CURLINFO_RETRY_AFTER, &retry_after);
    reply->retry_after = retry_after > LONGEST_WAIT ? LONGEST_WAIT : max_int(0, (int)retry_after);
    http_cancel(http);
    return true;
}
