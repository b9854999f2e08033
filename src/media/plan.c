/* Each kind of output has a usual size, length and rate. The picture and the scene may override
 * them. */
#include "plan.h"

#include "common/numbers.h"
#include "common/text.h"
#include "files/migrations.h"
#include "picture/scale.h"
#include "sim/bodies/circuit.h"
#include "sim/simulation.h"
#include "video/levels.h"

static const extent POOL_SIZE = {800, 600};
static const extent BED_SIZE = {1280, 720};
/* A splash is at a three-thousandth of its height after this many steps times 2^damping. */
static const double FADING_STEPS = 16;
static const double SETTLING_STEPS = 1800; /* of the ball, and of the last splash's bobbing */
/* Of the chosen speed. It is under the quarter that is promised, since some waves show more than
 * others. */
static const double PACE_TOLERANCE = 0.2;

#define NOTE(notes, ...) text_append((notes)->text, sizeof(notes)->text, "; " __VA_ARGS__)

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
    if (settings_show_pool(&work->settings)) {
        size = POOL_SIZE;
    } else if (work->settings.look == LOOK_CLASSIC) {
        size = (extent){CLASSIC_COLUMNS, CLASSIC_ROWS};
    }
    return scale_within(size, usual.longest_side);
}

static bool stirs_water(const document *work) {
    bool stirs = false;
    for (size_t i = 0; i < work->apparatus.count; i++) {
        stirs = stirs || event_is_tank_piece(work->apparatus.events[i].kind);
    }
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

/* What the user left open is chosen so that phones play the MP4. A video that is to keep its size
 * may go as far as other players do. */
static void fit_mp4(settings *all, bool is_video, bool keeps_size, problem *notes) {
    const extent wanted = all->size;
    if (!all->given[SETTING_SIZE]) {
        all->size = level_shrink(keeps_size ? LEVEL_5_2 : LEVEL_4_2, wanted, all->fps);
        if (keeps_size && !level_allows(LEVEL_4_2, wanted, all->fps)) {
            const extent safe = level_shrink(LEVEL_4_2, wanted, all->fps);
            NOTE(notes, "the MP4 is %dx%d, %s; older phones need --size %dx%d to play it",
                 all->size.width, all->size.height,
                 same_extent(all->size, wanted) ? "as the video is" : "the most that players take",
                 safe.width, safe.height);
        }
    } else if (!level_allows(LEVEL_5_2, wanted, all->fps)) {
        if (!all->given[SETTING_FPS] && !is_video &&
            level_allows(LEVEL_5_2, wanted, LARGEST_FRAMES_RATE)) {
            all->fps = LARGEST_FRAMES_RATE;
            NOTE(notes, "the MP4 has %g frames a second, so that it plays at this size", all->fps);
        } else {
            const extent safe = level_shrink(LEVEL_5_2, wanted, all->fps);
            NOTE(notes,
                 "%dx%d at %g frames a second is past H.264 level 5.2, so phones and many "
                 "players will not play it; %dx%d is within it",
                 wanted.width, wanted.height, all->fps, safe.width, safe.height);
        }
    }
}

/* A whole number of steps must fit a loop. */
static double steps_in_loop(const settings *all, int32_t frames) {
    return fmax(round(frames / all->fps * STEPS_PER_SECOND * all->speed), 1);
}

/* The sum of its waves' speeds, if it repeats after some seconds, or never for 0. */
static double swell_speed(ripple_swell *swell, double period) {
    double sum = 0;
    ripple_swell_set(swell, RIPPLE_SWELL_PERIOD, period);
    for (int32_t i = 0; i < RIPPLE_SWELL_WAVES; i++) {
        sum += ripple_swell_wave(swell, i)->speed;
    }
    return sum;
}

/* How many times its chosen speed the water has in a loop, where each wave must pass a whole number
 * of times. A lake's slowest waves are about the pond's, and its quicker ones fit better. */
static double loop_pace(const document *work, const settings *all, int32_t frames) {
    const double period = steps_in_loop(all, frames) / STEPS_PER_SECOND;
    const bool is_tank = events_make_tank(&work->apparatus) || events_make_tank(&work->script);
    const ripple_waves kind = settings_show_pool(all) ? settings_waves(all) : RIPPLE_WAVES_BREEZE;
    const bool swells =
        (settings_show_pool(all) ? all->wave_height > 0 : all->look == LOOK_WATER) &&
        (kind != RIPPLE_WAVES_BREEZE || settings_resolve(all, SETTING_BREEZE, is_tank) > 0);
    double pace = period / (frames / all->fps * all->speed);
    ripple_swell *swell = NULL;
    if (swells && ripple_swell_create(kind, &swell) == RIPPLE_OK) {
        const double unlooped = swell_speed(swell, 0);
        pace *= swell_speed(swell, period) / unlooped;
    }
    ripple_swell_destroy(swell);
    return pace;
}

static int32_t frames_in(double seconds, double fps) {
    return rounded(clamped(seconds * fps, 1, SETTINGS[SETTING_FRAMES].form.ranges[0].high));
}

/* The frames that a loop needs, if its fish are to swim round and not just hover. */
static int32_t frames_for_fish(const settings *all, const document *work) {
    const bool has_fish = all->fish > 0 && !settings_bar_to_life(all) &&
                          !events_make_tank(&work->apparatus) && !events_make_tank(&work->script);
    const bool is_chosen = all->given[SETTING_SECONDS] || all->given[SETTING_FRAMES];
    const double seconds = is_chosen ? LEAST_CIRCUIT_SECONDS : CIRCUIT_SECONDS;
    return has_fish && steps_in_loop(all, all->frames) < seconds * STEPS_PER_SECOND
               ? frames_in(ceil(seconds / all->speed), all->fps)
               : all->frames;
}

/* A loop that would miss its speed, or is too short for its fish, grows to the first whole second
 * that will do. Only a count of frames, a video's own length, or seconds given with no word of a
 * loop or a speed, outrank that.
 */
static void fit_loop(settings *all, const document *work, bool is_video, problem *notes) {
    const bool *const given = all->given;
    const bool is_exact =
        given[SETTING_FRAMES] ||
        (given[SETTING_SECONDS] ? !given[SETTING_LOOP] && !given[SETTING_SPEED] : is_video);
    const double asked = all->frames / all->fps;
    const int32_t for_fish = frames_for_fish(all, work);
    const bool is_short = for_fish > all->frames;
    int32_t frames = is_short && !is_exact ? for_fish : all->frames;
    for (int64_t seconds = (int64_t)(frames / all->fps) + 1;
         fabs(loop_pace(work, all, frames) - 1) > PACE_TOLERANCE; seconds++) {
        frames = frames_in((double)seconds, all->fps);
    }
    if (is_short && is_exact &&
        steps_in_loop(all, all->frames) < LEAST_CIRCUIT_SECONDS * STEPS_PER_SECOND) {
        NOTE(notes,
             "in a loop of %.3g seconds the fish only hover; --seconds %.3g would let them swim",
             asked, for_fish / all->fps);
    }
    if (frames != all->frames && is_exact) {
        NOTE(notes,
             "in a loop of %.3g seconds the water has %.2g times its speed; --seconds %.3g would "
             "keep it",
             asked, loop_pace(work, all, all->frames), frames / all->fps);
    } else if (frames != all->frames) {
        NOTE(notes, "the loop lasts %.3g seconds, not %.3g, so that %s", frames / all->fps, asked,
             is_short ? "the fish can swim round" : "the water keeps its speed");
        all->frames = frames;
    }
    all->speed = steps_in_loop(all, all->frames) / (all->frames / all->fps * STEPS_PER_SECOND);
}

/* A page shows the first moment, in 2D, and the water runs on from there without an end. */
static void fit_page(settings *all, const document *work, problem *notes) {
    bool changes_later = false;
    for (size_t i = 0; i < work->script.count; i++) {
        changes_later |=
            work->script.events[i].time > 0 && !event_stirs(work->script.events[i].kind);
    }
    if (all->mode == MODE_3D) {
        NOTE(notes, "a web page shows the water in 2D");
    }
    if (changes_later) {
        NOTE(notes, "a web page shows the scene as it starts, without its later changes");
    }
    all->mode = MODE_2D;
    all->loop = false;
    all->frames = 1;
}

settings plan_settings(output_kind kind, const document *work, extent picture,
                       const video_facts *facts, problem *notes) {
    const output_defaults usual = defaults_for(kind);
    settings all = work->settings;
    if (!all.given[SETTING_SIZE]) {
        all.size = default_size(work, picture, facts, usual);
    }
    if (kind == OUTPUT_OBJ || kind == OUTPUT_HEIGHTS) {
        all.mode = kind == OUTPUT_OBJ ? MODE_3D : MODE_2D;
        all.ball &= all.given[SETTING_BALL];
    }
    if (kind == OUTPUT_HTML) {
        fit_page(&all, work, notes);
        return all;
    }
    const bool scripted = stirs_water(work);
    if (!scripted) {
        migrate_render(work, kind >= OUTPUT_GIF, &all);
    }
    if (!all.given[SETTING_FPS]) {
        all.fps = facts->kind == VIDEO_STREAM && !usual.repeats ? clamped(facts->rate, 0.01, 1000)
                                                                : usual.fps;
    }
    if (kind == OUTPUT_MP4) {
        const bool is_video = facts->kind == VIDEO_STREAM;
        fit_mp4(&all, is_video, is_video && work->window.width == 0, notes);
    }
    if (!all.given[SETTING_FRAMES]) {
        const double seconds = all.given[SETTING_SECONDS]
                                   ? all.seconds
                                   : (facts->kind == VIDEO_NONE ? usual.seconds : facts->seconds);
        all.frames = frames_in(seconds, all.fps);
    }
    if (!all.given[SETTING_LOOP]) {
        all.loop = usual.repeats && !scripted;
    }
    if (all.loop) {
        fit_loop(&all, work, facts->kind != VIDEO_NONE, notes);
    }
    return all;
}

bool loop_check(const document *work, problem *why) {
    for (size_t i = 0; i < work->script.count; i++) {
        if (work->script.events[i].kind == EVENT_FEED) {
            return FAIL(why,
                        "feeding cannot loop, since the fish would not be back in their places; "
                        "leave the food out, or add --loop=off");
        }
    }
    return true;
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
