/* Each kind of output has a usual size, length and rate. The picture and the scene may override
 * them. */
#include "plan.h"

#include "common/numbers.h"
#include "files/migrations.h"
#include "picture/scale.h"
#include "sim/simulation.h"

static const extent POOL_SIZE = {800, 600};
static const extent BED_SIZE = {1280, 720};
/* A splash is at a three-thousandth of its height after this many steps times 2^damping. */
static const double FADING_STEPS = 16;
static const double SETTLING_STEPS = 1800; /* of the ball, and of the last splash's bobbing */

typedef struct output_defaults {
    int32_t longest_side;
    double seconds, fps;
    bool repeats; /* viewers play it over and over */
} output_defaults;

static output_defaults defaults_for(output_kind kind) {
    switch (kind) {
    case OUTPUT_GIF:
        return (output_defaults){480, 3, 25, true};
    case OUTPUT_WEBP:
        return (output_defaults){800, 4, 25, true};
    case OUTPUT_MP4:
    case OUTPUT_WEBM:
        return (output_defaults){1920, 6, 60, false};
    case OUTPUT_CSV:
        return (output_defaults){1920, 20, 60, false}; /* long enough for waves to cross the tank */
    default:
        return (output_defaults){1920, 3, 60, false};
    }
}

static extent default_size(const document *work, extent picture, const video_facts *facts,
                           output_defaults usual) {
    if (work->window.width > 0) {
        return scale_within(work->window, usual.longest_side);
    }
    extent size = work->picture ? picture : BED_SIZE;
    size.height = rounded(size.height * (1 + settings_extension(&work->settings)));
    if (facts->kind == VIDEO_STREAM && !usual.repeats) {
        return scale_within(size, RIPPLE_MAX_SIDE);
    }
    if (work->settings.mode == MODE_3D) {
        size = POOL_SIZE;
    } else if (work->settings.look == LOOK_CLASSIC) {
        size = (extent){CLASSIC_COLUMNS, CLASSIC_ROWS};
    }
    return scale_within(size, usual.longest_side);
}

static bool stirs_water(const document *work) {
    bool stirs = work->apparatus.count > 0;
    for (size_t i = 0; i < work->script.count; i++) {
        const event_kind kind = work->script.events[i].kind;
        stirs = stirs || (!event_is_dab(kind) && kind < EVENT_PICTURE);
    }
    return stirs;
}

bool plan_is_motionless(const document *work, const settings *all, const video_facts *facts) {
    return all->look == LOOK_CLASSIC && all->mode == MODE_2D && all->rain == 0 &&
           !all->given[SETTING_RAIN] && !stirs_water(work) && facts->kind == VIDEO_NONE;
}

settings plan_settings(output_kind kind, const document *work, extent picture,
                       const video_facts *facts) {
    const output_defaults usual = defaults_for(kind);
    settings all = work->settings;
    if (!all.given[SETTING_SIZE]) {
        all.size = default_size(work, picture, facts, usual);
    }
    if (kind == OUTPUT_OBJ || kind == OUTPUT_HEIGHTS) {
        all.mode = kind == OUTPUT_OBJ ? MODE_3D : MODE_2D;
        all.ball &= all.given[SETTING_BALL];
    }
    const bool scripted = stirs_water(work);
    if (!scripted) {
        migrate_render(work, kind >= OUTPUT_GIF, &all);
    }
    if (!all.given[SETTING_FPS]) {
        all.fps = facts->kind == VIDEO_STREAM && !usual.repeats ? clamped(facts->rate, 0.01, 1000)
                                                                : usual.fps;
    }
    if (!all.given[SETTING_FRAMES]) {
        const double seconds = all.given[SETTING_SECONDS]
                                   ? all.seconds
                                   : (facts->kind == VIDEO_NONE ? usual.seconds : facts->seconds);
        all.frames =
            rounded(clamped(seconds * all.fps, 1, SETTINGS[SETTING_FRAMES].form.ranges[0].high));
    }
    if (!all.given[SETTING_LOOP]) {
        all.loop = usual.repeats && !scripted;
    }
    if (all.loop) {
        /* A whole number of steps must fit the clip. */
        const double steps_at_full_speed = all.frames / all.fps * STEPS_PER_SECOND;
        all.speed = fmax(round(steps_at_full_speed * all.speed), 1) / steps_at_full_speed;
    }
    return all;
}

void loop_open(loop *self, world *sim, const timeline *queue) {
    const settings *const all = &sim->settings;
    const double seconds = all->frames / all->fps;
    const int64_t steps = llround(seconds * STEPS_PER_SECOND * all->speed);
    const int32_t damping =
        (int32_t)settings_resolve(all, SETTING_DAMPING, events_make_tank(queue));
    const int64_t rounds =
        (int64_t)ceil((FADING_STEPS * (1 << damping) + SETTLING_STEPS) / (double)steps);
    world_set_loop(sim, steps);
    *self = (loop){.seconds = seconds, .lead = rounds * all->frames, .next_round = 1};
    for (const event *each = queue->events; each < queue->events + queue->count; each++) {
        if (event_stirs(each->kind) && each->time < ticks_of(seconds)) {
            timeline_add(&self->stirs, *each);
        }
    }
}

static int64_t next_time(const loop *self) {
    return self->seconds > 0 ? ticks_of((double)self->next_round * self->seconds) : INT64_MAX;
}

void loop_queue(loop *self, timeline *queue, int64_t time) {
    for (; next_time(self) <= time; self->next_round++) {
        timeline_forget_past(queue);
        timeline_add_all(queue, &self->stirs, next_time(self));
    }
}
