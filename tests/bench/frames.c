/* One round of webassembly.sh, built natively and as WebAssembly. `frames SCENE` prints the
 * processor's milliseconds for a 720p frame with its step, on 128-bit kernels, and a hash of the
 * last. */
#include "ripple/ripple.h"
#include "support/hash.h"
#include "support/random.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

static const ripple_simd SET = RIPPLE_SIMD_WASM;

/* Emscripten's clock() reads the time of day. */
static double processor_milliseconds(void) {
    return emscripten_run_script_int("(t => t.user + t.system)(process.cpuUsage())") / 1e3;
}
#else
static const ripple_simd SET = RIPPLE_SIMD_SSSE3;

static double processor_milliseconds(void) {
    return (double)clock() * 1e3 / CLOCKS_PER_SEC;
}
#endif

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    OPENING_STEPS = 120,
    BATCHES = 6, /* the quickest counts */
    BATCH_FRAMES = 10
};

typedef struct scene {
    const char *name;
    bool has_rain, is_lake, flows;
} scene;

static const scene SCENES[] = {{"breeze", false, false, false},
                               {"rain", true, false, false},
                               {"lake", true, true, false},
                               {"flow", false, true, true}};

static void insist(ripple_status status) {
    if (status != RIPPLE_OK) {
        (void)fprintf(stderr, "frames: %s\n", ripple_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static void step(const scene *play, ripple_field *field, random_source *random) {
    if (play->has_rain) {
        const float x = (float)random_real(random, 0, ripple_field_columns(field));
        const float y = (float)random_real(random, 0, ripple_field_rows(field));
        ripple_field_splash(field, x, y, 3, 0.6F);
    }
    ripple_field_advance(field);
}

static void time_scene(const scene *play) {
    static uint8_t pixels[HEIGHT * WIDTH * 4];
    const ripple_image image = {pixels, WIDTH, HEIGHT, sizeof pixels / HEIGHT};
    random_source random = {1};
    random_fill(&random, pixels, sizeof pixels);
    ripple_field *field = NULL;
    ripple_water *water = NULL;
    ripple_swell *breeze = NULL;
    insist(
        ripple_field_create(play->is_lake ? 1500 : 356, play->is_lake ? 1050 : 200, SET, &field));
    insist((play->is_lake ? ripple_water_create_lake : ripple_water_create)(field, &image, &water));
    insist(ripple_swell_create(RIPPLE_WAVES_BREEZE, &breeze));
    if (play->flows) {
        insist(ripple_water_set_current(water,
                                        &(ripple_current){(const float[]){-0.03F, 0.08F}, 1, 1}));
    }
    for (int32_t i = 0; i < OPENING_STEPS; i++) {
        step(play, field, &random);
    }
    double least = 0;
    for (int32_t batch = 0; batch < BATCHES; batch++) {
        const double start = processor_milliseconds();
        for (int32_t frame = 0; frame < BATCH_FRAMES; frame++) {
            const double seconds = (batch * BATCH_FRAMES + frame) / 60.0;
            step(play, field, &random);
            insist(ripple_water_set_swell(water, breeze, 32, seconds));
            if (play->flows) {
                insist(ripple_water_set_flow_time(water, seconds / RIPPLE_FLOW_SECONDS));
            }
            insist(ripple_water_render(water, field, 1, &image));
        }
        const double each = (processor_milliseconds() - start) / BATCH_FRAMES;
        least = batch == 0 || each < least ? each : least;
    }
    printf("%.3f %016" PRIX64 "\n", least, hash_bytes(HASH_START, pixels, sizeof pixels));
    ripple_swell_destroy(breeze);
    ripple_water_destroy(water);
    ripple_field_destroy(field);
}

int main(int argc, char **argv) {
    for (size_t i = 0; argc == 2 && i < sizeof SCENES / sizeof *SCENES; i++) {
        if (strcmp(argv[1], SCENES[i].name) == 0) {
            time_scene(&SCENES[i]);
            return EXIT_SUCCESS;
        }
    }
    (void)fputs("Usage: bench_frames breeze|rain|lake|flow\n", stderr);
    return 2;
}
