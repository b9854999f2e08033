/* Flowing water: where it goes, what it keeps of the picture, and what it leaves alone. */
#include "breezes.h"
#include "currents.h"
#include "fields.h"
#include "support/hash.h"
#include "support/simd.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 432,
    FRAMES = 23 /* that sample a cycle; no number of beats divides it */
};

static const ripple_box MIDDLE = {40, 40, SIDE - 40, SIDE - 40};

static void set_current(const windy_pond *lake, const test_current *current) {
    const ripple_current grid = grid_of(current);
    assert_int_equal(ripple_water_set_current(lake->water, &grid), RIPPLE_OK);
}

static uint64_t flow_to(const windy_pond *lake, double cycles) {
    assert_int_equal(ripple_water_set_flow_time(lake->water, cycles), RIPPLE_OK);
    return hash_as_set(lake);
}

static windy_pond lake_of(ripple_image picture, float horizon) {
    const windy_pond lake = new_lake(still_field(300, 210, RIPPLE_SIMD_AUTO), picture);
    set_lake(lake.water, horizon, false);
    return lake;
}

static int32_t level_at(const ripple_image *image, int32_t x, int32_t y) {
    return pixel_at(image, x, y)[1];
}

/* Grey noise, averaged over 2 by 2 pixels: as fine as a sharp photo's foam. */
static ripple_image new_foam(uint64_t seed) {
    const ripple_image foam = new_noise(SIDE, SIDE, 0, &(random_source){seed});
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        int32_t sum = 0;
        for (int32_t j = 0; j < 4; j++) {
            sum += level_at(&foam, (i % SIDE + j % 2) % SIDE, (i / SIDE + j / 2) % SIDE);
        }
        memset(pixel_at(&foam, i % SIDE, i / SIDE), sum / 4, 4);
    }
    return foam;
}

/* The root of the summed squares of the differences between each pixel's neighbours. */
static double detail_in(const ripple_image *image, ripple_box box) {
    double sum = 0;
    for (int32_t y = box.top; y < box.bottom; y++) {
        for (int32_t x = box.left; x < box.right; x++) {
            sum += pow(level_at(image, x + 1, y) - level_at(image, x - 1, y), 2) +
                   pow(level_at(image, x, y + 1) - level_at(image, x, y - 1), 2);
        }
    }
    return sqrt(sum);
}

/* The whole pixels by which the picture has moved around a point. Returns false where two copies
 * are mixed, so that none matches well. */
static bool find_shift(const windy_pond *lake, int32_t x, int32_t y, int32_t shift[2]) {
    const int32_t reach = 16;
    int32_t least = INT32_MAX;
    for (int32_t down = -reach; down <= reach; down++) {
        for (int32_t right = -reach; right <= reach; right++) {
            int32_t sum = 0;
            for (int32_t i = 0; i < 49; i++) {
                const int32_t at[2] = {x + i % 7 - 3, y + i / 7 - 3};
                sum += abs(level_at(&lake->frame, at[0], at[1]) -
                           level_at(&lake->picture, at[0] - right, at[1] - down));
            }
            if (sum < least) {
                least = sum;
                shift[0] = right;
                shift[1] = down;
            }
        }
    }
    return least < 49 * 14;
}

