/* One element's water: a player and its pond. Each element has an instance of its own, so there is
 * one of everything here. A function that returns false or NULL has said why in `why`. */
#include "common/memory.h"
#include "common/numbers.h"
#include "common/text.h"
#include "common/web_pixels.h"
#include "files/launch.h"
#include "files/scene_file.h"
#include "files/scene_keys.h"
#include "media/cut.h"
#include "os/files.h"
#include "page.h"
#include "picture/scale.h"
#include "present/governor.h"
#include "view/pond/pond.h"

#include <stdlib.h>
#include <string.h>

#pragma clang diagnostic ignored "-Wmissing-prototypes" /* only the page calls these */

enum {
    REFRESH_RATE = 60,
    SLOWEST_FRAMES_SHARE = 2 /* the water takes at most one part in this many of the page's time */
};

static const double LEAST_RESOLUTION = 0.5; /* of each side, however slow the device is */
static const double FEW_PIXELS = 640 * 360; /* with fewer, the cells take most of the time */
static const double HOUR_STEP = 1.0 / 120;  /* by which the sun follows the clock */

static problem why;
static document source; /* as it was read */
static launch asked;    /* by the attributes */
static document work;   /* both together */
static player playing;
static pond *view;
static int64_t view_revision;
static play_clock played;
static governor pace;
static ripple_image frame;

FOR_PAGE("problem") const char *last_problem(void) {
    return why.text;
}

FOR_PAGE("allocate") void *allocate_for_page(size_t size) {
    return allocate(size);
}

FOR_PAGE("free") void free_for_page(void *memory) {
    free(memory);
}

/* Takes over the bytes. It is added to the list, if there is one. */
FOR_PAGE("makeFile")
resource *make_file(const char *name, uint8_t *bytes, size_t size, members *list) {
    resource *const file = resource_of_bytes(name, bytes, size);
    if (list) {
        members_add(list, file);
    }
    return file;
}

/* Takes over what `src` names. */
FOR_PAGE("read") bool read_source(resource *file, bool is_scene) {
    source = document_empty();
    if (!is_scene) {
        source.picture = file;
        source.settings.bed = form_word(&SETTINGS[SETTING_BED].form, "plain");
        return true;
    }
    const bool done = scene_read_bytes(&source, file->path, file->bytes, file->size, &why);
    resource_free(file);
    return done;
}

/* Of a scene's picture that is a file of its own, or NULL. */
FOR_PAGE("picturePath") const char *picture_path(void) {
    return source.picture && !source.picture->bytes ? source.picture->path : NULL;
}

FOR_PAGE("clearAttributes") void clear_attributes(void) {
    free((char *)asked.mask);
    free((char *)asked.depth);
    timeline_free(&asked.drops);
    asked = (launch){.flags = settings_defaults()};
}

static bool take_attribute(const char *name, const char *text) {
    if (same_text(name, "mask") || same_text(name, "depth")) {
        *(same_text(name, "mask") ? &asked.mask : &asked.depth) = text_copy(text);
        return true;
    }
    if (same_text(name, "drop")) {
        return launch_read_drop(&asked, text, &why);
    }
    const setting_id id = setting_named(name);
    if (id == SETTING_COUNT) {
        return strncmp(name, "mark-", strlen("mark-")) != 0 ||
               FAIL(&why, "mark the photo in Ripple, save a scene, and give that as src");
    }
    const bool applies = setting_is(id, TIMED) || id == SETTING_SIZE || id == SETTING_FPS ||
                         id == SETTING_START || id == SETTING_AGE;
    const bool is_bare = !*text && SETTINGS[id].form.type == TYPE_SWITCH;
    return applies ? settings_parse(&asked.flags, id, is_bare ? "on" : text, &why)
                   : FAIL(&why, "the tag has no use for this flag; leave it out");
}

/* One that is not a flag's name, such as `class`, is passed over. */
FOR_PAGE("addAttribute") bool add_attribute(const char *name, const char *text) {
    return take_attribute(name, text) || FAIL(&why, "%s: %s", name, why.text);
}

/* Asks for them all, so that the page can fetch them together, and none is late for its event. */
static bool gather_files(document *all) {
    bool done = true;
    for (document_file used = {0}; document_next_file(all, &used);) {
        resource *const whole = resource_read(*used.file, &why);
        done &= whole && (used.kind == EVENT_RIPPLES || land_is_quick(whole) ||
                          page_measure(whole->bytes, whole->size, whole->path, &(extent){0}));
        if (whole) {
            resource_replace(used.file, whole);
        }
    }
    return done;
}

static bool stays_flat(void) {
    return playing.sim.settings.mode == MODE_2D ||
           FAIL(&why, "the tag draws only in 2D; add mode=\"2d\"");
}

/* The next `apply` then starts afresh. It is always false, for use after a failure. */
static bool stop(void) {
    pond_destroy(view);
    view = NULL;
    player_close(&playing);
    return false;
}

static bool open_player(void) {
    stop();
    backdrop under;
    if (!backdrop_load(&under, work.picture, work.settings.bed, false, &why)) {
        return false;
    }
    settings all = work.settings;
    all.paused = false;
    all.size = frame.pixels ? bitmap_size(&frame) : (extent){1, 1};
    view = pond_create(1);
    view_revision = 0;
    played = (play_clock){.played = asked.flags.start};
    return player_open(&playing, &work, &all, &under, &why);
}

