/* How the water bends and lights what it shows, written once as lanes.h says. The pond's glints and
 * crest lines are thin, and worked out for each pixel. The rest is worked out for each sample. */
#ifndef CORE_KERNELS_OPTICS_H
#define CORE_KERNELS_OPTICS_H

#include "core/kernels/lanes.h"

typedef struct shades {
    vec of[SHADES];
} shades;

INLINED vec lean_of(vec slope_x, vec slope_y) {
    return v_add(slope_y, v_shift_right(slope_x, 1));
}

/* How a slope mirrors the sky: its gain, and the shines of green and of blue. */
typedef struct sheen {
    vec gain, shine, blue_shine;
} sheen;

INLINED sheen sheen_of(vec slope_x, vec slope_y, const pond_optics *optics) {
    const vec lean = lean_of(slope_x, slope_y);
    const vec risen = v_clamp(lean, 0, SKY_LEAN);
    const vec sky = v_scale(v_mul_q15(risen, risen), optics->sky);
    const vec relief = v_scale(lean, optics->relief);
    /* What the surface mirrors, it does not let through. */
    return (sheen){v_add(v_splat(GAIN_ONE), v_sub(relief, sky)), sky,
                   v_add(sky, v_shift_right(v_abs(relief), 2))};
}

/* The light of the sky, and the rings' wide, mild shade. */
INLINED shades surface_shades(const sample_sources *from, ptrdiff_t x) {
    const vec slope_x = blend_rows(from->cells, from->weights, x);
    const vec slope_y = blend_rows(from->cells, from->weights, x + SPREAD_GAP);
    const sheen sky = sheen_of(slope_x, slope_y, &from->optics);
    vec gain = sky.gain;
    vec crest = v_splat(0);
    if (from->has_rings) {
        const vec focus = blend_rows(from->cells, from->weights, x + SPREAD_GAP + SPREAD_GAP);
        gain = v_add(gain, v_scale(focus, from->optics.shade));
        crest = v_mul_q15(v_max(focus, v_splat(0)), v_shift_right(focus, 2));
    }
    return (shades){{slope_x, slope_y, crest, gain, gain, sky.shine, sky.blue_shine}};
}

/* The sunlight that the lens has gathered multiplies the gain. */
INLINED void add_sunlight(vec *green, vec *red, const sample_sources *from, ptrdiff_t x) {
    const vec light = blend_rows(from->light, from->sun.here, x);
    const vec fringe = v_sub(blend_rows(from->light, from->sun.aside, x + from->sun.side),
                             v_scale(light, from->sun.less));
    const vec per_light = v_shift_left(*green, 15 - LIGHT_BITS);
    *green = v_add(*green, v_mul_q15(per_light, light));
    *red = v_max(v_add(*green, v_mul_q15(per_light, fringe)), v_splat(0));
}

INLINED vec shadow_of(const sample_sources *from, shadow_kind kind, ptrdiff_t x) {
    return blend_rows(from->shadows, from->shadow_weights, x + (ptrdiff_t)kind * SPREAD_GAP);
}

/* The Q15 share of the light that a shadow takes: up to 44% of plain light. It takes more from a
 * bright line of sunlight than from the dull bed between the lines. */
INLINED vec lost_to(vec shadow, vec gain) {
    const int32_t darkness = 32768 * 44 / 100 / GAIN_ONE;
    return v_mul_q15(v_add(shadow, shadow),
                     v_mul(v_clamp(gain, GAIN_ONE / 2, GAIN_ONE * 3 / 2), v_splat(darkness)));
}

/* The gain above the bed, where only what floats casts a shadow. */
INLINED vec gain_above_bed(vec gain, const sample_sources *from, ptrdiff_t x) {
    return v_sub(gain, v_mul_q15(gain, lost_to(shadow_of(from, SHADOW_OF_AFLOAT, x), gain)));
}

INLINED void add_shadows(vec *green, vec *red, const sample_sources *from, ptrdiff_t x) {
    const vec lost = lost_to(
        v_max(shadow_of(from, SHADOW_OF_SUNKEN, x), shadow_of(from, SHADOW_OF_AFLOAT, x)), *green);
    *green = v_sub(*green, v_mul_q15(*green, lost));
    *red = v_sub(*red, v_mul_q15(*red, lost));
}

/* A copy, in which the compiler knows whether there are sprites. So a pond without them has loops
 * of its own, and pays nothing for them. */
INLINED sample_sources sources_with(const sample_sources *given, bool has_sprites) {
    sample_sources from = *given;
    from.has_sprites = has_sprites;
    from.shaded = has_sprites ? from.shaded : 0;
    return from;
}

