/* The 2D view: a frame depends on the world and the picture, never on what was drawn before. */
#include "common/checks.h"
#include "sim/worlds.h"
#include "support/random.h"
#include "view/pond/pond.h"

static ripple_image blank(extent size) {
    ripple_image image = {0};
    problem why;
    assert_done(bitmap_resize(&image, size, &why), &why);
    return image;
}

static ripple_image speckled(extent size, uint64_t seed) {
    const ripple_image image = blank(size);
    random_fill(&(random_source){seed}, image.pixels, (size_t)(image.pitch * image.height));
    return image;
}

static ripple_image first_frame(const ripple_image *picture, const world *sim, extent size) {
    problem why;
    pond *const view = pond_create(1);
    const ripple_image frame = blank(size);
    pond_set_picture(view, picture);
    assert_done(pond_draw(view, sim, &frame, &why), &why);
    pond_destroy(view);
    return frame;
}

static void a_used_view_draws_what_a_new_one_does(void **state) {
    (void)state;
    const char *const changes[] = {
        "tint=0.9",     "size=97x61",   "size=194x122", "detail=50",   "size=1x1",   "size=300x2",
        "look=classic", "size=320x200", "look=water",   "size=2x300",  "size=64x64", "refraction=0",
        "breeze=0.6",   "size=150x40",  "tilt=50",      "wave-size=2", "breeze=0"};
    ripple_image pictures[] = {speckled((extent){90, 60}, 1), speckled((extent){45, 30}, 2)};
    world sim = world_of("size=120x80 detail=32 rain=60", 1.5);
    problem why;
    pond *const view = pond_create(3);
    for (size_t i = 0; i < 2 * COUNT_OF(changes); i++) {
        const ripple_image *const picture = &pictures[i / 7 % 2];
        if (i % 7 == 0) {
            pond_set_picture(view, picture);
        }
        change(&sim, changes[i % COUNT_OF(changes)]);
        run_steps(&sim, 5);
        const extent size = sim.settings.size;
        /* With a gap between rows, as a texture may have. */
        ripple_image frame = blank((extent){size.width + 3, size.height});
        frame.width = size.width;
        assert_done(pond_draw(view, &sim, &frame, &why), &why);
        ripple_image expected = first_frame(picture, &sim, size);
        for (int32_t y = 0; y < size.height; y++) {
            assert_memory_equal(bitmap_at(&frame, 0, y), bitmap_at(&expected, 0, y),
                                (size_t)expected.pitch);
        }
        bitmap_free(&frame);
        bitmap_free(&expected);
    }
    pond_destroy(view);
    world_close(&sim);
    bitmap_free(&pictures[0]);
    bitmap_free(&pictures[1]);
}

static void a_used_view_follows_the_current_and_the_loop(void **state) {
    (void)state;
    const char *const changes[] = {
        "flow=90",     "flow=200",  "flow-speed=3", "close-up=2,.1,.2", "close-up=2,-.1,.2",
        "flow=off",    "flow=10",   "flood=on",     "flood=off",        "horizon=off",
        "horizon=0.1", "detail=50", "tint=0"};
    ripple_image picture = speckled((extent){90, 60}, 5);
    world sim = world_of("size=120x80 detail=32 horizon=0.3", 1.5);
    problem why;
    pond *const view = pond_create(2);
    pond_set_picture(view, &picture);
    ripple_image frame = blank(sim.settings.size);
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        change(&sim, changes[i]);
        world_set_loop(&sim, i + 1 == COUNT_OF(changes) ? 170 : 0);
        run_steps(&sim, 11);
        assert_done(pond_draw(view, &sim, &frame, &why), &why);
        ripple_image expected = first_frame(&picture, &sim, sim.settings.size);
        assert_memory_equal(frame.pixels, expected.pixels, (size_t)(frame.pitch * frame.height));
        bitmap_free(&expected);
    }
    bitmap_free(&frame);
    pond_destroy(view);
    world_close(&sim);
    bitmap_free(&picture);
}

static void paint_at_random(world *sim, random_source *random) {
    const event_kind kinds[] = {EVENT_PAINT_SHORE, EVENT_PAINT_SHORE, EVENT_PAINT_WATER,
                                EVENT_PAINT_SHALLOWS};
    dab painted = {.kind = kinds[random_int(random, 0, 3)]};
    painted.from.x = random_real(random, -0.05, 1.05);
    painted.from.y = random_real(random, -0.05, 1.05);
    painted.to = (point){painted.from.x + random_real(random, -0.1, 0.1), painted.from.y + 0.02};
    painted.radius = random_real(random, 0.01, 0.12);
    painted.speed = painted.kind == EVENT_PAINT_SHALLOWS ? 0.5 : 0;
    shore_add(&sim->shore, painted);
    run_steps(sim, 1);
}

