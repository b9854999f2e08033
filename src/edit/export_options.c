/* The scene is given its `size`, which `render` keeps. The length comes from the plan that `render`
 * will make, so the summary cannot differ from the file. */
#include "export_options.h"

#include "common/numbers.h"
#include "common/text.h"
#include "media/plan.h"
#include "os/advice.h"
#include "os/paths.h"
#include "picture/scale.h"
#include "recorder.h"
#include "video/levels.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *in_file_name;
    extent size; /* the last two take a photo's shape, and have this without one */
} PRESETS[EXPORT_PRESET_COUNT] = {
    {"Story", "story", {1080, 1920}},    {"Post", "post", {1080, 1350}},
    {"Square", "square", {1080, 1080}},  {"Screen", "screen", {1920, 1080}},
    {"4K screen", "4k", {3840, 2160}},   {"Small GIF", "small", {480, 270}},
    {"Own size", "ripple", {1920, 1080}}};

static const struct {
    const char *name, *ending;
    output_kind kind;
} FORMATS[EXPORT_FORMAT_COUNT] = {
    {"MP4", ".mp4", OUTPUT_MP4},    {"WebM", ".webm", OUTPUT_WEBM},
    {"WebP", ".webp", OUTPUT_WEBP}, {"GIF", ".gif", OUTPUT_GIF},
    {"Still", ".png", OUTPUT_PNG},  {"Web page", ".html", OUTPUT_HTML}};

static const double SAME_SHAPE = 0.005; /* aspects that differ by less need no crop */

enum {
    LONGEST_NAME = 100 /* bytes of the photo's that a file's name keeps */
};

static void describe_folder(user_folder which, char text[EXPORT_TEXT_BYTES]) {
    char *const home = os_user_folder(FOLDER_HOME);
    char *const folder = os_user_folder(which);
    const size_t length = home ? strlen(home) : 0;
    const bool is_in_home =
        home && folder && strncmp(folder, home, length) == 0 && folder[length] == '/';
    const char *const rest = folder ? folder + (is_in_home ? length : 0) : ".";
    text_append(text, EXPORT_TEXT_BYTES, "%s%.*s", is_in_home ? "~" : "",
                text_cut(rest, EXPORT_TEXT_BYTES - 2), rest);
    free(folder);
    free(home);
}

export_options export_defaults(void) {
    export_options usual = {
        {[EXPORT_PRESET] = PRESET_SCREEN, [EXPORT_SECONDS] = 6, [EXPORT_LOOPS] = true},
        .suggested = PRESET_SCREEN};
    describe_folder(FOLDER_VIDEOS, usual.videos);
    describe_folder(FOLDER_PICTURES, usual.pictures);
    return usual;
}

/* A GIF can always be written. */
static export_format first_format(const export_options *chosen) {
    export_format first = AS_MP4;
    while (first < AS_GIF && chosen->lacks[first]) {
        first++;
    }
    return first;
}

void export_limit_formats(export_options *chosen, bool (*is_offered)(output_kind kind)) {
    for (int32_t i = 0; i < EXPORT_FORMAT_COUNT; i++) {
        chosen->lacks[i] = !is_offered(FORMATS[i].kind);
    }
    chosen->part[EXPORT_FORMAT] = first_format(chosen);
}

static bool has_photo(const player *playing) {
    return playing->shown.file || settings_have_lake(&playing->sim.settings);
}

/* With any water that is added below it. */
static extent photo_size(const player *playing) {
    const extent size = playing->shown.size;
    const double tall = 1 + settings_extension(&playing->sim.settings);
    return scale_within((extent){size.width, rounded(size.height * tall)}, RIPPLE_MAX_SIDE);
}

static double difference_in_shape(extent a, extent b) {
    return fabs(log(aspect_of(a) / aspect_of(b)));
}

/* A photo stays whole if any phone would play it so. A larger one gets the preset that crops it
 * least. */
