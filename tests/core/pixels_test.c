/* Other kinds of pixels give exactly the first kind's colours, with the picture's own alpha. */
#include "breezes.h"
#include "fields.h"
#include "support/simd.h"

#include <stdlib.h>
#include <string.h>

enum {
    HEIGHT = 24,
    WIDEST = 131
};

typedef enum look {
    LOOK_CALM,
    LOOK_RINGS,
    LOOK_BREEZE,
    LOOK_LAKE,
    LOOK_FLOOD,
    LOOK_CLASSIC,
    LOOKS
} look;

typedef struct trial {
    ripple_simd simd;
    look kind;
    int32_t width;
    bool has_shore;
    bool tells_late; /* the kind of pixels is set after a frame, and not before the images */
} trial;

/* The same colours in either order, in rows that are not aligned. */
static ripple_image new_picture(int32_t width, int32_t height, ripple_pixels pixels) {
    const ripple_image image = new_noise(width, height, 3, &(random_source){(uint64_t)height});
    for (int32_t i = 0; pixels == RIPPLE_PIXELS_RGBA && i < width * height; i++) {
        uint8_t *const pixel = pixel_at(&image, i % width, i / width);
        const uint8_t blue = pixel[0];
        pixel[0] = pixel[2];
        pixel[2] = blue;
    }
    return image;
}

static void run_in_turn(void *host, int32_t workers, ripple_task *task, void *frame) {
    (void)host;
    for (int32_t worker = 0; worker < workers; worker++) {
        task(frame, worker);
    }
}

static void draw_classic(const windy_pond *pond, ripple_pixels pixels) {
    ripple_classic *classic = NULL;
    assert_int_equal(ripple_classic_create(&pond->picture, &classic), RIPPLE_OK);
    if (pixels != RIPPLE_PIXELS_BGRX) {
        assert_int_equal(ripple_classic_set_pixels(classic, RIPPLE_PIXELS_RGBA), RIPPLE_OK);
        assert_int_equal(ripple_classic_set_pixels(classic, pixels), RIPPLE_OK);
    }
    assert_int_equal(ripple_classic_set_pixels(classic, (ripple_pixels)3), RIPPLE_BAD_ARGUMENT);
    assert_int_equal(ripple_classic_render(classic, pond->field, &pond->frame), RIPPLE_OK);
    ripple_classic_destroy(classic);
}

static void draw_water(const windy_pond *pond, trial how, ripple_pixels pixels) {
    if (pixels != RIPPLE_PIXELS_BGRX && !how.tells_late) {
        assert_int_equal(ripple_water_set_pixels(pond->water, pixels), RIPPLE_OK);
        assert_int_equal(ripple_water_set_picture(pond->water, &pond->picture), RIPPLE_OK);
    }
    if (pond->is_lake) {
        const ripple_image above = new_picture(how.width, 9, pixels);
        set_lake(pond->water, 0.3F, how.kind == LOOK_FLOOD);
        assert_int_equal(ripple_water_set_above(pond->water, &above), RIPPLE_OK);
        free(above.pixels);
    }
    set_swell(pond->swell, RIPPLE_SWELL_BREEZE, how.kind >= LOOK_BREEZE ? 0.6 : 0);
    assert_int_equal(ripple_water_set_workers(pond->water, 3, run_in_turn, NULL), RIPPLE_OK);
    draw_at(pond, 2);
    if (pixels != RIPPLE_PIXELS_BGRX && how.tells_late) {
        assert_int_equal(ripple_water_set_pixels(pond->water, pixels), RIPPLE_OK);
    }
    assert_int_equal(ripple_water_set_pixels(pond->water, (ripple_pixels)-1), RIPPLE_BAD_ARGUMENT);
    draw_at(pond, 2);
}

static windy_pond drawn(trial how, ripple_pixels pixels) {
    ripple_field *const field = still_field(how.width, HEIGHT, how.simd);
    const ripple_image picture = new_picture(how.width, HEIGHT, pixels);
    const bool is_lake = how.kind == LOOK_LAKE || how.kind == LOOK_FLOOD;
    const windy_pond pond = is_lake ? new_lake(field, picture) : new_windy_pond(field, picture);
    if (how.has_shore) {
        uint8_t mask[WIDEST * HEIGHT];
        for (int32_t i = 0; i < how.width * HEIGHT; i++) {
            mask[i] = i / how.width + i % how.width / 20 > 17 ? 0 : 255;
        }
        assert_int_equal(ripple_field_set_shore(field, mask), RIPPLE_OK);
        assert_int_equal(ripple_water_set_shore(pond.water, mask, how.width), RIPPLE_OK);
    }
    rain_on(field, how.kind == LOOK_CALM ? 0 : 30, &(random_source){1});
    if (how.kind == LOOK_CLASSIC) {
        draw_classic(&pond, pixels);
    } else {
        draw_water(&pond, how, pixels);
    }
    return pond;
}

static void compare_kinds(trial how) {
    const windy_pond bgrx = drawn(how, RIPPLE_PIXELS_BGRX);
    const windy_pond bgra = drawn(how, RIPPLE_PIXELS_BGRA);
    const windy_pond rgba = drawn(how, RIPPLE_PIXELS_RGBA);
    for (int32_t i = 0; i < how.width * HEIGHT; i++) {
        const int32_t x = i % how.width;
        const int32_t y = i / how.width;
        const uint8_t *const seen = pixel_at(&bgrx.frame, x, y);
        const uint8_t alpha = pixel_at(&bgrx.picture, x, y)[3];
        const uint8_t kept[] = {seen[0], seen[1], seen[2], alpha};
        const uint8_t swapped[] = {seen[2], seen[1], seen[0], alpha};
        if (seen[3] != 255 || memcmp(pixel_at(&bgra.frame, x, y), kept, 4) != 0 ||
            memcmp(pixel_at(&rgba.frame, x, y), swapped, 4) != 0) {
            fail_msg("look %d differs at %d,%d of %d across", (int)how.kind, x, y, how.width);
        }
    }
    destroy_pond(&bgrx);
    destroy_pond(&bgra);
    destroy_pond(&rgba);
}

static void every_look_swaps_exactly_and_keeps_alpha(void **state) {
    const ripple_simd simd = set_or_skip(state);
    const int32_t widths[] = {1, 15, 64, WIDEST};
    for (look kind = 0; kind < LOOKS; kind++) {
        for (size_t i = 0; i < 2 * COUNT_OF(widths); i++) {
            compare_kinds((trial){simd, kind, widths[i / 2], i % 2 == 1, i % 3 == 0});
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {ON_EVERY_SET(every_look_swaps_exactly_and_keeps_alpha)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