static void water_moves_at_the_currents_speed(void **state) {
    (void)state;
    static const double VELOCITIES[][2] = {{0.02, 0}, {-0.06, 0.04}, {0, -0.15}};
    for (size_t i = 0; i < COUNT_OF(VELOCITIES); i++) {
        const windy_pond lake = lake_of(new_foam(i), -1);
        const test_current current = current_of(VELOCITIES[i][0], VELOCITIES[i][1], 0);
        set_current(&lake, &current);
        const double seconds = 5 / (hypot(VELOCITIES[i][0], VELOCITIES[i][1]) * SIDE);
        double moved[2] = {0};
        int32_t followed = 0;
        int32_t shifts[2][64][2];
        bool is_clear[2][64];
        for (int32_t frame = 0; frame < 2; frame++) {
            flow_to(&lake, 0.3 + frame * seconds / RIPPLE_FLOW_SECONDS);
            for (int32_t j = 0; j < 64; j++) {
                is_clear[frame][j] =
                    find_shift(&lake, 60 + j % 8 * 44, 60 + j / 8 * 44, shifts[frame][j]);
            }
        }
        for (int32_t j = 0; j < 64; j++) {
            const int32_t right = shifts[1][j][0] - shifts[0][j][0];
            const int32_t down = shifts[1][j][1] - shifts[0][j][1];
            if (is_clear[0][j] && is_clear[1][j] && hypot(right, down) < 8) { /* the same copy */
                followed++;
                moved[0] += right;
                moved[1] += down;
            }
        }
        assert_true(followed > 10);
        assert_near(moved[0] / followed, VELOCITIES[i][0] * SIDE * seconds, 0.5);
        assert_near(moved[1] / followed, VELOCITIES[i][1] * SIDE * seconds, 0.5);
        destroy_pond(&lake);
    }
}

/* Circles about an eddy's middle look the same however far they turn. Along tangents they would
 * grow by pixels. */
static void paths_follow_the_currents_curve(void **state) {
    (void)state;
    const ripple_image circles = new_grey(SIDE, SIDE, 0);
    const double levels_a_pixel = 4;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const int32_t y = i / SIDE;
        const double radius = hypot(i % SIDE + 0.5 - SIDE / 2.0, y + 0.5 - SIDE / 2.0);
        memset(pixel_at(&circles, i % SIDE, y), (int32_t)fmin(radius * levels_a_pixel, 255), 4);
    }
    const windy_pond lake = lake_of(circles, -1);
    test_current eddy = current_of(0, 0, 3);
    for (int32_t i = 0; i < NODES * NODES; i++) {
        if (abs(i % NODES - NODES / 2) > 6 || abs(i / NODES - NODES / 2) > 6) {
            memset(eddy.at[i / NODES][i % NODES], 0, sizeof(float[2]));
        }
    }
    set_current(&lake, &eddy);
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        flow_to(&lake, (double)frame / FRAMES);
        double grown = 0;
        for (int32_t i = 0; i < 60; i++) {
            const int32_t x = SIDE / 2 + (int32_t)(45 * cos(i));
            const int32_t y = SIDE / 2 + (int32_t)(45 * sin(i));
            grown +=
                abs(level_at(&lake.frame, x, y) - level_at(&circles, x, y)) / levels_a_pixel / 60;
        }
        assert_near(grown, 0, 0.3);
    }
    destroy_pond(&lake);
}

static void every_frame_keeps_its_detail_and_brightness_in_a_breeze(void **state) {
    (void)state;
    static const double VELOCITIES[][2] = {{0.02, 0.01}, {-0.06, 0.06}, {0.01, 0.3}};
    for (size_t i = 0; i < COUNT_OF(VELOCITIES); i++) {
        const windy_pond lake = lake_of(new_foam(i), i == 1 ? 0.05F : -0.5F);
        const test_current current = current_of(VELOCITIES[i][0], VELOCITIES[i][1], 0);
        set_current(&lake, &current);
        double least = INFINITY;
        double most = 0;
        for (int32_t frame = 0; frame < FRAMES; frame++) {
            assert_int_equal(ripple_water_set_flow_time(lake.water, (double)frame / FRAMES),
                             RIPPLE_OK);
            draw_at(&lake, frame);
            const double kept = detail_in(&lake.frame, MIDDLE) / detail_in(&lake.picture, MIDDLE);
            least = fmin(least, kept);
            most = fmax(most, kept);
            double brighter = 0;
            for (int32_t j = 0; j < SIDE * SIDE; j++) {
                brighter += level_at(&lake.frame, j % SIDE, j / SIDE) -
                            level_at(&lake.picture, j % SIDE, j / SIDE);
            }
            assert_near(brighter / (SIDE * SIDE), 0, 2);
        }
        assert_near(least, 1, 0.15);
        assert_near(most, least, 0.05);
        destroy_pond(&lake);
    }
}

