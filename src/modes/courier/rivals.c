#include "modes/courier/rivals.h"

#include "modes/courier/pilot.h"
#include "modes/courier/plans.h"
#include "modes/courier/skiff.h"

int rivals_pace(const Run *run, const Actor *rival)
{
    enum { OPEN_PERCENT = 65, DRY_PERCENT = 60 };
    static const int paces[DIFFICULTY_COUNT][COURIER_RIVALS] = {
        {72, 64, 56}, {94, 85, 74}, {99, 94, 87}};
    const int pace = paces[run->setup.difficulty][courier_part(rival)->rival - 1];
    /* In open country, the racer is as slow as it was when such maps were made. */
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

void rivals_tick(Run *run, const AiContext *ai)
{
    rivals_launch(run, ai);
    FOR_EACH_CREATURE (id, &run->world) {
        const Actor *rival = &run->world.actors[id];
        const Skill skill = ai->difficulty == DIFFICULTY_HARD ? SKILL_MASTER : SKILL_ADEPT;
        if (skiff_is_rival(rival) && skiff_is_racing(rival))
            skiff_tick(run, ai, id, pilot_command(run, ai, id, skill));
    }
}
