/* Each stage works on the image in place. */
#include "core/lake/mirror.h"

#include "core/lake/breeze.h"
#include "core/lake/freedom.h"
#include "core/memory.h"

/* A flood's own light, as B, G, R: shares of the mean light that falls on it. */
static const double BODY[3] = {0.15, 0.13, 0.05};
/* Water's own is 0.02. A picture's brightest light is clipped, so it needs more. */
static const double MIRRORED_HEAD_ON = 0.26;
/* Where the mirror runs out, it fades to the colour of the picture's top. */
static const double FADING_SHARE = 0.9; /* of the rows above the line */
static const double FADING_BLUR = 0.05; /* of the height */
static const double LEAST_BLUR = 0.1;   /* pixels; any less is none */

enum {
    MEAN_SAMPLES = 48 /* along each side */
};

bool ripple_mirror_create(mirror *made, const stored_picture *picture) {
    const size_t width = (size_t)picture->width;
    made->image = *picture;
    made->image.pixels = ripple_allocate(width * (size_t)picture->height, PIXEL_BYTES);
    made->above = (stored_picture){.kernels = picture->kernels, .width = picture->width};
    made->kept = ripple_allocate((size_t)picture->height, sizeof *made->kept);
    made->carried = ripple_allocate(width * PIXEL_BYTES, sizeof *made->carried);
    made->land_tops = ripple_allocate(width, sizeof *made->land_tops);
    return made->image.pixels && made->kept && made->carried && made->land_tops;
}

void ripple_mirror_destroy(mirror *still) {
    ripple_release(still->image.pixels);
    ripple_release(still->above.pixels);
    ripple_release(still->kept);
    ripple_release(still->carried);
    ripple_release(still->land_tops);
}