typedef struct test_line {
    double width, slant; /* pixels, and pixels to the right for each one down */
    int32_t contrast;    /* levels above the water's */
    double speed;
    double turn; /* radians, of the current far to the right: its mean way is then not the line's */
} test_line;

enum {
    WATER_LEVEL = 110
};

/* The strongest sight of the line in a row, and the strongest apart from it, as shares of it. */
static void find_line(const ripple_image *frame, int32_t y, const test_line *line,
                      double found[2]) {
    int32_t peak = -SIDE;
    for (int32_t i = 0; i < 2; i++) {
        const int32_t first = peak;
        found[i] = 0;
        for (int32_t x = 0; x < SIDE; x++) {
            const double share = (level_at(frame, x, y) - WATER_LEVEL) / (double)line->contrast;
            if (share > found[i] && abs(x - first) > 2 * line->width + 2) {
                found[i] = share;
                peak = x;
            }
        }
    }
}

static void a_line_of_foam_is_never_doubled_and_seldom_lost(void **state) {
    (void)state;
    static const test_line LINES[] = {{3, 0, 130, 0.07, 0},     {1.5, 0, 130, 0.02, 0},
                                      {7, 0, 100, 0.055, 0},    {3, 0.4, 50, 0.15, 0},
                                      {3, -0.2, -70, 0.055, 0}, {3, 0, 100, 0.055, 2}};
    for (const test_line *line = LINES; line < LINES + COUNT_OF(LINES); line++) {
        const ripple_image picture = new_grey(SIDE, SIDE, 0);
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            const int32_t y = i / SIDE;
            const double off = fabs(i % SIDE - SIDE / 4.0 - line->slant * (y - SIDE / 2.0));
            const double cover = fmin(fmax(line->width / 2 + 0.5 - off, 0), 1);
            memset(pixel_at(&picture, i % SIDE, y), WATER_LEVEL + (int32_t)(line->contrast * cover),
                   4);
        }
        const windy_pond lake = lake_of(picture, -1);
        test_current current;
        for (int32_t i = 0; i < NODES * NODES; i++) {
            const double turn = line->turn * fmin(fmax(i % NODES - 18, 0) / 8, 1);
            current.at[i / NODES][i % NODES][0] = (float)(line->speed * cos(turn));
            current.at[i / NODES][i % NODES][1] = (float)(line->speed * sin(turn));
        }
        set_current(&lake, &current);
        const int32_t frames = 7;
        int32_t lost = 0;
        for (int32_t frame = 0; frame < frames; frame++) {
            flow_to(&lake, (double)frame / frames);
            for (int32_t y = MIDDLE.top; y < MIDDLE.bottom; y++) {
                double found[2];
                find_line(&lake.frame, y, line, found);
                assert_near(found[1], 0, 0.25); /* a cross-fade reaches a half */
                lost += found[0] < 0.3;
            }
        }
        assert_near((double)lost / (frames * (MIDDLE.bottom - MIDDLE.top)), 0, 0.05);
        destroy_pond(&lake);
    }
}

/* Water has no red. There are banks from top to bottom and from side to side, rocks and reeds. */
static void add_land(const windy_pond *lake, int32_t line, random_source *random) {
    static uint8_t mask[SIDE][SIDE];
    memset(mask, UINT8_MAX, sizeof mask);
    for (int32_t block = 0; block < 24; block++) {
        const int32_t width = block == 0 ? SIDE : random_int(random, 1, block % 2 ? 110 : 2);
        const int32_t height = block == 1 ? SIDE : random_int(random, 1, 110);
        const int32_t left = random_int(random, 0, SIDE - width);
        const int32_t top = random_int(random, 0, SIDE - height);
        for (int32_t y = top; y < top + height; y++) {
            memset(&mask[y][left], 0, (size_t)width);
        }
    }
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        pixel_at(&lake->picture, i % SIDE, i / SIDE)[2] =
            mask[i / SIDE][i % SIDE] && i / SIDE >= line ? 0 : 255;
    }
    assert_int_equal(ripple_water_set_picture(lake->water, &lake->picture), RIPPLE_OK);
    assert_int_equal(ripple_water_set_shore(lake->water, (uint8_t *)mask, SIDE), RIPPLE_OK);
}

