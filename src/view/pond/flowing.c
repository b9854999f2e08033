/* A loop must hold a whole number of the look's cycles. The look moves the water a fixed way in
 * each cycle, so a cycle that is made longer gets a stronger current, and the speed stays as it
 * was. */
#include "flowing.h"

#include "common/memory.h"

#include <stdlib.h>

static const double USUAL_PERIOD = RIPPLE_FLOW_SECONDS * STEPS_PER_SECOND;

static ripple_status give_current(const world *sim, double period, ripple_water *look) {
    if (!sim->current.velocities) {
        return ripple_water_set_current(look, NULL);
    }
    const extent nodes = sim->current.size;
    const double scale = period / USUAL_PERIOD / sim->map.stage.size.y;
    float *const velocities =
        allocate((size_t)nodes.width * (size_t)nodes.height * 2 * sizeof *velocities);
    float *node = velocities;
    for (int32_t y = 0; y < nodes.height; y++) {
        for (int32_t x = 0; x < nodes.width; x++) {
            const point in_frame = {(double)x / (nodes.width - 1), (double)y / (nodes.height - 1)};
            const point velocity =
                current_velocity(&sim->current, project(&sim->map, IN_FRAME, IN_STAGE, in_frame));
            *node++ = (float)(velocity.x * scale);
            *node++ = (float)(velocity.y * scale);
        }
    }
    const ripple_status status =
        ripple_water_set_current(look, &(ripple_current){velocities, nodes.width, nodes.height});
    free(velocities);
    return status;
}

bool flowing_update(flowing *given, const world *sim, ripple_water *look, problem *why) {
    const flowing now = {sim->current.changes, sim->map.stage,
                         world_fitted_period(sim, USUAL_PERIOD)};
    if (now.changes != given->changes || !same_crop(now.stage, given->stage) ||
        now.period != given->period) {
        if (give_current(sim, now.period, look) != RIPPLE_OK) {
            return FAIL_NO_MEMORY(why);
        }
        *given = now;
    }
    /* Each round of a loop starts from 0, so that rounding is the same in all of them. */
    const int64_t ticks = sim->loop_steps > 0 ? sim->water_time % (sim->loop_steps * TICKS_PER_STEP)
                                              : sim->water_time;
    ripple_water_set_flow_time(look, (double)ticks / TICKS_PER_STEP / now.period);
    return true;
}
