/* The lake's memory, and its frame, which the workers share in slices of rows. */
#include "core/lake/lake.h"

#include "core/lake/breeze.h"
#include "core/lake/freedom.h"
#include "core/lake/mirror.h"
#include "core/lake/rings.h"
#include "core/look/bed.h"
#include "core/look/box.h"
#include "core/memory.h"

#include <stdatomic.h>

/* How one kind of wave shows. */
typedef struct wave_kind {
    double per_unit; /* slope */
    double swing;    /* a share of what that slope gives */
    /* By Fresnel's law, a slope s toward the eye takes about 5.5 s off the light, and half that off
     * a level. Higher sky is darker too. Gentle waves need more, to show on water with no detail.
     */
    double darkening;
} wave_kind;

static const wave_kind BREEZE = {1.0 / BREEZE_UNITS, 1, 5.8};
/* The mirror image is not blurred for rings, so with their whole swing they would sparkle. */
static const wave_kind RINGS = {0.15 / SLOPE_ONE, 0.36, 4};
/* At grazing angles crests hide troughs, which heightens the contrast by up to this much more. */
static const double GRAZING_CONTRAST = 2;

enum {
    SLICE_ROWS = 24,
    REACHES_PER_HEIGHT = 12 /* a look-up may go this share of the height below the picture */
};

struct lake {
    lake_view view;
    cell_waves waves;
    mirror still;
    bed floor;         /* the mirror image, laid out for look-ups */
    bool is_laid;      /* for this view, these waves and what is above */
    float refraction;  /* that it was laid for */
    int16_t *freedom;  /* see freedom.h */
    int16_t *free_row; /* a row of it for a lake without land */
    int16_t *asides;   /* for each column; see lake_span */
    uint8_t *scratch;  /* for MOST_BANDS workers */
};

typedef struct lake_worker {
    ring_rows rings;
    int16_t *samples[2];                        /* of the breeze */
    int16_t *breeze_slopes[2], *ring_slopes[2]; /* for each pixel */
} lake_worker;

typedef struct frame_job {
    const lake *self;
    field_moment moment;
    const ripple_image *target;
    atomic_int next_row;
} frame_job;

/* Each of a worker's rows has room for a vector on both sides. */
static int32_t row_length(const look *shared) {
    return round_up(max_int(padded_width(&shared->picture), shared->columns), WIDEST_VECTOR) +
           3 * WIDEST_VECTOR;
}

static size_t worker_bytes(const look *shared) {
    return (size_t)row_length(shared) *
           (TAPS * sizeof(float) + (TAPS * CHANNELS + 4 * 2) * sizeof(int16_t));
}

static lake_worker worker_of(const lake *self, int32_t number) {
    const look *const shared = self->view.shared;
    const ptrdiff_t length = row_length(shared);
    float *const heights = (float *)(self->scratch + (size_t)number * worker_bytes(shared));
    int16_t *row = (int16_t *)(heights + TAPS * length) + WIDEST_VECTOR;
    lake_worker own = {.rings = {.held_heights = {-1, -1, -1}, .held_slopes = {-1, -1, -1}}};
    for (int32_t tap = 0; tap < TAPS; tap++) {
        own.rings.heights[tap] = heights + tap * length;
        for (channel which = 0; which < CHANNELS; which++, row += length) {
            own.rings.slopes[tap][which] = row;
        }
    }
    for (int32_t axis = 0; axis < 2; axis++, row += 4 * length) {
        own.rings.mixed[axis] = row;
        own.samples[axis] = row + length;
        own.breeze_slopes[axis] = row + 2 * length;
        own.ring_slopes[axis] = row + 3 * length;
    }
    return own;
}