static void land_is_exact_and_leaves_no_ghost_even_in_a_current_that_runs_through_it(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        random_source random = {seed};
        const int32_t line = seed % 2 ? SIDE / 4 : -SIDE;
        const windy_pond lake = lake_of(new_foam(seed), (float)line / SIDE);
        add_land(&lake, line, &random);
        const test_current current =
            seed < 4 ? current_of(seed < 2 ? 0.3 : -0.05, 0.2, 0.5) : wild_current(5, &random);
        set_current(&lake, &current);
        for (int32_t frame = 0; frame < 4; frame++) {
            assert_int_equal(ripple_water_set_flow_time(lake.water, frame * 0.23), RIPPLE_OK);
            draw_at(&lake, frame);
            int32_t stirred = 0;
            for (int32_t i = 0; i < SIDE * SIDE; i++) {
                const uint8_t *const own = pixel_at(&lake.picture, i % SIDE, i / SIDE);
                const uint8_t *const drawn = pixel_at(&lake.frame, i % SIDE, i / SIDE);
                assert_true(own[2] ? memcmp(own, drawn, 3) == 0 : drawn[2] == 0);
                stirred += own[1] != drawn[1];
            }
            assert_true(stirred > SIDE * SIDE / 8);
        }
        destroy_pond(&lake);
    }
}

static void water_from_behind_a_rock_has_detail_of_its_own(void **state) {
    (void)state;
    static uint8_t mask[SIDE][SIDE];
    const windy_pond lake = lake_of(new_foam(1), -1);
    memset(mask, UINT8_MAX, sizeof mask);
    for (int32_t y = 0; y < SIDE; y++) {
        memset(mask[y], 0, y < 100 ? SIDE : 100);
    }
    assert_int_equal(ripple_water_set_shore(lake.water, (uint8_t *)mask, SIDE), RIPPLE_OK);
    const test_current current = current_of(0.2, 0.2, 0);
    set_current(&lake, &current);
    const ripple_box lees[] = {{105, 105, 115, SIDE - 1}, {105, 105, SIDE - 1, 115}};
    for (size_t i = 0; i < COUNT_OF(lees); i++) {
        double kept = 0;
        for (int32_t frame = 0; frame < FRAMES; frame++) {
            flow_to(&lake, (double)frame / FRAMES);
            kept += detail_in(&lake.frame, lees[i]) / detail_in(&lake.picture, lees[i]) / FRAMES;
        }
        assert_near(kept, 1, 0.17);
    }
    destroy_pond(&lake);
}

static void the_flow_dies_away_without_a_seam(void **state) {
    (void)state;
    const windy_pond lake = lake_of(new_foam(2), -1);
    test_current current = current_of(0, 0, 0);
    set_current(&lake, &current);
    const uint64_t with_zeros = hash_at(&lake, 1);
    assert_int_equal(ripple_water_set_current(lake.water, NULL), RIPPLE_OK);
    assert_int_equal(hash_at(&lake, 1), with_zeros);
    assert_int_equal(ripple_water_set_swell(lake.water, NULL, 1, 0), RIPPLE_OK);
    for (int32_t i = 0; i < NODES * NODES; i++) {
        current.at[i / NODES][i % NODES][1] =
            (float)(0.025 * pow(fmax(1 - i % NODES / 20.0, 0), 2));
    }
    set_current(&lake, &current);
    flow_to(&lake, 0.4);
    double last = NAN;
    for (int32_t x = 0; x < SIDE; x++) {
        double change = 0;
        for (int32_t y = 0; y < SIDE; y++) {
            change +=
                abs(level_at(&lake.frame, x, y) - level_at(&lake.picture, x, y)) / (double)SIDE;
        }
        assert_true(x < SIDE / 2 ? x > SIDE / 4 || change > 10 : change == 0);
        assert_true(x < SIDE * 2 / 5 || fabs(change - last) < 2);
        last = change;
    }
    destroy_pond(&lake);
}

