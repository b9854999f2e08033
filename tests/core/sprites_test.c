/* Sprites, against formulas for where they lie and how they blend. */
#include "breezes.h"
#include "fields.h"
#include "support/hash.h"
#include "support/simd.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 240,
    HEIGHT = 200,
    CELL = 4, /* pixels */
    MIDDLE_X = WIDTH / 2,
    MIDDLE_Y = HEIGHT / 2
};

static const double PI = 3.141592653589793;

/* Frees the picture. */
static ripple_cutout *cutout_of(ripple_image picture, ripple_pixels pixels) {
    ripple_cutout *made = NULL;
    assert_int_equal(ripple_cutout_create(&picture, pixels, &made), RIPPLE_OK);
    free(picture.pixels);
    return made;
}

static ripple_cutout *plain_cutout(uint8_t level) {
    return cutout_of(new_grey(64, 64, level), RIPPLE_PIXELS_BGRX);
}

/* Blue rises along it, and green across it. */
static ripple_cutout *ramp_cutout(uint8_t alpha) {
    const ripple_image picture = new_grey(128, 32, 0);
    for (int32_t y = 0; y < 32; y++) {
        for (int32_t x = 0; x < 128; x++) {
            memcpy(pixel_at(&picture, x, y), (uint8_t[]){(uint8_t)x, (uint8_t)(4 * y), 20, alpha},
                   4);
        }
    }
    return cutout_of(picture, RIPPLE_PIXELS_BGRA);
}

/* Its middle, length and width are in pixels. */
static ripple_sprite rigid(const ripple_cutout *cutout, double x, double y, double length,
                           double width, double angle) {
    const double half[2] = {cos(angle) * length / 2, sin(angle) * length / 2};
    return (ripple_sprite){cutout,
                           {{(float)((x - half[0]) / CELL), (float)((y - half[1]) / CELL)},
                            {(float)((x + half[0]) / CELL), (float)((y + half[1]) / CELL)}},
                           2,
                           .width = (float)(width / CELL)};
}

static uint64_t show(const windy_pond *pond, const ripple_sprite *sprites, int32_t count) {
    assert_int_equal(ripple_water_set_sprites(pond->water, sprites, count), RIPPLE_OK);
    return hash_as_set(pond);
}

static void a_rigid_sprite_lies_and_blends_as_the_formula_says(void **state) {
    (void)state;
    const windy_pond pond = new_grey_pond(WIDTH, HEIGHT, CELL);
    ripple_cutout *const cutout = ramp_cutout(160);
    set_sun(pond.water, 0, 90);
    for (int32_t turn = 0; turn < 9; turn++) {
        const double angle = turn * 0.77;
        ripple_sprite sprite = rigid(cutout, 120.3, 99.6, 160, 40, angle);
        sprite.fade = (float)(turn % 2) / 4;
        sprite.dimming[2] = 0.2F;
        (void)show(&pond, &sprite, 1);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
            const int32_t row = i / WIDTH;
            const double x = i % WIDTH + 0.5 - 120.3;
            const double y = row + 0.5 - 99.6;
            const double along = x * cos(angle) + y * sin(angle);
            const double across = y * cos(angle) - x * sin(angle);
            const uint8_t *const pixel = pixel_at(&pond.frame, i % WIDTH, row);
            if (fabs(along) < 79 && fabs(across) < 19) {
                /* Red is even, so it tells what shows of the shaded bed. */
                const double whole = 1 - sprite.fade;
                const double bed = pixel[2] - 20 * whole;
                const double clear = GREY * (1 - whole * 160 / 255);
                assert_true(bed < clear + 1 && bed > clear * 0.65);
                assert_near(pixel[0], bed + (along * 0.8 + 63.5) * 0.8 * whole, 1.6);
                assert_near(pixel[1], bed + (across * 0.8 + 15.5) * 4 * whole, 1.8);
            } else if (fabs(along) > 81 || fabs(across) > 21) {
                assert_true(pixel[0] == pixel[1] && pixel[1] == pixel[2] && pixel[2] <= GREY);
            }
        }
    }
    ripple_cutout_destroy(cutout);
    destroy_pond(&pond);
}

