/* The list of sprites, the light on each, and the order of their layers. */
#include "core/sprites/sprites.h"

#include "core/sprites/layer.h"

static const float LARGEST = 1e6F;
/* From a floating thing to its shadow, under a sun on the horizon. */
static const double SHADOW_CELLS = 13;
/* A low sun's light is mostly mirrored, and shadows keep only this share of their darkness. */
static const double LOW_SUN_SHADOW = 0.35;
static const double SHALLOW_NET = 0.45; /* the share of the bed's net that shows at the surface */
static const double MURK = 0.62;        /* the share of a sprite on the bed that the water veils */
static const double TILT_SHADING = 0.9;

enum {
    SHADOW_ROWS = SHADOWS * STRIP_ROWS,
    MURK_SAMPLES = 12 /* each way */
};

typedef struct listed_sprite {
    ripple_sprite given;
    layer body, shadow;
} listed_sprite;

static bool all_within(const float *numbers, int32_t count, float least, float most) {
    bool are_within = true;
    for (int32_t i = 0; i < count; i++) {
        are_within &= numbers[i] >= least && numbers[i] <= most;
    }
    return are_within;
}

static bool is_valid(const ripple_sprite *sprite) {
    bool is = sprite->cutout && sprite->joints >= 2 && sprite->joints <= RIPPLE_MAX_JOINTS;
    for (int32_t i = 0; is && i < sprite->joints; i++) {
        is = all_within(sprite->spine[i], 2, -LARGEST, LARGEST);
    }
    return is && all_within(&sprite->width, 1, 0, LARGEST) && all_within(&sprite->depth, 1, 0, 1) &&
           all_within(sprite->tilt, 2, -LARGEST, LARGEST) && all_within(&sprite->fade, 1, 0, 1) &&
           all_within(sprite->dimming, 3, -1, 1);
}

static bool reserve_rows(sprite_list *list, const water_look *look) {
    if (list->scratch) {
        return true;
    }
    arena memory = {0};
    const row_set shadows = allocate_rows(&memory, RIPPLE_MAX_WORKERS * SHADOW_ROWS,
                                          look->columns + 2 * LATTICE_MARGIN + 2 * WIDEST_VECTOR);
    sprite_rows *const scratch = ripple_allocate_in(&memory, RIPPLE_MAX_WORKERS, sizeof *scratch);
    if (memory.failed) {
        ripple_release_arena(memory);
        return false;
    }
    *list = (sprite_list){.memory = memory, shadows, scratch};
    return true;
}

ripple_status ripple_list_sprites(sprite_list *list, const water_look *look,
                                  const ripple_sprite *sprites, int32_t count) {
    if (count < 0 || count > RIPPLE_MAX_SPRITES || (count > 0 && !sprites)) {
        return RIPPLE_BAD_ARGUMENT;
    }
    int32_t sunken = 0;
    for (int32_t i = 0; i < count; i++) {
        if (!is_valid(&sprites[i])) {
            return RIPPLE_BAD_ARGUMENT;
        }
        sunken += sprites[i].depth > 0;
    }
    if (count > list->capacity) {
        listed_sprite *const items = ripple_allocate((size_t)count, sizeof *items);
        if (!items || !reserve_rows(list, look)) {
            ripple_release(items);
            return RIPPLE_NO_MEMORY;
        }
        ripple_release(list->items);
        list->items = items;
        list->capacity = count;
    }
    list->count = count;
    list->sunken = sunken;
    for (int32_t i = 0, under = 0, afloat = sunken; i < count; i++) {
        list->items[sprites[i].depth > 0 ? under++ : afloat++].given = sprites[i];
    }
    return RIPPLE_OK;
}

void ripple_release_sprites(sprite_list *list) {
    ripple_release(list->items);
    ripple_release_arena(list->memory);
    *list = (sprite_list){0};
}

typedef struct placing_job {
    const sprite_list *list;
    const pond_lattice *lattice;
    pair to_sun;       /* the level part of a line of length 1 */
    double sun_height; /* and its upright part */
    int32_t deep;      /* how many of the first are laid on the shades */
    double murk[3];    /* the water's own B, G and R */
} placing_job;

