/* Saves and the hash go by tables of fields, so a member left out of its table would be lost
 * unseen. The compiler says which bytes are members. */
#include <string.h>

#include "game/game_fields.h"
#include "modes/cave_in/cave_in.h"
#include "modes/courier/courier.h"
#include "modes/siege/siege.h"
#include "modes/wilds/wilds.h"
#include "support/play.h"

#if __has_builtin(__builtin_clear_padding)
#define MARK_MEMBERS(record) \
    (memset(record, 0xff, sizeof *(record)), __builtin_clear_padding(record))
#else
#define MARK_MEMBERS(record)                 \
    do {                                     \
        memset(record, 0, sizeof *(record)); \
        skip();                              \
    } while (0)
#endif

#define UNMARK(member) memset(&(member), 0, sizeof(member))

static void unmark(void *record, const Field *table)
{
    for (const Field *field = table; field->name; field++)
        memset((char *)record + field->offset, 0, field->size);
}

static void assert_none_left(const char *name, const void *record, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (((const char *)record)[i])
            fail_msg("byte %zu of %s is in no table", i, name);
}

#define CHECK(Type, table)                               \
    do {                                                 \
        Type record;                                     \
        MARK_MEMBERS(&record);                           \
        unmark(&record, table);                          \
        assert_none_left(#Type, &record, sizeof record); \
    } while (0)

TEST(every_member_of_an_actor_is_in_a_table)
{
    Actor one;
    MARK_MEMBERS(&one);
    unmark(&one, actor_shown_fields);
    unmark(&one, actor_inner_fields);
    /* These follow from its kind and from its being stored at all. */
    UNMARK(one.layer), UNMARK(one.flies), UNMARK(one.is_boss), UNMARK(one.entered);
    UNMARK(one.weakness), UNMARK(one.traits), UNMARK(one.stalks), UNMARK(one.part);
    assert_none_left("Actor", &one, sizeof one);
}

TEST(every_member_of_a_run_is_in_a_table)
{
    static Game whole;
    Run *run = &whole.run;
    MARK_MEMBERS(run);
    MARK_MEMBERS(&run->world);
    MARK_MEMBERS(&whole.bots);
    /* These are stored by other means, or follow from the actors, or are empty between ticks. */
    World *room = &run->world;
    memset(run->fate + sizeof run->fate, 0,
           offsetof(Run, world) - offsetof(Run, fate) - sizeof run->fate);
    UNMARK(room->actor_count), UNMARK(room->bosses), UNMARK(room->change_count),
        UNMARK(room->arrival_count);
    memset(&room->schedule, 0, sizeof(World) - offsetof(World, schedule));
    unmark(run, run_fields);
    for (const GameArray *array = game_arrays; array < game_arrays + GAME_ARRAYS; array++)
        for (size_t i = 0; i < (size_t)array->count; i++)
            unmark((char *)&whole + array->offset + i * array->stride, array->table);
    assert_none_left("Game", &whole, sizeof whole);
}

#define CHECK_STATE(id, prefix, name, State)      \
    if (prefix##_mode.state_fields)               \
        CHECK(State, prefix##_mode.state_fields); \
    assert_true(prefix##_mode.state_fields || sizeof(State) == sizeof(NoState));

// NOLINTNEXTLINE(readability-function-cognitive-complexity): a check for each row.
TEST(every_member_of_a_mode_is_in_its_tables)
{
    MODE_LIST(CHECK_STATE)
    CHECK(WildsPart, wilds_mode.part_fields);
    CHECK(SiegePart, siege_mode.part_fields);
    CHECK(CourierPart, courier_mode.part_fields);
    CHECK(CaveInPart, cave_in_mode.part_fields);
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        for (const Field *field = mode_part_fields(mode_get(mode)); field->name; field++)
            assert_true(field->offset + field->size <= sizeof(ActorPart));
}
