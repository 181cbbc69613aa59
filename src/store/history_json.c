#include "store/history_json.h"

#include <string.h>

#include "content/json.h"
#include "store/game_json.h"
#include "store/square_text.h"

/* As its id, its kind, and the fields that are not zero: there may be thousands. */
static cJSON *actor_to_json(const Game *game, const PastActor *past)
{
    const Actor blank = {.kind = NO_KIND};
    Bytes words = {0};
    bytes_format(&words, "%d", past->id);
    fields_write_changes(&words, actor_shown_fields, &blank, &past->actor, game->ai.bestiary);
    fields_write_changes(&words, actor_inner_fields, &blank, &past->actor, NULL);
    fields_write_changes(&words, mode_part_fields(game_mode(game)), &blank.part, &past->actor.part,
                         NULL);
    cJSON *json = cJSON_CreateString(words.data);
    bytes_free(&words);
    return json;
}

cJSON *history_to_json(const Game *game)
{
    const History *history = &game->run.history;
    const PastSquare *square = history->squares;
    const PastActor *actor = history->actors;
    cJSON *json = cJSON_CreateArray();
    for (const Moment *moment = history->moments; moment < history->moments + history->count;
         moment++) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddItemToArray(json, object);
        fields_write(object, moment_fields, moment, NULL);
        Bytes squares = {0};
        for (int i = 0; i < moment->square_count; i++, square++)
            bytes_format(&squares, "%d %c%c", square->index, square_tile_symbol(square->square),
                         square_item_symbol(square->square));
        cJSON_AddStringToObject(object, "squares", squares.length ? squares.data : "");
        bytes_free(&squares);
        cJSON *actors = cJSON_AddArrayToObject(object, "actors");
        for (int i = 0; i < moment->actor_count; i++)
            cJSON_AddItemToArray(actors, actor_to_json(game, actor++));
    }
    return json;
}

static bool read_squares(Run *run, Moment *moment, const char *text, Problem *problem)
{
    History *history = &run->history;
    for (char *symbols; *text; text = symbols + 3, moment->square_count++) {
        const long index = strtol(text, &symbols, 10);
        if (index < 0 || index >= grid_area(&run->map.grid) || strnlen(symbols, 3) < 3 ||
            history->square_count == MAX_PAST_SQUARES)
            return FAIL(problem, "it remembers a tile that is not there");
        const Square mapped = square_as_mapped(&run->map.grid, moment->mechanisms, (int)index);
        PastSquare *past = &history->squares[history->square_count++];
        *past = (PastSquare){(int32_t)index, mapped};
        square_from_symbols(&past->square, mapped, symbols[1], symbols[2]);
    }
    return true;
}

static bool read_actor(Game *game, const char *text, Problem *problem)
{
    History *history = &game->run.history;
    if (!text || history->actor_count == MAX_PAST_ACTORS)
        return FAIL(problem, "it remembers someone who is not there");
    char *words;
    const long id = strtol(text, &words, 10);
    PastActor *past = &history->actors[history->actor_count++];
    *past = (PastActor){.id = id >= 0 && id < MAX_ACTORS ? (ActorId)id : NO_ACTOR};
    return fields_read_changes(words, actor_shown_fields, &past->actor, game->ai.bestiary,
                               problem) &&
           fields_read_changes(words, actor_inner_fields, &past->actor, NULL, problem) &&
           fields_read_changes(words, mode_part_fields(game_mode(game)), &past->actor.part, NULL,
                               problem) &&
           game_vet_read_actor(game, past->id, &past->actor, problem);
}

bool history_from_json(Game *game, const cJSON *json, Problem *problem)
{
    History *history = &game->run.history;
    history_clear(history);
    const cJSON *entry;
    cJSON_ArrayForEach (entry, json) {
        if (history->count == MAX_MOMENTS)
            return FAIL(problem, "it remembers more than %d shots", MAX_MOMENTS);
        Moment *moment = &history->moments[history->count++];
        *moment = (Moment){0};
        if (!fields_read(entry, moment_fields, moment, NULL, problem))
            return false;
        moment->mechanisms &= game->run.map.grid.mechanisms_present;
        if (!read_squares(&game->run, moment, json_string(entry, "squares", ""), problem))
            return false;
        const cJSON *actor;
        cJSON_ArrayForEach (actor, json_member(entry, "actors")) {
            if (!read_actor(game, cJSON_GetStringValue(actor), problem))
                return false;
            moment->actor_count++;
        }
        if (moment->actor_count == 0)
            return FAIL(problem, "it remembers a room with nobody in it");
    }
    return true;
}