INLINED void shade_samples(shade_rows *out, const sample_sources *given, int32_t start, int32_t end,
                           bool has_sprites) {
    const sample_sources from = sources_with(given, has_sprites);
    vec sparkle = v_splat(0); /* above 0 once there has been a crest, or a slope that may glint */
    for (ptrdiff_t x = start; x < end; x += LANES) {
        shades found = surface_shades(&from, x);
        sparkle = v_max(sparkle, v_max(found.of[SHADE_CREST],
                                       v_sub(found.of[SHADE_SLOPE_Y], v_splat(LEAST_GLINTING_Y))));
        if (from.has_light) {
            add_sunlight(&found.of[SHADE_GREEN_GAIN], &found.of[SHADE_RED_GAIN], &from, x);
        }
        vec above_bed = found.of[SHADE_GREEN_GAIN];
        if (from.shaded & bit_of_tile((int32_t)x / (TILE_PIXELS / 2))) {
            above_bed = gain_above_bed(above_bed, &from, x);
            add_shadows(&found.of[SHADE_GREEN_GAIN], &found.of[SHADE_RED_GAIN], &from, x);
        }
        if (from.has_sprites) {
            v_store(out->above_bed + x, above_bed);
            v_store(out->red_shine + x, found.of[SHADE_SHINE]);
        }
#pragma GCC unroll 8
        for (shade_kind which = 0; which < SHADES; which++) {
            v_store(out->of[which] + x, found.of[which]);
        }
    }
    /* With light, a row is shaded all at once. */
    out->is_gentle = from.has_light && !from.has_sprites && !is_any(sparkle);
}

static void shade_row(shade_rows *out, const sample_sources *from, int32_t start, int32_t end) {
    if (from->has_sprites) {
        shade_samples(out, from, start, end, true);
    } else {
        shade_samples(out, from, start, end, false);
    }
}

/* The slopes under a row of the lake, for each cell. Water that falls toward the eye faces it, so
 * they change sign. */
static void mix_row(row_set out, const ring_mix *given, int32_t count) {
    const ring_mix mix = *given;
    int16_t *restrict const toward_eye = row_in(out, CHANNEL_SLOPE_Y);
    for (int32_t x = 0; x < count; x += LANES) {
        v_store(out.first + x, v_sub(v_splat(0), blend_rows(mix.rows, mix.weights, x)));
        v_store(toward_eye + x, v_sub(v_splat(0), blend_rows(mix.rows, mix.weights, x + out.gap)));
    }
    for (int32_t x = 0; mix.rough != 0 && x < count; x++) {
        const float across = mix.rows[1][x];
        const float down = mix.rows[1][x + out.gap];
        const float crest = mix.rows[1][x + 2 * out.gap];
        const float steepness = sqrtf(across * across + down * down + crest * crest);
        toward_eye[x] = (int16_t)(toward_eye[x] + (int32_t)(steepness * mix.rough));
    }
}

/* The rest is what draw_span works out for each pixel. */
typedef struct pixel_aim {
    vec dx, dy; /* subpixels from the pixel to where it looks */
    /* The gain of what it finds there, and the levels that the pond then adds. With rows of shades,
     * these are only the pixel's own part: the crest's band and the glint. */
    vec gain, shine, blue_shine;
} pixel_aim;

INLINED ptrdiff_t spacing_of(span_kind kind) {
    return kind == SPAN_ON_SHADES || kind == SPAN_AMID_SHADES ? 2 : 1;
}

INLINED vec mean_of(shade_kind which, vec a, vec b) {
    if (which <= SHADE_SLOPE_Y) {
        return v_shift_right(v_add(a, b), 1);
    }
    return v_unsigned_mean(a, b);
}

INLINED vec shade_at(const int16_t *const rows[2], span_kind kind, shade_kind which,
                     ptrdiff_t sample) {
    vec shade = v_load(rows[0] + sample);
    if (kind == SPAN_AMID_SHADES) {
        shade = mean_of(which, shade, v_load(rows[1] + sample));
    }
    return shade;
}

/* At the sample of pixel x, or for an odd pixel halfway to the next. */
INLINED vec shade_of(const int16_t *const rows[2], span_kind kind, shade_kind which, ptrdiff_t x,
                     bool is_odd) {
    vec shade = shade_at(rows, kind, which, x >> 1);
    if (is_odd) {
        shade = mean_of(which, shade, shade_at(rows, kind, which, (x >> 1) + 1));
    }
    return shade;
}

INLINED vec pixel_shade(const pond_pixels *pond, span_kind kind, shade_kind which, ptrdiff_t x,
                        bool is_odd) {
    const int16_t *const rows[2] = {pond->shades[0]->of[which], pond->shades[1]->of[which]};
    return shade_of(rows, kind, which, x, is_odd);
}

INLINED pixel_aim shaded_aim(const shades *found, const int16_t refraction[2],
                             const pond_optics *optics) {
    const vec slope_x = found->of[SHADE_SLOPE_X];
    const vec slope_y = found->of[SHADE_SLOPE_Y];
    const vec square = v_add(v_mul_q15(slope_x, slope_x), v_mul_q15(slope_y, slope_y));
    /* Light gathers into a thin band along each crest, where the focus outweighs the slope. */
    const vec band = v_scale(v_sub_to_zero(found->of[SHADE_CREST], square), optics->caustic);
    /* SUN_SIZE less the square of the distance to the sun's slope, multiplied out. */
    const vec toward_sun = v_scale(v_max(lean_of(slope_x, slope_y), v_splat(0)), 2 * SUN_SLOPE_Y);
    const vec near_sun = v_sub_to_zero(toward_sun, v_add(square, v_splat(SUN_SQUARE - SUN_SIZE)));
    const vec glint = v_scale(v_mul(near_sun, near_sun), optics->glint);
    return (pixel_aim){v_scale(slope_x, refraction[0]), v_scale(slope_y, refraction[1]),
                       v_add(found->of[SHADE_GREEN_GAIN], band),
                       v_add(found->of[SHADE_SHINE], glint),
                       v_add(found->of[SHADE_BLUE_SHINE], glint)};
}

