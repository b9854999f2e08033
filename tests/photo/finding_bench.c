/* How well water is found, against photos whose water is known: bench_finding FOLDER [even|odd].
 * The folder has wet/NNN.jpg, each with its mask NNN.png, and dry/NNN.jpg, numbered from 000. */
#include "bench/timing.h"
#include "common/numbers.h"
#include "photo/water.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "user.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SWIPES = 6,
    TOLERANCE = 3, /* pixels by which a true mask's outline may be off */
    CONTRAST = 16, /* levels of green over two rows, from which a movement shows */
    TIMED_RUNS = 7
};

/* Shares of the picture. */
static const double visible_detail = 0.003, large_area = 0.02;
static const double good_overlap = 0.8;

typedef struct tally {
    int32_t wet, detail_moves, area_moves, ordinary, need_no_swipe, dry, left_alone;
    double overlaps[SWIPES + 1];
} tally;

static problem why;

static void need(bool is_done) {
    if (!is_done) {
        fprintf(stderr, "bench_finding: %s\n", why.text);
        exit(1);
    }
}

/* Returns false if there is no such file. */
static bool load(const char *folder, const char *kind, int32_t number, const char *ending,
                 ripple_image *picture) {
    char path[PROBLEM_BYTES];
    snprintf(path, sizeof path, "%s/%s/%03d.%s", folder, kind, (int)number, ending);
    if (!picture_format_of(path)) {
        return false;
    }
    *picture = (ripple_image){0};
    need(picture_decode(&(resource){.path = path}, picture, &why));
    return true;
}

static bool is_water(const mask *levels, int32_t x, int32_t y) {
    const int32_t column = larger(0, smaller(x, levels->size.width - 1));
    const int32_t row = larger(0, smaller(y, levels->size.height - 1));
    return levels->levels && levels->levels[row * levels->size.width + column] > INT8_MAX;
}

/* Intersection over union. */
static double overlap_of(const mask *truth, const mask *found) {
    double both = 0;
    double either = 0;
    for (int32_t y = 0; y < truth->size.height; y++) {
        for (int32_t x = 0; x < truth->size.width; x++) {
            both += is_water(truth, x, y) && is_water(found, x, y);
            either += is_water(truth, x, y) || is_water(found, x, y);
        }
    }
    return either > 0 ? both / either : 1;
}

static bool is_inland(const mask *truth, int32_t x, int32_t y) {
    bool is_near = false;
    for (int32_t down = -TOLERANCE; down <= TOLERANCE; down += TOLERANCE) {
        for (int32_t across = -TOLERANCE; across <= TOLERANCE; across += TOLERANCE) {
            is_near |= is_water(truth, x + across, y + down);
        }
    }
    return !is_near;
}

/* An ordinary lake or sea has a far edge in the picture, and fills a fifth of it or more. */
static bool is_ordinary(const mask *truth) {
    double area = 0;
    for (int32_t y = 0; y < truth->size.height; y++) {
        for (int32_t x = 0; x < truth->size.width; x++) {
            area += is_water(truth, x, y);
        }
        if (area > 0.002 * (double)mask_bytes(truth) && y < truth->size.height / 10) {
            return false;
        }
    }
    return area >= 0.2 * (double)mask_bytes(truth);
}

static void judge_unmarked(const ripple_image *picture, const mask *truth, const mask *found,
                           tally *sums) {
    double area = 0;
    double detail = 0;
    for (int32_t y = 1; y + 1 < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            if (is_water(found, x, y) && is_inland(truth, x, y)) {
                area++;
                detail += abs(bitmap_at(picture, x, y + 1)[GREEN] -
                              bitmap_at(picture, x, y - 1)[GREEN]) >= CONTRAST;
            }
        }
    }
    const bool detail_moves = detail > visible_detail * (double)mask_bytes(truth);
    sums->detail_moves += detail_moves;
    sums->area_moves += area > large_area * (double)mask_bytes(truth);
    if (is_ordinary(truth)) {
        sums->ordinary++;
        sums->need_no_swipe += !detail_moves && overlap_of(truth, found) >= good_overlap;
    }
}

