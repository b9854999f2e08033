/* The linker sends calloc and free through here, so that each allocation can be refused in turn. */
#include "fields.h"
#include "ponds.h"
#include "support/hash.h"
#include "support/simd.h"

enum {
    COLUMNS = 40,
    ROWS = 24,
    NEVER = -1
};

static struct {
    int32_t asked;   /* calls so far */
    int32_t refused; /* the number of the call that is to fail */
    int32_t held;    /* blocks not yet freed */
} heap = {.refused = NEVER};

void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void real_free(void *block) __asm__("__real_free");
void *watched_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void watched_free(void *block) __asm__("__wrap_free");

void *watched_calloc(size_t count, size_t size) {
    void *const block = heap.asked++ == heap.refused ? NULL : real_calloc(count, size);
    heap.held += block != NULL;
    return block;
}

void watched_free(void *block) {
    heap.held -= block != NULL;
    real_free(block);
}

/* One of every object. The picture is static, so that the heap holds only the library's blocks. */
typedef struct pond {
    ripple_field *field;
    ripple_water *water;
    ripple_classic *classic;
    ripple_swell *swell;
    ripple_cutout *cutout;
} pond;

static uint8_t pixels[ROWS * COLUMNS * 4];
static const ripple_image IMAGE = {pixels, COLUMNS, ROWS, sizeof pixels / ROWS};

static const uint8_t *shore_left_of(int32_t edge) {
    static uint8_t mask[ROWS * COLUMNS];
    for (int32_t i = 0; i < ROWS * COLUMNS; i++) {
        mask[i] = i % COLUMNS < edge ? 0 : 255;
    }
    return mask;
}

static void run_in_turn(void *host, int32_t workers, ripple_task *task, void *frame) {
    (void)host;
    for (int32_t worker = 0; worker < workers; worker++) {
        task(frame, worker);
    }
}

static pond new_pond(ripple_simd simd, bool with_shore) {
    random_source random = {3};
    random_fill(&random, pixels, sizeof pixels);
    pond made = {.field = still_field(COLUMNS, ROWS, simd)};
    made.water = new_water(made.field, &IMAGE);
    assert_int_equal(ripple_classic_create(&IMAGE, &made.classic), RIPPLE_OK);
    assert_int_equal(ripple_swell_create(RIPPLE_WAVES_BREEZE, &made.swell), RIPPLE_OK);
    assert_int_equal(ripple_cutout_create(&IMAGE, RIPPLE_PIXELS_BGRA, &made.cutout), RIPPLE_OK);
    if (with_shore) {
        assert_int_equal(ripple_field_set_shore(made.field, shore_left_of(6)), RIPPLE_OK);
        assert_int_equal(ripple_water_set_shore(made.water, shore_left_of(6), COLUMNS), RIPPLE_OK);
        assert_int_equal(ripple_water_set_workers(made.water, 2, run_in_turn, NULL), RIPPLE_OK);
    }
    rain_on(made.field, 20, &random);
    return made;
}

/* Plays on, destroys the pond, and returns a hash of what it showed. */
static uint64_t play_out(const pond *place) {
    rain_on(place->field, 20, &(random_source){4});
    assert_int_equal(ripple_water_render(place->water, place->field, 0.5F, &IMAGE), RIPPLE_OK);
    uint64_t hash = hash_bytes(HASH_START, pixels, sizeof pixels);
    assert_int_equal(ripple_classic_render(place->classic, place->field, &IMAGE), RIPPLE_OK);
    hash = hash_bytes(hash, pixels, sizeof pixels);
    hash = hash_heights(hash, ripple_field_heights(place->field), cells_in(place->field));
    ripple_cutout_destroy(place->cutout);
    ripple_swell_destroy(place->swell);
    ripple_classic_destroy(place->classic);
    ripple_water_destroy(place->water);
    ripple_field_destroy(place->field);
    return hash;
}

/* A create starts from a pointer that is not NULL, to show that a failure clears it. */
#define CREATING(kind, ...)                                                                        \
    static ripple_status create_##kind(const pond *place) {                                        \
        ripple_##kind *made = place->kind;                                                         \
        const ripple_status status = ripple_##kind##_create(__VA_ARGS__, &made);                   \
        assert_int_equal(made != NULL, status == RIPPLE_OK);                                       \
        ripple_##kind##_destroy(made);                                                             \
        return status;                                                                             \
    }

CREATING(field, COLUMNS, ROWS, RIPPLE_SIMD_AUTO)
CREATING(water, place->field, &IMAGE)
CREATING(classic, &IMAGE)
CREATING(cutout, &IMAGE, RIPPLE_PIXELS_RGBA)
CREATING(swell, RIPPLE_WAVES_CENTRE)

