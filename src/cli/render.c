/* Moves the water to each frame's time, draws it and hands it to the output. */
#include "render.h"

#include "common/numbers.h"
#include "export/progress.h"
#include "gl/context.h"
#include "picture/picture.h"
#include "picture/scale.h"
#include "plan.h"
#include "video/video.h"
#include "view/pond/pond.h"
#include "view/pool/pool.h"
#include "window/setup.h"

enum {
    LONGEST_VIDEO_IN_3D = 1280 /* pixels */
};

typedef struct rendering {
    const options *given;
    scene story;
    video_facts facts;
    video *reel;
    ripple_image picture, frame;
    world sim;
    int64_t lead; /* frames played before the first one written */
    pond *flat;
    offscreen hidden;
    pool *deep;
    output out;
} rendering;

static bool spares_inputs(const rendering *work, problem *why) {
    const options *const given = work->given;
    const char *const inputs[] = {given->files[0], work->story.picture, work->story.mask};
    for (int32_t i = 0; i < LENGTH_OF(inputs); i++) {
        if (inputs[i] && output_would_replace(given->output, given->output_kind,
                                              work->sim.settings.frames, inputs[i])) {
            return FAIL(why, "-o '%s' is the input file; choose another name", given->output);
        }
    }
    return true;
}

static bool has_set_length(const settings *all) {
    return all->given[SETTING_FRAMES] || all->given[SETTING_SECONDS];
}

static bool open_video(rendering *work, problem *why) {
    const settings *const all = &work->sim.settings;
    if (work->facts.kind == VIDEO_NONE || !output_needs_pixels(work->given->output_kind)) {
        return true;
    }
    const extent size =
        all->mode == MODE_2D ? all->size : scale_within(work->facts.size, LONGEST_VIDEO_IN_3D);
    work->reel = video_open(work->story.picture, &work->facts,
                            (video_wish){size, all->fps, all->bed, has_set_length(all)}, why);
    return work->reel != NULL;
}

static bool open_job(rendering *work, problem *why) {
    const options *const given = work->given;
    scene *const story = &work->story;
    if (!setup_scene(given, story, why) ||
        !(story->picture ? video_or_picture_load(story->picture, story->settings.bed,
                                                 &work->picture, &work->facts, why)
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
    return setup_world(&work->sim, story, &all, aspect_of(bitmap_size(&work->picture)), why) &&
           spares_inputs(work, why) &&
           (!all.loop || plan_loop(&work->sim, &story->events, &work->lead, why)) &&
           output_open(&work->out, given->output, given->output_kind, encoding, why) &&
           open_video(work, why);
}

static void close_job(rendering *work) {
    output_close(&work->out);
    video_close(work->reel);
    pool_destroy(work->deep);
    offscreen_close(&work->hidden);
    pond_destroy(work->flat);
    world_close(&work->sim);
    bitmap_free(&work->frame);
    bitmap_free(&work->picture);
    scene_free(&work->story);
}

static void show_picture(const rendering *work) {
    if (work->flat) {
        pond_set_picture(work->flat, &work->picture);
    }
    if (work->deep) {
        pool_set_picture(work->deep, &work->picture);
    }
}

/* Each view is opened when it is first needed, since a scene may switch between them. */
static bool open_view(rendering *work, problem *why) {
    const settings *const all = &work->sim.settings;
    if (all->mode == MODE_2D ? work->flat != NULL : work->deep != NULL) {
        return true;
    }
    const bool opened = all->mode == MODE_2D
                            ? (work->flat = pond_create(all->threads, why)) != NULL
                            : offscreen_open(&work->hidden, why) && (work->deep = pool_create(why));
    show_picture(work);
    return opened && bitmap_resize(&work->frame, all->size, why);
}

static bool draw(rendering *work, problem *why) {
    if (!output_needs_pixels(work->given->output_kind)) {
        return true;
    }
    if (!open_view(work, why)) {
        return false;
    }
    if (work->sim.settings.mode == MODE_2D) {
        return pond_draw(work->flat, &work->sim, &work->frame, why);
    }
    const camera lens = camera_of(&work->sim, orbit_of(&work->sim));
    if (!pool_draw(work->deep, &work->sim, &lens, bitmap_size(&work->frame), why)) {
        return false;
    }
    pool_read(work->deep, &work->frame);
    return true;
}

/* In short stretches, because two frames may be hours of work apart. */
static bool advance_to(rendering *work, int64_t time, problem *why) {
    bool going = true;
    do {
        const int64_t stretch_end = work->sim.time + TICKS_PER_STEP;
        going = !os_interrupted() && world_advance(&work->sim, &work->story.events,
                                                   stretch_end < time ? stretch_end : time, why);
    } while (going && work->sim.time < time);
    return going;
}

static bool make_frame(rendering *work, int32_t frame, problem *why) {
    const settings *const all = &work->sim.settings;
    if (!advance_to(work, ticks_of(all->start) + ticks_of((double)(work->lead + frame) / all->fps),
                    why)) {
        return false;
    }
    if (work->reel) {
        if (!video_read(work->reel, &work->picture, why)) {
            return false;
        }
        show_picture(work);
    }
    const bool wanted =
        frame == all->frames - 1 || output_takes_every_frame(work->given->output_kind);
    return !wanted || (draw(work, why) && output_add(&work->out, &work->sim, &work->frame, why));
}

bool render_run(options *given, problem *why) {
    rendering work = {.given = given, .story = scene_empty()};
    os_watch_for_interrupts();
    bool done = open_job(&work, why);
    progress bar = progress_start(given->settings.progress);
    for (int32_t frame = 0; done && frame < work.sim.settings.frames; frame++) {
        done = make_frame(&work, frame, why);
        progress_note(&bar, frame + 1, work.sim.settings.frames);
    }
    done = done && !os_interrupted() && output_finish(&work.out, why);
    progress_end(&bar);
    close_job(&work);
    return done ||
           (os_interrupted() && FAIL(why, "interrupted before '%s' was finished", given->output));
}
