/* The pixels of a frame against rays traced here: Snell's law, the critical angle and picking. */
#include "common/checks.h"
#include "common/numbers.h"
#include "sim/surface.h"
#include "sim/worlds.h"
#include "stage.h"
#include "view/pool/camera.h"
#include "view/pool/uniforms.h"

static const double INDEX = 1.333;
static const colour PURE_RED = {200, 0, 0};
static const colour PURE_GREEN = {0, 200, 0};
static const char CLEAR_WATER[] = "mode=3d size=320x240 detail=64 tint=0 highlights=0 ball=off";

enum {
    SQUARES = 8
};

static ray pixel_ray(const world *sim, int32_t x, int32_t y) {
    const camera lens = camera_of(sim, orbit_of(sim));
    const extent size = sim->settings.size;
    return camera_ray(&lens, (point){(x + 0.5) / size.width, (y + 0.5) / size.height});
}

/* Where a ray lands that is bent, as by level water, at the point that picking finds. */
static bool find_floor(const world *sim, ray sight, point *landed) {
    point picked;
    if (!ray_meets_water(sight, sim, &picked)) {
        return false;
    }
    const point half = sim->map.pool_half;
    const point entry = {(2 * picked.x - 1) * half.x, (2 * picked.y - 1) * half.y};
    const double sine = hypotf(sight.direction.x, sight.direction.z);
    const double run = (surface_at(sim, entry).height - FLOOR_LEVEL) * tan(asin(sine / INDEX));
    *landed =
        (point){entry.x + run * sight.direction.x / sine, entry.y + run * sight.direction.z / sine};
    /* The near rim may hide the water's edge, and the far wall the floor's. */
    const double to_rim = fmax((surface_rim_level(sim) - sight.origin.y) / sight.direction.y, 0);
    const vec3s mouth = glms_vec3_muladds(sight.direction, (float)to_rim, sight.origin);
    const double margin = 0.4;
    return fmax(fabsf(mouth.x), fabs(landed->x)) < half.x - margin &&
           fmax(fabsf(mouth.z), fabs(landed->y)) < half.y - margin;
}

/* How a chessboard floor differs from where the rays say that it should be. */
typedef struct misplacement {
    double share;    /* of the floor's pixels, that have the wrong colour */
    double furthest; /* units from the right colour, of any of them */
} misplacement;

static misplacement floor_misplacement(stage *set, const world *sim) {
    const double side = 12.0 / SQUARES;
    stage_paint(set, SQUARES, PURE_RED, PURE_GREEN);
    stage_draw(set, sim);
    misplacement found = {0, 0};
    int32_t compared = 0;
    for (int32_t y = 0; y < set->frame.height; y += 2) {
        for (int32_t x = y % 3; x < set->frame.width; x += 3) {
            point at;
            if (!find_floor(sim, pixel_ray(sim, x, y), &at)) {
                continue;
            }
            const colour seen = stage_pixel(set, x, y);
            const bool red = (int32_t)(floor(at.x / side) + floor(at.y / side)) % 2 == 0;
            if (red != (seen.red > seen.green)) {
                const double off = fmin(fabs(remainder(at.x, side)), fabs(remainder(at.y, side)));
                found = (misplacement){found.share + 1, fmax(found.furthest, off)};
            }
            compared++;
        }
    }
    assert_true(compared > 1000);
    return (misplacement){found.share / compared, found.furthest};
}

static bool is_drawn_on_sheet(const world *sim) {
    const frame_uniforms uniforms = uniforms_of(sim, sim->settings.size.height);
    return uniforms_allow_sheet(&uniforms);
}

static const struct {
    const char *camera;
    bool on_sheet;
} VIEWS[] = {{"camera=0,0,0", true},
             {"camera=0,90,12", true},
             {"camera=-130,45,11", true},
             {"camera=40,14,5,0,1.5,0", false},
             {"camera=170,25,2,0,1.5,0", false}};