/* The water takes the mean colour of its bed. */
static void find_murk(placing_job *job, const water_look *look) {
    int32_t sums[3] = {0};
    int32_t weights = 1;
    for (int32_t i = 0; i < MURK_SAMPLES * MURK_SAMPLES; i++) {
        const ptrdiff_t at =
            pixel_index(look, (2 * (i % MURK_SAMPLES) + 1) * look->width / (2 * MURK_SAMPLES),
                        (2 * (i / MURK_SAMPLES) + 1) * look->height / (2 * MURK_SAMPLES));
        const int32_t wetness = look->has_land ? look->wetness[at] : UINT8_MAX;
        for (int32_t c = 0; c < 3; c++) {
            sums[c] += ((const uint8_t *)(look->picture + at))[c] * wetness;
        }
        weights += wetness;
    }
    for (int32_t c = 0; c < 3; c++) {
        job->murk[c] = (double)sums[c] / weights * look->tint.filter[c] / 32768;
    }
}

static sprite_paint body_paint(const placing_job *job, const ripple_sprite *sprite) {
    const water_tint *const tint = &job->lattice->look->tint;
    const double depth = sprite->depth;
    const double veil = MURK * depth * sqrt(sqrt(depth));
    const double rise = sprite->tilt[0] * job->to_sun.x + sprite->tilt[1] * job->to_sun.y;
    const double lit = depth > 0 ? 1 - veil : clamp_real(1 - TILT_SHADING * rise, 0.5, 1.5);
    sprite_paint paint = {.kind = depth > 0 ? SPRITE_SUNKEN : SPRITE_AFLOAT,
                          .opacity = to_q15(1 - sprite->fade),
                          .net = to_q15(SHALLOW_NET + (1 - SHALLOW_NET) * depth)};
    for (int32_t c = 0; c < 3; c++) {
        const double through = 1 - depth * (1 - tint->filter[c] / 32768.0);
        const double haze = (double)(tint->haze[c] - HALF_LEVEL) / (1 << LEVEL_BITS);
        paint.half_light[c] =
            to_q15(lit * through * (1 - sprite->dimming[2 - c]) * (1 - sprite->fade) / 2);
        paint.haze[c] = (int16_t)round_int(
            clamp_real(haze * depth + job->murk[c] * veil, 0, UINT8_MAX) * SUBPIXELS / 2);
    }
    return paint;
}

static void place_sprite(const placing_job *job, int32_t which) {
    listed_sprite *const item = &job->list->items[which];
    const ripple_sprite *const sprite = &item->given;
    item->body.paint = body_paint(job, sprite);
    if (which < job->deep) {
        item->body.paint.kind = SPRITE_DEEP;
    }
    const spine body = ripple_spine_of(sprite, (pair){0, 0});
    ripple_place_layer(&item->body, job->lattice, sprite->cutout, &body, sprite->depth);

    const double height = 1 - sprite->depth;
    const double reach = SHADOW_CELLS * height;
    const double sunshine = fmin(LOW_SUN_SHADOW + 1.5 * job->sun_height, 1);
    /* The sun's disc shines around a thing that is narrow for its height. */
    const double narrowest = fmin(body.length, body.width);
    const double solid = narrowest / (narrowest + 0.1 * reach + 1e-9);
    item->shadow.paint = (sprite_paint){.kind = SPRITE_SHADOW,
                                        .opacity = to_q15(sunshine * solid * (1 - sprite->fade)),
                                        .softness = to_q15(0.25 + 0.75 * height)};
    const spine shadow =
        ripple_spine_of(sprite, (pair){-job->to_sun.x * reach, -job->to_sun.y * reach});
    ripple_place_layer(&item->shadow, job->lattice, sprite->cutout, &shadow, 1);
}

static void place_share(void *context, int32_t worker) {
    const placing_job *const job = context;
    for (int32_t i = worker; i < job->list->count; i += job->lattice->look->workers) {
        place_sprite(job, i);
    }
}

void ripple_place_sprites(const sprite_list *list, const pond_lattice *lattice) {
    if (list->count == 0) {
        return;
    }
    const water_look *const look = lattice->look;
    const double around = look->options[RIPPLE_WATER_SUN_AROUND] / 360;
    const double up = look->options[RIPPLE_WATER_SUN_UP] / 360;
    const double lowness = sine_of_turns(up + 0.25);
    placing_job job = {list,
                       lattice,
                       {sine_of_turns(around) * lowness, -sine_of_turns(around + 0.25) * lowness},
                       .sun_height = sine_of_turns(up)};
    const cell_pixels smallest = ripple_cell_pixels(look, 0);
    while (lattice->plane->spacing == 2 && job.deep < list->sunken &&
           murky_texel(look, list->items[job.deep].given.depth) * smallest.width >= 2) {
        job.deep++;
    }
    find_murk(&job, look);
    run_on_workers(look, place_share, &job);
}