static void a_bent_sprite_follows_its_arc_with_no_seam(void **state) {
    (void)state;
    const windy_pond pond = new_grey_pond(WIDTH, HEIGHT, CELL);
    ripple_cutout *const cutout = ramp_cutout(255);
    const double radius = 70;
    const double sweep = 2.6;
    ripple_sprite sprite = {cutout, .joints = 13, .width = 40.0F / CELL};
    for (int32_t i = 0; i < 13; i++) {
        sprite.spine[i][0] = (float)((MIDDLE_X + radius * cos(sweep * i / 12)) / CELL);
        sprite.spine[i][1] = (float)((MIDDLE_Y + radius * sin(sweep * i / 12)) / CELL);
    }
    (void)show(&pond, &sprite, 1);
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            const double share = atan2(y + 0.5 - MIDDLE_Y, x + 0.5 - MIDDLE_X) / sweep;
            const double inward = radius - hypot(x + 0.5 - MIDDLE_X, y + 0.5 - MIDDLE_Y);
            if (share > 0.03 && share < 0.97 && fabs(inward) < 18) {
                const uint8_t *const pixel = pixel_at(&pond.frame, x, y);
                assert_near(pixel[0], share * 128 - 0.5, 2.5);
                assert_near(pixel[1], (inward * 0.8 + 15.5) * 4, 3.5);
                assert_int_equal(pixel[2], 20);
            }
        }
    }
    ripple_cutout_destroy(cutout);
    destroy_pond(&pond);
}

/* How much green a frame has lost, and the middle of that loss, in pixels. */
typedef struct darkness {
    double sum, x, y;
} darkness;

static darkness darkness_of(const ripple_image *frame) {
    darkness found = {0};
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            const double lost = fmax(GREY - pixel_at(frame, x, y)[1], 0);
            found = (darkness){found.sum + lost, found.x + lost * (x + 0.5),
                               found.y + lost * (y + 0.5)};
        }
    }
    return (darkness){found.sum, found.x / found.sum, found.y / found.sum};
}

static void a_shadow_parts_from_its_sprite_away_from_the_sun(void **state) {
    (void)state;
    const windy_pond pond = new_grey_pond(WIDTH, HEIGHT, CELL);
    ripple_cutout *const cutout = plain_cutout(255);
    for (int32_t around = 0; around < 360; around += 100) {
        set_sun(pond.water, (float)around, 30);
        double last = 0;
        for (int32_t depth = 2; depth >= 0; depth--) {
            ripple_sprite sprite = rigid(cutout, MIDDLE_X, MIDDLE_Y, 12, 12, 0);
            sprite.depth = (float)depth * 0.3F;
            (void)show(&pond, &sprite, 1);
            const darkness shadow = darkness_of(&pond.frame);
            const double apart = hypot(shadow.x - MIDDLE_X, shadow.y - MIDDLE_Y);
            assert_true(apart > last + 5);
            assert_near(MIDDLE_X - shadow.x, apart * sin(around * PI / 180), 1);
            assert_near(MIDDLE_Y - shadow.y, -apart * cos(around * PI / 180), 1);
            last = apart;
        }
    }
    ripple_cutout_destroy(cutout);
    destroy_pond(&pond);
}

/* A large frame has shades at every other pixel, and a small one has none. */
static void a_large_frame_shows_what_a_small_one_does_and_keeps_no_shadow(void **state) {
    (void)state;
    const windy_pond ponds[] = {new_grey_pond(WIDTH, HEIGHT, CELL), new_grey_pond(900, 900, CELL)};
    ripple_cutout *const cutout = plain_cutout(200);
    ripple_sprite sprites[] = {rigid(cutout, 130, 60, 90, 40, 0.5),
                               rigid(cutout, 190, 120, 60, 30, 2)};
    sprites[0].depth = 0.2F;
    darkness shadows[2];
    for (size_t i = 0; i < COUNT_OF(ponds); i++) {
        (void)show(&ponds[i], sprites, 2);
        shadows[i] = darkness_of(&ponds[i].frame);
        assert_near(pixel_at(&ponds[i].frame, 130, 60)[1], 192, 2);
        (void)show(&ponds[i], NULL, 0);
        assert_true(darkness_of(&ponds[i].frame).sum == 0);
        destroy_pond(&ponds[i]);
    }
    assert_near(shadows[1].sum / shadows[0].sum, 1, 0.02);
    assert_near(shadows[1].x, shadows[0].x, 0.3);
    assert_near(shadows[1].y, shadows[0].y, 0.3);
    ripple_cutout_destroy(cutout);
}

