/* A 3D frame that fails falls back to 2D. */
#include "frame.h"

#include "common/text.h"
#include "window/input/controls.h"
#include "window/input/keys.h"

static const double METER_SECONDS = 0.5; /* over which its figures are averaged */

static void note_time(frame_meter *meter, double began, extent size) {
    const double now = os_seconds();
    meter->drawing += now - began;
    meter->frames++;
    if (now - meter->since >= METER_SECONDS) {
        char text[METER_BYTES] = "";
        text_append(text, sizeof text, "%.1f ms   %d × %d", meter->drawing / meter->frames * 1e3,
                    size.width, size.height);
        if (meter->frames > 2) { /* or else the window has been resting */
            text_append(text, sizeof text, "   %.0f fps", meter->frames / (now - meter->since));
        }
        *meter = (frame_meter){.since = now};
        text_append(meter->text, sizeof meter->text, "%s", text);
    }
}

static const layer *draw_overlay(app *state) {
    overlay_content content = {.pixels = display_pixels(&state->screen)};
    content.density = (double)content.pixels.width / display_units(&state->screen).width;
    if (!state->sim.settings.screensaver) {
        controls_list(state, &content.toolbar, &content.panel);
    }
    help_line lines[MAX_HELP_LINES];
    if (state->shows_help) {
        content.help = lines;
        content.help_count = keys_list(lines);
    }
    if (state->tape.is_recording) {
        const int32_t seconds = (int32_t)((state->sim.time - state->tape.began) / TICKS_PER_SECOND);
        text_append(content.meter, sizeof content.meter, "● %d:%02d", seconds / 60, seconds % 60);
    } else if (state->shows_meter) {
        text_append(content.meter, sizeof content.meter, "%s", state->meter.text);
    }
    return overlay_draw(state->top, &content, os_seconds());
}

static bool draw_2d(app *state, double began, problem *why) {
    const world *const sim = &state->sim;
    const extent size = sim->settings.look == LOOK_CLASSIC ? sim->grid.cells : sim->settings.size;
    ripple_image target;
    if (!display_begin_2d(&state->screen, size, &target, why) ||
        !pond_draw(state->flat, sim, &target, why)) {
        return false;
    }
    note_time(&state->meter, began, size); /* before any wait for vsync */
    display_end_2d(&state->screen, draw_overlay(state));
    return true;
}

static bool draw_3d(app *state, double began, problem *why) {
    const camera lens = app_camera(state);
    const extent full = state->sim.settings.size;
    const extent size = state->is_settled ? full : governor_size(&state->pace, full);
    if (!display_begin_3d(&state->screen, why) ||
        !pool_draw(state->deep, &state->sim, &lens, size, why)) {
        return false;
    }
    pool_show(state->deep, display_pixels(&state->screen));
    display_end_3d(&state->screen, draw_overlay(state));
    if (!state->is_settled) {
        governor_note(&state->pace, os_seconds() - began, display_refresh_rate(&state->screen));
    }
    /* A picture that is going to stay is worth drawing once more, at full size. */
    state->is_settled = world_is_still(&state->sim);
    state->stale |= state->is_settled && !same_extent(size, full);
    note_time(&state->meter, began, size);
    return true;
}

bool frame_draw(app *state, problem *why) {
    const double began = os_seconds();
    app_fit_view(state);
    state->stale = false;
    if (state->sim.settings.mode == MODE_3D) {
        if (draw_3d(state, began, why)) {
            return true;
        }
        app_complain(state, why);
        app_set_mode(state, MODE_2D);
    }
    return draw_2d(state, began, why);
}