/* Each pixel of land takes the colour of the nearest water above or below it. */
static void take_out_land(const mirror *still, const look *shared, ripple_box box) {
    int32_t *const land_tops = still->land_tops;
    for (int32_t x = box.left; x < box.right; x++) {
        land_tops[x] = box.top;
    }
    for (int32_t y = box.top; y < box.bottom; y++) {
        const uint8_t *const wetness = wetness_row(&shared->land, &shared->picture, y);
        uint32_t *const row = picture_at(&still->image, 0, y);
        const uint32_t *const above = picture_at(&still->image, 0, max_int(y - 1, box.top));
        for (int32_t x = box.left; x < box.right; x++) {
            if (!wetness[x]) {
                row[x] = above[x];
                continue;
            }
            for (int32_t up = land_tops[x] > box.top ? (land_tops[x] + y) / 2 : box.top; up < y;
                 up++) {
                *picture_at(&still->image, x, up) = row[x];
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
static const uint32_t *standing_row(const mirror *still, const look *shared, int32_t row) {
    return row < still->above.height ? picture_at(&still->above, 0, row)
                                     : picture_at(&shared->picture, 0, row - still->above.height);
}

static int32_t standing_rows(const mirror *still, const lake_view *view) {
    return max_int(view->top + still->above.height, 1);
}

/* Of the first rows that stand. Light goes by the square of a level. */
static void mean_light(const mirror *still, const look *shared, int32_t rows, double light[3]) {
    int64_t sums[3] = {0};
    for (int32_t i = 0; i < MEAN_SAMPLES * MEAN_SAMPLES; i++) {
        const uint8_t *const pixel =
            (const uint8_t *)(standing_row(still, shared, i / MEAN_SAMPLES * rows / MEAN_SAMPLES) +
                              i % MEAN_SAMPLES * shared->picture.width / MEAN_SAMPLES);
        for (int32_t c = 0; c < 3; c++) {
            sums[c] += (int64_t)pixel[c] * pixel[c];
        }
    }
    for (int32_t c = 0; c < 3; c++) {
        light[c] = (double)sums[c] / (MEAN_SAMPLES * MEAN_SAMPLES);
    }
}

static double faded_share(const mirror *still, const lake_view *view, int32_t y) {
    const int32_t above = standing_rows(still, view);
    const double past = clamp_real((y - view->top - above) / (FADING_SHARE * above), 0, 1);
    return view->floods ? past * past * (3 - 2 * past) : 0;
}

static void flood(const mirror *still, const lake_view *view, ripple_box box) {
    const look *const shared = view->shared;
    const int32_t above = standing_rows(still, view);
    double falling[3];
    double overhead[3];
    mean_light(still, shared, above, falling);
    mean_light(still, shared, above / 4, overhead);
    for (int32_t y = box.top; y < box.bottom; y++) {
        const int32_t below = y - view->top;
        const double share = fresnel((below + 0.5) / focal_length(shared));
        const double faded = faded_share(still, view, y);
        flood_light light = {(float)(share * (1 - faded)), {0}};
        for (int32_t c = 0; c < 3; c++) {
            light.added[c] =
                (float)(share * faded * overhead[c] + (1 - share) * BODY[c] * falling[c]);
        }
        const uint32_t *const standing =
            standing_row(still, shared, mirrored(above - 1 - below, above));
        still->image.kernels->flood_row((uint8_t *)picture_at(&still->image, box.left, y),
                                        (const uint8_t *)(standing + box.left), &light,
                                        box.right - box.left);
    }
}

void ripple_plan_blur(const mirror *still, const lake_view *view, const cell_waves *waves) {
    for (int32_t y = first_water_row(view); y < still->image.height; y++) {
        const lake_row row = ripple_lake_row(view, y);
        const double pixels =
            row.swing * row.joined * ripple_lake_roughness(waves, view->shared, &row) +
            faded_share(still, view, y) * FADING_BLUR * still->image.height;
        /* The blur runs down and then up. The variance of both runs is 2 (1 - kept) / kept^2. */
        const double variance = pixels * pixels;
        still->kept[y] =
            (int16_t)(pixels < LEAST_BLUR ? INT16_MAX
                                          : INT16_MAX * (sqrt(1 + 2 * variance) - 1) / variance);
    }
}

/* Beside land the picture stays sharp, as it stays in place. */
static void sharpen_by_land(const mirror *still, const look *shared, const int16_t *freedom,
                            ripple_box box, int32_t y) {
    const uint8_t *const wetness = wetness_row(&shared->land, &shared->picture, y);
    const uint8_t *const sharp = (const uint8_t *)picture_at(&shared->picture, 0, y);
    uint8_t *const out = (uint8_t *)picture_at(&still->image, 0, y);
    for (int32_t x = box.left; x < box.right; x++) {
        for (int32_t i = 4 * x; wetness[x] && freedom[x] < INT16_MAX && i < 4 * x + 3; i++) {
            out[i] = (uint8_t)(sharp[i] + mul_q15(out[i] - sharp[i], freedom[x]));
        }
    }
}

static void blur_row(const mirror *still, ripple_box box, int32_t y, int32_t kept) {
    still->image.kernels->blur_row((uint8_t *)picture_at(&still->image, box.left, y),
                                   still->carried, (int16_t)kept,
                                   PIXEL_BYTES * (box.right - box.left));
}

void ripple_lay_mirror(const mirror *still, const lake_view *view, int16_t *freedom,
                       ripple_box columns) {
    const look *const shared = view->shared;
    const ripple_box box = {columns.left, first_water_row(view), columns.right,
                            still->image.height};
    const bool has_land = shared->land.wetness && !view->floods;
    if (view->floods) {
        flood(still, view, box);
    }
    for (int32_t y = box.top; !view->floods && y < box.bottom; y++) {
        memcpy(picture_at(&still->image, box.left, y), picture_at(&shared->picture, box.left, y),
               (size_t)(box.right - box.left) * PIXEL_BYTES);
    }
    if (has_land) {
        take_out_land(still, shared, box);
    }
    /* The blur starts from nothing, whatever columns it last ran over. */
    memset(still->carried, 0, (size_t)still->image.width * PIXEL_BYTES * sizeof *still->carried);
    for (int32_t y = box.top; y < box.bottom; y++) {
        blur_row(still, box, y, y == box.top ? INT16_MAX : still->kept[y]);
    }
    for (int32_t y = box.bottom - 1; y >= box.top; y--) {
        blur_row(still, box, y, still->kept[y]);
        if (has_land) {
            sharpen_by_land(still, shared, freedom_row(freedom, shared, y), box, y);
        }
    }
}