/* Once made, it needs no more for a breeze, a flood or a frame. */
static ripple_status create_lake(const pond *place) {
    static uint8_t drawn[sizeof pixels];
    const ripple_image frame = {drawn, COLUMNS, ROWS, IMAGE.pitch};
    ripple_water *made = place->water;
    const ripple_status status = ripple_water_create_lake(place->field, &IMAGE, &made);
    const int32_t asked = heap.asked;
    assert_int_equal(made != NULL, status == RIPPLE_OK);
    if (made) {
        assert_int_equal(ripple_water_set_swell(made, place->swell, 32, 1), RIPPLE_OK);
        assert_int_equal(ripple_water_set(made, RIPPLE_WATER_FLOOD, 1), RIPPLE_OK);
        assert_int_equal(ripple_water_render(made, place->field, 0.5F, &frame), RIPPLE_OK);
        assert_int_equal(heap.asked, asked);
    }
    ripple_water_destroy(made);
    return status;
}

static ripple_status set_field_shore(const pond *place) {
    return ripple_field_set_shore(place->field, shore_left_of(15));
}

static ripple_status set_border(const pond *place) {
    return ripple_field_set_border(place->field, 8);
}

static ripple_status set_depth(const pond *place) {
    return ripple_field_set_depth(place->field, shore_left_of(15));
}

static ripple_status set_swell(const pond *place) {
    return ripple_water_set_swell(place->water, place->swell, 32, 1);
}

static ripple_status set_sprites(const pond *place) {
    const ripple_sprite fish = {place->cutout, {{10, 8}, {30, 14}}, 2, 9, .depth = 0.5F};
    return ripple_water_set_sprites(place->water, &fish, 1);
}

static const ripple_current CURRENT = {(const float[]){0.3F, 0.1F}, 1, 1};

/* A time of 0 moves nothing, but it needs the memory. */
static ripple_status drift(const pond *place) {
    return ripple_field_drift(place->field, &CURRENT, 0);
}

typedef ripple_status operation(const pond *place);

/* Returns how many allocations the operation makes. */
static int32_t refuse_each_allocation(operation *attempt, bool with_shore) {
    const int32_t held_at_first = heap.held;
    const pond untouched = new_pond(RIPPLE_SIMD_AUTO, with_shore);
    const uint64_t expected = play_out(&untouched);
    for (int32_t allowed = 0;; allowed++) {
        const pond place = new_pond(RIPPLE_SIMD_AUTO, with_shore);
        const int32_t held_before = heap.held;
        heap.refused = heap.asked + allowed;
        const ripple_status status = attempt(&place);
        const bool was_refused = heap.asked > heap.refused;
        const int32_t kept = heap.held - held_before;
        heap.refused = NEVER;
        const uint64_t shown = play_out(&place);
        assert_int_equal(heap.held, held_at_first);
        assert_int_equal(status, was_refused ? RIPPLE_NO_MEMORY : RIPPLE_OK);
        if (!was_refused) {
            return allowed;
        }
        assert_int_equal(kept, 0);
        assert_int_equal(shown, expected);
    }
}

static void a_refused_allocation_is_an_error_that_changes_and_leaks_nothing(void **state) {
    (void)state;
    operation *const operations[] = {create_field,    create_water, create_classic, create_swell,
                                     set_field_shore, set_border,   set_swell,      create_lake,
                                     set_depth,       drift,        create_cutout,  set_sprites};
    for (size_t i = 0; i < COUNT_OF(operations); i++) {
        assert_true(refuse_each_allocation(operations[i], false) > 0);
        (void)refuse_each_allocation(operations[i], true);
    }
}

static void stirring_stepping_and_rendering_allocate_nothing(void **state) {
    const ripple_simd simd = set_or_skip(state);
    for (int32_t with_shore = 0; with_shore < 2; with_shore++) {
        const pond place = new_pond(simd, with_shore);
        const int32_t asked = heap.asked;
        ripple_field_calm(place.field);
        for (int32_t i = 0; i < 500; i++) {
            ripple_field_stroke(place.field, 10, (float)(i % ROWS), 30, 12, 3, 0.1F);
        }
        ripple_field_push(place.field, 20, 12, 4, 500);
        ripple_field_press(place.field, 10, 5, 30, 20, 3, -400);
        ripple_field_step(place.field);
        ripple_field_sail(place.field, &(ripple_hull){20, 12, 2, 0, 12, 5, 1, 0, 0, 0});
        ripple_field_scroll(place.field, 3, -2);
        static ripple_sample samples[ROWS * COLUMNS];
        ripple_field_sample_all(place.field, 100, samples);
        assert_int_equal(ripple_water_set_pixels(place.water, RIPPLE_PIXELS_RGBA), RIPPLE_OK);
        assert_int_equal(ripple_classic_set_pixels(place.classic, RIPPLE_PIXELS_RGBA), RIPPLE_OK);
        (void)ripple_field_sample(place.field, 20, 12, 100);
        (void)ripple_swell_sample(place.swell, 1, 2, 3);
        set_strengths(place.water, 2, 1, 2);
        assert_int_equal(ripple_water_set(place.water, RIPPLE_WATER_PERSPECTIVE, 0.5F), RIPPLE_OK);
        assert_int_equal(ripple_water_set_picture(place.water, &IMAGE), RIPPLE_OK);
        assert_int_equal(ripple_water_set_shore(place.water, shore_left_of(15), COLUMNS),
                         RIPPLE_OK);
        assert_int_equal(ripple_water_set_workers(place.water, 5, run_in_turn, NULL), RIPPLE_OK);
        (void)play_out(&place);
        assert_int_equal(heap.asked, asked);
    }
}

