#include "net/code.h"

#include <nettle/base16.h>
#include <nettle/hmac.h>
#include <nettle/memops.h>
#include <nettle/pbkdf2.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

#include "system/platform.h"

#define IGNORED " -"

enum { KEY_ROUNDS = 20000 };

static void fill_at_random(uint8_t *bytes, size_t count)
{
    if (getentropy(bytes, count) != 0)
        abort();
}

RandomToken code_random_token(void)
{
    uint8_t bytes[TOKEN_BYTES];
    RandomToken token = {""};
    fill_at_random(bytes, sizeof bytes);
    base16_encode_update(token.text, sizeof bytes, bytes);
    return token;
}

void code_make_up(char code[CODE_SIZE])
{
    static const char *const letters[] = {"bdfghjklmnprstvz", "aeiou"};
    uint8_t bytes[8];
    fill_at_random(bytes, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++) {
        if (i == sizeof bytes / 2)
            *code++ = '-';
        *code++ = letters[i % 2][bytes[i] % strlen(letters[i % 2])];
    }
    *code = '\0';
}

bool code_check(const char *code, Problem *problem)
{
    const size_t length = strlen(code);
    return (code[strspn(code, IGNORED)] && length < CODE_SIZE &&
            text_valid_length(code, length) == length) ||
           FAIL(problem, "a code is a word of up to %d bytes of UTF-8", CODE_SIZE - 1);
}

CodeKey code_key(const char *code, const RandomToken *salt)
{
    uint8_t *plain = utf8proc_NFKC_Casefold((const uint8_t *)code);
    size_t length = 0;
    for (const uint8_t *byte = plain; plain && *byte; byte++)
        if (!strchr(IGNORED, *byte))
            plain[length++] = *byte;
    CodeKey key;
    pbkdf2_hmac_sha256(length, plain, KEY_ROUNDS, strlen(salt->text), (const uint8_t *)salt->text,
                       sizeof key.bytes, key.bytes);
    free(plain);
    return key;
}

Proof code_prove(const CodeKey *key, const RandomToken *challenge)
{
    struct hmac_sha256_ctx context;
    uint8_t sum[SHA256_DIGEST_SIZE];
    hmac_sha256_set_key(&context, sizeof key->bytes, key->bytes);
    hmac_sha256_update(&context, strlen(challenge->text), (const uint8_t *)challenge->text);
    PLATFORM_DIGEST(hmac_sha256_digest, &context, sum);
    Proof proof = {""};
    base16_encode_update(proof.text, sizeof sum, sum);
    return proof;
}

bool code_is_proved(const CodeKey *key, const RandomToken *challenge, const Proof *proof)
{
    return memeql_sec(code_prove(key, challenge).text, proof->text, sizeof proof->text - 1);
}
