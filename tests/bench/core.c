/* The speed of the step and of the classic look, against the rule as a plain loop. */
#include "plain.h"
#include "ripple/ripple.h"
#include "support/random.h"
#include "support/rule.h"
#include "timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CLASSIC_COLUMNS = 320,
    CLASSIC_ROWS = 200,
    CELLS_PER_DROP = 4000,
    SPREADING_STEPS = 40,
    BASELINES = 2,
    MOST_ENTRANTS = BASELINES + RIPPLE_SIMD_NEON,
    PUSH_HEIGHT = -2000
};

static const char *const SET_NAMES[] = {"auto", "scalar", "sse2", "avx2", "avx512", "neon"};

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "bench_core: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static ripple_field *new_field(int32_t columns, int32_t rows, ripple_simd simd) {
    ripple_field *field = NULL;
    require(ripple_field_create(columns, rows, simd, &field) == RIPPLE_OK, "no field");
    return field;
}

static void scatter(ripple_field *field, int32_t drops) {
    random_source random = {1};
    for (int32_t i = 0; i < drops; i++) {
        const float x = (float)random_real(&random, 0, ripple_field_columns(field));
        const float y = (float)random_real(&random, 0, ripple_field_rows(field));
        ripple_field_push(field, x, y, 4, PUSH_HEIGHT);
    }
}

/* What all entrants start each round from. */
typedef struct course {
    int32_t columns, rows;
    size_t cells;
    bool draws;
    ripple_field *water;
    ripple_classic *look;
    uint16_t *picture; /* the look's, for the plain loops */
} course;

/* Plain loops with their buffers, or else a field of the library's. */
typedef struct entrant {
    const course *on;
    const plain_loops *loops;
    int16_t *now, *before;
    ripple_field *field;
    ripple_image frame;
} entrant;

static ripple_image new_image(const course *on) {
    return (ripple_image){bench_allocate(on->cells * 4), on->columns, on->rows,
                          (ptrdiff_t)on->columns * 4};
}

static course new_course(int32_t columns, int32_t rows, bool draws) {
    course on = {.columns = columns,
                 .rows = rows,
                 .cells = (size_t)columns * (size_t)rows,
                 .draws = draws,
                 .water = new_field(columns, rows, RIPPLE_SIMD_AUTO)};
    scatter(on.water, columns * rows / CELLS_PER_DROP);
    for (int32_t step = 0; step < SPREADING_STEPS; step++) {
        ripple_field_step(on.water);
    }
    const ripple_image picture = new_image(&on);
    random_fill(&(random_source){2}, picture.pixels, on.cells * 4);
    require(ripple_classic_create(&picture, &on.look) == RIPPLE_OK, "no look");
    on.picture = bench_allocate(on.cells * sizeof *on.picture);
    for (size_t i = 0; i < on.cells; i++) {
        on.picture[i] = rule_pack(picture.pixels + i * 4);
    }
    free(picture.pixels);
    return on;
}

static void prepare_plain(void *context) {
    const entrant *const self = context;
    const size_t bytes = self->on->cells * sizeof *self->now;
    memcpy(self->now, ripple_field_heights(self->on->water), bytes);
    memcpy(self->before, ripple_field_previous_heights(self->on->water), bytes);
}

static void run_plain(void *context) {
    entrant *const self = context;
    const course *const on = self->on;
    int16_t *const next = self->before;
    self->loops->step(self->now, next, on->columns, on->rows, RIPPLE_DEFAULT_DAMPING);
    self->before = self->now;
    self->now = next;
    if (on->draws) {
        self->loops->classic(next, on->picture, on->columns, on->rows, self->frame.pixels);
    }
}

static void prepare_library(void *context) {
    const entrant *const self = context;
    ripple_field_load(self->field, ripple_field_heights(self->on->water),
                      ripple_field_previous_heights(self->on->water));
}

static void run_library(void *context) {
    const entrant *const self = context;
    ripple_field_step(self->field);
    if (self->on->draws) {
        ripple_classic_render(self->on->look, self->field, &self->frame);
    }
}

static contender enter_plain(entrant *self, const course *on, const char *name,
                             const plain_loops *loops) {
    *self = (entrant){.on = on,
                      .loops = loops,
                      .now = bench_allocate(on->cells * sizeof *self->now),
                      .before = bench_allocate(on->cells * sizeof *self->before),
                      .frame = new_image(on)};
    return (contender){.name = name, .prepare = prepare_plain, .run = run_plain, .context = self};
}

static contender enter_library(entrant *self, const course *on, ripple_simd simd) {
    *self = (entrant){
        .on = on, .field = new_field(on->columns, on->rows, simd), .frame = new_image(on)};
    return (contender){
        .name = SET_NAMES[simd], .prepare = prepare_library, .run = run_library, .context = self};
}

static bool ends_alike(const entrant *self, const entrant *baseline) {
    const int16_t *const now = self->field ? ripple_field_heights(self->field) : self->now;
    return memcmp(now, baseline->now, self->on->cells * sizeof *now) == 0 &&
           memcmp(self->frame.pixels, baseline->frame.pixels, self->on->cells * 4) == 0;
}