/* The cells count from the lattice's margin. The spline reaches one more each way, and a pixel may
 * take the samples beside it. */
static tile_bits tiles_showing(const water_look *look, ripple_box cells) {
    const double middle = LATTICE_MARGIN + look->columns / 2.0;
    const double left = cells.left - 1 - middle;
    const double right = cells.right + 1 - middle;
    const double far = 1 / ripple_cells_per_pixel(look, cells.top - LATTICE_MARGIN);
    const double near = 1 / ripple_cells_per_pixel(look, cells.bottom - LATTICE_MARGIN);
    const double pixels[2] = {look->width / 2.0 + left * (left < 0 ? near : far) - 3,
                              look->width / 2.0 + right * (right > 0 ? near : far) + 3};
    const int32_t last = (int32_t)clamp_real(pixels[1], 0, look->width + 1) / TILE_PIXELS;
    tile_bits tiles = 0;
    for (int32_t tile = (int32_t)clamp_real(pixels[0], 0, look->width - 1) / TILE_PIXELS;
         tile <= last; tile++) {
        tiles |= bit_of_tile(tile);
    }
    return tiles;
}

shadow_strip ripple_cast_shadows(const sprite_list *list, const pond_lattice *lattice,
                                 int32_t worker, int32_t y) {
    const water_look *const look = lattice->look;
    const int32_t top = (y + LATTICE_MARGIN) & -STRIP_ROWS;
    const ripple_box cells = {0, top, look->columns + 2 * LATTICE_MARGIN,
                              min_int(top + STRIP_ROWS, look->rows + 2 * LATTICE_MARGIN)};
    const row_set slopes = lattice_at(lattice, -LATTICE_MARGIN, top - LATTICE_MARGIN);
    const row_set covers = {row_in(list->shadows, (ptrdiff_t)worker * SHADOW_ROWS),
                            list->shadows.gap};
    memset(covers.first, 0, (size_t)covers.gap * sizeof(int16_t[SHADOW_ROWS]));
    shadow_strip made = {{covers.first + LATTICE_MARGIN, covers.gap}, .top = top - LATTICE_MARGIN};
    for (int32_t i = 0; i < list->count; i++) {
        const layer *const shadow = &list->items[i].shadow;
        sprite_strip strip;
        if (ripple_find_strip(&strip, shadow, cells)) {
            const shadow_kind kind = i < list->sunken ? SHADOW_OF_SUNKEN : SHADOW_OF_AFLOAT;
            const strip_cells on = {{row_in(covers, kind), SHADOWS * covers.gap},
                                    {{row_in(slopes, CHANNEL_SLOPE_X), CHANNELS * slopes.gap},
                                     {row_in(slopes, CHANNEL_SLOPE_Y), CHANNELS * slopes.gap}}};
            look->kernels->cast_shadow(&on, &strip, &shadow->paint);
            made.tiles |=
                tiles_showing(look, (ripple_box){strip.start, top, strip.end, cells.bottom});
        }
    }
    return made;
}

bool ripple_sink_sprites(const sprite_list *list, const water_look *look, const strip_shades *on,
                         ripple_box samples) {
    samples.top += FIRST_SAMPLE_ROW;
    samples.bottom += FIRST_SAMPLE_ROW;
    bool any = false;
    for (int32_t i = 0; i < list->sunken && list->items[i].body.paint.kind == SPRITE_DEEP; i++) {
        sprite_strip strip;
        if (ripple_find_strip(&strip, &list->items[i].body, samples)) {
            look->kernels->sink_sprite(on, &strip, &list->items[i].body.paint);
            any = true;
        }
    }
    return any;
}

void ripple_draw_sprites(const sprite_list *list, const water_look *look, const strip_pixels *on,
                         ripple_box pixels) {
    for (int32_t i = 0; i < list->count; i++) {
        sprite_strip strip;
        if (list->items[i].body.paint.kind != SPRITE_DEEP &&
            ripple_find_strip(&strip, &list->items[i].body, pixels)) {
            look->kernels->draw_sprite(on, &strip, &list->items[i].body.paint);
        }
    }
}
