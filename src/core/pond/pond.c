/* The pond's memory, and how a frame is shared out. Each worker has a band of rows, the same in
 * every frame, so that its bed and its light stay in cache. It draws them in slices, and then helps
 * those who are late. */
#include "core/pond/pond.h"

#include "core/field/field.h"
#include "core/look/box.h"
#include "core/memory.h"
#include "core/pond/draw.h"
#include "core/pond/shore.h"

#include <stdatomic.h>

enum {
    SLICE_ROWS = 16
};

struct pond {
    const look *shared;
    plane flat;
    bed floor;
    shore_shares shore;
    lattice cells;
    lens glass; /* it and the light are zeroed until there has been a breeze */
    sunlight light;
    int16_t *drawing_rows; /* DRAWING_ROWS for each worker */
};

typedef struct band_progress {
    alignas(64) atomic_int next_row;
    atomic_bool is_lit;
    int32_t reach;
} band_progress;

typedef struct frame_job {
    band_progress progress[MOST_BANDS];
    const pond *self;
    field_moment moment;
    pond_frame frame;
    int32_t bands;
} frame_job;

pond *ripple_pond_create(const look *shared) {
    pond *const made = ripple_allocate(1, sizeof *made);
    if (!made) {
        return NULL;
    }
    const stored_picture *const picture = &shared->picture;
    const size_t cells = (size_t)shared->columns * (size_t)shared->rows;
    made->shared = shared;
    made->flat = (plane){.width = picture->width,
                         .height = picture->height,
                         .columns = shared->columns,
                         .rows = shared->rows,
                         .pixel_rows = ripple_allocate((size_t)picture->height, sizeof(pixel_row))};
    made->shore =
        (shore_shares){ripple_allocate(cells, sizeof(int16_t)), ripple_allocate(cells, 1)};
    if (!made->flat.pixel_rows || !made->shore.shares || !made->shore.distances ||
        !ripple_bed_create(&made->floor, picture, ripple_plane_reach(&made->flat)) ||
        !ripple_lattice_create(&made->cells, shared) || !ripple_pond_reserve_workers(made, 1)) {
        ripple_pond_destroy(made);
        return NULL;
    }
    return made;
}

void ripple_pond_destroy(pond *self) {
    if (self) {
        ripple_release(self->flat.pixel_rows);
        ripple_bed_destroy(&self->floor);
        ripple_release(self->shore.shares);
        ripple_release(self->shore.distances);
        ripple_lattice_destroy(&self->cells);
        ripple_lens_destroy(&self->glass);
        ripple_sunlight_destroy(&self->light);
        ripple_release(self->drawing_rows);
        ripple_release(self);
    }
}

static size_t numbers_per_worker(const pond *self) {
    return DRAWING_ROWS * (size_t)drawing_stride(&self->flat);
}

bool ripple_pond_reserve_workers(pond *self, int32_t workers) {
    int16_t *const rows = ripple_allocate((size_t)workers * numbers_per_worker(self), sizeof *rows);
    if (rows) {
        ripple_release(self->drawing_rows);
        self->drawing_rows = rows;
    }
    return rows != NULL;
}

bool ripple_pond_set_swell(pond *self, const swell_moment *wind) {
    if (wind->swell && !self->light.levels &&
        !(ripple_lens_create(&self->glass, &self->flat, ripple_bin_pixels(&self->flat)) &&
          ripple_sunlight_create(&self->light, self->cells.kernels, &self->flat, &self->glass))) {
        ripple_lens_destroy(&self->glass);
        ripple_sunlight_destroy(&self->light);
        return false;
    }
    ripple_lens_set_swell(&self->glass, wind);
    return true;
}