lake *ripple_lake_create(const look *shared) {
    lake *const made = ripple_allocate(1, sizeof *made);
    if (!made) {
        return NULL;
    }
    const stored_picture *const picture = &shared->picture;
    const size_t row_bytes = (size_t)padded_width(picture) * sizeof(int16_t);
    made->view.shared = shared;
    made->freedom = ripple_allocate((size_t)picture->height, row_bytes);
    made->free_row = ripple_allocate(1, row_bytes);
    made->asides = ripple_allocate(1, row_bytes);
    made->scratch = ripple_allocate(MOST_BANDS, worker_bytes(shared));
    if (!made->freedom || !made->free_row || !made->asides || !made->scratch ||
        !ripple_mirror_create(&made->still, picture) ||
        !ripple_bed_create(&made->floor, picture,
                           max_int(sideways_reach(shared), picture->height / REACHES_PER_HEIGHT))) {
        ripple_lake_destroy(made);
        return NULL;
    }
    for (int32_t x = 0; x < picture->width; x++) {
        const double aside = (x + 0.5 - picture->width / 2.0) / focal_length(shared);
        made->asides[x] = (int16_t)round_int(clamp_real(aside, -1, 1) * INT16_MAX);
        made->free_row[x] = INT16_MAX;
    }
    ripple_lake_set_horizon(made, 0.5);
    return made;
}

void ripple_lake_destroy(lake *self) {
    if (self) {
        ripple_mirror_destroy(&self->still);
        ripple_bed_destroy(&self->floor);
        ripple_release(self->freedom);
        ripple_release(self->free_row);
        ripple_release(self->asides);
        ripple_release(self->scratch);
        ripple_release(self);
    }
}

bool ripple_lake_set_above(lake *self, const ripple_image *rows) {
    stored_picture *const above = &self->still.above;
    const int32_t height = rows ? rows->height : 0;
    if (height != above->height) {
        uint32_t *const pixels =
            ripple_allocate((size_t)height, (size_t)above->width * PIXEL_BYTES);
        if (!pixels) {
            return false;
        }
        ripple_release(above->pixels);
        above->pixels = pixels;
        above->height = height;
    }
    above->kind = self->view.shared->picture.kind;
    copy_into_picture(above, rows, whole_picture(above));
    self->is_laid = false;
    return true;
}

void ripple_lake_set_horizon(lake *self, double horizon) {
    self->is_laid &= self->view.horizon == horizon;
    self->view.horizon = horizon;
    self->view.top = round_int(horizon * self->view.shared->picture.height);
}

void ripple_lake_set_flood(lake *self, bool floods) {
    self->is_laid &= self->view.floods == floods;
    self->view.floods = floods;
}

void ripple_lake_set_swell(lake *self, const swell_moment *wind) {
    self->is_laid &= !ripple_lay_out_lake_waves(&self->waves, wind);
}

/* Works out again whatever has changed since the last frame. */
static void bring_up_to_date(lake *self) {
    const lake_view *const view = &self->view;
    const look *const shared = view->shared;
    const ripple_box whole = whole_picture(&shared->picture);
    ripple_box changed_land = shared->changed_land;
    ripple_box stale = shared->changed_picture;
    set_picture_kind(&self->still.above, shared->picture.kind);
    if (!self->is_laid || self->refraction != shared->refraction) {
        self->is_laid = true;
        self->refraction = shared->refraction;
        ripple_plan_blur(&self->still, view, &self->waves);
        changed_land = stale = whole;
    }
    if (shared->land.wetness && !box_is_empty(changed_land)) {
        changed_land = ripple_plan_freedom(self->freedom, view, changed_land);
    }
    /* A flood's mirror image has no land, and its light comes from the whole picture. */
    if (!view->floods) {
        stale = box_union(stale, changed_land);
    } else if (!box_is_empty(stale)) {
        stale = whole;
    }
    if (!box_is_empty(stale) && first_water_row(view) < whole.bottom) {
        ripple_lay_mirror(&self->still, view, self->freedom, stale);
        ripple_lay_bed(&self->floor, &self->still.image, &shared->optics, first_water_row(view),
                       (ripple_box){stale.left, 0, stale.right, whole.bottom});
    }
}