/* Shadows are blended only in the runs of 64 pixels that they reach. */
static void a_shadow_keeps_its_darkness_as_it_moves_sideways(void **state) {
    (void)state;
    const windy_pond ponds[] = {new_grey_pond(WIDTH, HEIGHT, CELL), new_grey_pond(900, 900, CELL)};
    ripple_cutout *const cutout = plain_cutout(255);
    assert_int_equal(ripple_water_set(ponds[0].water, RIPPLE_WATER_PERSPECTIVE, 0.3F), RIPPLE_OK);
    for (size_t i = 0; i < COUNT_OF(ponds); i++) {
        set_sun(ponds[i].water, 0, 10);
        double first = 0;
        for (int32_t x = 70; x < 170; x += 3 * CELL) {
            const ripple_sprite sprite = rigid(cutout, x, 80, 40, 30, 0);
            (void)show(&ponds[i], &sprite, 1);
            const double sum = darkness_of(&ponds[i].frame).sum;
            first = first > 0 ? first : sum;
            assert_true(sum > 40 * 30 * GREY / 10.0);
            assert_near(sum / first, 1, 0.01);
        }
        destroy_pond(&ponds[i]);
    }
    ripple_cutout_destroy(cutout);
}

static void a_sprite_lies_where_the_perspective_shows_its_cells(void **state) {
    (void)state;
    const windy_pond pond = new_grey_pond(WIDTH, HEIGHT, CELL);
    ripple_cutout *const cutout = plain_cutout(255);
    assert_int_equal(ripple_water_set(pond.water, RIPPLE_WATER_PERSPECTIVE, 0.4F), RIPPLE_OK);
    const ripple_sprite sprite = rigid(cutout, 130, 140, 60, 70, 0);
    (void)show(&pond, &sprite, 1);
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            double across = (x + 0.5) / WIDTH;
            double down = (y + 0.5) / HEIGHT;
            ripple_perspective(0.4, &across, &down);
            const double outside =
                fmax(fabs(across * WIDTH - 130) - 30, fabs(down * HEIGHT - 140) - 35);
            const uint8_t level = pixel_at(&pond.frame, x, y)[1];
            assert_true(fabs(outside) < 1.5 || (outside < 0 ? level >= 254 : level <= GREY));
        }
    }
    ripple_cutout_destroy(cutout);
    destroy_pond(&pond);
}

static void a_fine_pattern_that_is_drawn_small_is_an_even_grey(void **state) {
    (void)state;
    const windy_pond pond = new_grey_pond(WIDTH, HEIGHT, CELL);
    const ripple_image picture = new_grey(1100, 301, 0);
    for (int32_t y = 0; y < picture.height; y++) {
        for (int32_t x = y % 2; x < picture.width; x += 2) {
            memset(pixel_at(&picture, x, y), 200, 4);
        }
    }
    ripple_cutout *const cutout = cutout_of(picture, RIPPLE_PIXELS_BGRX);
    for (int32_t length = 30; length < 2000; length *= 2) {
        const ripple_sprite sprite = rigid(cutout, MIDDLE_X, MIDDLE_Y, length, length / 2.0, 0.3);
        (void)show(&pond, &sprite, 1);
        for (int32_t x = MIDDLE_X - 8; x < MIDDLE_X + 8; x++) {
            assert_near(pixel_at(&pond.frame, x, MIDDLE_Y)[1], 100, 1);
        }
    }
    ripple_cutout_destroy(cutout);
    destroy_pond(&pond);
}

