/* A strip of a sprite, or of its shadow, written once as lanes.h says. It goes down one vector's
 * columns at a time, whose rows share their texels, their shades and their squares of the map. The
 * file that includes this defines the steps that move numbers between lanes, and scalar.c says what
 * each does. */
#ifndef CORE_KERNELS_SPRITES_H
#define CORE_KERNELS_SPRITES_H

#include "core/kernels/optics.h"

/* Where a vector's columns lie on the picture, at the top of their squares and at the bottom. */
typedef struct map_columns {
    vec top[2], gained[2];
    vec shown; /* -1 in the lanes that lie before the strip's end, and 0 in the others */
} map_columns;

INLINED map_columns columns_at(const sprite_strip *strip, const sprite_paint *paint, int32_t x) {
    map_columns found;
    found.shown = v_shift_right(v_sub(v_load(RAMP), v_splat(strip->end - x)), 15);
    read_map(found.top, strip->map.above, x - strip->map_left, paint->square_bits);
    read_map(found.gained, strip->map.below, x - strip->map_left, paint->square_bits);
    for (int32_t axis = 0; axis < 2; axis++) {
        found.gained[axis] = v_sub(found.gained[axis], found.top[axis]);
    }
    return found;
}

/* The place on the picture that a row shows, under these slopes if there are any. */
INLINED void find_place(vec place[2], const map_columns *columns, const sprite_strip *strip,
                        const sprite_paint *paint, int32_t row, const vec slopes[2]) {
    const vec down = v_splat(strip->map.down + (row << (15 - paint->square_bits)));
    for (int32_t axis = 0; axis < 2; axis++) {
        place[axis] = v_add(columns->top[axis], v_mul_q15(columns->gained[axis], down));
        if (slopes) {
            place[axis] = v_add(place[axis], v_add(v_scale(slopes[0], paint->sway[axis][0]),
                                                   v_scale(slopes[1], paint->sway[axis][1])));
        }
    }
}

/* From the border's corner, which is clear. Lanes that are not shown look that up. */
INLINED pixel_aim aim_at(const sheet_view *sheet, const vec place[2], vec shown) {
    vec texels[2];
    for (int32_t axis = 0; axis < 2; axis++) {
        texels[axis] =
            v_clamp(v_add(v_scale(place[axis], sheet->scale[axis]), v_splat(sheet->middle[axis])),
                    0, sheet->last[axis]);
    }
    return (pixel_aim){v_and(texels[0], shown), .dy = v_and(texels[1], shown)};
}

/* From a look-up's 255 * SUBPIXELS to Q15. */
INLINED vec share_of(vec alpha) {
    return v_add(v_add(alpha, alpha), v_shift_right(alpha, 7));
}

INLINED vec softened(vec sharp, vec soft, const sprite_paint *paint) {
    return v_add(sharp, v_scale(v_sub(soft, sharp), paint->softness));
}

/* Each cell is covered by what its slopes show it of the shadow. */
static void cast_shadow(const strip_cells *on, const sprite_strip *strip,
                        const sprite_paint *given) {
    const sprite_paint paint = *given;
    for (int32_t x = strip->start; x < strip->end; x += LANES) {
        const map_columns columns = columns_at(strip, &paint, x);
        sheet_look_up plans[STRIP_ROWS];
        for (int32_t row = 0; row < strip->rows; row++) {
            const vec slopes[2] = {v_load(row_in(on->slopes[0], row) + x),
                                   v_load(row_in(on->slopes[1], row) + x)};
            vec place[2];
            find_place(place, &columns, strip, &paint, row, slopes);
            plan_sheet(&plans[row], aim_at(&paint.sharp, place, columns.shown), &paint.sharp);
        }
        for (int32_t row = 0; row < strip->rows; row++) {
            vec found[4];
            look_up_sheet(found, &plans[row], &paint.sharp);
            const vec added =
                v_scale(share_of(softened(found[0], found[3], &paint)), paint.opacity);
            int16_t *const covers = row_in(on->covers, row) + x;
            const vec cover = v_load(covers);
            v_store(covers, v_add(cover, v_mul_q15(v_sub(v_splat(FULL_SHADOW), cover), added)));
        }
    }
}

/* The water over a sprite. Deep sprites change the shades' shine, so that is found again. */
typedef struct water_over {
    vec slopes[2], crest, gain;
} water_over;

INLINED water_over water_in(const shade_rows *row, ptrdiff_t x) {
    return (water_over){{shade_across(SHADE_SLOPE_X, row->of[SHADE_SLOPE_X], x),
                         shade_across(SHADE_SLOPE_Y, row->of[SHADE_SLOPE_Y], x)},
                        shade_across(SHADE_CREST, row->of[SHADE_CREST], x),
                        shade_across(SHADE_GREEN_GAIN, row->above_bed, x)};
}