static export_preset best_preset(const player *playing) {
    if (!has_photo(playing)) {
        return PRESET_SCREEN;
    }
    const extent own = photo_size(playing);
    export_preset best = PRESET_STORY;
    for (export_preset each = PRESET_POST; each <= PRESET_SCREEN; each++) {
        if (difference_in_shape(PRESETS[each].size, own) <
            difference_in_shape(PRESETS[best].size, own)) {
            best = each;
        }
    }
    return level_allows(LEVEL_4_2, own, LARGEST_FRAMES_RATE) ? PRESET_OWN_SIZE : best;
}

static export_preset preset_of(const export_options *chosen) {
    return (export_preset)chosen->part[EXPORT_PRESET];
}

static export_format format_of(const export_options *chosen) {
    return preset_of(chosen) == PRESET_SMALL_GIF ? AS_GIF
                                                 : (export_format)chosen->part[EXPORT_FORMAT];
}

static bool is_clip(const export_options *chosen) {
    return format_of(chosen) <= AS_GIF;
}

void export_suggest(export_options *chosen, const player *playing) {
    const export_preset best = best_preset(playing);
    if (preset_of(chosen) == chosen->suggested ||
        !export_offers_preset((int32_t)preset_of(chosen), playing)) {
        chosen->part[EXPORT_PRESET] = best;
    }
    chosen->suggested = best;
}

const char *export_preset_name(int32_t preset) {
    return PRESETS[preset].name;
}

bool export_offers_preset(int32_t preset, const player *playing) {
    return preset != PRESET_OWN_SIZE || has_photo(playing);
}

const char *export_format_name(int32_t format) {
    return FORMATS[format].name;
}

bool export_has_part(const export_options *chosen, export_part part) {
    return part == EXPORT_FORMAT ? preset_of(chosen) != PRESET_SMALL_GIF
                                 : part == EXPORT_PRESET || is_clip(chosen);
}

bool export_is_still(const export_options *chosen) {
    return format_of(chosen) == AS_STILL;
}

const char *export_ending(const export_options *chosen) {
    return FORMATS[format_of(chosen)].ending;
}

const char *export_recording_ending(const export_options *chosen) {
    return FORMATS[first_format(chosen)].ending;
}

const char *export_folder(const export_options *chosen) {
    const char *const folder = is_clip(chosen) ? chosen->videos : chosen->pictures;
    return DESKTOP_OR_WEB(folder, path_name(folder));
}

static extent size_of(const export_options *chosen, const player *playing) {
    const export_preset preset = preset_of(chosen);
    if (preset < PRESET_SMALL_GIF || !has_photo(playing)) {
        return PRESETS[preset].size;
    }
    const extent own = photo_size(playing);
    if (preset == PRESET_SMALL_GIF) {
        return scale_within(own, PRESETS[preset].size.width);
    }
    if (format_of(chosen) != AS_MP4) {
        return own;
    }
    /* An MP4's sides are even, and past level 5.2 it would not play. */
    const video_facts *const facts = &playing->shown.facts;
    return level_shrink(LEVEL_5_2,
                        (extent){larger(own.width / 2, 1) * 2, larger(own.height / 2, 1) * 2},
                        facts->kind == VIDEO_STREAM ? facts->rate : LARGEST_FRAMES_RATE);
}

static void put_options(const export_options *chosen, const player *playing, settings *all) {
    const extent size = size_of(chosen, playing);
    settings_put(all, SETTING_SIZE, (value){{size.width, size.height}});
    if (is_clip(chosen)) {
        settings_put(all, SETTING_SECONDS, (value){{chosen->part[EXPORT_SECONDS]}});
        settings_put(all, SETTING_LOOP, (value){{chosen->part[EXPORT_LOOPS]}});
    }
}

