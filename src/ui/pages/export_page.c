/* The Export page: the presets and formats, the queue, and the wallpaper. */
#include "page.h"

#include "common/text.h"
#include "os/advice.h"

static void add_export_status(page on, int32_t row) {
    const export_status *const status = &on.state->exports->rows[row];
    char percent[READING_BYTES] = "";
    text_append(percent, sizeof percent, "%d%%", status->percent);
    const char *const states[] = {[EXPORT_WAITING] = "Waiting",
                                  [EXPORT_RENDERING] = percent,
                                  [EXPORT_DONE] = "Saved",
                                  [EXPORT_FAILED] = "Failed"};
    const bool has_ended = status->state >= EXPORT_DONE;
    form_break(on.out);
    widget *const line = form_add(on.out, WIDGET_STATUS, status->name, (command){0});
    text_append(line->reading, READING_BYTES, "%s", states[status->state]);
    const command asks = {has_ended ? COMMAND_SHOW_FILE : COMMAND_CANCEL, .part = row};
    form_button(on.out, has_ended ? DESKTOP_OR_WEB("Show", "Download") : "Cancel", asks, false)
        ->columns = 4;
    form_break(on.out);
}

/* The newest stay in sight. */
static void add_exports(page on) {
    const int32_t count = on.state->exports->count;
    const int32_t in_sight = on.state->is_short ? 1 : 3;
    for (int32_t row = 0; row < count; row++) {
        on.out->zone = row >= count - in_sight ? ZONE_FOOT : ZONE_BODY;
        add_export_status(on, row);
    }
}

static command export_option(page on, export_part part) {
    return (command){COMMAND_EXPORT_OPTION, on.state->export->part[part], .part = (int32_t)part};
}

static void list_more_for_export(page on) {
    const bool can_fit = on.state->tools->offered.crop_aspect > 0 || on.all->fit != FIT_COVER ||
                         (on.sim->has_picture && on.state->tools->offered.shows_whole);
    const bool can_loop = export_has_part(on.state->export, EXPORT_LOOPS);
    if (!(can_loop || can_fit || on.state->offers_wallpaper) || !page_add_more(on, DOES(NONE))) {
        return;
    }
    if (can_loop) {
        form_choice(on.out, (setting_control){"Ending", NAMES("Cut", "Seamless loop")},
                    export_option(on, EXPORT_LOOPS));
    }
    if (can_fit) {
        ADD_SETTINGS(on, SETTING_FIT);
    }
    if (on.state->offers_wallpaper) {
        form_line(on.out, WIDGET_HEADING, "Wallpaper");
        page_add_button(on, "Set at each login", DOES(WALLPAPER_AT_LOGIN), true);
        page_add_button(on, "Stop wallpaper", DOES(NO_WALLPAPER), on.state->has_wallpaper);
    }
}

static void add_formats(page on) {
    const export_options *const chosen = on.state->export;
    form_line(on.out, WIDGET_HEADING, "Format");
    form_break(on.out);
    for (int32_t format = 0; format < EXPORT_FORMAT_COUNT; format++) {
        if (!chosen->lacks[format]) {
            form_button(on.out, export_format_name(format),
                        (command){COMMAND_EXPORT_OPTION, format, .part = EXPORT_FORMAT},
                        format == chosen->part[EXPORT_FORMAT]);
        }
    }
    form_break(on.out);
}

void page_list_export(page on) {
    const export_options *const chosen = on.state->export;
    char text[2 * EXPORT_TEXT_BYTES] = "";
    for (int32_t preset = 0; preset < EXPORT_PRESET_COUNT; preset++) {
        if (export_offers_preset(preset, on.playing)) {
            form_button(on.out, export_preset_name(preset),
                        (command){COMMAND_EXPORT_OPTION, preset, .part = EXPORT_PRESET},
                        preset == chosen->part[EXPORT_PRESET])
                ->columns = preset < PRESET_4K ? 4 : 3;
        }
    }
    export_summary(chosen, on.playing, text);
    form_line(on.out, WIDGET_HEADING, text);
    text[0] = '\0';
    text_append(text, sizeof text, "Into %s. %s", export_folder(chosen),
                on.state->tools->offered.crop_aspect > 0 ? TOOL_HINTS[TOOL_CROP] : "");
    form_line(on.out, WIDGET_NOTE, text);
    if (export_has_part(chosen, EXPORT_SECONDS)) {
        form_slider(on.out, (setting_control){"Length", {1, 30}, .curve = 1.6, .unit = " s"},
                    export_option(on, EXPORT_SECONDS), 1);
    }
    if (export_has_part(chosen, EXPORT_FORMAT)) {
        add_formats(on);
    }
    list_more_for_export(on);
    add_exports(on);
    on.out->zone = ZONE_FOOT;
    if (page_check_water(on)) {
        form_button(on.out, "Export", DOES(EXPORT), true);
    }
    page_add_button(on, "Set as wallpaper", DOES(WALLPAPER), on.state->offers_wallpaper);
    page_add_button(on, "Copy link", DOES(COPY_LINK), on.state->offers_link);
}
