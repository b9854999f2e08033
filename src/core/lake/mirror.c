/* Each stage works on the image in place. */
#include "core/lake/mirror.h"

/* A flood's own light, as B, G, R: shares of the mean light that falls on it. */
static const double BODY[3] = {0.15, 0.13, 0.05};
/* Water's own is 0.02. A picture's brightest light is clipped, so it needs more. */
static const double MIRRORED_HEAD_ON = 0.26;
/* Where the mirror runs out, it fades to the colour of the picture's top. */
static const double FADING_SHARE = 0.9; /* of the rows above the line */
static const double FADING_BLUR = 0.05; /* of the height */
static const double LEAST_BLUR = 0.1;   /* pixels; any less is none */
/* Shares of the height over which water comes to move freely. A reflection hangs below its land. */
static const double FREE_BELOW_LAND = 0.045;
static const double FREE_ABOVE_LAND = 0.008;

enum {
    MEAN_SAMPLES = 48,      /* along each side */
    REACHES_PER_HEIGHT = 12 /* a look-up may go this share of the height below the picture */
};

lake_mirror ripple_mirror_create(water_look *look) {
    arena *const memory = &look->memory;
    const size_t width = (size_t)look->width;
    return (lake_mirror){
        .bed = ripple_bed_create(look,
                                 max_int(sideways_reach(look), look->height / REACHES_PER_HEIGHT)),
        .freedom = allocate_rows(memory, look->height, padded_width(look)),
        .calm = ripple_calm_create(look),
        .image = ripple_allocate_in(memory, width * (size_t)look->height, PIXEL_BYTES),
        .kept = ripple_allocate_in(memory, (size_t)look->height, sizeof(int16_t)),
        .carried = ripple_allocate_in(memory, width, sizeof(int16_t[PIXEL_BYTES])),
        .shares = ripple_allocate_in(memory, width, 1),
        .land_tops = ripple_allocate_in(memory, width, sizeof(int32_t))};
}

static uint32_t *image_at(const lake_mirror *mirror, const water_look *look, int32_t x, int32_t y) {
    return mirror->image + pixel_index(look, x, y);
}

static int32_t step_over(double pixels) {
    return (int32_t)(INT16_MAX / fmax(pixels, 1));
}

static void limit_by_row(int16_t *restrict row, const int16_t *restrict other, int32_t step,
                         ripple_box box) {
    for (int32_t x = box.left; x < box.right; x++) {
        row[x] = (int16_t)min_int(row[x], other[x] + step);
    }
}

/* No look-up goes further sideways than its pixel is from the land in its row. Land outside the
 * columns that are read is too far off to matter. */
static void plan_freedom_row(int16_t *row, const uint8_t *wetness, int32_t step, ripple_box read,
                             ripple_box written) {
    for (int32_t x = written.left; x < written.right; x++) {
        row[x] = wetness[x] ? INT16_MAX : 0;
    }
    /* Each stretch of water slopes up from the land at its two ends. */
    for (int32_t x = read.left + 1; x < read.right; x++) {
        if ((wetness[x] == 0) == (wetness[x - 1] == 0)) {
            continue;
        }
        const int32_t way = wetness[x] ? 1 : -1;
        int32_t at = wetness[x] ? x : x - 1;
        for (int32_t share = 0;
             share < INT16_MAX && at >= read.left && at < read.right && wetness[at];
             share += step, at += way) {
            if (at >= written.left && at < written.right) {
                row[at] = (int16_t)min_int(row[at], share);
            }
        }
    }
}

/* Freedom grows evenly with the distance from land: along the row, then down, then up. Returns the
 * columns of `water` that depend on the land that has changed. */
static ripple_box plan_freedom(row_set freedom, const water_look *look, ripple_box water,
                               ripple_box changed) {
    const int32_t step = step_over(sideways_reach(look) + 1);
    const int32_t reach = INT16_MAX / step + 2;
    const ripple_box written = box_within(
        (ripple_box){changed.left - reach, 0, changed.right + reach, look->height}, water);
    const ripple_box read = box_within(box_grown(written, reach), water);
    for (int32_t y = water.top; y < water.bottom; y++) {
        plan_freedom_row(row_in(freedom, y), look->wetness + pixel_index(look, 0, y), step, read,
                         written);
        if (y > water.top) {
            limit_by_row(row_in(freedom, y), row_in(freedom, y - 1),
                         step_over(FREE_BELOW_LAND * look->height), written);
        }
    }
    for (int32_t y = water.bottom - 2; y >= water.top; y--) {
        limit_by_row(row_in(freedom, y), row_in(freedom, y + 1),
                     step_over(FREE_ABOVE_LAND * look->height), written);
    }
    return written;
}