/* Works out again whatever has changed since the last frame. */
static void bring_up_to_date(pond *self, double perspective) {
    const look *const shared = self->shared;
    plane *const flat = &self->flat;
    ripple_box changed_land = shared->changed_land;
    if (flat->spacing == 0 || flat->perspective != perspective ||
        flat->refraction != shared->refraction) {
        flat->perspective = perspective;
        flat->refraction = shared->refraction;
        ripple_plan_plane(flat);
        changed_land = whole_picture(&shared->picture);
    }
    self->cells.shore_shares = shared->land.wetness ? self->shore.shares : NULL;
    if (shared->land.wetness && !box_is_empty(changed_land)) {
        ripple_plan_shore(&self->shore, shared, flat, changed_land);
    }
    ripple_lay_bed(&self->floor, &shared->picture, &shared->optics, 0, shared->changed_picture);
}

static int32_t cell_band_top(const frame_job *job, int32_t band) {
    const int32_t margin = job->frame.light ? job->self->glass.margin : 0;
    const int32_t rows = job->self->cells.rows;
    const int32_t top = (rows + 2 * margin) * band / job->bands - margin;
    return band == 0 || band == job->bands ? top : clamp_int(top, 2, rows - 2);
}

static void fill_cells(void *context, int32_t worker) {
    frame_job *const job = context;
    if (worker >= job->bands) {
        return;
    }
    const cell_band band = {worker, cell_band_top(job, worker), cell_band_top(job, worker + 1)};
    ripple_lattice_fill(&job->self->cells, &job->moment, band);
    if (job->frame.light) {
        job->progress[worker].reach = ripple_fill_lens(&job->self->glass, &job->self->cells, band);
    }
}

/* Bands start on rows that have samples. */
static int32_t band_top(const frame_job *job, int32_t band) {
    const plane *const flat = &job->self->flat;
    return min_int(round_up(flat->height * band / job->bands, flat->spacing), flat->height);
}

static void draw_bands(void *context, int32_t worker) {
    frame_job *const job = context;
    const pond *const self = job->self;
    if (job->frame.light && worker < job->bands) {
        ripple_gather_light(&self->light, worker, band_top(job, worker),
                            min_int(band_top(job, worker + 1), self->flat.height - 1));
        job->progress[worker].is_lit = true;
    }
    pond_drawer own = ripple_pond_drawer(
        &job->frame, self->drawing_rows + (size_t)worker * numbers_per_worker(self));
    for (int32_t i = 0; i < job->bands; i++) {
        own.band = (worker + i) % job->bands;
        band_progress *const progress = &job->progress[own.band];
        const int32_t end = !job->frame.light || progress->is_lit ? band_top(job, own.band + 1) : 0;
        for (int32_t top;
             end > 0 && (top = atomic_fetch_add(&progress->next_row, SLICE_ROWS)) < end;) {
            for (int32_t y = top; y < min_int(top + SLICE_ROWS, end); y += self->flat.spacing) {
                ripple_draw_pond_strip(&own, y);
            }
        }
    }
}

void ripple_pond_draw(pond *self, pond_angles angles, field_moment moment,
                      const ripple_image *target) {
    const look *const shared = self->shared;
    const bool has_breeze = self->glass.waves.count > 0;
    bring_up_to_date(self, angles.perspective);
    if (has_breeze) {
        ripple_plan_lens(&self->glass, &self->flat, moment.field);
        ripple_place_sun(&self->light, angles.sun_around, angles.sun_up);
    }
    const int32_t shortest = min_int(self->flat.height, min_int(shared->columns, shared->rows));
    frame_job job = {.self = self,
                     .moment = moment,
                     .frame = {shared, &self->flat, &self->floor, &self->cells,
                               has_breeze ? &self->light : NULL, moment.field->restless > 0,
                               target},
                     .bands = shortest < MOST_BANDS ? 1 : min_int(shared->workers, MOST_BANDS)};
    run_on_workers(shared, fill_cells, &job);
    self->light.highlights = shared->highlights;
    self->light.reach = 0;
    for (int32_t band = 0; band < job.bands; band++) {
        atomic_init(&job.progress[band].next_row, band_top(&job, band));
        self->light.reach = max_int(self->light.reach, job.progress[band].reach);
    }
    run_on_workers(shared, draw_bands, &job);
}
