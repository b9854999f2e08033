/* The photo is surveyed on a small copy and divided into patches. These are guessed to be water or
 * land, and corrected by each stroke. Then the edge is found again, cell by cell and pixel by
 * pixel. */
#include "water.h"

#include "afloat.h"
#include "edge.h"
#include "guess.h"
#include "quick.h"
#include "spurs.h"
#include "stalks.h"
#include "strokes.h"
#include "swipes.h"

#include <stdlib.h>

typedef struct workings {
    survey cells;
    study photo;
    edge_fit fit;
    float wet[MOST_CELLS]; /* 1 for water and 0 for land */
} workings;

static float water_in_row(const float *wet, extent size, int32_t row) {
    float sum = 0;
    for (int32_t x = 0; x < size.width; x++) {
        sum += wet[row * size.width + x];
    }
    return sum / (float)size.width;
}

/* The means over the water's area. */
typedef struct water_surface {
    double foreshortening; /* 1 if seen from its shore, 0 from above, and negative in a fall */
    double contrast;
} water_surface;

static water_surface surface_of(const study *photo) {
    water_surface sums = {0};
    double area = 1;
    for (int32_t p = 0; p < photo->patches.count; p++) {
        const patch *own = &photo->patches.at[p];
        const double cells = photo->is_water[p] ? own->cells : 0;
        sums.foreshortening += cells * own->ripples / OPEN_RIPPLES;
        sums.contrast += cells * own->contrast;
        area += cells;
    }
    return (water_surface){sums.foreshortening / area, sums.contrast / area};
}

/* Upright streaks are stalks in a lake, a sea or a calm pond. In a fall or in rapids they are
 * water. */
static bool may_have_stalks(const study *photo, double horizon) {
    const water_surface seen = surface_of(photo);
    const bool is_calm = seen.contrast < 0.25 && (horizon >= 0 || seen.foreshortening > 0.4);
    return is_calm || (horizon >= 0 && is_beyond_shore(photo, 0));
}

/* The horizon is the waterline if the water starts there, or else the water's top if that is wide.
 * Failing both it is above the picture, and the farther the more steeply the water is seen. */
static double horizon_of(const study *photo, const float *wet) {
    const float speck = 0.02F; /* of the width, as is the next */
    const float wide = 0.35F;
    const double margin = 0.05; /* of the height */
    const float some_trust = 0.3F;
    const double falling = -0.3; /* foreshortenings, as is the next */
    const double lying = 0.1;
    const range above_picture = {-1, -0.2};
    const extent size = photo->patches.size;
    int32_t row = 0;
    while (row < size.height && water_in_row(wet, size, row) < speck) {
        row++;
    }
    const double top = (double)row / size.height;
    const double line = photo->line.height;
    const double foreshortening = surface_of(photo).foreshortening;
    const bool is_at_line = photo->trust > some_trust && fabs(top - line) < margin;
    if (foreshortening > falling && (is_at_line || (top > line && is_beyond_shore(photo, 0)))) {
        return line;
    }
    float widest = 0;
    for (; row <= row_of(&photo->patches, top + margin); row++) {
        widest = most(widest, water_in_row(wet, size, row));
    }
    if (top > margin / 2 && widest > wide && foreshortening > lying) {
        return top;
    }
    return mixed(above_picture.low, above_picture.high, clamped(foreshortening, 0, 1));
}

/* Raises a horizon, if need be, so that every swipe of water is under it, and rounds it up the
 * picture to a thousandth. */
static double above_swipes(double horizon, const swipe *swipes, size_t count, extent size) {
    double line = fmin(horizon, 0.99);
    for (size_t n = 0; n < count; n++) {
        int32_t cells[SURVEY_SIDE + 1];
        const int32_t length = swipes[n].is_water ? swipe_cells(swipes[n], size, cells) : 0;
        const int32_t row =
            length > 0 ? smaller(cells[0], cells[length - 1]) / size.width : size.height;
        line = fmin(line, (double)row / size.height);
    }
    return floor(line * 1000 + 0.001) / 1000;
}

static bool has_water(const mask *levels) {
    size_t left = mask_bytes(levels);
    while (left > 0 && levels->levels[left - 1] == 0) {
        left--;
    }
    return left > 0;
}

static bool find(workings *work, const ripple_image *picture, const swipe *swipes, size_t count,
                 photo_water *found, problem *why) {
    study *photo = &work->photo;
    survey_take(picture, &work->cells);
    patches_find(&work->cells, &photo->patches);
    photo->line = waterline_of(picture);
    guess_water(photo);
    strokes_apply(photo, swipes, count);
    if (!memchr(photo->is_water, 1, sizeof photo->is_water)) {
        return true;
    }

    const extent size = work->cells.size;
    for (int32_t i = 0; i < size.width * size.height; i++) {
        work->wet[i] = photo->is_water[photo->patches.of_cell[i]];
    }
    edge_settle(&work->cells, &work->fit, work->wet);
    const double horizon = above_swipes(horizon_of(photo, work->wet), swipes, count, size);
    spurs_find(&work->cells, photo, work->fit.products, work->wet);
    if (!mask_create(&found->levels, bitmap_size(picture), why)) {
        return false;
    }
    edge_draw(picture, &work->cells, work->wet, &work->fit, &found->levels);
    if (may_have_stalks(photo, horizon)) {
        stalks_spare(picture, photo, work->wet, work->fit.products, &found->levels);
    }
    afloat_free_images(&work->cells, swipes, count, work->fit.products, &found->levels);
    swipes_enforce(photo, swipes, count, &found->levels);
    const size_t dry_rows = (size_t)fmax(ceil(horizon * picture->height - 0.5), 0);
    memset(found->levels.levels, 0, dry_rows * (size_t)picture->width);
    if (has_water(&found->levels)) {
        found->waterline = horizon;
    } else {
        mask_free(&found->levels);
    }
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