static void race(int32_t columns, int32_t rows, bool draws, int32_t runs) {
    const course on = new_course(columns, rows, draws);
    entrant entrants[MOST_ENTRANTS];
    contender timed[MOST_ENTRANTS] = {
        enter_plain(&entrants[0], &on, "plain -O2", &plain_unvectorised),
        enter_plain(&entrants[1], &on, "plain native", &plain_native)};
    size_t count = BASELINES;
    for (ripple_simd simd = RIPPLE_SIMD_SCALAR; simd <= RIPPLE_SIMD_NEON; simd++) {
        if (ripple_simd_supported(simd)) {
            timed[count] = enter_library(&entrants[count], &on, simd);
            count++;
        }
    }
    time_contenders(timed, count, runs);

    printf("\n%s at %dx%d\n", draws ? "A classic frame (step and render)" : "A step", columns,
           rows);
    printf("  %-14s %12s %14s %14s\n", "", "microseconds", "x plain -O2", "x plain native");
    for (size_t i = 0; i < count; i++) {
        require(ends_alike(&entrants[i], &entrants[0]), "the results differ from the plain loop's");
        printf("  %-14s %12.2f %14.2f %14.2f\n", timed[i].name, timed[i].seconds * 1e6,
               timed[0].seconds / timed[i].seconds, timed[1].seconds / timed[i].seconds);
    }
    for (size_t i = 0; i < count; i++) {
        free(entrants[i].now);
        free(entrants[i].before);
        free(entrants[i].frame.pixels);
        ripple_field_destroy(entrants[i].field);
    }
    ripple_field_destroy(on.water);
    ripple_classic_destroy(on.look);
    free(on.picture);
}

/* Drops that fall on calm water just before the timing starts. */
typedef struct shower {
    ripple_field *field;
    int32_t drops;
} shower;

static void prepare_shower(void *context) {
    const shower *const self = context;
    ripple_field_calm(self->field);
    scatter(self->field, self->drops);
}

static void run_shower(void *context) {
    const shower *const self = context;
    ripple_field_step(self->field);
}

static void compare_showers(ripple_simd simd, int32_t many, int32_t steps) {
    ripple_field *const field = new_field(CLASSIC_COLUMNS, CLASSIC_ROWS, simd);
    contender timed[] = {{"one", prepare_shower, run_shower, &(shower){field, 1}, 0},
                         {"many", prepare_shower, run_shower, &(shower){field, many}, 0}};
    time_contenders(timed, 2, steps);
    printf("  %-14s %12.2f %14.2f %14.2f\n", SET_NAMES[simd], timed[0].seconds * 1e6,
           timed[1].seconds * 1e6, timed[1].seconds / timed[0].seconds);
    ripple_field_destroy(field);
}

typedef struct bed {
    ripple_field *field;
    uint8_t *depths;
} bed;

static void lay_bed(void *context) {
    const bed *const self = context;
    require(ripple_field_set_depth(self->field, self->depths) == RIPPLE_OK, "no depth");
}

static void prepare_bed(void *context) {
    const bed *const self = context;
    lay_bed(context);
    scatter(self->field, 1);
}

static void step_on_bed(void *context) {
    ripple_field_step(((const bed *)context)->field);
}

static void compare_beds(ripple_simd simd) {
    const size_t cells = (size_t)CLASSIC_COLUMNS * CLASSIC_ROWS;
    bed deep = {new_field(CLASSIC_COLUMNS, CLASSIC_ROWS, simd), NULL};
    bed shallow = {new_field(CLASSIC_COLUMNS, CLASSIC_ROWS, simd), bench_allocate(cells)};
    random_fill(&(random_source){3}, shallow.depths, cells);
    contender timed[] = {{"deep", prepare_bed, step_on_bed, &deep, 0},
                         {"shallow", prepare_bed, step_on_bed, &shallow, 0},
                         {"setting", prepare_bed, lay_bed, &shallow, 0}};
    time_contenders(timed, 3, 60);
    printf("  %-14s %12.2f %14.2f %14.2f %14.2f\n", SET_NAMES[simd], timed[0].seconds * 1e6,
           timed[1].seconds * 1e6, timed[1].seconds / timed[0].seconds, timed[2].seconds * 1e6);
    ripple_field_destroy(deep.field);
    ripple_field_destroy(shallow.field);
    free(shallow.depths);
}

int main(void) {
    printf(
        "libripple %s, one thread, the median of %d interleaved rounds.\n"
        "plain -O2 is the rule at -O2 -fno-tree-vectorize; plain native, at -O3 -march=native.\n",
        ripple_version(), TIMING_ROUNDS);
    race(CLASSIC_COLUMNS, CLASSIC_ROWS, false, 60);
    race(1920, 1080, false, 6);
    race(CLASSIC_COLUMNS, CLASSIC_ROWS, true, 30);

    printf("\nA step at %dx%d, in microseconds, after\n", CLASSIC_COLUMNS, CLASSIC_ROWS);
    printf("  %-14s %12s %14s %14s\n", "", "1 drop", "10,000 drops", "ratio");
    for (ripple_simd simd = RIPPLE_SIMD_SCALAR; simd <= RIPPLE_SIMD_NEON; simd++) {
        if (ripple_simd_supported(simd)) {
            compare_showers(simd, 10000, 100);
        }
    }

    printf("\nA step at %dx%d, in microseconds, in\n", CLASSIC_COLUMNS, CLASSIC_ROWS);
    printf("  %-14s %12s %14s %14s %14s\n", "", "deep water", "shallows", "ratio", "setting them");
    for (ripple_simd simd = RIPPLE_SIMD_SCALAR; simd <= RIPPLE_SIMD_NEON; simd++) {
        if (ripple_simd_supported(simd)) {
            compare_beds(simd);
        }
    }

    return EXIT_SUCCESS;
}
