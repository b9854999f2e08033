/* Each is a player of its own, over a small copy of the picture. It plays until there is something
 * to see, and is drawn in 2D, since a task has no OpenGL. */
#include "thumbnails.h"

#include "common/memory.h"
#include "common/numbers.h"
#include "common/text.h"
#include "files/scene_file.h"
#include "gauges.h"
#include "media/cut.h"
#include "picture/scale.h"

#include <SDL_timer.h>
#include <stdlib.h>

static const extent FRAME = {2 * THUMBNAIL_WIDTH, 2 * THUMBNAIL_HEIGHT};
static const int32_t LONGEST_COPY = 1024; /* pixels */
/* A built-in pond or tank shows only a part, so that its waves can be made out. */
static const double CLOSE_SHARE = 0.66;

static const double USUAL_SECONDS = 2;
static const double TANK_SECONDS = 10;       /* in which waves cross most of it */
static const double MOST_CELL_STEPS = 1.2e8; /* about a tenth of a second's work */
static const uint64_t PATIENCE = 1000;       /* milliseconds after the last request */

typedef struct drawing_job {
    thumbnail *place; /* of which the task only reads the scene and the path */
    ripple_image made;
} drawing_job;

static bool read_work(const thumbnail *wanted, document *work, problem *why) {
    problem missing = {""};
    return wanted->path
               ? scene_read_autosave(work, wanted->path, NULL, &missing, why) && !missing.text[0]
               : scene_read_built_in(work, wanted->scene, why);
}

/* In its own size and view, since only those fit a recording's ripples. */
static bool open_work(player *playing, const document *work, problem *why) {
    settings all = work->settings;
    all.size = all.given[SETTING_SIZE] ? all.size : (work->window.width > 0 ? work->window : FRAME);
    all.mode = work->script.count > 0 ? all.mode : MODE_2D;
    all.paused = false;
    all.speed = 1;
    all.threads = 1;
    settings_apply_conditions(&all);
    backdrop whole;
    backdrop small = {0};
    const bool is_loaded = backdrop_load(&whole, work->picture, all.bed, false, why) &&
                           backdrop_shrink(&whole, LONGEST_COPY, &small, why);
    backdrop_free(&whole);
    const bool done = is_loaded && player_open(playing, work, &all, &small, why) &&
                      cut_at_start(playing, false, why);
    backdrop_free(&small);
    return done;
}

static bool play(player *playing, const document *work, problem *why) {
    const world *const sim = &playing->sim;
    const double usual =
        sim->oscillators.count > 0 && work->script.count == 0 ? TANK_SECONDS : USUAL_SECONDS;
    const int64_t end = ticks_of(work->mood > 0 ? work->mood : usual);
    if (!sim->has_picture && world_is_still(sim) && work->script.count == 0) {
        /* Without a ring, an empty tank would not look like water. */
        timeline_add(&playing->queue, (event){end / 4, EVENT_DROP, .value = {{0.5, 0.5}}});
    }
    bool done = true;
    for (double cell_steps = 0; done && sim->time < end && cell_steps < MOST_CELL_STEPS;) {
        cell_steps += sim->settings.speed * sim->map.cells.width * sim->map.cells.height;
        done = player_advance(playing, sim->time + TICKS_PER_STEP, why);
    }
    return done;
}

static bool fill_frame(player *playing, problem *why) {
    world *const sim = &playing->sim;
    return world_set(sim, SETTING_MODE, (value){{MODE_2D}}, why) &&
           world_set(sim, SETTING_CLOSE_UP, (value){{0}}, why) &&
           world_set(sim, SETTING_FIT, (value){{FIT_COVER}}, why) &&
           world_set(sim, SETTING_SIZE, (value){{FRAME.width, FRAME.height}}, why);
}