static void only_the_first_breeze_and_list_of_sprites_allocate(void **state) {
    const ripple_simd simd = set_or_skip(state);
    for (int32_t with_shore = 0; with_shore < 2; with_shore++) {
        const pond place = new_pond(simd, with_shore);
        assert_int_equal(set_swell(&place), RIPPLE_OK);
        assert_int_equal(set_sprites(&place), RIPPLE_OK);
        const int32_t asked = heap.asked;
        for (int32_t i = 1; i <= 4; i++) {
            assert_int_equal(ripple_swell_set(place.swell, RIPPLE_SWELL_SCALE, i * i), RIPPLE_OK);
            assert_int_equal(
                ripple_water_set_swell(place.water, i == 2 ? NULL : place.swell, 20 * i, i),
                RIPPLE_OK);
            assert_int_equal(set_sprites(&place), RIPPLE_OK);
            assert_int_equal(ripple_water_render(place.water, place.field, 1, &IMAGE), RIPPLE_OK);
        }
        (void)play_out(&place);
        assert_int_equal(heap.asked, asked);
    }
}

static uint64_t frame_of(ripple_water *lake, const ripple_field *field) {
    static uint8_t drawn[sizeof pixels];
    const int32_t asked = heap.asked;
    assert_int_equal(ripple_water_set_shore(lake, shore_left_of(6), COLUMNS), RIPPLE_OK);
    assert_int_equal(ripple_water_set_flow_time(lake, 0.3), RIPPLE_OK);
    assert_int_equal(
        ripple_water_render(lake, field, 1, &(ripple_image){drawn, COLUMNS, ROWS, IMAGE.pitch}),
        RIPPLE_OK);
    assert_int_equal(heap.asked, asked);
    return hash_bytes(HASH_START, drawn, sizeof drawn);
}

static void a_refused_current_leaves_the_last_and_frames_allocate_nothing(void **state) {
    (void)state;
    const int32_t held_at_first = heap.held;
    const pond place = new_pond(RIPPLE_SIMD_AUTO, false);
    ripple_water *lake = NULL;
    assert_int_equal(ripple_water_create_lake(place.field, &IMAGE, &lake), RIPPLE_OK);
    const ripple_current currents[] = {CURRENT, {(const float[]){-0.2F, 0}, 1, 1}};
    for (size_t i = 0; i < COUNT_OF(currents); i++) {
        const uint64_t before = frame_of(lake, place.field);
        const int32_t held = heap.held;
        heap.refused = heap.asked;
        for (int32_t allowed = 1; ripple_water_set_current(lake, &currents[i]) == RIPPLE_NO_MEMORY;
             allowed++) {
            assert_int_equal(heap.held, held);
            assert_int_equal(frame_of(lake, place.field), before);
            heap.refused = heap.asked + allowed;
        }
        assert_true(heap.asked <= heap.refused);
        heap.refused = NEVER;
        assert_int_not_equal(frame_of(lake, place.field), before);
    }
    assert_int_equal(drift(&place), RIPPLE_OK);
    const int32_t asked = heap.asked;
    assert_int_equal(ripple_field_drift(place.field, &CURRENT, 0.1), RIPPLE_OK);
    assert_int_equal(heap.asked, asked);
    ripple_water_destroy(lake);
    (void)play_out(&place);
    assert_int_equal(heap.held, held_at_first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_allocation_is_an_error_that_changes_and_leaks_nothing),
        ON_EVERY_SET(stirring_stepping_and_rendering_allocate_nothing),
        cmocka_unit_test(a_refused_current_leaves_the_last_and_frames_allocate_nothing),
        ON_EVERY_SET(only_the_first_breeze_and_list_of_sprites_allocate)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