INLINED water_over water_between(water_over a, water_over b) {
    return (water_over){{mean_of(SHADE_SLOPE_X, a.slopes[0], b.slopes[0]),
                         mean_of(SHADE_SLOPE_Y, a.slopes[1], b.slopes[1])},
                        mean_of(SHADE_CREST, a.crest, b.crest),
                        mean_of(SHADE_GREEN_GAIN, a.gain, b.gain)};
}

/* Where each pixel is a sample. */
INLINED water_over water_from(const sample_sources *from, ptrdiff_t x) {
    shades found = surface_shades(from, x);
    vec *const gain = &found.of[SHADE_GREEN_GAIN];
    if (from->has_light) {
        add_sunlight(gain, &found.of[SHADE_RED_GAIN], from, x);
    }
    if (from->shaded) {
        *gain = gain_above_bed(*gain, from, x);
    }
    return (water_over){
        {found.of[SHADE_SLOPE_X], found.of[SHADE_SLOPE_Y]}, found.of[SHADE_CREST], *gain};
}

/* What a row of a vector's columns looks up. */
typedef struct row_plan {
    sheet_look_up sharp, soft;
    water_over water; /* not for one that floats */
} row_plan;

INLINED void plan_afloat(row_plan *plans, const map_columns *columns, const sprite_strip *strip,
                         const sprite_paint *paint) {
    for (int32_t row = 0; row < strip->rows; row++) {
        vec place[2];
        find_place(place, columns, strip, paint, row, NULL);
        plan_sheet(&plans[row].sharp, aim_at(&paint->sharp, place, columns->shown), &paint->sharp);
    }
}

INLINED void plan_under(row_plan *plan, const map_columns *columns, const sprite_strip *strip,
                        const sprite_paint *paint, int32_t row, water_over water) {
    vec place[2];
    find_place(place, columns, strip, paint, row, water.slopes);
    plan_sheet(&plan->sharp, aim_at(&paint->sharp, place, columns->shown), &paint->sharp);
    if (paint->softness > 0) {
        plan_sheet(&plan->soft, aim_at(&paint->soft, place, columns->shown), &paint->soft);
    }
    plan->water = water;
}

INLINED void plan_sunken(row_plan *plans, const map_columns *columns, const sprite_strip *strip,
                         const sprite_paint *paint, const strip_pixels *on, ptrdiff_t x) {
    water_over even = on->shades[0] ? water_in(on->shades[0], x) : water_from(on->sources, x);
    for (int32_t row = 0; row < strip->rows; row++) {
        water_over water = even;
        if (row % 2) {
            even = water_in(on->shades[row / 2 + 1], x);
            water = water_between(water, even);
        }
        plan_under(&plans[row], columns, strip, paint, row, water);
    }
}

/* Returns false if it is all clear. Only sprites under water are tested for that: fins and
 * refraction make their runs much wider than they are. */
INLINED bool find_texels(vec found[4], const row_plan *plans, int32_t row,
                         const sprite_paint *paint, sprite_kind kind) {
    const row_plan *const plan = &plans[row];
    fetch_sheet_early(&plan->sharp, &paint->sharp, row);
    look_up_sheet(found, &plan->sharp, &paint->sharp);
    if (kind != SPRITE_AFLOAT && paint->softness > 0) {
        vec soft[4];
        fetch_sheet_early(&plan->soft, &paint->soft, row);
        look_up_sheet(soft, &plan->soft, &paint->soft);
        for (int32_t c = 0; c < 4; c++) {
            found[c] = softened(found[c], soft[c], paint);
        }
    }
    return kind == SPRITE_AFLOAT ||
           is_any(v_max(v_max(found[0], found[1]), v_max(found[2], found[3])));
}

/* A deep sprite has no glints of its own, since the pixels add them to the shades. */
INLINED sheen light_under(water_over water, const sprite_paint *paint, const pond_optics *optics,
                          sprite_kind kind) {
    const sheen sky = sheen_of(water.slopes[0], water.slopes[1], optics);
    const shades found = {{water.slopes[0], water.slopes[1], water.crest, water.gain, water.gain,
                           sky.shine, sky.blue_shine}};
    const pixel_aim lit = shaded_aim(&found, (const int16_t[]){0, 0}, optics);
    const vec one = v_splat(GAIN_ONE);
    const vec gain = v_add(one, v_scale(v_sub(v_max(lit.gain, v_splat(0)), one), paint->net));
    return kind == SPRITE_DEEP ? (sheen){gain, sky.shine, sky.blue_shine}
                               : (sheen){gain, lit.shine, lit.blue_shine};
}

/* Turns the texels' B, G and R into the levels that it adds. Returns the Q15 share of what lies
 * under that it hides. */
