/* What the events of every mode name must exist. */
#include "audio/tune.h"
#include "speech/occasions.h"
#include "support/play.h"
#include "ui/view/effects.h"

TEST(every_sound_occasion_and_animation_that_an_event_names_is_there)
{
    Songbook book;
    Problem problem;
    assert_true(songbook_load(&book, &problem));
    int sounds = 0;
    for (int i = 0; i < MODE_COUNT * EVENT_TYPE_COUNT; i++) {
        const EventKind *kind =
            mode_event_kind(mode_get((ModeId)(i / EVENT_TYPE_COUNT)), i % EVENT_TYPE_COUNT);
        const bool is_whole =
            (!kind->sound || songbook_find(&book, kind->sound)) &&
            (!kind->occasion || occasion_named(kind->occasion)) &&
            (!kind->animation || effects_start(&(Effects){0}, kind->animation, (Point){0, 0}, 0));
        if (!is_whole)
            fail_msg("'%s' names something that is not there", kind->name);
        sounds += kind->sound != NULL;
    }
    songbook_free(&book);
    assert_true(sounds > 20 * MODE_COUNT);
}

TEST(every_creature_that_a_mode_names_is_there)
{
    for (int i = 0; i < MODE_COUNT * MAX_MODE_KINDS; i++) {
        const char *kind = mode_get((ModeId)(i / MAX_MODE_KINDS))->kinds[i % MAX_MODE_KINDS];
        assert_true(!kind || bestiary_find(test_bestiary(), kind) != NO_KIND);
    }
}