/* At a slant, an index of 1.3 would move the floor by several times the tolerance. */
static void level_water_displaces_the_floor_by_snells_law(void **state) {
    world sim = world_of(CLEAR_WATER, 1);
    change(&sim, "wave-height=0");
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        change(&sim, VIEWS[i].camera);
        assert_int_equal(is_drawn_on_sheet(&sim), VIEWS[i].on_sheet);
        const misplacement wrong = floor_misplacement(*state, &sim);
        print_message("%s: within %.4f units\n", VIEWS[i].camera, wrong.furthest);
        assert_near(wrong.furthest, 0, 0.02);
    }
    world_close(&sim);
}

/* With no refraction by slopes, the floor shows which point of the swell a pixel was given. */
static void the_swell_is_drawn_where_picking_finds_it(void **state) {
    const char *const swells[] = {"waves=mixed", "waves=mixed wave-height=2",
                                  "waves=corner wave-height=1", "waves=corner wave-height=2",
                                  "waves=parallel wave-height=1"};
    world sim = world_of(CLEAR_WATER, 1);
    change(&sim, "refraction=0");
    run_steps(&sim, 30);
    for (size_t swell = 0; swell < COUNT_OF(swells); swell++) {
        change(&sim, swells[swell]);
        for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
            change(&sim, VIEWS[i].camera);
            /* Not exactly: the mesh's flat triangles cut the tops off the crests. */
            assert_near(floor_misplacement(*state, &sim).share, 0, 0.015);
        }
    }
    world_close(&sim);
}

static void from_below_the_surface_is_a_mirror_past_the_critical_angle(void **state) {
    stage *const set = *state;
    const double critical = asin(1 / INDEX);
    world sim = world_of(CLEAR_WATER, 1);
    change(&sim, "wave-height=0 size=40x300 camera=0,-60,1,0,1,3");
    stage_paint(set, 1, PURE_RED, PURE_RED);
    stage_draw(set, &sim);
    int32_t mirror_rows = 0;
    int32_t sky_rows = 0;
    for (int32_t y = 0; y < set->frame.height; y++) {
        const vec3s sight = pixel_ray(&sim, 20, y).direction;
        const double angle = acosf(sight.y);
        const colour seen = stage_pixel(set, 20, y);
        if (angle > critical + radians(0.2) && angle < radians(60)) {
            assert_true(seen.red > 100 && seen.blue == 0); /* the floor, and no trace of sky */
            mirror_rows++;
        } else if (angle < critical - radians(0.2)) {
            assert_true(seen.blue > 0);
            assert_true(angle > critical - radians(5) || seen.blue > 100);
            sky_rows++;
        }
    }
    assert_true(mirror_rows > 15 && sky_rows > 100);
    world_close(&sim);
}

/* Over a green floor, any other colour is the ball. */
static void the_ball_is_picked_where_it_shows(void **state) {
    stage *const set = *state;
    const double heights[] = {3, 1.5, 0};
    world sim = world_of(CLEAR_WATER, 1);
    change(&sim, "wave-height=0 ball=on camera=20,40,7,1.8,1,-0.7");
    stage_paint(set, 1, PURE_GREEN, PURE_GREEN);
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        sim.bodies.items[0].place[1] = sim.bodies.items[0].before[1] = heights[i];
        stage_draw(set, &sim);
        int32_t both = 0;
        int32_t either = 0;
        for (int32_t y = 0; y < set->frame.height; y++) {
            for (int32_t x = 0; x < set->frame.width; x++) {
                const ray sight = pixel_ray(&sim, x, y);
                const colour seen = stage_pixel(set, x, y);
                point at;
                if (find_floor(&sim, sight, &at)) {
                    const bool shows = seen.red + seen.blue > seen.green;
                    both += shows && ray_meets_ball(sight, &sim);
                    either += shows || ray_meets_ball(sight, &sim);
                }
            }
        }
        assert_true(both > 500);
        assert_near((double)both / either, 1, 0.08);
    }
    world_close(&sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(level_water_displaces_the_floor_by_snells_law),
        cmocka_unit_test(the_swell_is_drawn_where_picking_finds_it),
        cmocka_unit_test(from_below_the_surface_is_a_mirror_past_the_critical_angle),
        cmocka_unit_test(the_ball_is_picked_where_it_shows),
    };
    return cmocka_run_group_tests(tests, stage_open, stage_close);
}