static void the_deeper_a_sprite_is_the_more_the_water_shows_on_it(void **state) {
    (void)state;
    const windy_pond pond = new_grey_pond(WIDTH, HEIGHT, CELL);
    ripple_cutout *const cutouts[] = {plain_cutout(GREY), ramp_cutout(255)};
    rain_on(pond.field, 40, &(random_source){5});
    for (int32_t bends = 0; bends < 2; bends++) {
        set_strengths(pond.water, (float)bends, 0, (float)!bends);
        double last = 0;
        for (int32_t depth = 0; depth < 3; depth++) {
            ripple_sprite sprite = rigid(cutouts[bends], MIDDLE_X, MIDDLE_Y, 200, 60, 0);
            sprite.depth = (float[]){0, 0.1F, 0.6F}[depth];
            assert_int_equal(ripple_water_set_sprites(pond.water, &sprite, 1), RIPPLE_OK);
            uint8_t before[160];
            double change = 0;
            for (int32_t frame = 0; frame < 10; frame++) {
                draw_at(&pond, frame);
                for (int32_t x = 0; x < 160; x++) {
                    const uint8_t level = pixel_at(&pond.frame, 40 + x, MIDDLE_Y)[1];
                    change += frame > 0 ? abs(level - before[x]) : 0;
                    before[x] = level;
                }
            }
            assert_true(depth == 0 ? change == 0 : change > 1.1 * last + 100);
            last = change;
        }
        ripple_cutout_destroy(cutouts[bends]);
    }
    destroy_pond(&pond);
}

/* The first frame has a sample at each pixel, and the second lays deep sprites on its shades. */
static const int32_t SIDES[] = {880, 900};

static void the_sky_and_the_glints_lie_over_a_sprite_as_they_do_over_the_bed(void **state) {
    (void)state;
    ripple_cutout *const black = plain_cutout(0);
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        ripple_field *const field = still_field(SIDES[i] / CELL, SIDES[i] / CELL, RIPPLE_SIMD_AUTO);
        rain_on(field, SIDES[i], &(random_source){5});
        const windy_pond pond = new_windy_pond(field, new_grey(SIDES[i], SIDES[i], 0));
        set_strengths(pond.water, 1, 0, 1);
        static uint8_t bare[HEIGHT][WIDTH * 4];
        (void)show(&pond, NULL, 0);
        for (int32_t y = 0; y < HEIGHT; y++) {
            memcpy(bare[y], pixel_at(&pond.frame, 0, y), sizeof bare[y]);
        }
        for (int32_t deep = 0; deep < 2; deep++) {
            ripple_sprite sprite = rigid(black, MIDDLE_X, MIDDLE_Y, 190, 150, 0.3);
            sprite.depth = deep ? 0.8F : 0.1F;
            (void)show(&pond, &sprite, 1);
            int32_t light = 0;
            int32_t difference = 0;
            for (int32_t y = 0; y < HEIGHT; y++) {
                for (int32_t byte = 0; byte < WIDTH * 4; byte++) {
                    light += byte % 4 < 3 ? bare[y][byte] : 0;
                    difference += abs(pixel_at(&pond.frame, 0, y)[byte] - bare[y][byte]);
                }
            }
            assert_true(light > 2 * WIDTH * HEIGHT && difference < light / 20);
        }
        destroy_pond(&pond);
    }
    ripple_cutout_destroy(black);
}

/* The grey bed has none, whatever shadow lies on it. */
static int32_t redness_at(const ripple_image *frame, int32_t x, int32_t y) {
    return pixel_at(frame, x, y)[2] - pixel_at(frame, x, y)[0];
}

/* Of a sprite's left edge, in pixels: its whole rise over its steepest step. */
static double edge_width(const ripple_image *frame) {
    int32_t steepest = 0;
    for (int32_t x = 0; x < MIDDLE_X; x++) {
        const int32_t step = redness_at(frame, x + 1, MIDDLE_Y) - redness_at(frame, x, MIDDLE_Y);
        steepest = step > steepest ? step : steepest;
    }
    return (double)redness_at(frame, MIDDLE_X, MIDDLE_Y) / steepest;
}