INLINED vec light_texels(vec found[4], const row_plan *plan, const sprite_paint *paint,
                         const pond_optics *optics, sprite_kind kind) {
    const sheen light =
        kind == SPRITE_AFLOAT ? (sheen){0} : light_under(plan->water, paint, optics, kind);
    const vec cover = v_scale(share_of(found[3]), paint->opacity);
    for (int32_t c = 0; c < 3; c++) {
        found[c] = v_scale(found[c], paint->half_light[c]);
        if (kind == SPRITE_AFLOAT) {
            found[c] = v_scale(found[c], 2 * GAIN_ONE);
        } else {
            const vec shines[3] = {light.blue_shine, light.shine, light.shine};
            const vec veiled = v_add(found[c], v_scale(cover, paint->haze[c]));
            found[c] = v_add(v_mul_q15(veiled, v_add(light.gain, light.gain)),
                             v_mul_q15(shines[c], cover));
        }
    }
    return cover;
}

INLINED void cover_shade(int16_t *shade, vec cover, vec added) {
    const vec was = v_load(shade);
    v_store(shade, v_add(v_sub(was, v_mul_q15(was, cover)), added));
}

/* A pixel is its bed times a gain, plus a shine. A deep sprite takes from the first and adds to the
 * second, for a quarter of what it would cost on the pixels. */
static void sink_sprite(const strip_shades *given_on, const sprite_strip *given_strip,
                        const sprite_paint *given_paint) {
    const strip_shades on = *given_on;
    const sprite_strip strip = *given_strip;
    const sprite_paint paint = *given_paint;
    for (int32_t x = strip.start; x < strip.end; x += LANES) {
        const map_columns columns = columns_at(&strip, &paint, x);
        row_plan plans[STRIP_ROWS / 2];
        for (int32_t y = 0; y < strip.rows; y++) {
            const shade_rows *const row = on.rows[y];
            const water_over water = {
                {v_load(row->of[SHADE_SLOPE_X] + x), v_load(row->of[SHADE_SLOPE_Y] + x)},
                v_load(row->of[SHADE_CREST] + x),
                v_load(row->above_bed + x)};
            plan_under(&plans[y], &columns, &strip, &paint, y, water);
        }
        for (int32_t y = 0; y < strip.rows; y++) {
            shade_rows *const row = on.rows[y];
            vec found[4];
            if (!find_texels(found, plans, y, &paint, SPRITE_DEEP)) {
                continue;
            }
            const vec cover = light_texels(found, &plans[y], &paint, &on.optics, SPRITE_DEEP);
            for (shade_kind which = SHADE_CREST; which <= SHADE_RED_GAIN; which++) {
                cover_shade(row->of[which] + x, cover, v_splat(0));
            }
            cover_shade(row->of[SHADE_BLUE_SHINE] + x, cover, found[0]);
            cover_shade(row->of[SHADE_SHINE] + x, cover, found[1]);
            cover_shade(row->red_shine + x, cover, found[2]);
        }
    }
}

/* A vector's columns are aimed, and then looked up, in two short loops. */
INLINED void draw_sprite_kind(const strip_pixels *on, sprite_strip strip, sprite_paint paint,
                              sprite_kind kind) {
    const pond_optics optics = on->sources->optics;
    for (int32_t x = strip.start; x < strip.end; x += LANES) {
        const map_columns columns = columns_at(&strip, &paint, x);
        row_plan plans[STRIP_ROWS];
        if (kind == SPRITE_SUNKEN) {
            plan_sunken(plans, &columns, &strip, &paint, on, x);
        } else {
            plan_afloat(plans, &columns, &strip, &paint);
        }
        const size_t room = (size_t)(on->room - x) * PIXEL_BYTES;
        for (int32_t row = 0; row < strip.rows; row++) {
            vec found[4];
            if (!find_texels(found, plans, row, &paint, kind)) {
                continue;
            }
            const vec cover = light_texels(found, &plans[row], &paint, &optics, kind);
            uint8_t tail[LANES * PIXEL_BYTES];
            uint8_t *const pixels = on->first + row * on->pitch + (ptrdiff_t)x * PIXEL_BYTES;
            uint8_t *out = pixels;
            if (room < sizeof tail) {
                out = memcpy(memset(tail, 0, sizeof tail), pixels, room);
            }
            lay_over(out, found, v_sub(v_splat(INT16_MAX), cover));
            if (room < sizeof tail) {
                memcpy(pixels, tail, room);
            }
        }
    }
}

static void draw_sprite(const strip_pixels *on, const sprite_strip *strip,
                        const sprite_paint *paint) {
    if (paint->kind == SPRITE_SUNKEN) {
        draw_sprite_kind(on, *strip, *paint, SPRITE_SUNKEN);
    } else {
        draw_sprite_kind(on, *strip, *paint, SPRITE_AFLOAT);
    }
}

#endif
