/* Moves the water to each frame's time, draws it and hands it to the output. */
#include "render.h"

#include "common/numbers.h"
#include "export/progress.h"
#include "film/film.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "plan.h"
#include "pond/pond.h"
#include "pool/context.h"
#include "pool/pool.h"
#include "setup.h"

enum {
    LONGEST_FILM_IN_3D = 1280 /* pixels */
};

typedef struct job {
    const options *given;
    scene story;
    film_facts facts;
    film *reel;
    ripple_image picture, frame;
    world water;
    int64_t lead; /* frames played before the first one written */
    pond *flat;
    offscreen hidden;
    pool *deep;
    output out;
} job;

static bool spares_inputs(const job *work, problem *why) {
    const options *const given = work->given;
    const char *const inputs[] = {given->files[0], work->story.picture, work->story.mask};
    for (int32_t i = 0; i < LENGTH_OF(inputs); i++) {
        if (inputs[i] && output_would_replace(given->output, given->output_kind,
                                              work->water.settings.frames, inputs[i])) {
            return FAIL(why, "-o '%s' is the input file; choose another name", given->output);
        }
    }
    return true;
}

static bool has_set_length(const settings *all) {
    return all->given[SETTING_FRAMES] || all->given[SETTING_SECONDS];
}

static bool open_film(job *work, problem *why) {
    const settings *const all = &work->water.settings;
    if (work->facts.kind == FILM_NONE || !output_needs_pixels(work->given->output_kind)) {
        return true;
    }
    const extent size =
        all->mode == MODE_2D ? all->size : scale_within(work->facts.size, LONGEST_FILM_IN_3D);
    work->reel = film_open(work->story.picture, &work->facts,
                           (film_wish){size, all->fps, all->bed, has_set_length(all)}, why);
    return work->reel != NULL;
}

static bool open_job(job *work, problem *why) {
    const options *const given = work->given;
    scene *const story = &work->story;
    if (!setup_scene(given, story, why) ||
        !(story->picture ? film_or_picture_load(story->picture, story->settings.bed, &work->picture,
                                                &work->facts, why)
                         : picture_of_bed(story->settings.bed, &work->picture, why))) {
        return false;
    }
    const settings all =
        plan_settings(given->output_kind, story, bitmap_size(&work->picture), &work->facts);
    const clip_plan encoding = {.size = all.size,
                                .fps = all.fps,
                                .sound_path = story->picture,
                                .sound = work->facts.sound,
                                .sound_seconds = has_set_length(&all) ? all.frames / all.fps : 0};
    return setup_world(&work->water, story, &all, aspect_of(bitmap_size(&work->picture)), why) &&
           spares_inputs(work, why) &&
           (!all.loop || plan_loop(&work->water, &story->events, &work->lead, why)) &&
           output_open(&work->out, given->output, given->output_kind, encoding, why) &&
           open_film(work, why);
}

static void close_job(job *work) {
    output_close(&work->out);
    film_close(work->reel);
    pool_destroy(work->deep);
    offscreen_close(&work->hidden);
    pond_destroy(work->flat);
    world_close(&work->water);
    bitmap_free(&work->frame);
    bitmap_free(&work->picture);
    scene_free(&work->story);
}

static void show_picture(const job *work) {
    if (work->flat) {
        pond_set_picture(work->flat, &work->picture);
    }
    if (work->deep) {
        pool_set_picture(work->deep, &work->picture);
    }
}

/* Each view is opened when it is first needed, since a scene may switch between them. */
static bool open_view(job *work, problem *why) {
    const settings *const all = &work->water.settings;
    if (all->mode == MODE_2D ? work->flat != NULL : work->deep != NULL) {
        return true;
    }
    const bool opened = all->mode == MODE_2D
                            ? (work->flat = pond_create(all->threads, why)) != NULL
                            : offscreen_open(&work->hidden, why) && (work->deep = pool_create(why));
    show_picture(work);
    return opened && bitmap_resize(&work->frame, all->size, why);
}

static bool draw(job *work, problem *why) {
    if (!output_needs_pixels(work->given->output_kind)) {
        return true;
    }
    if (!open_view(work, why)) {
        return false;
    }
    if (work->water.settings.mode == MODE_2D) {
        return pond_draw(work->flat, &work->water, &work->frame, why);
    }
    const camera lens = camera_of(&work->water, orbit_of(&work->water));
    if (!pool_draw(work->deep, &work->water, &lens, bitmap_size(&work->frame), why)) {
        return false;
    }
    pool_read(work->deep, &work->frame);
    return true;
}

/* In short stretches, because two frames may be hours of work apart. */
static bool advance_to(job *work, int64_t time, problem *why) {
    bool going = true;
    do {
        const int64_t stretch_end = work->water.time + TICKS_PER_STEP;
        going = !os_interrupted() && world_advance(&work->water, &work->story.events,
                                                   stretch_end < time ? stretch_end : time, why);
    } while (going && work->water.time < time);
    return going;
}

static bool make_frame(job *work, int32_t frame, problem *why) {
    const settings *const all = &work->water.settings;
    if (!advance_to(work, ticks_of(all->start) + ticks_of((double)(work->lead + frame) / all->fps),
                    why)) {
        return false;
    }
    if (work->reel) {
        if (!film_read(work->reel, &work->picture, why)) {
            return false;
        }
        show_picture(work);
    }
    const bool wanted =
        frame == all->frames - 1 || output_takes_every_frame(work->given->output_kind);
    return !wanted || (draw(work, why) && output_add(&work->out, &work->water, &work->frame, why));
}

bool render_run(options *given, problem *why) {
    job work = {.given = given, .story = scene_empty()};
    os_watch_for_interrupts();
    bool done = open_job(&work, why);
    progress bar = progress_start(given->settings.progress);
    for (int32_t frame = 0; done && frame < work.water.settings.frames; frame++) {
        done = make_frame(&work, frame, why);
        progress_note(&bar, frame + 1, work.water.settings.frames);
    }
    done = done && !os_interrupted() && output_finish(&work.out, why);
    progress_end(&bar);
    close_job(&work);
    return done ||
           (os_interrupted() && FAIL(why, "interrupted before '%s' was finished", given->output));
}
