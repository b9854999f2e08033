/* The photo is surveyed on a small copy and divided into patches. These are guessed to be water or
 * land, and corrected by each stroke. Then the edge is found again, cell by cell and pixel by
 * pixel. */
#include "water.h"

#include "edge.h"
#include "guess.h"
#include "quick.h"
#include "stalks.h"
#include "strokes.h"

#include <stdlib.h>

typedef struct workings {
    survey cells;
    study photo;
    edge_fit fit;
    float wet[MOST_CELLS]; /* 1 for water and 0 for land */
} workings;

/* Gives the cells under each swipe its kind, whatever their patches are. */
static void keep_swipes(const swipe *swipes, size_t count, extent size, float *wet) {
    for (const swipe *line = swipes; line < swipes + count; line++) {
        int32_t cells[SURVEY_SIDE + 1];
        for (int32_t i = swipe_cells(*line, size, cells) - 1; i >= 0; i--) {
            wet[cells[i]] = line->is_water;
        }
    }
}

static float water_in_row(const float *wet, extent size, int32_t row) {
    float sum = 0;
    for (int32_t x = 0; x < size.width; x++) {
        sum += wet[row * size.width + x];
    }
    return sum / (float)size.width;
}

/* From 0 to 1: how far the water's grain is flattened, as it is when seen from low down. */
static double foreshortening_of(const study *photo) {
    const double grazing = 0.25; /* the ripples of water seen from its shore */
    double sum = 0;
    double area = 1;
    for (int32_t p = 0; p < photo->patches.count; p++) {
        const patch *own = &photo->patches.at[p];
        sum += photo->is_water[p] ? own->cells * own->ripples : 0;
        area += photo->is_water[p] ? own->cells : 0;
    }
    return clamped(sum / area / grazing, 0, 1);
}

/* The water's top is its horizon if the waterline is there, or if the water is wide just under it.
 * Otherwise the horizon is above the picture, and the farther the more steeply the water is seen.
 */
static double horizon_of(const study *photo, const float *wet, int32_t top_row) {
    const extent size = photo->patches.size;
    const double top = (double)top_row / size.height;
    const double foreshortening = foreshortening_of(photo);
    float widest = 0;
    for (int32_t row = top_row; row <= row_of(&photo->patches, top + 0.06); row++) {
        widest = most(widest, water_in_row(wet, size, row));
    }
    const bool is_at_line = photo->trust > 0.3F && fabs(top - photo->line.height) < 0.04;
    const bool is_wide = top > 0.02 && widest > 0.35F && foreshortening > 0.1;
    if (is_at_line || is_wide) {
        return fmin(floor(top * 1000) / 1000, 0.99);
    }
    return rounded(100 * mixed(-1, -0.2, foreshortening)) / 100.0;
}

static bool find(workings *work, const ripple_image *picture, const swipe *swipes, size_t count,
                 photo_water *found, problem *why) {
    study *photo = &work->photo;
    survey_take(picture, &work->cells);
    patches_find(&work->cells, &photo->patches);
    photo->line = waterline_of(picture);
    guess_water(photo);
    strokes_apply(photo, swipes, count);

    const extent size = work->cells.size;
    for (int32_t i = 0; i < size.width * size.height; i++) {
        work->wet[i] = photo->is_water[photo->patches.of_cell[i]];
    }
    edge_settle(&work->cells, &work->fit, work->wet);
    stalks_spare(&work->cells, photo, work->fit.products, work->wet);
    keep_swipes(swipes, count, size, work->wet);
    int32_t top_row = 0;
    while (top_row < size.height && water_in_row(work->wet, size, top_row) == 0) {
        top_row++;
    }
    if (top_row == size.height) {
        return true;
    }
    if (!mask_create(&found->levels, bitmap_size(picture), why)) {
        return false;
    }
    edge_draw(picture, &work->cells, work->wet, &work->fit, &found->levels);
    found->waterline = horizon_of(photo, work->wet, top_row);
    const size_t dry_rows = (size_t)fmax(found->waterline * picture->height, 0);
    memset(found->levels.levels, 0, dry_rows * (size_t)picture->width);
    return true;
}

bool water_find(const ripple_image *picture, const swipe *swipes, size_t count, photo_water *found,
                problem *why) {
    *found = (photo_water){.waterline = -1};
    workings *work = calloc(1, sizeof *work);
    if (!work) {
        return FAIL_NO_MEMORY(why);
    }
    const bool is_done = find(work, picture, swipes, count, found, why);
    free(work);
    return is_done;
}