static void dabs_give_the_frame_that_a_new_view_draws(void **state) {
    (void)state;
    const char *const kinds[] = {"breeze=0.5",
                                 "tilt=50",
                                 "horizon=0.3",
                                 "contrast=on",
                                 "fit=whole size=90x130",
                                 "size=260x60 soft-edge=3",
                                 "sun=28,2",
                                 "horizon=0.3 flow=100"};
    ripple_image picture = speckled((extent){90, 60}, 4);
    for (uint64_t seed = 0; seed < COUNT_OF(kinds); seed++) {
        random_source random = {seed};
        world sim = world_of("size=180x120 detail=40 rain=60", 1.5);
        change(&sim, kinds[seed]);
        problem why;
        pond *const view = pond_create(2);
        pond_set_picture(view, &picture);
        ripple_image frame = blank(sim.settings.size);
        for (int32_t round = 0; round < 16; round++) {
            /* Once, more dabs come between two frames than the world remembers. */
            for (int32_t i = round == 9 ? KEPT_SHORE_CHANGES + 1 : round % 3; i > 0; i--) {
                paint_at_random(&sim, &random);
            }
            if (round == 12) {
                shore_keep(&sim.shore, 2);
                run_steps(&sim, 1);
            }
            assert_done(pond_draw(view, &sim, &frame, &why), &why);
            ripple_image expected = first_frame(&picture, &sim, sim.settings.size);
            assert_memory_equal(frame.pixels, expected.pixels,
                                (size_t)(frame.pitch * frame.height));
            bitmap_free(&expected);
        }
        bitmap_free(&frame);
        pond_destroy(view);
        world_close(&sim);
    }
    bitmap_free(&picture);
}

static void the_classic_frame_grows_in_square_pixels_and_is_cropped(void **state) {
    (void)state;
    const struct {
        extent size;
        int32_t zoom, left, top;
    } cases[] = {{{960, 600}, 3, 0, 0}, {{400, 400}, 2, 60, 0}, {{640, 100}, 2, 0, 75}};
    ripple_image picture = speckled((extent){320, 200}, 3);
    world sim = world_of("look=classic rain=30", 1.6);
    run_steps(&sim, 20);
    ripple_image small = first_frame(&picture, &sim, (extent){320, 200});
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ripple_image large = first_frame(&picture, &sim, cases[i].size);
        for (int32_t y = 0; y < large.height; y++) {
            for (int32_t x = 0; x < large.width; x++) {
                assert_memory_equal(bitmap_at(&large, x, y),
                                    bitmap_at(&small, cases[i].left + x / cases[i].zoom,
                                              cases[i].top + y / cases[i].zoom),
                                    BYTES_PER_PIXEL);
            }
        }
        bitmap_free(&large);
    }
    bitmap_free(&small);
    bitmap_free(&picture);
    world_close(&sim);
}

/* The view keeps each pose of the fins, as far as there is room. */
static void kept_fins_are_those_that_a_new_view_paints(void **state) {
    (void)state;
    const char *const ponds[] = {"size=300x180 detail=60 fish=5 lilies=2 rain=20",
                                 "size=100x60 detail=32 fish=64 rain=200"};
    ripple_image picture = speckled((extent){90, 60}, 1);
    pond *const view = pond_create(1);
    pond_set_picture(view, &picture);
    for (size_t i = 0; i < COUNT_OF(ponds); i++) {
        world sim = world_of(ponds[i], 1.5);
        ripple_image frame = blank(sim.settings.size);
        for (int32_t count = 1; count <= 60; count++) {
            problem why;
            run_steps(&sim, 6);
            assert_done(pond_draw(view, &sim, &frame, &why), &why);
            if (count % 30 == 0) {
                ripple_image expected = first_frame(&picture, &sim, sim.settings.size);
                assert_memory_equal(frame.pixels, expected.pixels,
                                    (size_t)(frame.pitch * frame.height));
                bitmap_free(&expected);
            }
        }
        bitmap_free(&frame);
        world_close(&sim);
    }
    pond_destroy(view);
    bitmap_free(&picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_used_view_draws_what_a_new_one_does),
        cmocka_unit_test(kept_fins_are_those_that_a_new_view_paints),
        cmocka_unit_test(a_used_view_follows_the_current_and_the_loop),
        cmocka_unit_test(dabs_give_the_frame_that_a_new_view_draws),
        cmocka_unit_test(the_classic_frame_grows_in_square_pixels_and_is_cropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