static void it_loops_with_no_step_larger_than_the_others(void **state) {
    (void)state;
    const windy_pond lake = lake_of(new_foam(3), -1);
    const ripple_image last = new_grey(SIDE, SIDE, 0);
    const test_current current = current_of(0.03, 0.04, 0.1);
    set_current(&lake, &current);
    const uint64_t first = flow_to(&lake, 0.375);
    assert_int_equal(flow_to(&lake, 1000.375), first);
    assert_int_equal(flow_to(&lake, -0.625), first);
    assert_int_not_equal(flow_to(&lake, 0.38), first);
    double steps[8];
    for (int32_t frame = -1; frame < 8; frame++) {
        flow_to(&lake, 1 + (frame - 3.5) / 120);
        double step = 0;
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            step += abs(level_at(&lake.frame, i % SIDE, i / SIDE) -
                        level_at(&last, i % SIDE, i / SIDE));
        }
        memcpy(last.pixels, lake.frame.pixels, (size_t)SIDE * SIDE * 4);
        if (frame >= 0) {
            steps[frame] = step;
            assert_near(step / steps[0], 1, 0.05);
        }
    }
    free(last.pixels);
    destroy_pond(&lake);
}

/* How much of the picture a breeze leaves in its place: their correlation. */
static double kept_in_a_breeze(bool is_mirrored) {
    const ripple_image picture = new_foam(4);
    for (int32_t y = 0; y < SIDE / 2; y++) {
        memcpy(pixel_at(&picture, 0, y), pixel_at(&picture, 0, SIDE - 1 - y), (size_t)SIDE * 4);
        if (!is_mirrored) {
            memset(pixel_at(&picture, 0, y), 200, (size_t)SIDE * 4);
        }
    }
    const windy_pond lake = lake_of(picture, 0.5F);
    draw_at(&lake, 1);
    double sums[3] = {0};
    for (int32_t i = SIDE * (SIDE / 2 + 20); i < SIDE * (SIDE / 2 + 100); i++) {
        const double own = level_at(&picture, i % SIDE, i / SIDE) - 127;
        const double drawn = level_at(&lake.frame, i % SIDE, i / SIDE) - 127;
        sums[0] += own * own;
        sums[1] += drawn * drawn;
        sums[2] += own * drawn;
    }
    destroy_pond(&lake);
    return sums[2] / sqrt(sums[0] * sums[1]);
}

static void surf_under_a_plain_sky_stays_sharp_while_a_reflection_sways(void **state) {
    (void)state;
    assert_true(kept_in_a_breeze(false) > 0.9);
    assert_true(kept_in_a_breeze(true) < 0.4);
}

static void run_backward(void *host, int32_t workers, ripple_task *task, void *frame) {
    (void)host;
    while (workers-- > 0) {
        task(frame, workers);
    }
}

static void any_lake_has_its_pinned_hash_with_any_workers(void **state) {
    const ripple_simd simd = set_or_skip(state);
    uint64_t hash = HASH_START;
    for (uint64_t seed = 0; seed < 50; seed++) {
        random_source random = {seed};
        const int32_t width = random_int(&random, 1, seed % 5 ? 300 : 5);
        const int32_t height = random_int(&random, 1, seed % 7 ? 130 : 5);
        const windy_pond lake =
            new_lake(still_field(90, 60, simd), new_noise(width, height, 0, &random));
        rain_on(lake.field, 9, &random);
        set_lake(lake.water, (float)random_real(&random, -0.5, 1.1), false);
        set_strengths(lake.water, (float)(seed % 3), 0.2F, 2);
        if (seed % 2) {
            uint8_t mask[300 * 130];
            for (int32_t i = 0; i < width * height; i++) {
                mask[i] = (i % width / 70 + i / width / 30) % 3 ? UINT8_MAX : 0;
            }
            assert_int_equal(ripple_water_set_shore(lake.water, mask, width), RIPPLE_OK);
        }
        const test_current current = wild_current((double[]){0.05, 0.3, 1e30}[seed % 3], &random);
        set_current(&lake, &current);
        assert_int_equal(ripple_water_set_flow_time(lake.water, random_real(&random, -9, 9)),
                         RIPPLE_OK);
        const uint64_t alone = hash_at(&lake, 1);
        assert_int_equal(ripple_water_set_workers(lake.water, 11, run_backward, NULL), RIPPLE_OK);
        assert_int_equal(hash_at(&lake, 1), alone);
        hash = hash * 31 + alone;
        destroy_pond(&lake);
    }
    assert_int_equal(hash, UINT64_C(0xBFC8F1EBDC417DF6));
}