/* Whether the water can go on, with only its settings changed. */
static bool keeps_water(const document *next) {
    return view && same_resource(next->picture, work.picture) &&
           same_resource(next->mask, work.mask) && same_resource(next->depth, work.depth) &&
           next->settings.bed == work.settings.bed &&
           next->apparatus.count == work.apparatus.count && next->script.count == work.script.count;
}

static void queue(event_kind kind, setting_id id, value what) {
    timeline_add(&playing.queue, (event){playing.sim.time, kind, id, .value = what});
}

/* Lays the attributes over the source, as a command line's flags are. */
FOR_PAGE("apply") bool apply(void) {
    document next = document_copy(&source);
    bool done = launch_apply(&asked, NULL, &next, &why);
    if (source.version == 0) { /* `bed` replaces only a scene's picture */
        resource_replace(&next.picture, resource_share(source.picture));
    }
    done = done && gather_files(&next);
    const bool goes_on = done && keeps_water(&next);
    for (setting_id id = 0; goes_on && id < SETTING_COUNT; id++) {
        const value chosen = settings_get(&next.settings, id);
        if (setting_is(id, TIMED) && id != SETTING_PAUSED &&
            !same_value(chosen, settings_get(&work.settings, id))) {
            queue(EVENT_SET, id, chosen);
        }
    }
    document_free(&work);
    work = next;
    return goes_on || (done && open_player()) || stop();
}

/* Width over height: the picture's, or a tank's, with any water that is added below it. */
FOR_PAGE("proportions") double proportions(void) {
    const double aspect =
        work.picture ? aspect_of(playing.shown.size) : playing.sim.map.stage_aspect;
    return aspect / (1 + settings_extension(&work.settings));
}

FOR_PAGE("framesPerSecond") double frames_per_second(void) {
    return asked.flags.fps;
}

FOR_PAGE("isPaused") bool is_paused(void) {
    return asked.flags.paused;
}

FOR_PAGE("isStill") bool is_still(void) {
    return player_is_still(&playing) && timeline_is_done(&playing.queue);
}

/* Positions are fractions of the frame. */
FOR_PAGE("drop") void drop(double x, double y) {
    queue(EVENT_DROP, 0, (value){{x, y}});
}

FOR_PAGE("stroke") void stroke(double x, double y, double to_x, double to_y) {
    queue(EVENT_STROKE, 0, (value){{x, y, to_x, to_y}});
}

/* Told how long a frame took, it lowers the resolution if need be. It returns the seconds that
 * should pass from that frame's start to the next one's. */
FOR_PAGE("noteFrame") double note_frame(double seconds) {
    governor_note(&pace, seconds * SLOWEST_FRAMES_SHARE, REFRESH_RATE);
    return seconds * SLOWEST_FRAMES_SHARE;
}

/* Water that is held has time for all its pixels. */
static extent size_for(extent wanted, bool is_held) {
    if (asked.flags.given[SETTING_SIZE]) {
        return asked.flags.size;
    }
    const double least =
        is_held ? 1 : clamped(sqrt(FEW_PIXELS / wanted.width / wanted.height), LEAST_RESOLUTION, 1);
    const extent governed = governor_size(&pace, wanted);
    return (extent){larger(governed.width, rounded(wanted.width * least)),
                    larger(governed.height, rounded(wanted.height * least))};
}

/* The frame in a canvas's order, at about this size. `now` is a steady count of seconds, and `hour`
 * the local time. While it is held, the water's clock stands still. */
FOR_PAGE("draw")
const ripple_image *draw(int32_t width, int32_t height, double now, double hour, bool is_held) {
    world *const sim = &playing.sim;
    const extent size = size_for((extent){width, height}, is_held);
    if (!same_extent(size, sim->settings.size) &&
        !world_set(sim, SETTING_SIZE, (value){{size.width, size.height}}, &why)) {
        return NULL;
    }
    if (sim->settings.sun.around == SUN_CLOCK && work.settings.hour == HOUR_NOW &&
        fabs(hour - sim->settings.hour) > HOUR_STEP) {
        queue(EVENT_SET, SETTING_HOUR, (value){{hour}});
    }
    played.started &= !is_held;
    if (!player_advance(&playing, clock_read(&played, now), &why) || !stays_flat()) {
        stop();
        return NULL;
    }
    timeline_forget_past(&playing.queue);
    if (cut_is_due(&playing)) {
        problem_describe(&why, "the tag cannot find a photo's water; add horizon=\"line\", or "
                               "save a scene in Ripple and give that as src");
        return NULL;
    }
    const ripple_image *const picture = player_picture(&playing, &why);
    if (picture && view_revision != playing.revision) {
        view_revision = playing.revision;
        pond_set_picture(view, picture);
    }
    if (!picture || !bitmap_resize(&frame, size, &why) || !pond_draw(view, sim, &frame, &why)) {
        return NULL;
    }
    swap_red_and_blue(&frame, &frame);
    return &frame;
}