/* With its walls and meters. The user's own photo also shows its arrows, or else its swipes. */
static bool draw_frame(player *playing, const ripple_image *frame, problem *why) {
    const world *const sim = &playing->sim;
    toolbox tools = toolbox_defaults();
    tools.chosen = apparatus_newest(&sim->apparatus, EVENT_ARROW) ? TOOL_ARROW : TOOL_SWIPE_WATER;
    gauges *const marked = allocate(sizeof *marked);
    view *const drawing = view_create(NULL);
    memory_screen out = memory_screen_of(*frame);
    const bool done = gauges_draw(marked, sim, sim->has_picture ? &tools : NULL, FRAME, 1, why) &&
                      present(&out.back_end, drawing, playing, FRAME,
                              (layer[LAYER_COUNT]){[LAYER_MARKS] = marked->marked}, why);
    view_destroy(drawing);
    gauges_free(marked);
    free(marked);
    return done;
}

/* It lies between the middle and the source, where the walls are. */
static crop part_shown(const thumbnail *wanted, const world *sim) {
    const piece *const source = apparatus_newest(&sim->apparatus, EVENT_SOURCE);
    if (wanted->path || sim->map.is_lake) {
        return (crop){{0.5, 0.5}, {1, 1}};
    }
    const point at = source ? point_between(source->from, source->to, 0.5) : (point){0.5, 0.5};
    const double x = mixed(0.5, project(&sim->map, IN_STAGE, IN_VIEW, at).x, 0.4);
    return (crop){{clamped(x, CLOSE_SHARE / 2, 1 - CLOSE_SHARE / 2), 0.5},
                  {CLOSE_SHARE, CLOSE_SHARE}};
}

static bool draw_thumbnail(void *data, problem *why) {
    drawing_job *const job = data;
    document work = document_empty();
    player playing = {0};
    ripple_image frame = {0};
    const bool done = read_work(job->place, &work, why) && open_work(&playing, &work, why) &&
                      play(&playing, &work, why) && fill_frame(&playing, why) &&
                      bitmap_resize(&frame, FRAME, why) && draw_frame(&playing, &frame, why) &&
                      scale_to_crop(&frame, part_shown(job->place, &playing.sim),
                                    (extent){THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT}, &job->made, why);
    bitmap_free(&frame);
    player_close(&playing);
    document_free(&work);
    return done;
}

static outcome keep_thumbnail(void *data, bool done, problem *message) {
    drawing_job *const job = data;
    (void)message;
    if (!done) {
        bitmap_free(&job->made);
    }
    job->place->picture = job->made;
    return OUTCOME_NONE;
}

static const ripple_image *request(thumbnails *self, int32_t scene, const char *path) {
    task_collect(&self->painter, &(problem){""});
    self->asked_at = SDL_GetTicks64();
    thumbnail *oldest = self->kept;
    for (thumbnail *each = self->kept; each < self->kept + MOST_THUMBNAILS; each++) {
        if (each->last_request > 0 && each->scene == scene && same_text(each->path, path)) {
            each->last_request = ++self->requests;
            return each->picture.pixels ? &each->picture : NULL;
        }
        oldest = each->last_request < oldest->last_request ? each : oldest;
    }
    if (!self->painter.first) {
        bitmap_free(&oldest->picture);
        text_replace(&oldest->path, path);
        oldest->scene = scene;
        oldest->last_request = ++self->requests;
        task_add(&self->painter, draw_thumbnail, keep_thumbnail, &(drawing_job){.place = oldest},
                 sizeof(drawing_job));
    }
    return NULL;
}

const ripple_image *thumbnails_of_scene(thumbnails *self, int32_t which) {
    return request(self, which, NULL);
}

const ripple_image *thumbnails_of_work(thumbnails *self, const char *path) {
    return request(self, 0, path);
}

bool thumbnails_are_unfinished(const thumbnails *self) {
    return self->painter.first && SDL_GetTicks64() - self->asked_at < PATIENCE;
}

void thumbnails_free(thumbnails *self) {
    task_drain(&self->painter);
    for (int32_t i = 0; i < MOST_THUMBNAILS; i++) {
        bitmap_free(&self->kept[i].picture);
        free(self->kept[i].path);
    }
}
