/* Where the pool shows a fish, a pad and their shadows, against rays traced here. */
#include "common/checks.h"
#include "common/numbers.h"
#include "sim/bodies/figure.h"
#include "sim/surface.h"
#include "sim/worlds.h"
#include "stage.h"
#include "view/life/portraits.h"

#define LEVEL_WATER                                                                                \
    "mode=3d size=240x180 detail=32 tint=0 highlights=0 ball=off wave-height=0 sun=90,40 "

static const double INDEX = 1.333;
static const colour BLACK = {0, 0, 0};

enum {
    BRIGHT = 12 /* levels of red, over a black floor */
};

static figure first_of(const world *sim, body_kind kind) {
    figure figures[MAX_BODIES];
    for (int32_t i = 0, count = bodies_figures(sim, figures); i < count; i++) {
        if (figures[i].kind == kind) {
            return figures[i];
        }
    }
    fail();
    return (figure){0};
}

/* Puts the one fish in the middle of the pool, and returns how far it is under the surface. */
static double place_fish(world *sim, double depth) {
    fish *const koi = &sim->bodies.items[0].fish;
    koi->now.at = (point){0, 0};
    koi->now.depth = depth;
    koi->before = koi->now;
    return depth * (surface_mean_level(sim) - FLOOR_LEVEL);
}

/* Against the middle of its portrait, laid along its spine: of the bright part, or by opacity. */
static void assert_on_fish(const world *sim, point found, bool is_shadow) {
    const figure koi = first_of(sim, BODY_FISH);
    portraits *const painted = portraits_create();
    const ripple_image *const picture = portraits_get(painted, &koi, 64);
    point sum = {0, 0};
    double total = 0;
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        const uint8_t *const pixel = bitmap_at(picture, i % picture->width, i / picture->width);
        const double weight = is_shadow ? pixel[3] : pixel[2] > BRIGHT;
        const double along = (i % picture->width + 0.5) / picture->width * (koi.joints - 1);
        const int32_t joint = (int32_t)along;
        const point at = point_between(koi.spine[joint], koi.spine[joint + 1], along - joint);
        sum = (point){sum.x + weight * at.x, sum.y + weight * at.y};
        total += weight;
    }
    portraits_destroy(painted);
    assert_near(found.x, sum.x / total, 0.12);
    assert_near(found.y, sum.y / total, 0.12);
}

/* Follows the rays of the bright pixels down to a depth, and averages where they come to. */
static point middle_of_bright(const stage *set, const world *sim, double sunk) {
    const camera lens = camera_now(sim);
    const extent size = sim->settings.size;
    point sum = {0, 0};
    int32_t count = 0;
    for (int32_t i = 0; i < size.width * size.height; i++) {
        const int32_t x = i % size.width;
        const int32_t y = i / size.width;
        const ray sight =
            camera_ray(&lens, (point){(x + 0.5) / size.width, (y + 0.5) / size.height});
        const double sine = hypotf(sight.direction.x, sight.direction.z);
        const double far = (surface_mean_level(sim) - sight.origin.y) / sight.direction.y +
                           sunk * tan(asin(sine / INDEX)) / sine;
        const point at = {sight.origin.x + far * sight.direction.x,
                          sight.origin.z + far * sight.direction.z};
        if (hypot(at.x, at.y) < 3 && stage_pixel(set, x, y).red > BRIGHT) {
            sum = (point){sum.x + at.x, sum.y + at.y};
            count++;
        }
    }
    assert_true(count > 50);
    return (point){sum.x / count, sum.y / count};
}

static void a_fish_is_seen_where_snells_law_puts_it(void **state) {
    static const char *const EYES[] = {"camera=0,50,9,0,1,0", "camera=110,55,9,0,1,0"};
    stage *const set = *state;
    world sim = world_of(LEVEL_WATER "fish=1", 1);
    stage_paint(set, 1, BLACK, BLACK);
    for (int32_t i = 0; i < 2 * LENGTH_OF(EYES); i++) {
        change(&sim, EYES[i / 2]);
        const double sunk = place_fish(&sim, i % 2 ? 0.9 : 0.2);
        stage_draw(set, &sim);
        assert_on_fish(&sim, middle_of_bright(set, &sim, sunk), false);
    }
    world_close(&sim);
}

/* Of the sunlight that is missing near a point, by where it would have entered the water. */
static point middle_of_shadow(const world *sim, point near, double reach) {
    pool_map light = map_read(UNIT_CAUSTICS);
    point sum = {0, 0};
    double total = 0;
    for (int32_t y = 0; y < light.size.height; y++) {
        for (int32_t x = 0; x < light.size.width; x++) {
            const point at = map_place(&light, sim, x, y);
            const double lost =
                hypot(at.x - near.x, at.y - near.y) < reach ? 1 - map_at(&light, x, y)[0] : 0;
            sum = (point){sum.x + lost * at.x, sum.y + lost * at.y};
            total += lost;
        }
    }
    test_free(light.texels);
    assert_true(total > 20);
    return (point){sum.x / total, sum.y / total};
}

static void a_fish_stops_the_rays_that_would_pass_through_it(void **state) {
    world sim = world_of(LEVEL_WATER "fish=1", 1);
    change(&sim, "camera=0,50,9,0,1,0");
    for (int32_t i = 0; i < 2; i++) {
        const double run = place_fish(&sim, i ? 0.9 : 0.2) * tan(asin(cos(radians(40)) / INDEX));
        stage_draw(*state, &sim);
        const point entry = middle_of_shadow(&sim, (point){0, 0}, 4);
        assert_on_fish(&sim, (point){entry.x - run, entry.y}, true);
    }
    world_close(&sim);
}

static void a_pad_hides_the_floor_and_shades_it(void **state) {
    stage *const set = *state;
    world sim = world_of(LEVEL_WATER "fish=0", 1);
    change(&sim, "lilies=1");
    const figure pad = first_of(&sim, BODY_PAD);
    const point middle = {(pad.spine[0].x + pad.spine[1].x) / 2,
                          (pad.spine[0].y + pad.spine[1].y) / 2};
    sim.settings.camera = (orbit){0, 80, 9, {middle.x, surface_mean_level(&sim), middle.y}, 0};
    stage_paint(set, 1, (colour){0, 0, 255}, BLACK);
    stage_draw(set, &sim);
    const double radius = 0.3 * pad.width / (9 * camera_now(&sim).tan_y) * 90; /* pixels */
    int32_t hidden = 0;
    for (int32_t i = 0; i < 12; i++) {
        const colour seen = stage_pixel(set, rounded(120 + radius * cos(i * PI / 6)),
                                        rounded(90 + radius * sin(i * PI / 6)));
        hidden += seen.green > seen.blue;
    }
    assert_in_range(hidden, 10, 12); /* it has a notch */
    const point entry = middle_of_shadow(&sim, middle, 0.6 * pad.width);
    assert_near(hypot(entry.x - middle.x, entry.y - middle.y), 0, 0.05 * pad.width);
    world_close(&sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fish_is_seen_where_snells_law_puts_it),
        cmocka_unit_test(a_fish_stops_the_rays_that_would_pass_through_it),
        cmocka_unit_test(a_pad_hides_the_floor_and_shades_it),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
