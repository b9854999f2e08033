/* How the pond's frame is shared out. Each worker has a band of rows, the same in every frame, so
 * that its bed and its light stay in cache. It draws them in slices, and then helps those who are
 * late. */
#include "core/pond/pond.h"

#include "core/pond/draw.h"

#include <stdatomic.h>

/* Each at a strength of 1 and the steepest slope. */
static const double FOCUS_GAIN = 0.18;
static const double CAUSTIC_GAIN = 0.66;
static const double RELIEF_GAIN = 0.17;
static const double SKY_LEVEL = 88;
static const double GLINT_LEVEL = 260;

struct pond_look {
    pond_plane plane;
    texel_bed bed;
    pond_lattice lattice;
    sunlight light; /* zeroed until there has been a breeze */
};

typedef struct band_progress {
    alignas(64) atomic_int slices_taken;
    atomic_bool is_lit;
    int32_t reach;
} band_progress;

typedef struct frame_job {
    band_progress progress[MOST_BANDS];
    pond_frame frame;
    int32_t bands;
} frame_job;

pond_look *ripple_pond_create(water_look *look) {
    pond_look *const made = ripple_allocate_in(&look->memory, 1, sizeof *made);
    if (made) {
        made->plane = ripple_plane_create(look);
        made->bed = ripple_bed_create(look, made->plane.reach);
        made->lattice = ripple_lattice_create(look, &made->plane);
    }
    return made;
}

bool ripple_pond_reserve_light(pond_look *pond) {
    if (!pond->light.lattice) {
        pond->light = ripple_sunlight_create(&pond->lattice);
    }
    if (pond->light.memory.failed) {
        ripple_pond_release_light(pond);
    }
    return pond->light.lattice != NULL;
}

void ripple_pond_release_light(pond_look *pond) {
    if (pond) {
        ripple_release_arena(pond->light.memory);
        pond->light = (sunlight){0};
    }
}

static pond_optics optics_of(double highlights) {
    const double per_slope = highlights * GAIN_ONE / SLOPE_ONE;
    return (pond_optics){.shade = to_q15(FOCUS_GAIN * per_slope),
                         .caustic = to_q15(4 * CAUSTIC_GAIN * per_slope * 32768 / SLOPE_ONE),
                         .relief = to_q15(RELIEF_GAIN * per_slope),
                         .sky = to_q15(SKY_LEVEL * highlights * 32768 / (SKY_LEAN * SKY_LEAN)),
                         .glint = to_q15(GLINT_LEVEL * highlights / (SUN_SIZE * SUN_SIZE))};
}

static void fill_cells(void *context, int32_t worker) {
    frame_job *const job = context;
    if (worker < job->bands) {
        job->progress[worker].reach = ripple_fill_lattice(job->frame.lattice, worker, job->bands);
    }
}

/* Bands start on rows that have samples. */
static int32_t band_top(const frame_job *job, int32_t band) {
    const int32_t height = job->frame.look->height;
    return min_int(round_up(height * band / job->bands, job->frame.plane->spacing), height);
}

static void draw_bands(void *context, int32_t worker) {
    frame_job *const job = context;
    if (job->frame.light && worker < job->bands) {
        ripple_gather_light(job->frame.light, worker, band_top(job, worker),
                            min_int(band_top(job, worker + 1), job->frame.look->height - 1));
        job->progress[worker].is_lit = true;
    }
    for (int32_t i = 0; i < job->bands; i++) {
        const int32_t band = (worker + i) % job->bands;
        if (!job->frame.light || job->progress[band].is_lit) {
            ripple_draw_pond_band(&job->frame, worker, band, band_top(job, band),
                                  band_top(job, band + 1), &job->progress[band].slices_taken);
        }
    }
}

void ripple_pond_draw(pond_look *pond, const sprite_list *sprites) {
    const water_look *const look = pond->lattice.look;
    const bool *const changed = look->changed_options;
    const bool has_breeze = look->waves.count > 0;
    ripple_update_plane(&pond->plane, look);
    ripple_lay_bed(&pond->bed, look, look->picture, 0, look->changed_picture);
    pond->lattice.margin = 0;
    if (has_breeze) {
        ripple_plan_lens(&pond->lattice);
    }
    if (has_breeze && (look->waves.are_new || changed[RIPPLE_WATER_SUN_AROUND] ||
                       changed[RIPPLE_WATER_SUN_UP] || changed[RIPPLE_WATER_PERSPECTIVE])) {
        ripple_place_sun(&pond->light);
    }
    const int32_t shortest = min_int(look->height, min_int(look->columns, look->rows));
    frame_job job = {.frame = {look, &pond->plane, &pond->bed, &pond->lattice,
                               has_breeze ? &pond->light : NULL, sprites,
                               optics_of(look->options[RIPPLE_WATER_HIGHLIGHTS])},
                     .bands = shortest < MOST_BANDS ? 1 : min_int(look->workers, MOST_BANDS)};
    run_on_workers(look, fill_cells, &job);
    pond->light.reach = 0;
    for (int32_t band = 0; band < job.bands; band++) {
        pond->light.reach = max_int(pond->light.reach, job.progress[band].reach);
    }
    ripple_place_sprites(sprites, &pond->lattice);
    run_on_workers(look, draw_bands, &job);
}
