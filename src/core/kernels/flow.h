/* What a pixel of flowing water (lake/flow.h) looks up, written once as lanes.h says. */
#ifndef CORE_KERNELS_FLOW_H
#define CORE_KERNELS_FLOW_H

#include "core/kernels/optics.h"

enum {
    FOAM_LEVELS = 22 /* a copy that is this much brighter than the other counts wholly as foam */
};

/* The two copies of the picture that a pixel may show. */
typedef struct flow_aims {
    pixel_aim shown, other; /* both have the same gain */
    vec into;               /* Q15 beats from the nearer end of a hand-over; 0 outside one */
} flow_aims;

INLINED vec course_at(const flow_pixels *flow, course_kind which, ptrdiff_t x) {
    return between((blended_rows){row_in(flow->courses, which),
                                  row_in(flow->courses, COURSES + which), flow->down},
                   x);
}

INLINED vec within(vec value, vec most) {
    return v_max(v_min(value, most), v_sub(v_splat(0), most));
}

INLINED vec along(vec rate, vec bend, vec age) {
    return v_mul_q15(age, v_add(rate, v_mul_q15(age, bend)));
}

/* Halfway between texels a look-up is blurred, so an offset is drawn toward the nearest texel. */
INLINED vec crisp(vec offset, vec most) {
    const int32_t half = 1 << (LAKE_SUBPIXEL_BITS - 1);
    const vec past =
        v_sub(v_and(v_add(offset, v_splat(half)), v_splat(2 * half - 1)), v_splat(half));
    const vec pull = v_min(v_shift_left(v_sub(v_splat(half), v_abs(past)), 1), most);
    return v_sub(offset, within(past, pull));
}

typedef struct flow_path {
    vec rate[2], bend[2];
    vec crispness; /* subpixels; it is 0 in still water, which leaves no seam there */
} flow_path;

INLINED pixel_aim carried(pixel_aim aim, const flow_path *path, vec age, const lake_pixels *lake) {
    const vec dx = crisp(v_add(aim.dx, along(path->rate[0], path->bend[0], age)), path->crispness);
    const vec dy = crisp(v_add(aim.dy, along(path->rate[1], path->bend[1], age)), path->crispness);
    aim.dx = v_clamp(dx, -lake->flow.side, lake->flow.side);
    aim.dy = v_clamp(dy, lake->flow.up, lake->down);
    return aim;
}

INLINED flow_aims flow_aim(const lake_pixels *lake, ptrdiff_t x) {
    const flow_pixels *const flow = &lake->flow;
    flow_path path = {
        {course_at(flow, COURSE_RATE_X, x), course_at(flow, COURSE_RATE_Y, x)},
        .bend = {course_at(flow, COURSE_BEND_X, x), course_at(flow, COURSE_BEND_Y, x)}};
    path.crispness = v_shift_right(v_add(v_abs(path.rate[0]), v_abs(path.rate[1])), 2);
    /* The pixel's own time wraps around at each hand-over, from half a beat to minus a half. Taking
     * a beat off an age wraps it likewise, to that of the nearest other copy. */
    const vec age = v_shift_right(
        v_add(v_splat(flow->time), v_shift_left(course_at(flow, COURSE_LEAD, x), 1)), 1);
    const vec other_age = v_add(age, v_splat(INT16_MIN));
    const vec into = v_sub_to_zero(v_abs(age), v_splat(HALF_SHARE - HAND_OVER / 2));

    /* Through a hand-over the gain comes back to that of age 0, which suits both copies alike. */
    pixel_aim aim = lake_aim(lake, x);
    const vec mean_age =
        within(age, v_sub(v_abs(age), v_mul(into, v_splat(2 * HALF_SHARE / HAND_OVER))));
    aim.gain = v_add(aim.gain, along(course_at(flow, COURSE_RATE_GAIN, x),
                                     course_at(flow, COURSE_BEND_GAIN, x), mean_age));
    return (flow_aims){carried(aim, &path, age, lake), carried(aim, &path, other_age, lake), into};
}

INLINED vec brightness(const vec colours[3]) {
    return v_unsigned_mean(v_unsigned_mean(colours[0], colours[2]), colours[1]);
}

/* Mixes the other copy's B, G and R into those of the one that is shown. Copies that are alike fade
 * through the whole hand-over. Where one is brighter it fades quickly, and leaves sooner or comes
 * later by the haste, so a line of foam is gone from one place before it shows in the next. A
 * negative haste does the same for a dark line. Where `into` is 0, nothing changes. */
INLINED void hand_over(vec colours[3], const vec others[3], vec into, vec haste) {
    const int32_t most = FOAM_LEVELS * SUBPIXELS - 1;
    const int32_t slowest = 2 * HALF_SHARE / (HAND_OVER / QUICKEST_FADE);
    const vec brighter = v_clamp(v_sub(brightness(colours), brightness(others)), -most, most);
    const vec foam = v_mul(brighter, v_splat(INT16_MAX / most)); /* Q15 */
    const vec quickness = v_add(v_splat(slowest), v_scale(v_abs(foam), INT16_MAX - slowest));
    const vec past_middle = v_add(v_sub(into, v_splat(HAND_OVER / 2)), v_mul_q15(haste, foam));
    const vec faded = v_add(v_mul_q15(past_middle, quickness), v_splat(QUICKEST_FADE / 2));
    const vec share =
        v_mul(v_clamp(faded, 0, QUICKEST_FADE - 1), v_splat(2 * HALF_SHARE / QUICKEST_FADE));
    for (int32_t c = 0; c < 3; c++) {
        colours[c] = v_add(colours[c], v_mul_q15(v_sub(others[c], colours[c]), share));
    }
}

#endif
