/* Which cells each pixel blends, and by how much: a quadratic B-spline, which has no creases. */
#include "memory.h"
#include "water.h"

static void plan_pixel(spread_plan *plan, int32_t pixel, double position) {
    const int32_t nearest = (int32_t)position;
    const double past = position - nearest;
    const double weights[TAPS] = {(1 - past) * (1 - past) / 2, 0.5 + past * (1 - past),
                                  past * past / 2};
    for (int32_t tap = 0; tap < TAPS; tap++) {
        plan->weights[tap][pixel] = (int16_t)round_int(weights[tap] * 32768);
    }
    plan->first_cell[pixel] = nearest - 1;
    if (pixel % SPREAD_GROUP == 0) {
        plan->group_cell[pixel / SPREAD_GROUP] = nearest - 1;
    }
    const int32_t lane = nearest - 1 - plan->group_cell[pixel / SPREAD_GROUP];
    if (lane + TAPS > SPREAD_GROUP) {
        plan->groups_fit = false;
    } else {
        plan->byte_picks[pixel] = (int16_t)(0x0100 + lane * 0x0202);
    }
}

bool ripple_spread_plan_create(spread_plan *plan, int32_t cells, int32_t pixels, int32_t padded) {
    const size_t count = (size_t)padded;
    plan->first_cell = ripple_allocate(count, sizeof *plan->first_cell);
    plan->group_cell = ripple_allocate(count / SPREAD_GROUP + 1, sizeof *plan->group_cell);
    plan->byte_picks = ripple_allocate(count, sizeof *plan->byte_picks);
    bool made = plan->first_cell && plan->group_cell && plan->byte_picks;
    for (int32_t tap = 0; tap < TAPS; tap++) {
        plan->weights[tap] = ripple_allocate(count, sizeof(int16_t));
        made = made && plan->weights[tap];
    }
    plan->groups_fit = true;
    for (int32_t pixel = 0; made && pixel < padded; pixel++) {
        plan_pixel(plan, pixel, (min_int(pixel, pixels - 1) + 0.5) * cells / pixels);
    }
    return made;
}

void ripple_spread_plan_destroy(spread_plan *plan) {
    ripple_release(plan->first_cell);
    ripple_release(plan->group_cell);
    ripple_release(plan->byte_picks);
    for (int32_t tap = 0; tap < TAPS; tap++) {
        ripple_release(plan->weights[tap]);
    }
}