/* Here the last bit of the heading shows, so a compiler that drops a rounding changes the hash. */
static void an_even_current_has_its_pinned_hash(void **state) {
    (void)state;
    const windy_pond lake = new_lake(still_field(90, 60, RIPPLE_SIMD_AUTO),
                                     new_noise(1280, 720, 0, &(random_source){1}));
    const ripple_current even = {(const float[]){-0.03F, 0.08F}, 1, 1};
    assert_int_equal(ripple_water_set_current(lake.water, &even), RIPPLE_OK);
    assert_int_equal(hash_at(&lake, 1), UINT64_C(0x962E8A1496FF4320));
    destroy_pond(&lake);
}

static void a_flood_ignores_a_current_and_bad_ones_change_nothing(void **state) {
    (void)state;
    const windy_pond pond = new_grey_pond(8, 8, 2);
    const windy_pond lake = lake_of(new_foam(5), 0.5F);
    const float nodes[4] = {0.1F, 0.1F, 0, NAN};
    const ripple_current good = {nodes, 1, 1};
    assert_int_equal(ripple_water_set_current(pond.water, &good), RIPPLE_BAD_ARGUMENT);
    assert_int_equal(ripple_water_set_flow_time(pond.water, 0), RIPPLE_BAD_ARGUMENT);
    set_lake(lake.water, 0.5F, true);
    const uint64_t flood = hash_at(&lake, 1);
    assert_int_equal(ripple_water_set_current(lake.water, &good), RIPPLE_OK);
    assert_int_equal(flow_to(&lake, 0.1), flood);
    set_lake(lake.water, 0.5F, false);
    const uint64_t flowing = flow_to(&lake, 0.2);
    assert_int_not_equal(flow_to(&lake, 0.1), flowing);
    flow_to(&lake, 0.2);
    const ripple_current bad[] = {
        {NULL, 1, 1}, {nodes, 0, 1}, {nodes, 1, RIPPLE_MAX_SIDE + 1}, {nodes, 2, 1}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(ripple_water_set_current(lake.water, &bad[i]), RIPPLE_BAD_ARGUMENT);
    }
    assert_int_equal(ripple_water_set_flow_time(lake.water, INFINITY), RIPPLE_BAD_ARGUMENT);
    assert_int_equal(hash_as_set(&lake), flowing);
    destroy_pond(&pond);
    destroy_pond(&lake);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_moves_at_the_currents_speed),
        cmocka_unit_test(paths_follow_the_currents_curve),
        cmocka_unit_test(every_frame_keeps_its_detail_and_brightness_in_a_breeze),
        cmocka_unit_test(a_line_of_foam_is_never_doubled_and_seldom_lost),
        cmocka_unit_test(land_is_exact_and_leaves_no_ghost_even_in_a_current_that_runs_through_it),
        cmocka_unit_test(water_from_behind_a_rock_has_detail_of_its_own),
        cmocka_unit_test(the_flow_dies_away_without_a_seam),
        cmocka_unit_test(it_loops_with_no_step_larger_than_the_others),
        cmocka_unit_test(surf_under_a_plain_sky_stays_sharp_while_a_reflection_sways),
        ON_EVERY_SET(any_lake_has_its_pinned_hash_with_any_workers),
        cmocka_unit_test(an_even_current_has_its_pinned_hash),
        cmocka_unit_test(a_flood_ignores_a_current_and_bad_ones_change_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