INLINED pixel_aim pond_aim(const pond_pixels *pond, const sample_sources *from, span_kind kind,
                           ptrdiff_t x, bool is_odd) {
    shades found = {0};
    if (kind == SPAN_POND) {
        found = surface_shades(from, x);
    }
    for (shade_kind which = 0; kind != SPAN_POND && which <= SHADE_CREST; which++) {
        found.of[which] = pixel_shade(pond, kind, which, x, is_odd);
    }
    return shaded_aim(&found, pond->refraction, &from->optics);
}

/* Off the picture's middle, the eye looks at the water from one side. The gain is what is lost. */
INLINED pixel_aim lake_waves_aim(const lake_pixels *lake, const lake_waves *waves, ptrdiff_t x) {
    const vec sideways = v_load(waves->slopes.first + x);
    const vec ahead = v_load(row_in(waves->slopes, CHANNEL_SLOPE_Y) + x);
    const vec toward_eye = v_mul_q15(v_sub(ahead, v_mul_q15(sideways, v_load(lake->asides + x))),
                                     v_load(lake->freedom + x));
    return (pixel_aim){v_scale(sideways, waves->swing[0]), v_scale(toward_eye, waves->swing[1]),
                       .gain = v_scale(toward_eye, waves->shade)};
}

INLINED pixel_aim lake_aim(const lake_pixels *lake, ptrdiff_t x) {
    pixel_aim breeze = lake_waves_aim(lake, &lake->breeze, x);
    if (lake->calm.above) {
        const vec calm = between(lake->calm, x);
        const vec sway = v_max(v_shift_left(v_sub_to_zero(calm, v_splat(HALF_SHARE)), 1),
                               v_splat(lake->least_sway));
        breeze = (pixel_aim){v_mul_q15(breeze.dx, sway), v_mul_q15(breeze.dy, sway),
                             .gain = v_mul_q15(breeze.gain, calm)};
    }
    const pixel_aim rings =
        lake->rings.slopes.first ? lake_waves_aim(lake, &lake->rings, x) : (pixel_aim){0};
    const vec dx = v_clamp(v_add(breeze.dx, rings.dx), -lake->side, lake->side);
    return (pixel_aim){v_mul_q15(dx, v_load(lake->freedom + x)),
                       v_clamp(v_add(breeze.dy, rings.dy), lake->up, lake->down),
                       .gain = v_sub(v_splat(GAIN_ONE), v_add(breeze.gain, rings.gain))};
}

/* Lights the B, G and R that a pixel has looked up. */
INLINED void light_pixel(vec colours[3], pixel_aim aim, const pond_pixels *pond,
                         const sample_sources *from, span_kind kind, ptrdiff_t x, bool is_odd) {
    vec green = aim.gain;
    vec red = aim.gain;
    vec blue = aim.gain;
    const vec glint = aim.shine;
    if (spacing_of(kind) == 2) {
        green = v_add(green, pixel_shade(pond, kind, SHADE_GREEN_GAIN, x, is_odd));
        red = v_add(red, pixel_shade(pond, kind, SHADE_RED_GAIN, x, is_odd));
        blue = v_sub(v_add(green, green), red);
        aim.blue_shine = v_add(aim.shine, pixel_shade(pond, kind, SHADE_BLUE_SHINE, x, is_odd));
        aim.shine = v_add(aim.shine, pixel_shade(pond, kind, SHADE_SHINE, x, is_odd));
    } else if (kind == SPAN_POND) {
        if (from->has_light) {
            add_sunlight(&green, &red, from, x);
        }
        if (from->shaded) {
            add_shadows(&green, &red, from, x);
        }
        blue = v_sub(v_add(green, green), red);
    }
    colours[0] = v_mul_q15(colours[0], blue);
    colours[1] = v_mul_q15(colours[1], green);
    colours[2] = v_mul_q15(colours[2], red);
    if (kind != SPAN_LAKE) {
        colours[0] = v_add(colours[0], aim.blue_shine);
        colours[1] = v_add(colours[1], aim.shine);
        if (spacing_of(kind) == 2 && from->has_sprites) {
            const int16_t *const rows[2] = {pond->shades[0]->red_shine, pond->shades[1]->red_shine};
            aim.shine = v_add(glint, shade_of(rows, kind, SHADE_SHINE, x, is_odd));
        }
        colours[2] = v_add(colours[2], aim.shine);
    }
}

#endif
