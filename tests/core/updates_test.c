/* A look that is told only of the boxes that change draws what one that is given everything does.
 */
#include "breezes.h"
#include "currents.h"
#include "fields.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEEDS = 120,
    DABS = 8
};

static windy_pond pond_of(uint64_t seed) {
    random_source random = {seed};
    const int32_t width = random_int(&random, 1, 330);
    const int32_t height = random_int(&random, 1, 150);
    const int32_t columns = random_int(&random, 1, 140);
    ripple_field *const field = still_field(columns, random_int(&random, 1, 70), RIPPLE_SIMD_AUTO);
    rain_on(field, 25, &random);
    const ripple_image picture = new_noise(width, height, 0, &random);
    const windy_pond pond = (seed % 2 ? new_lake : new_windy_pond)(field, picture);
    set_strengths(pond.water, (float)random_real(&random, 0, 2), 0.4F, 1);
    assert_int_equal(
        ripple_water_set(pond.water, RIPPLE_WATER_SOFT_EDGE, (float)random_int(&random, 0, 6)),
        RIPPLE_OK);
    if (pond.is_lake) {
        set_lake(pond.water, (float)random_real(&random, -0.2, 0.9), seed % 6 == 1);
    } else {
        assert_int_equal(
            ripple_water_set(pond.water, RIPPLE_WATER_PERSPECTIVE, (float)(seed % 3) * 0.4F),
            RIPPLE_OK);
    }
    return pond;
}

/* Paints part of a box, in the mask or else in the picture. The box may reach outside them. */
static ripple_box dab(const ripple_image *picture, uint8_t *mask, random_source *random) {
    const int32_t left = random_int(random, -20, picture->width);
    const int32_t top = random_int(random, -20, picture->height);
    const int32_t right = left + random_int(random, 0, 50);
    const ripple_box box = {left, top, right, top + random_int(random, 0, 40)};
    const uint8_t level = (uint8_t[]){0, 0, 255, 140}[random_int(random, 0, 3)];
    for (int32_t y = top > 0 ? top : 0; y < box.bottom && y < picture->height; y++) {
        for (int32_t x = left > 0 ? left : 0; x < box.right && x < picture->width; x++) {
            if (!mask) {
                memset(pixel_at(picture, x, y), level, 4);
            } else if (x - left >= y - top) {
                mask[y * picture->width + x] = level;
            }
        }
    }
    return box;
}

/* Every other lake has a current, which changes in part, and for a while is gone. */
static void set_current(const windy_pond *pond, uint64_t seed, int32_t dabs) {
    test_current current = wild_current(0.3, &(random_source){seed});
    for (int32_t y = 0; y < NODES; y++) {
        memset(current.at[y], 0, (size_t)(dabs / 2 * 9) * sizeof current.at[y][0]);
    }
    const ripple_current grid = grid_of(&current);
    if (seed % 4 == 1) {
        assert_int_equal(ripple_water_set_current(pond->water, dabs / 2 == 2 ? NULL : &grid),
                         RIPPLE_OK);
    }
}

static void boxes_give_the_frame_of_a_new_look(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        random_source random = {seed + SEEDS};
        const windy_pond used = pond_of(seed);
        const int32_t width = used.picture.width;
        const size_t pixels = (size_t)width * (size_t)used.picture.height;
        uint8_t *const mask = memset(test_malloc(pixels), 255, pixels);
        for (int32_t i = 0; i < DABS; i++) {
            for (int32_t boxes = random_int(&random, 1, 2); boxes > 0; boxes--) {
                assert_int_equal(ripple_water_update_shore(used.water, mask, width,
                                                           dab(&used.picture, mask, &random)),
                                 RIPPLE_OK);
            }
            if (i % 3 == 2) {
                assert_int_equal(ripple_water_update_picture(used.water, &used.picture,
                                                             dab(&used.picture, NULL, &random)),
                                 RIPPLE_OK);
            }
            if (i % 2 == 0) {
                set_current(&used, seed, i);
            }
            const windy_pond fresh = pond_of(seed);
            set_current(&fresh, seed, i);
            assert_int_equal(ripple_water_set_picture(fresh.water, &used.picture), RIPPLE_OK);
            assert_int_equal(ripple_water_set_shore(fresh.water, mask, width), RIPPLE_OK);
            if (hash_at(&used, i) != hash_at(&fresh, i)) {
                fail_msg("seed %d differs after dab %d", (int)seed, i);
            }
            destroy_pond(&fresh);
        }
        test_free(mask);
        destroy_pond(&used);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(boxes_give_the_frame_of_a_new_look)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
