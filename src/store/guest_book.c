#include "store/guest_book.h"

#include <nettle/base64.h>
#include <nettle/sha2.h>
#include <stdlib.h>
#include <string.h>

#include "store/profile_names.h"
#include "system/platform.h"

#define BOOK "arcade/guests"
#define BLANKS " \t"
#define LINE_ENDS "\r\n"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static bool take_fingerprint(Fingerprint *key, const char *encoded)
{
    const size_t length = strcspn(encoded, " \n");
    uint8_t *blob = allocate(BASE64_DECODE_LENGTH(length) + 1, 1);
    size_t size = BASE64_DECODE_LENGTH(length);
    struct base64_decode_ctx decoder;
    base64_decode_init(&decoder);
    const bool is_key = base64_decode_update(&decoder, &size, blob, length, encoded) && size > 0;
    struct sha256_ctx context;
    uint8_t sum[SHA256_DIGEST_SIZE];
    sha256_init(&context);
    sha256_update(&context, is_key ? size : 0, blob);
    PLATFORM_DIGEST(sha256_digest, &context, sum);
    free(blob);
    *key = (Fingerprint){"SHA256:"};
    base64_encode_raw(key->text + strlen(key->text), sizeof sum, sum);
    key->text[strcspn(key->text, "=")] = '\0';
    return is_key;
}

bool guest_book_key_in_use(Fingerprint *key, Problem *problem)
{
    Path path;
    Bytes text = {0};
    text_format(path.text, PATH_SIZE, "%s", getenv("SSH_USER_AUTH") ? getenv("SSH_USER_AUTH") : "");
    /* A line of it is "publickey TYPE KEY". */
    const char *line = files_read(&path, &text, problem) ? strstr(text.data, "publickey ") : NULL;
    const char *space = line ? strchr(line + strlen("publickey "), ' ') : NULL;
    const bool found = space && take_fingerprint(key, space + 1);
    bytes_free(&text);
    return found ||
           FAIL(problem, "the arcade knows a guest by their ssh key, and sees none: sshd needs "
                         "\"ExposeAuthInfo yes\", or give --profile NAME");
}

typedef struct {
    char own[PROFILE_SIZE]; /* the key's name */
    bool has_wanted;
} Findings;

static bool search(const Bytes *book, const Fingerprint *key, const char *wanted, Findings *found,
                   Problem *problem)
{
    *found = (Findings){0};
    const char *next = book->length ? book->data : "";
    next +=
        strncmp(next, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0 ? strlen(BYTE_ORDER_MARK) : 0;
    for (int number = 1; *next; number++) {
        char words[2][2 * PROFILE_SIZE];
        for (int i = 0; i < 2; i++) {
            next += strspn(next, BLANKS);
            text_clean(words[i], sizeof words[i], next, strcspn(next, BLANKS LINE_ENDS));
            next += strcspn(next, BLANKS LINE_ENDS);
        }
        next += strcspn(next, LINE_ENDS);
        next += *next == '\r';
        next += *next == '\n';
        if (!*words[0] || *words[0] == '#')
            continue;
        /* To pass over a line would be to part a guest from their games. */
        if (strncmp(words[1], "SHA256:", strlen("SHA256:")) != 0)
            return FAIL(problem,
                        BOOK ":%d: a line is a name and a fingerprint that begins SHA256:", number);
        found->has_wanted |= profile_names_match(words[0], wanted);
        if (!*found->own && strcmp(words[1], key->text) == 0 &&
            !profile_name_find(found->own, words[0]))
            return FAIL(problem, BOOK ":%d: a name takes " PROFILE_NAME_RULE, number);
    }
    return true;
}

static bool read_book(Bytes *book, Problem *problem)
{
    const Path path = files_data(BOOK);
    Problem cause;
    if (files_exists(&path) && !files_read(&path, book, &cause))
        return FAIL(problem, BOOK ": %s", cause.text);
    return !book->length || strlen(book->data) == book->length ||
           FAIL(problem, BOOK ": it is not UTF-8 text");
}

bool guest_book_find(const Fingerprint *key, char name[PROFILE_SIZE], Problem *problem)
{
    Bytes book = {0};
    Findings found = {0};
    const bool is_sound = read_book(&book, problem) && search(&book, key, "", &found, problem);
    text_format(name, PROFILE_SIZE, "%s", found.own);
    bytes_free(&book);
    return is_sound;
}

bool guest_book_sign(const Fingerprint *key, const char *typed, char name[PROFILE_SIZE],
                     Problem *problem)
{
    if (!profile_name_find(name, typed))
        return FAIL(problem, "A name takes " PROFILE_NAME_RULE ".");
    const Path path = files_data(BOOK);
    const int lock = files_lock(&path, true);
    Bytes book = {0};
    Findings found;
    bool is_signed = read_book(&book, problem) && search(&book, key, name, &found, problem);
    if (is_signed && *found.own) {
        /* Another connection with this key was quicker. */
        text_format(name, PROFILE_SIZE, "%s", found.own);
    } else if (is_signed && (found.has_wanted || profile_name_exists(name))) {
        is_signed = FAIL(problem, "Somebody here is called %s already.", name);
    } else if (is_signed) {
        const bool is_mid_line = book.length && book.data[book.length - 1] != '\n';
        bytes_format(&book, "%s%s %s\n", is_mid_line ? "\n" : "", name, key->text);
        is_signed = files_replace(&path, book.data, NULL, problem);
    }
    bytes_free(&book);
    files_unlock(lock);
    return is_signed;
}
