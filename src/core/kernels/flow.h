/* What a pixel of flowing water looks up, written once as lanes.h says. lake/flow.h has the idea.
 */
#ifndef CORE_KERNELS_FLOW_H
#define CORE_KERNELS_FLOW_H

#include "core/kernels/optics.h"

/* The two copies of the picture that a pixel may show. */
typedef struct flow_aims {
    pixel_aim shown, other; /* both have the same gain */
    vec share;              /* Q15, of the other: 0 but in a hand-over, and a half at most */
} flow_aims;

INLINED vec course_at(const flow_pixels *flow, course_kind which, ptrdiff_t x) {
    const vec above = v_load(row_in(flow->courses, which) + x);
    const vec below = v_load(row_in(flow->courses, COURSES + which) + x);
    return v_add(above, v_scale(v_sub(below, above), flow->down));
}

INLINED vec along(vec rate, vec bend, vec age) {
    return v_mul_q15(age, v_add(rate, v_mul_q15(age, bend)));
}

/* Halfway between texels a look-up is blurred, so an offset is drawn toward the nearest texel. */
INLINED vec crisp(vec offset, vec most) {
    const int32_t half = 1 << (LAKE_SUBPIXEL_BITS - 1);
    const vec past =
        v_sub(v_and(v_add(offset, v_splat(half)), v_splat(2 * half - 1)), v_splat(half));
    const vec pull = v_min(v_sub(v_splat(half), v_abs(past)), most);
    return v_sub(offset, v_max(v_min(past, pull), v_sub(v_splat(0), pull)));
}

typedef struct flow_path {
    vec rate[2], bend[2];
    vec crispness; /* subpixels; it is 0 in still water, which leaves no seam there */
} flow_path;

INLINED pixel_aim carried(pixel_aim aim, const flow_path *path, vec age, const flow_pixels *flow,
                          ptrdiff_t x) {
    const vec dx = crisp(v_add(aim.dx, along(path->rate[0], path->bend[0], age)), path->crispness);
    const vec dy = crisp(v_add(aim.dy, along(path->rate[1], path->bend[1], age)), path->crispness);
    aim.dx =
        v_min(v_max(dx, v_load(row_in(flow->sides, 0) + x)), v_load(row_in(flow->sides, 1) + x));
    aim.dy = v_clamp(dy, flow->up, flow->furthest_down);
    return aim;
}

INLINED flow_aims flow_aim(const lake_pixels *lake, ptrdiff_t x) {
    const flow_pixels *const flow = &lake->flow;
    flow_path path = {
        {course_at(flow, COURSE_RATE_X, x), course_at(flow, COURSE_RATE_Y, x)},
        .bend = {course_at(flow, COURSE_BEND_X, x), course_at(flow, COURSE_BEND_Y, x)}};
    path.crispness = v_shift_right(v_add(v_abs(path.rate[0]), v_abs(path.rate[1])), 3);
    /* The pixel's own time wraps around at each hand-over, from half a beat to minus a half. */
    const vec lead = course_at(flow, COURSE_LEAD, x);
    const vec time = v_add(v_splat(flow->time), v_shift_left(lead, 1));
    const vec age = v_sub(v_scale(time, BEAT_AGE / 2), v_scale(lead, LEAD_AGE));
    const vec is_early = v_shift_right(time, 15);
    const vec to_other = v_sub(v_and(is_early, v_splat(2 * BEAT_AGE)), v_splat(BEAT_AGE));
    /* The absolute value, less 1 if it was negative: so the most negative time is no exception. */
    const vec lateness = v_max(time, v_sub(v_splat(-1), time));
    const vec share =
        v_mul(v_shift_right(
                  v_sub_to_zero(lateness, v_splat(INT16_MAX - (1 << 15) / HAND_OVERS_A_BEAT)), 1),
              v_splat(HAND_OVERS_A_BEAT));

    pixel_aim aim = lake_aim(lake, x);
    const vec mean_age = v_add(age, v_mul_q15(to_other, share));
    aim.gain = v_add(aim.gain, along(course_at(flow, COURSE_RATE_GAIN, x),
                                     course_at(flow, COURSE_BEND_GAIN, x), mean_age));
    return (flow_aims){carried(aim, &path, age, flow, x),
                       carried(aim, &path, v_add(age, to_other), flow, x), share};
}

/* Mixes the other copy's B, G and R into those of the one that is shown. */
INLINED void hand_over(vec colours[3], const vec others[3], vec share) {
    for (int32_t c = 0; c < 3; c++) {
        colours[c] = v_add(colours[c], v_mul_q15(v_sub(others[c], colours[c]), share));
    }
}

#endif