static void a_sinking_sprite_keeps_its_place_and_colour_but_grows_soft_and_dim(void **state) {
    (void)state;
    const ripple_image picture = new_grey(128, 128, 0);
    for (int32_t i = 0; i < 128 * 128; i++) {
        memcpy(pixel_at(&picture, i % 128, i / 128), (uint8_t[]){10, 90, 250, 255}, 4);
    }
    ripple_cutout *const cutout = cutout_of(picture, RIPPLE_PIXELS_BGRA);
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        const windy_pond pond = new_grey_pond(SIDES[i], SIDES[i], CELL);
        set_sun(pond.water, 0, 90);
        for (int32_t step = 1; step <= 20; step += 2) {
            ripple_sprite sprite = rigid(cutout, MIDDLE_X, MIDDLE_Y, 128, 128, 0);
            sprite.depth = (float)step / 20;
            (void)show(&pond, &sprite, 1);
            const double veil = 0.62 * pow(sprite.depth, 1.25);
            for (int32_t c = 0; c < 3; c++) {
                const double own = (double[]){10, 90, 250}[c];
                assert_near(pixel_at(&pond.frame, MIDDLE_X, MIDDLE_Y)[c], own + (GREY - own) * veil,
                            1.5);
            }
            double redness[3] = {0}; /* and its moments */
            for (int32_t y = 0; y < HEIGHT; y++) {
                for (int32_t x = 0; x < WIDTH; x++) {
                    const int32_t red = redness_at(&pond.frame, x, y);
                    redness[0] += red;
                    redness[1] += red * (x + 0.5);
                    redness[2] += red * (y + 0.5);
                }
            }
            assert_near(redness[0] / (240 * (1 - veil)), 128 * 128, 250);
            assert_near(redness[1] / redness[0], MIDDLE_X, 0.2);
            assert_near(redness[2] / redness[0], MIDDLE_Y, 0.2);
            assert_true(step > 3 || edge_width(&pond.frame) < 1.2);
            assert_true(step < 15 || edge_width(&pond.frame) > 1.8);
        }
        destroy_pond(&pond);
    }
    ripple_cutout_destroy(cutout);
}

static void a_floating_sprite_is_over_the_rest_and_brighter_toward_the_sun(void **state) {
    (void)state;
    const windy_pond pond = new_grey_pond(WIDTH, HEIGHT, CELL);
    ripple_cutout *const cutouts[] = {plain_cutout(150), plain_cutout(20)};
    ripple_sprite sprites[] = {rigid(cutouts[0], MIDDLE_X, MIDDLE_Y, 50, 50, 1),
                               rigid(cutouts[1], MIDDLE_X, MIDDLE_Y, 50, 50, 2)};
    sprites[1].depth = 0.1F;
    set_sun(pond.water, 90, 40);
    for (int32_t rise = -1; rise <= 1; rise++) {
        sprites[0].tilt[0] = (float)rise * 0.2F;
        (void)show(&pond, sprites, 2);
        assert_near(pixel_at(&pond.frame, MIDDLE_X, MIDDLE_Y)[1], 150 - 20 * rise, rise ? 8 : 0);
    }
    ripple_cutout_destroy(cutouts[0]);
    ripple_cutout_destroy(cutouts[1]);
    destroy_pond(&pond);
}

static void run_backward(void *host, int32_t workers, ripple_task *task, void *frame) {
    (void)host;
    for (int32_t worker = workers - 1; worker >= 0; worker--) {
        task(frame, worker);
    }
}

/* Of any size and shape, in the frame or not. Its spine may fold, or have no length. */
static ripple_sprite wild_sprite(const ripple_cutout *cutout, const ripple_field *field,
                                 random_source *random) {
    ripple_sprite made = {cutout, .joints = random_int(random, 2, RIPPLE_MAX_JOINTS)};
    const double size = (double[]){0, 0.02, 1, 8, 20, 40, 300, 1e5}[random_int(random, 0, 7)];
    double x = random_real(random, -5, ripple_field_columns(field));
    double y = random_real(random, -5, ripple_field_rows(field));
    for (int32_t i = 0; i < made.joints; i++) {
        made.spine[i][0] = (float)(x += random_real(random, -0.3, 1) * size / made.joints);
        made.spine[i][1] = (float)(y += random_real(random, -1, 1) * size / made.joints);
    }
    made.width = (float)random_real(random, 0, size);
    made.depth = (float)fmax(random_real(random, -0.5, 1), 0);
    made.tilt[0] = (float)random_real(random, -2, 2);
    made.fade = (float)fmax(random_real(random, -2, 1), 0);
    made.dimming[1] = (float)random_real(random, -1, 1);
    return made;
}

