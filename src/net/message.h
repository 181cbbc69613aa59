/* What copies of the game say to each other. docs/protocol.md describes each message. */
#pragma once

#include <cJSON.h>

#include "match/match.h"
#include "net/code.h"
#include "net/roster.h"

enum { PROTOCOL_VERSION = 1 };
/* In bytes, with the end of the line. */
enum { LONGEST_FROM_GUEST = 1024, LONGEST_FROM_HOST = 8 * 1024 * 1024 };

typedef enum {
    MESSAGE_GREETING,
    MESSAGE_HELLO,
    MESSAGE_BYE,
    MESSAGE_PING,
    MESSAGE_PONG,
    MESSAGE_ROSTER,
    MESSAGE_STATE,
    MESSAGE_COMMAND,
    MESSAGE_CLOCK,
    MESSAGE_SURE,
    MESSAGE_STATUS,
    MESSAGE_CHOOSE,
    MESSAGE_MEND,
    MESSAGE_TYPE_COUNT
} MessageType;

typedef enum { PURPOSE_PLAY, PURPOSE_CHALLENGE, PURPOSE_WATCH, PURPOSE_COUNT } Purpose;

typedef enum {
    BYE_LEFT,
    BYE_VERSION,
    BYE_WRONG_CODE,
    BYE_FULL,
    BYE_BUSY,
    BYE_DECLINED,
    BYE_TOO_SOON,
    BYE_UNANSWERED,
    BYE_REPLACED,
    BYE_BROKE_RULES,
    BYE_REASON_COUNT
} ByeReason;

/* Each type uses a few of the members. */
typedef struct {
    MessageType type;

    int32_t protocol;
    char version[32];
    RandomToken salt, challenge;
    Proof proof;
    RandomToken ticket; /* the same each time that one guest connects */
    char name[PROFILE_SIZE];
    Purpose purpose;
    ModeId mode;
    ByeReason reason;

    Roster roster;
    ActorId seat;
    int32_t epoch; /* counts the changes to the match; what was meant for an earlier one is void */
    Tick tick, sure;
    Command command;
    uint64_t hash; /* 0 for none */
    Hold hold;
    bool is_ready;
    int32_t choice;

    MatchChange change;
    const Game *game; /* to write */
    cJSON *json;      /* as read, for a state only */
} Message;

/* Appends it as one line. */
void message_write(Bytes *out, const Message *message);
/* Every member is in range on success. Call `message_free` either way. */
bool message_read(Message *message, const char *line, size_t length, Problem *problem);
/* The game and the events of a state. On failure `game` is fit only to be read afresh. */
bool message_read_game(const Message *message, Game *game, Problem *problem);
void message_free(Message *message);

/* A greeting or a hello, with this copy's versions. */
Message message_opening(MessageType type);
bool message_is_of_this_version(const Message *opening);