/* Each pixel of land takes the colour of the nearest water above or below it. */
static void take_out_land(const lake_mirror *mirror, const water_look *look, ripple_box box) {
    int32_t *const land_tops = mirror->land_tops;
    for (int32_t x = box.left; x < box.right; x++) {
        land_tops[x] = box.top;
    }
    for (int32_t y = box.top; y < box.bottom; y++) {
        const uint8_t *const wetness = look->wetness + pixel_index(look, 0, y);
        uint32_t *const row = image_at(mirror, look, 0, y);
        const uint32_t *const above = image_at(mirror, look, 0, max_int(y - 1, box.top));
        for (int32_t x = box.left; x < box.right; x++) {
            if (!wetness[x]) {
                row[x] = above[x];
                continue;
            }
            for (int32_t up = land_tops[x] > box.top ? (land_tops[x] + y) / 2 : box.top; up < y;
                 up++) {
                *image_at(mirror, look, x, up) = row[x];
            }
            land_tops[x] = y + 1;
        }
    }
}

/* The share of light that is mirrored at the sine of a ray's angle, by Schlick's approximation. */
static double fresnel(double sine) {
    const double grazing = clamp_real(1 - sine, 0, 1);
    const double square = grazing * grazing;
    return MIRRORED_HEAD_ON + (1 - MIRRORED_HEAD_ON) * square * square * grazing;
}

/* What a flood mirrors, counted from the top of all that is known. */
static const uint32_t *standing_row(const water_look *look, int32_t row) {
    return row < look->rows_above ? look->above + pixel_index(look, 0, row)
                                  : look->picture + pixel_index(look, 0, row - look->rows_above);
}

static int32_t standing_rows(const water_look *look) {
    return max_int(waterline(look) + look->rows_above, 1);
}

/* Of the first rows that stand. Light goes by the square of a level. */
static void mean_light(const water_look *look, int32_t rows, double light[3]) {
    int64_t sums[3] = {0};
    for (int32_t i = 0; i < MEAN_SAMPLES * MEAN_SAMPLES; i++) {
        const uint8_t *const pixel =
            (const uint8_t *)(standing_row(look, i / MEAN_SAMPLES * rows / MEAN_SAMPLES) +
                              i % MEAN_SAMPLES * look->width / MEAN_SAMPLES);
        for (int32_t c = 0; c < 3; c++) {
            sums[c] += (int64_t)pixel[c] * pixel[c];
        }
    }
    for (int32_t c = 0; c < 3; c++) {
        light[c] = (double)sums[c] / (MEAN_SAMPLES * MEAN_SAMPLES);
    }
}

static double faded_share(const water_look *look, int32_t y) {
    const int32_t above = standing_rows(look);
    const double past = clamp_real((y - waterline(look) - above) / (FADING_SHARE * above), 0, 1);
    return floods(look) ? past * past * (3 - 2 * past) : 0;
}

static void flood(const lake_mirror *mirror, const water_look *look, ripple_box box) {
    const int32_t above = standing_rows(look);
    double falling[3];
    double overhead[3];
    mean_light(look, above, falling);
    mean_light(look, above / 4, overhead);
    for (int32_t y = box.top; y < box.bottom; y++) {
        const int32_t below = y - waterline(look);
        const double share = fresnel((below + 0.5) / focal_length(look));
        const double faded = faded_share(look, y);
        flood_light light = {(float)(share * (1 - faded)), {0}};
        for (int32_t c = 0; c < 3; c++) {
            light.added[c] =
                (float)(share * faded * overhead[c] + (1 - share) * BODY[c] * falling[c]);
        }
        const uint32_t *const standing = standing_row(look, mirrored(above - 1 - below, above));
        look->kernels->flood_row((uint8_t *)image_at(mirror, look, box.left, y),
                                 (const uint8_t *)(standing + box.left), &light,
                                 box.right - box.left);
    }
}

static void plan_blur(const lake_mirror *mirror, const water_look *look, int32_t top) {
    for (int32_t y = top; y < look->height; y++) {
        const lake_row row = ripple_lake_row(look, y);
        const double pixels = row.swing * row.joined * ripple_lake_roughness(look, &row) +
                              faded_share(look, y) * FADING_BLUR * look->height;
        /* The blur runs down and then up. The variance of both runs is 2 (1 - kept) / kept^2. */
        const double variance = pixels * pixels;
        mirror->kept[y] =
            (int16_t)(pixels < LEAST_BLUR ? INT16_MAX
                                          : INT16_MAX * (sqrt(1 + 2 * variance) - 1) / variance);
    }
}

/* Beside land the picture stays sharp, as it stays in place. So does water that is not calm. Land
 * keeps the water that it was given. */
