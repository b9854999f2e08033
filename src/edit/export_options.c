/* `render` shrinks a scene's `window` to suit the format, but keeps its `size`. So "Every pixel"
 * sets `size`, though never past what an MP4 can have and still play. */
#include "export_options.h"

#include "common/numbers.h"
#include "picture/scale.h"
#include "recorder.h"
#include "video/levels.h"

static const char *const ENDINGS[] = {".gif", ".mp4", ".webm", ".webp", ".png"};
static const double ASPECTS[] = {0, 16.0 / 9, 1, 9.0 / 16};

enum {
    AS_MP4 = 1,
    AS_STILL = 4
};

export_options export_defaults(void) {
    return (export_options){
        {[EXPORT_FORMAT] = AS_MP4, [EXPORT_SECONDS] = 6, [EXPORT_LOOPS] = true}};
}

double export_aspect(const export_options *chosen) {
    return ASPECTS[(int32_t)chosen->part[EXPORT_SHAPE]];
}

bool export_is_still(const export_options *chosen) {
    return chosen->part[EXPORT_FORMAT] == AS_STILL;
}

const char *export_ending(const export_options *chosen) {
    return ENDINGS[(int32_t)chosen->part[EXPORT_FORMAT]];
}

static bool shows_photo(const player *playing) {
    const settings *const all = &playing->sim.settings;
    return all->mode == MODE_2D && (playing->shown.file || settings_have_lake(all));
}

extent export_water_shape(const player *playing) {
    const world *const sim = &playing->sim;
    const double height = playing->shown.size.height;
    return scale_within((extent){larger(rounded(height * sim->map.stage_aspect), 1),
                                 rounded(height * (1 + settings_extension(&sim->settings)))},
                        RIPPLE_MAX_SIDE);
}

/* A bed and the pool have no size of their own, so they take the window's. */
static extent size_of(const export_options *chosen, const player *playing) {
    const settings *const all = &playing->sim.settings;
    const bool is_photo = shows_photo(playing);
    extent size = is_photo ? playing->shown.size : all->size;
    size.height = rounded(size.height * (is_photo ? 1 + settings_extension(all) : 1));
    /* A still is cut from a frame of the whole picture. */
    size = export_is_still(chosen) ? scale_within(size, RIPPLE_MAX_SIDE) : size;
    if (export_aspect(chosen) > 0) {
        const point share = cover_share(aspect_of(size), export_aspect(chosen));
        /* Even, as a video's sides are. */
        size = (extent){2 * larger((int32_t)(size.width * share.x / 2 + 1e-6), 1),
                        2 * larger((int32_t)(size.height * share.y / 2 + 1e-6), 1)};
    }
    return scale_within(size, RIPPLE_MAX_SIDE);
}

document export_describe(const export_options *chosen, const editor *edited) {
    document work = editor_describe(edited);
    work.window = size_of(chosen, &edited->player);
    if (chosen->part[EXPORT_SIZE] > 0) {
        const video_facts *const facts = &edited->player.shown.facts;
        const double fps = facts->kind == VIDEO_STREAM ? facts->rate : LARGEST_FRAMES_RATE;
        const extent size = chosen->part[EXPORT_FORMAT] == AS_MP4
                                ? level_shrink(LEVEL_5_2, work.window, fps)
                                : work.window;
        settings_put(&work.settings, SETTING_SIZE, (value){{size.width, size.height}});
    }
    if (!export_is_still(chosen)) {
        settings_put(&work.settings, SETTING_SECONDS, (value){{chosen->part[EXPORT_SECONDS]}});
        settings_put(&work.settings, SETTING_LOOP, (value){{chosen->part[EXPORT_LOOPS]}});
    }
    return work;
}

/* The water is paused, so the count of frames only moves a video on to the frame that shows. */
bool export_hold_still(document *work, const player *playing, problem *why) {
    const world *const sim = &playing->sim;
    settings *const all = &work->settings;
    if (!recorder_hold_moment(work, sim, why)) {
        return false;
    }
    all->given[SETTING_CLOSE_UP] = false;
    if (sim->settings.water_shape.width == 0 && !shows_photo(playing)) {
        settings_put(all, SETTING_WATER_SHAPE, settings_get(&sim->settings, SETTING_SIZE));
    }
    settings_put(all, SETTING_PAUSED, (value){{true}});
    settings_put(all, SETTING_FRAMES, (value){{1}});
    if (playing->frame.pixels) {
        settings_put(all, SETTING_FRAMES, (value){{(double)playing->frame_number + 1}});
        settings_put(all, SETTING_FPS, (value){{playing->frame_rate}});
    }
    return true;
}