static int16_t q15(double number) {
    return (int16_t)round_int(clamp_real(number * 32768, -INT16_MAX, INT16_MAX));
}

static int16_t offset_of(int32_t pixels) {
    return (int16_t)clamp_int(pixels * (1 << OFFSET_BITS), -INT16_MAX, INT16_MAX);
}

/* A slope toward the eye lifts the mirrored ray by twice its angle, and turns it hardly at all. */
static lake_slopes slopes_of(const look *shared, const lake_row *row, wave_kind kind,
                             int16_t *const slopes[2], double joined) {
    const double sine = fmin(row->below / focal_length(shared), 1);
    const double swing = row->swing * kind.per_unit * kind.swing * joined * (1 << OFFSET_BITS);
    const double contrast = sqrt(row->joined) * (1 + GRAZING_CONTRAST * (1 - row->joined));
    const double shade = kind.darkening * shared->highlights * contrast * kind.per_unit * GAIN_ONE;
    return (lake_slopes){{slopes[0], slopes[1]}, {q15(swing * sine), q15(swing)}, q15(shade)};
}

static void draw_water_row(const frame_job *job, lake_worker *own, int32_t y) {
    const lake *const self = job->self;
    const look *const shared = self->view.shared;
    const stored_picture *const picture = &shared->picture;
    const int32_t top = first_water_row(&self->view);
    const lake_row row = ripple_lake_row(&self->view, y);
    ripple_lake_breeze_row(&self->waves, shared, &row, own->samples, own->breeze_slopes);
    ripple_lake_ring_row(&self->view, &own->rings, &job->moment, y, own->ring_slopes);
    const lake_span span = {
        .breeze = slopes_of(shared, &row, BREEZE, own->breeze_slopes, row.joined),
        .rings = slopes_of(shared, &row, RINGS, own->ring_slopes, sqrt(row.joined)),
        .freedom = shared->land.wetness ? freedom_row(self->freedom, shared, y) : self->free_row,
        .asides = self->asides,
        .side = offset_of(sideways_reach(shared)),
        .up = offset_of(top - y),
        .down = offset_of(picture->height + self->floor.margin - 1 - y),
        .bed = bed_at(&self->floor, 0, y),
        .coming = bed_at(&self->floor, 0, max_int(y - self->floor.margin / 2, top)),
        .stride = self->floor.stride * PAIRS_PER_TEXEL,
        .width = picture->width};
    picture->kernels->lake_span(image_row(job->target, y), &span);
    ripple_draw_land(&shared->land, picture, image_row(job->target, y), y);
}

/* From the bottom up, so that the quick rows above the line come last and even out the workers. */
static void draw_slices(void *context, int32_t worker) {
    frame_job *const job = context;
    const stored_picture *const picture = &job->self->view.shared->picture;
    if (worker >= MOST_BANDS) {
        return;
    }
    lake_worker own = worker_of(job->self, worker);
    for (int32_t done; (done = atomic_fetch_add(&job->next_row, SLICE_ROWS)) < picture->height;) {
        const int32_t bottom = picture->height - done;
        for (int32_t y = bottom - 1; y >= max_int(bottom - SLICE_ROWS, 0); y--) {
            if (y >= job->self->view.top) {
                draw_water_row(job, &own, y);
            } else {
                picture->kernels->calm_span(image_row(job->target, y), picture_at(picture, 0, y),
                                            picture->width, &UNTINTED);
            }
            finish_drawn_row(picture, image_row(job->target, y), y);
        }
    }
}

void ripple_lake_draw(lake *self, field_moment moment, const ripple_image *target) {
    bring_up_to_date(self);
    ripple_scroll_waves(&self->waves, moment.field);
    frame_job job = {self, moment, target, 0};
    run_on_workers(self->view.shared, draw_slices, &job);
}
