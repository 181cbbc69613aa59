#include "modes/courier/rivals.h"

#include "modes/courier/course.h"
#include "modes/courier/pilot.h"
#include "modes/courier/plans.h"
#include "modes/courier/skiff.h"

int rivals_pace(const Run *run, const Actor *rival)
{
    enum { OPEN_PERCENT = 65, DRY_PERCENT = 60 };
    static const int paces[DIFFICULTY_COUNT][COURIER_RIVALS] = {
        {72, 64, 56}, {93, 84, 73}, {99, 94, 87}};
    const int pace =
        paces[run->setup.difficulty][courier_part(rival)->rival - 1] + courier_part(rival)->spurt;
    /* In open country the racer is slower, since there a hero may never swing. */
    return pace * (plan_of(run) ? 100 : OPEN_PERCENT) / 100 *
           (courier_part(rival)->fuel ? 100 : DRY_PERCENT) / 100;
}

/* At the start; or where it is, in a race saved by 0.1.0. */
static void launch(Run *run, const AiContext *ai, ActorId id, int rival)
{
    CourierPart *part = courier_part(&run->world.actors[id]);
    part->rival = (uint8_t)rival;
    part->towers_served = run->state.courier.racer_towers;
    run->state.courier.racer_towers = 0;
    skiff_launch(run, ai, id, run->world.actors[id].at);
    run->world.actors[id].safe_until = 0;
}

void rivals_launch(Run *run, const AiContext *ai)
{
    FOR_EACH_CREATURE (id, &run->world) {
        const Actor *actor = &run->world.actors[id];
        for (int rival = 0; rival < COURIER_RIVALS && !skiff_is_rival(actor); rival++)
            if (ai_is(ai, actor, KIND_RACER + rival))
                launch(run, ai, id, rival + 1);
    }
}

/* One who falls behind the leading hero tries harder, so that a lead has to be kept. */
static void spur(const World *world, Actor *rival)
{
    enum { CLOSE_TILES = 5 };
    int least = INT32_MAX;
    FOR_EACH_HERO (hero, world)
        least = min_int(least, course_tiles_left(world, &world->actors[hero]));
    courier_part(rival)->spurt = (uint8_t)clamp_int(
        (course_tiles_left(world, rival) - CLOSE_TILES - least) / 2, 0, MOST_SPURT);
}

void rivals_tick(Run *run, const AiContext *ai)
{
    rivals_launch(run, ai);
    FOR_EACH_CREATURE (id, &run->world) {
        Actor *rival = &run->world.actors[id];
        const Skill skill = ai->difficulty == DIFFICULTY_HARD ? SKILL_MASTER : SKILL_ADEPT;
        if (!skiff_is_rival(rival) || !skiff_is_racing(rival))
            continue;
        if (plan_of(run) && run_has_hero(run) && run->world.tick % TICKS_PER_SECOND == 0)
            spur(&run->world, rival);
        skiff_tick(run, ai, id, pilot_command(run, ai, id, skill));
    }
}