/* Seed 0 is large enough to be shaded at every other pixel, and seed 1 is drawn in two columns. */
static uint64_t wild_frame(uint64_t seed, ripple_simd simd, int32_t workers) {
    random_source random = {seed};
    const int32_t width = seed < 2 ? 901 + 1200 * (int32_t)seed : random_int(&random, 1, 150);
    const int32_t height = seed == 0 ? 900 : random_int(&random, 1, 90);
    ripple_field *const field = still_field(width / 16 + 3, height / 16 + 3, simd);
    rain_on(field, seed % 3 == 2 ? 0 : 30, &random);
    const windy_pond pond = new_windy_pond(field, new_noise(width, height, 0, &random));
    const int32_t side = random_int(&random, 1, 70);
    ripple_cutout *const cutout =
        cutout_of(new_noise(side, random_int(&random, 1, 70), 3, &random), RIPPLE_PIXELS_RGBA);
    set_strengths(pond.water, (float)random_real(&random, 0, 2), 0.6F, 2);
    assert_int_equal(
        ripple_water_set(pond.water, RIPPLE_WATER_PERSPECTIVE, seed % 4 == 3 ? 0.9F : 0),
        RIPPLE_OK);
    assert_int_equal(ripple_water_set_workers(pond.water, workers, run_backward, NULL), RIPPLE_OK);
    assert_int_equal(ripple_water_set_swell(pond.water, seed % 2 ? NULL : pond.swell, 32, 1),
                     RIPPLE_OK);
    ripple_sprite sprites[10];
    for (size_t i = 0; i < COUNT_OF(sprites); i++) {
        sprites[i] = wild_sprite(cutout, field, &random);
    }
    for (int32_t i = 0; seed == 0 && i < 4; i++) { /* the first are laid on the shades */
        sprites[i] = rigid(cutout, 70.0 * i + 10, 56.0 * (i + 1), 60, 40, i);
        sprites[i].depth = (float[]){1, 0.9F, 0.45F, 0.05F}[i];
    }
    if (seed == 1) {
        sprites[0] = rigid(cutout, 2048 / 16.0 * CELL, 8, 40, 30, 0.2);
        sprites[0].depth = 0.5F;
    }
    const uint64_t bare = seed > 0 ? hash_as_set(&pond) : 0;
    const uint64_t shown = show(&pond, sprites, COUNT_OF(sprites));
    if (seed > 0) {
        assert_int_equal(show(&pond, NULL, 0), bare);
    }
    ripple_cutout_destroy(cutout);
    destroy_pond(&pond);
    return shown;
}

static void any_sprites_give_the_same_bytes_and_leave_no_trace(void **state) {
    const ripple_simd simd = set_or_skip(state);
    static uint64_t expected[30];
    for (uint64_t seed = 0; seed < COUNT_OF(expected); seed++) {
        expected[seed] = expected[seed] ? expected[seed] : wild_frame(seed, RIPPLE_SIMD_SCALAR, 1);
        assert_int_equal(wild_frame(seed, simd, 2 + (int32_t)seed % 9), expected[seed]);
    }
}

static void land_covers_sprites_and_every_kind_of_pixel_has_their_colours(void **state) {
    (void)state;
    static uint8_t mask[HEIGHT][WIDTH];
    for (int32_t y = 0; y < HEIGHT; y++) {
        memset(mask[y], UINT8_MAX, MIDDLE_X);
    }
    for (ripple_pixels kind = RIPPLE_PIXELS_BGRX; kind <= RIPPLE_PIXELS_RGBA; kind++) {
        const windy_pond pond = new_grey_pond(WIDTH, HEIGHT, CELL);
        const ripple_image picture = new_grey(1, 1, 0);
        memcpy(picture.pixels, (uint8_t[]){10, 90, 240, 255}, 4);
        ripple_cutout *const cutout = cutout_of(picture, kind);
        assert_int_equal(ripple_water_set_pixels(pond.water, kind), RIPPLE_OK);
        assert_int_equal(ripple_water_set_shore(pond.water, (uint8_t *)mask, WIDTH), RIPPLE_OK);
        /* Its one texel is whole only at its centre. */
        const ripple_sprite sprite = rigid(cutout, 100.5, 100.5, 150, 150, 0);
        (void)show(&pond, &sprite, 1);
        const uint8_t alpha = kind == RIPPLE_PIXELS_BGRX ? UINT8_MAX : GREY;
        assert_memory_equal(pixel_at(&pond.frame, 100, 100), ((uint8_t[]){10, 90, 240, alpha}), 4);
        for (int32_t y = 0; y < HEIGHT; y++) {
            for (int32_t x = MIDDLE_X; x < WIDTH; x++) {
                assert_memory_equal(pixel_at(&pond.frame, x, y), pixel_at(&pond.picture, x, y), 3);
            }
        }
        ripple_cutout_destroy(cutout);
        destroy_pond(&pond);
    }
}