static void sharpen(const lake_mirror *mirror, const water_look *look, ripple_box box, int32_t y) {
    const blended_rows calm = ripple_calm_row(&mirror->calm, y);
    if (!calm.above && (!look->has_land || floods(look))) {
        return;
    }
    uint8_t *restrict const shares = mirror->shares;
    memset(shares + box.left, UINT8_MAX, (size_t)(box.right - box.left));
    for (int32_t x = box.left; calm.above && x < box.right; x++) {
        const int32_t share =
            calm.above[x] + mul_q15((int16_t)(calm.below[x] - calm.above[x]), calm.down);
        shares[x] = (uint8_t)(max_int(share - HALF_SHARE, 0) / (HALF_SHARE >> 8));
    }
    if (look->has_land) {
        const int16_t *restrict const freedom = row_in(mirror->freedom, y);
        const uint8_t *restrict const wetness = look->wetness + pixel_index(look, 0, y);
        for (int32_t x = box.left; x < box.right; x++) {
            const uint8_t least = (uint8_t)min_int(shares[x], freedom[x] >> 7);
            shares[x] = wetness[x] ? least : UINT8_MAX;
        }
    }
    look->kernels->shore_row((uint8_t *)image_at(mirror, look, box.left, y),
                             look->picture + pixel_index(look, box.left, y), shares + box.left,
                             box.right - box.left);
}

static void blur_row(const lake_mirror *mirror, const water_look *look, ripple_box box, int32_t y,
                     int32_t kept) {
    look->kernels->blur_row((uint8_t *)image_at(mirror, look, box.left, y), mirror->carried,
                            (int16_t)kept, PIXEL_BYTES * (box.right - box.left));
}

/* The box reaches from the first row of water to the bottom. */
static void lay_image(const lake_mirror *mirror, const water_look *look, ripple_box box) {
    const bool has_land = look->has_land && !floods(look);
    if (floods(look)) {
        flood(mirror, look, box);
    }
    for (int32_t y = box.top; !floods(look) && y < box.bottom; y++) {
        memcpy(image_at(mirror, look, box.left, y), look->picture + pixel_index(look, box.left, y),
               (size_t)(box.right - box.left) * PIXEL_BYTES);
    }
    if (has_land) {
        take_out_land(mirror, look, box);
    }
    /* The blur starts from nothing, whatever columns it last ran over. */
    memset(mirror->carried, 0, (size_t)look->width * PIXEL_BYTES * sizeof *mirror->carried);
    for (int32_t y = box.top; y < box.bottom; y++) {
        blur_row(mirror, look, box, y, y == box.top ? INT16_MAX : mirror->kept[y]);
    }
    for (int32_t y = box.bottom - 1; y >= box.top; y--) {
        blur_row(mirror, look, box, y, mirror->kept[y]);
        sharpen(mirror, look, box, y);
    }
}

bool ripple_update_mirror(const lake_mirror *mirror, const water_look *look,
                          const lake_flow *flow) {
    const bool *const changed = look->changed_options;
    const ripple_box water = {0, clamp_int(waterline(look), 0, look->height), look->width,
                              look->height};
    ripple_box changed_land = look->changed_land;
    ripple_box stale = look->changed_picture;
    if (look->waves.are_new || changed[RIPPLE_WATER_HORIZON] || changed[RIPPLE_WATER_FLOOD] ||
        changed[RIPPLE_WATER_REFRACTION] || flow->has_toggled) {
        plan_blur(mirror, look, water.top);
        changed_land = stale = water;
    }
    if (flow->is_new || !box_is_empty(box_union(stale, changed_land))) {
        stale = box_union(stale, ripple_update_calm(&mirror->calm, look, &flow->current,
                                                    box_union(stale, changed_land)));
    }
    if (look->has_land && !box_is_empty(changed_land)) {
        changed_land = plan_freedom(mirror->freedom, look, water, changed_land);
    }
    /* A flood's image has no land, and its light comes from the whole picture. */
    if (!floods(look)) {
        stale = box_union(stale, changed_land);
    } else if (!box_is_empty(stale)) {
        stale = water;
    }
    const bool fills = look->has_land && has_flow(flow, look);
    stale = box_grown(stale, fills ? 2 * bed_reach(&mirror->bed) : 0);
    if (box_is_empty(stale) || box_is_empty(water)) {
        return false;
    }
    stale = box_within((ripple_box){stale.left, water.top, stale.right, water.bottom}, water);
    lay_image(mirror, look, stale);
    if (fills) {
        ripple_fill_land(&flow->fill, look, mirror->image, stale, bed_reach(&mirror->bed));
    }
    ripple_lay_bed(&mirror->bed, look, mirror->image, water.top, stale);
    return true;
}
