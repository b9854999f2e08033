/* The pond's optics, written once as lanes.h says. All but the glints is worked out for each
 * sample. Glints are finer than that, and are worked out for each pixel. */
#ifndef CORE_KERNELS_POND_H
#define CORE_KERNELS_POND_H

#include "core/kernels/lanes.h"

/* Light gathers into a thin band along each crest, where the focus outweighs the slope, with wide,
 * mild shade between. */
INLINED vec focused_gain(vec focus, vec slope_x, vec slope_y, const optics *look) {
    const vec square = v_add(v_mul_q15(slope_x, slope_x), v_mul_q15(slope_y, slope_y));
    const vec band =
        v_sub_to_zero(v_mul_q15(v_max(focus, v_splat(0)), focus), v_shift_left(square, 2));
    return v_add(v_mul_q15(focus, v_splat(look->shade)), v_mul_q15(band, v_splat(look->caustic)));
}

/* The light of the sky and of the rings. */
static void shade_surface(shade_rows out, const sample_sources *given, optics look, int32_t start,
                          int32_t end) {
    const sample_sources from = *given;
    const pixel_row row = *from.row;
    for (ptrdiff_t x = start; x < end; x += LANES) {
        const vec slope_x = blend_rows(from.cells[CHANNEL_SLOPE_X], row.weights, x);
        const vec slope_y = blend_rows(from.cells[CHANNEL_SLOPE_Y], row.weights, x);
        const vec lean = v_add(slope_y, v_shift_right(slope_x, 1));
        const vec risen = v_clamp(lean, 0, SKY_LEAN);
        const vec sky = v_mul_q15(v_mul_q15(risen, risen), v_splat(look.sky));
        const vec relief = v_mul_q15(lean, v_splat(look.relief));
        /* What the surface mirrors, it does not let through. */
        vec gain = v_add(v_splat(GAIN_ONE), v_sub(relief, sky));
        if (from.has_rings) {
            const vec focus = blend_rows(from.cells[CHANNEL_FOCUS], row.weights, x);
            gain = v_add(gain, focused_gain(focus, slope_x, slope_y, &look));
        }
        v_store(shade_row(out, SHADE_SLOPE_X) + x, slope_x);
        v_store(shade_row(out, SHADE_SLOPE_Y) + x, slope_y);
        v_store(shade_row(out, SHADE_GREEN_GAIN) + x, gain);
        v_store(shade_row(out, SHADE_SHINE) + x, sky);
        v_store(shade_row(out, SHADE_BLUE_SHINE) + x, v_add(sky, v_shift_right(v_abs(relief), 2)));
    }
}

/* The sunlight that the lens has gathered multiplies the gain. */
static void shade_sunlight(shade_rows out, const sample_sources *given, int32_t start,
                           int32_t end) {
    const sample_sources from = *given;
    const light_weights sun = *from.sun;
    for (ptrdiff_t x = start; x < end; x += LANES) {
        const vec light = blend_rows(from.light, sun.here, x);
        const vec fringe = v_sub(blend_rows(from.light, sun.aside, x + sun.side),
                                 v_mul_q15(light, v_splat(sun.less)));
        const vec gain = v_load(shade_row(out, SHADE_GREEN_GAIN) + x);
        const vec per_light = v_shift_left(gain, 15 - LIGHT_BITS);
        const vec green = v_add(gain, v_mul_q15(per_light, light));
        v_store(shade_row(out, SHADE_GREEN_GAIN) + x, green);
        v_store(shade_row(out, SHADE_RED_GAIN) + x,
                v_max(v_add(green, v_mul_q15(per_light, fringe)), v_splat(0)));
    }
}

static void shade_span(shade_rows out, const sample_sources *from, const optics *look,
                       int32_t start, int32_t end) {
    shade_surface(out, from, *look, start, end);
    if (from->sun) {
        shade_sunlight(out, from, start, end);
    } else {
        memcpy(shade_row(out, SHADE_RED_GAIN) + start, shade_row(out, SHADE_GREEN_GAIN) + start,
               (size_t)(end - start) * sizeof(int16_t));
    }
}

INLINED vec mean_of(shade_kind which, const int16_t *a, const int16_t *b) {
    return which < SHADE_GREEN_GAIN ? v_shift_right(v_add(v_load(a), v_load(b)), 1)
                                    : v_unsigned_mean(v_load(a), v_load(b));
}

static void mean_span(shade_rows out, shade_rows a, shade_rows b, int32_t start, int32_t end) {
    for (ptrdiff_t x = start; x < end; x += LANES) {
        for (shade_kind which = 0; which < SHADES; which++) {
            v_store(shade_row(out, which) + x,
                    mean_of(which, shade_row(a, which) + x, shade_row(b, which) + x));
        }
    }
}

/* At a sample, or halfway from it to the next. */
INLINED vec shade_at(const pond_span *span, shade_kind which, ptrdiff_t sample, bool is_between) {
    const int16_t *const here = shade_row(span->shades, which) + sample;
    return is_between ? mean_of(which, here, here + 1) : v_load(here);
}

typedef struct pond_aim {
    vec dx, dy; /* subpixels from a pixel to where it looks */
    vec glint;  /* levels */
} pond_aim;

INLINED pond_aim pond_aim_at(const pond_span *span, ptrdiff_t sample, bool is_between) {
    const vec slope_x = shade_at(span, SHADE_SLOPE_X, sample, is_between);
    const vec slope_y = shade_at(span, SHADE_SLOPE_Y, sample, is_between);
    const vec miss_x = v_sub(slope_x, v_splat(SUN_SLOPE_X));
    const vec miss_y = v_sub(slope_y, v_splat(SUN_SLOPE_Y));
    const vec near_sun = v_sub_to_zero(v_splat(SUN_SIZE),
                                       v_add(v_mul_q15(miss_x, miss_x), v_mul_q15(miss_y, miss_y)));
    return (pond_aim){v_mul_q15(slope_x, v_splat(span->refraction[0])),
                      v_mul_q15(slope_y, v_splat(span->refraction[1])),
                      v_mul_q15(v_mul(near_sun, near_sun), v_splat(span->glint))};
}

/* For B, G and R: what multiplies the bed's level, and the levels that are then added. */
typedef struct pond_light {
    vec gains[3], shines[3];
} pond_light;

INLINED pond_light pond_light_at(const pond_span *span, ptrdiff_t sample, bool is_between,
                                 vec glint) {
    const vec green = shade_at(span, SHADE_GREEN_GAIN, sample, is_between);
    const vec red = shade_at(span, SHADE_RED_GAIN, sample, is_between);
    const vec shine = v_add(shade_at(span, SHADE_SHINE, sample, is_between), glint);
    const vec blue_shine = v_add(shade_at(span, SHADE_BLUE_SHINE, sample, is_between), glint);
    return (pond_light){{v_sub(v_add(green, green), red), green, red}, {blue_shine, shine, shine}};
}

INLINED vec lit(const pond_light *light, int32_t colour, vec seen) {
    return v_add(v_mul_q15(seen, light->gains[colour]), light->shines[colour]);
}

#endif