void export_summary(const export_options *chosen, const player *playing,
                    char text[EXPORT_TEXT_BYTES]) {
    document work = player_outline(playing);
    put_options(chosen, playing, &work.settings);
    const settings planned =
        plan_settings(FORMATS[format_of(chosen)].kind, &work, playing->shown.size,
                      &playing->shown.facts, &(problem){""});
    document_free(&work);
    const double seconds = round(10 * planned.frames / planned.fps) / 10;
    const int32_t whole = (int32_t)seconds;
    const bool starts_with_vowel = whole == 8 || whole == 11 || whole == 18 || whole / 10 == 8;
    text[0] = '\0';
    text_append(text, EXPORT_TEXT_BYTES, "%d × %d, ", planned.size.width, planned.size.height);
    if (!is_clip(chosen)) {
        text_append(text, EXPORT_TEXT_BYTES, export_is_still(chosen) ? "a still" : "a web page");
    } else {
        text_append(text, EXPORT_TEXT_BYTES, "%s %g s %s", starts_with_vowel ? "an" : "a", seconds,
                    planned.loop ? "loop" : "clip");
    }
}

static bool can_crop(const settings *all) {
    return all->mode == MODE_2D && all->look == LOOK_WATER && all->fit == FIT_COVER;
}

/* The water is laid for the whole picture, so that a still can be cut from it. */
framing export_framing(const export_options *chosen, const player *playing) {
    const world *const sim = &playing->sim;
    if (!can_crop(&sim->settings)) {
        return (framing){0};
    }
    const double height = playing->shown.size.height;
    const extent whole =
        scale_within((extent){larger(rounded(height * sim->map.stage_aspect), 1),
                              rounded(height * (1 + settings_extension(&sim->settings)))},
                     RIPPLE_MAX_SIDE);
    const extent size = size_of(chosen, playing);
    return (framing){.shows_whole = true,
                     .crop_aspect =
                         difference_in_shape(size, whole) < SAME_SHAPE ? 0 : aspect_of(size),
                     .water_shape = whole};
}

extent export_view_shape(const export_options *chosen, const player *playing, extent room) {
    return can_crop(&playing->sim.settings) ? room : size_of(chosen, playing);
}

char *export_stem(const export_options *chosen, const editor *edited) {
    const origin *const from = &edited->origin;
    const char *const photo = resource_path(edited->player.shown.file);
    const char *name = edited->player.sim.settings.mode == MODE_3D ? "pool" : "pond";
    if (from->built_in >= 0) {
        name = SETTINGS[SETTING_SCENE].form.words[from->built_in];
    } else if (photo || from->opened) {
        name = path_name(photo ? photo : from->opened);
    } else if (apparatus_has_tank_piece(&edited->player.sim.apparatus)) {
        name = "tank";
    }
    name += strspn(name, "."); /* or the file would be hidden */
    const char *const dot = strrchr(name, '.');
    const int length =
        text_cut(name, dot ? smaller((int32_t)(dot - name), LONGEST_NAME) : LONGEST_NAME);
    char *const stem =
        text_printed("%.*s-%s", length, name, PRESETS[preset_of(chosen)].in_file_name);
    /* A still would take % for the place of a frame's number, and Windows refuses the others. */
    for (char *at = stem; (at = strpbrk(at, "%\\:*?\"<>|")); at++) {
        *at = '_';
    }
    return stem;
}

document export_describe(const export_options *chosen, const editor *edited) {
    document work = editor_describe(edited);
    put_options(chosen, &edited->player, &work.settings);
    work.settings.given[SETTING_HOUR] =
        work.settings.sun.around == SUN_CLOCK && format_of(chosen) != AS_PAGE;
    work.window = work.settings.size;
    return work;
}

bool export_hold_still(document *work, const player *playing, problem *why) {
    const world *const sim = &playing->sim;
    settings *const all = &work->settings;
    if (!recorder_hold_moment(work, playing, why)) {
        return false;
    }
    all->given[SETTING_CLOSE_UP] = false;
    if (sim->settings.water_shape.width == 0 && (!has_photo(playing) || all->mode == MODE_3D)) {
        settings_put(all, SETTING_WATER_SHAPE, settings_get(&sim->settings, SETTING_SIZE));
    }
    settings_put(all, SETTING_PAUSED, (value){{true}});
    settings_put(all, SETTING_FRAMES, (value){{1}});
    return true;
}