static void judge_wet(const ripple_image *picture, const mask *truth, tally *sums) {
    swipe swipes[SWIPES + 1];
    size_t count = 0;
    for (int32_t turn = 0; turn <= SWIPES; turn++) {
        photo_water found;
        need(water_find(picture, swipes, count, &found, &why));
        sums->overlaps[turn] += overlap_of(truth, &found.levels);
        if (turn == 0) {
            judge_unmarked(picture, truth, &found.levels, sums);
        }
        count += user_swipe(truth, &found.levels, &swipes[count]);
        mask_free(&found.levels);
    }
    sums->wet++;
}

static void report_half(const char *folder, int32_t first) {
    tally sums = {0};
    ripple_image picture;
    ripple_image drawn;
    for (int32_t i = first; load(folder, "wet", i, "png", &drawn); i += 2) {
        mask truth;
        problem_describe(&why, "mask %d has no photo of its size", (int)i);
        need(load(folder, "wet", i, "jpg", &picture) &&
             same_extent(bitmap_size(&picture), bitmap_size(&drawn)) &&
             mask_of_picture(&drawn, false, &truth, &why));
        judge_wet(&picture, &truth, &sums);
        mask_free(&truth);
        bitmap_free(&drawn);
        bitmap_free(&picture);
    }
    for (int32_t i = first; load(folder, "dry", i, "jpg", &picture); i += 2) {
        photo_water found;
        need(water_find(&picture, NULL, 0, &found, &why));
        sums.dry++;
        sums.left_alone += !found.levels.levels;
        mask_free(&found.levels);
        bitmap_free(&picture);
    }
    printf("%s photos\n  Mean intersection over union, after 0 to %d swipes:",
           first == 0 ? "Even (tuned on)" : "Odd (held out)", SWIPES);
    for (int32_t turn = 0; turn <= SWIPES; turn++) {
        printf(" %.3f", sums.overlaps[turn] / larger(sums.wet, 1));
    }
    printf("\n  Unmarked, land with visible detail moves on over %g%% of the picture: %d of %d\n",
           100 * visible_detail, sums.detail_moves, sums.wet);
    printf("  Unmarked, any land moves on over %g%% of it: %d of %d\n", 100 * large_area,
           sums.area_moves, sums.wet);
    printf("  Ordinary lakes and seas that need no swipe: %d of %d\n", sums.need_no_swipe,
           sums.ordinary);
    printf("  Dry photos left alone: %d of %d\n", sums.left_alone, sums.dry);
}

static void report_time(void) {
    const swipe swipes[] = {{{0.2, 0.7}, {0.8, 0.8}, true},
                            {{0.1, 0.2}, {0.9, 0.2}, false},
                            {{0.4, 0.9}, {0.6, 0.95}, false}};
    ripple_image lake = {0};
    ripple_image large = {0};
    need(picture_of_asset("beds/lake.jpg", &lake, &why) &&
         scale_to_cover(&lake, (extent){4000, 3000}, &large, &why));
    double seconds[TIMED_RUNS];
    for (int32_t run = 0; run < TIMED_RUNS; run++) {
        photo_water found;
        const double start = seconds_now();
        need(water_find(&large, swipes, LENGTH_OF(swipes), &found, &why));
        seconds[run] = seconds_now() - start;
        mask_free(&found.levels);
    }
    printf("Finding water in 12 megapixels with three swipes, on one thread: %.3f s\n",
           median(seconds, TIMED_RUNS));
    bitmap_free(&large);
    bitmap_free(&lake);
}

int main(int count, char **words) {
    report_time();
    ripple_image first;
    if (count < 2 || !load(words[1], "wet", 0, "jpg", &first)) {
        printf("Skipped the accuracy, because no folder of photos with masks was found\n");
        return 0;
    }
    bitmap_free(&first);
    for (int32_t half = 0; half < 2; half++) {
        if (count < 3 || strcmp(words[2], half == 0 ? "even" : "odd") == 0) {
            report_half(words[1], half);
        }
    }
    return 0;
}