static void a_bad_list_is_refused_and_leaves_the_last(void **state) {
    (void)state;
    const windy_pond pond = new_grey_pond(WIDTH, HEIGHT, CELL);
    ripple_cutout *const cutout = plain_cutout(200);
    const ripple_sprite good = rigid(cutout, 50, 50, 30, 30, 0);
    const uint64_t expected = show(&pond, &good, 1);
    ripple_sprite bad[] = {good, good, good, good, good, good, good, good, good};
    bad[0].cutout = NULL;
    bad[1].joints = 1;
    bad[2].joints = RIPPLE_MAX_JOINTS + 1;
    bad[3].spine[1][1] = NAN;
    bad[4].width = -1;
    bad[5].depth = 1.5F;
    bad[6].tilt[1] = INFINITY;
    bad[7].fade = -0.1F;
    bad[8].dimming[2] = 2;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(ripple_water_set_sprites(pond.water, &bad[i], 1), RIPPLE_BAD_ARGUMENT);
    }
    assert_int_equal(ripple_water_set_sprites(pond.water, NULL, 1), RIPPLE_BAD_ARGUMENT);
    assert_int_equal(ripple_water_set_sprites(pond.water, &good, -1), RIPPLE_BAD_ARGUMENT);
    assert_int_equal(hash_as_set(&pond), expected);

    const windy_pond lake = new_lake(still_field(8, 8, RIPPLE_SIMD_AUTO), new_grey(8, 8, GREY));
    assert_int_equal(ripple_water_set_sprites(lake.water, &good, 1), RIPPLE_BAD_ARGUMENT);
    ripple_cutout *none = cutout;
    assert_int_equal(ripple_cutout_create(NULL, RIPPLE_PIXELS_BGRA, &none), RIPPLE_BAD_ARGUMENT);
    assert_null(none);
    assert_int_equal(ripple_cutout_create(&lake.picture, RIPPLE_PIXELS_BGRA, NULL),
                     RIPPLE_BAD_ARGUMENT);
    destroy_pond(&lake);
    ripple_cutout_destroy(cutout);
    destroy_pond(&pond);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rigid_sprite_lies_and_blends_as_the_formula_says),
        cmocka_unit_test(a_bent_sprite_follows_its_arc_with_no_seam),
        cmocka_unit_test(a_shadow_parts_from_its_sprite_away_from_the_sun),
        cmocka_unit_test(a_large_frame_shows_what_a_small_one_does_and_keeps_no_shadow),
        cmocka_unit_test(a_shadow_keeps_its_darkness_as_it_moves_sideways),
        cmocka_unit_test(a_sprite_lies_where_the_perspective_shows_its_cells),
        cmocka_unit_test(a_fine_pattern_that_is_drawn_small_is_an_even_grey),
        cmocka_unit_test(the_deeper_a_sprite_is_the_more_the_water_shows_on_it),
        cmocka_unit_test(the_sky_and_the_glints_lie_over_a_sprite_as_they_do_over_the_bed),
        cmocka_unit_test(a_sinking_sprite_keeps_its_place_and_colour_but_grows_soft_and_dim),
        cmocka_unit_test(a_floating_sprite_is_over_the_rest_and_brighter_toward_the_sun),
        ON_EVERY_SET(any_sprites_give_the_same_bytes_and_leave_no_trace),
        cmocka_unit_test(land_covers_sprites_and_every_kind_of_pixel_has_their_colours),
        cmocka_unit_test(a_bad_list_is_refused_and_leaves_the_last)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
