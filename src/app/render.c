/* Fills in the defaults, then moves the water to each frame's time and writes it. */
#include "render.h"

#include "common/numbers.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "pond/pond.h"
#include "pool/context.h"
#include "pool/pool.h"
#include "setup.h"

static const double DEFAULT_SECONDS = 3;
static const double GENTLE_RAIN = 3; /* drops a second */
static const extent POOL_SIZE = {800, 600};
static const extent BED_SIZE = {1280, 720};

enum {
    LONGEST_DEFAULT_SIDE = 1920
};

typedef struct job {
    scene story;
    ripple_image picture, frame;
    world water;
    pond *flat;
    offscreen hidden;
    pool *deep;
    output out;
} job;

static extent default_size(const scene *story, const ripple_image *picture) {
    if (story->settings.mode == MODE_3D) {
        return POOL_SIZE;
    }
    if (story->settings.look == LOOK_CLASSIC) {
        return (extent){CLASSIC_COLUMNS, CLASSIC_ROWS};
    }
    return story->picture ? scale_within(bitmap_size(picture), LONGEST_DEFAULT_SIDE) : BED_SIZE;
}

static bool stirs_water(const timeline *events) {
    bool stirs = false;
    for (size_t i = 0; i < events->count; i++) {
        const event_kind kind = events->events[i].kind;
        stirs = stirs || (kind != EVENT_PAINT_SHORE && kind != EVENT_PAINT_WATER);
    }
    return stirs;
}

/* Fills in what the user left to us. */
static settings completed(const options *given, const scene *story, const ripple_image *picture) {
    settings all = story->settings;
    if (!all.given[SETTING_SIZE]) {
        all.size = default_size(story, picture);
    }
    if (given->output_kind == OUTPUT_OBJ || given->output_kind == OUTPUT_HEIGHTS) {
        all.mode = given->output_kind == OUTPUT_OBJ ? MODE_3D : MODE_2D;
        all.ball &= all.given[SETTING_BALL];
    }
    const bool stirred =
        stirs_water(&story->events) || (all.mode == MODE_3D && all.wave_height > 0);
    if (!all.given[SETTING_RAIN] && !stirred) {
        all.rain = GENTLE_RAIN;
    }
    if (!all.given[SETTING_FRAMES]) {
        const double seconds = all.given[SETTING_SECONDS] ? all.seconds : DEFAULT_SECONDS;
        all.frames = larger(rounded(seconds * all.fps), 1);
    }
    return all;
}

static bool open_view(job *work, problem *why) {
    const settings *const all = &work->water.settings;
    if (!bitmap_resize(&work->frame, all->size, why)) {
        return false;
    }
    if (all->mode == MODE_2D) {
        if ((work->flat = pond_create(all->threads, why))) {
            pond_set_picture(work->flat, &work->picture);
        }
    } else if (offscreen_open(&work->hidden, why) && (work->deep = pool_create(why))) {
        pool_set_picture(work->deep, &work->picture);
    }
    return work->flat || work->deep;
}

static bool open_job(job *work, const options *given, problem *why) {
    const scene *const story = &work->story;
    if (!setup_scene(given, &work->story, why)) {
        return false;
    }
    const char *const inputs[] = {given->files[0], story->picture, story->mask};
    for (int32_t i = 0; i < LENGTH_OF(inputs); i++) {
        if (inputs[i] && os_same_file(inputs[i], given->output)) {
            return FAIL(why, "-o '%s' is the input file; choose another name", given->output);
        }
    }
    if (!(story->picture ? picture_load(story->picture, story->settings.bed, &work->picture, why)
                         : picture_of_bed(story->settings.bed, &work->picture, why))) {
        return false;
    }
    const settings all = completed(given, story, &work->picture);
    os_watch_for_interrupts();
    return setup_world(&work->water, story, &all, aspect_of(bitmap_size(&work->picture)), why) &&
           output_open(&work->out, given->output, given->output_kind, why) &&
           (!output_needs_pixels(given->output_kind) || open_view(work, why));
}

static void close_job(job *work) {
    output_close(&work->out);
    pool_destroy(work->deep);
    offscreen_close(&work->hidden);
    pond_destroy(work->flat);
    world_close(&work->water);
    bitmap_free(&work->frame);
    bitmap_free(&work->picture);
    scene_free(&work->story);
}

static bool draw(job *work, problem *why) {
    if (work->flat) {
        return pond_draw(work->flat, &work->water, &work->frame, why);
    }
    if (work->deep) {
        const camera lens = camera_of(&work->water, orbit_of(&work->water));
        if (!pool_draw(work->deep, &work->water, &lens, bitmap_size(&work->frame), why)) {
            return false;
        }
        pool_read(work->deep, &work->frame);
    }
    return true;
}

static bool is_uninterrupted(const options *given, problem *why) {
    return !os_interrupted() || FAIL(why, "interrupted before '%s' was finished", given->output);
}

/* In short stretches, because two frames may be hours of work apart. */
static bool advance_to(job *work, options *given, int64_t time, problem *why) {
    bool going = true;
    do {
        const int64_t stretch_end = work->water.time + TICKS_PER_STEP;
        going = is_uninterrupted(given, why) &&
                world_advance(&work->water, &work->story.events,
                              stretch_end < time ? stretch_end : time, why);
    } while (going && work->water.time < time);
    return going;
}

static bool run_frames(job *work, options *given, problem *why) {
    const int32_t frames = work->water.settings.frames;
    const double fps = work->water.settings.fps;
    for (int32_t frame = 0; frame < frames; frame++) {
        const bool wanted = frame == frames - 1 || output_takes_every_frame(given->output_kind);
        if (!advance_to(work, given, ticks_of(frame / fps), why) ||
            (wanted &&
             !(draw(work, why) && output_add(&work->out, &work->water, &work->frame, why)))) {
            return false;
        }
    }
    return is_uninterrupted(given, why);
}

bool render_run(options *given, problem *why) {
    job work = {.story = scene_empty()};
    const bool done = open_job(&work, given, why) && run_frames(&work, given, why) &&
                      output_finish(&work.out, why);
    close_job(&work);
    return done;
}
