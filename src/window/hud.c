/* The overlay knows widgets and pixels; here they become controls and commands. */
#include "hud.h"

#include "common/text.h"
#include "input/keys.h"
#include "os/system.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const double NOTICE_SECONDS = 0.9;
static const double SECONDS_PER_LETTER = 0.05;
static const double CAPTION_SECONDS = 5;
static const double FAILURE_SECONDS = 8;
static const double METER_SECONDS = 0.5; /* over which its figures are averaged */

bool hud_open(hud *self, problem *why) {
    return overlay_open(&self->overlay, why) && (self->pages = pages_create(why));
}

void hud_close(hud *self) {
    overlay_close(&self->overlay);
    gauges_free(&self->gauges);
    guides_free(&self->guides);
    pages_destroy(self->pages);
}

void hud_report(hud *self, outcome result, const problem *message) {
    if (result == OUTCOME_FAILURE) {
        os_report(message->text);
        problem sentence = *message;
        sentence.text[0] = (char)toupper((uint8_t)sentence.text[0]);
        overlay_notice(&self->overlay, sentence.text, FAILURE_SECONDS);
    } else if (result != OUTCOME_NONE) {
        overlay_notice(&self->overlay, message->text,
                       result == OUTCOME_CAPTION
                           ? CAPTION_SECONDS
                           : NOTICE_SECONDS + SECONDS_PER_LETTER * (double)strlen(message->text));
    }
}

bool hud_run(hud *self, command asked) {
    const bool was_open = self->shows_panel || self->shows_help;
    switch (asked.kind) {
    case COMMAND_PAGE:
        self->page = (panel_page)asked.number;
        return true;
    case COMMAND_EARLIER_WORK:
        self->page = PAGE_EARLIER_WORK;
        return false; /* the workspace has yet to list it */
    case COMMAND_METER:
        self->shows_meter = !self->shows_meter;
        return true;
    case COMMAND_PANEL:
    case COMMAND_HELP:
    case COMMAND_BACK_OUT:
        self->shows_panel = asked.kind == COMMAND_PANEL && !self->shows_panel;
        self->shows_help = asked.kind == COMMAND_HELP && !self->shows_help;
        return was_open || asked.kind != COMMAND_BACK_OUT;
    default:
        return false;
    }
}

static void list_controls(hud *self, const pages_state *state) {
    pages_list(self->pages, state, &self->content.toolbar, &self->content.panel);
}

bool hud_handle_key(hud *self, SDL_Keycode key, const pages_state *state, command *asked) {
    /* Several keys may come within one frame, and each must start from what the last one left. */
    list_controls(self, state);
    overlay_list_panel(&self->overlay, &self->content.panel);
    widget_change wanted;
    const bool taken = overlay_key(&self->overlay, key, &wanted);
    *asked = pages_command(self->pages, wanted);
    return taken;
}

bool hud_handle_touch(hud *self, touch made, extent pixels, double now, command *asked) {
    const point at = {made.at.x * pixels.width, made.at.y * pixels.height};
    const bool is_holder = self->is_held && same_pointer(self->holder, made.id);
    bool taken = is_holder && made.phase != TOUCH_NONE;
    widget_change wanted = {NO_WIDGET, 0};
    if (made.phase == TOUCH_DOWN) {
        const bool on_control = overlay_press(&self->overlay, at.x, at.y, &wanted);
        taken = on_control || self->shows_help;
        self->shows_help &= on_control;
        self->is_held = on_control;
        self->holder = made.id;
    } else if (made.phase == TOUCH_MOVE && is_holder) {
        wanted = overlay_drag(&self->overlay, at.x);
    } else if (made.phase == TOUCH_MOVE) {
        overlay_hover(&self->overlay, at.x, at.y, now);
    } else if (taken) {
        self->is_held = false;
    }
    if (made.leaves) { /* a touch brings up the toolbar, and leaves nothing marked */
        overlay_hover(&self->overlay, -1, -1, now);
    }
    *asked = pages_command(self->pages, wanted);
    return taken;
}

void hud_note_frame(hud *self, double seconds, extent size, double now) {
    frame_meter *const meter = &self->meter;
    meter->drawing += seconds;
    meter->frames++;
    if (now - meter->since < METER_SECONDS) {
        return;
    }
    const frame_meter last = *meter;
    *meter = (frame_meter){.since = now};
    text_append(meter->text, METER_BYTES, "%.1f ms   %d × %d", last.drawing / last.frames * 1e3,
                size.width, size.height);
    if (last.frames > 2) { /* or else the window has been resting */
        text_append(meter->text, METER_BYTES, "   %.0f fps", last.frames / (now - last.since));
    }
}

const layer *hud_draw(hud *self, const world *sim, const pages_state *state, extent pixels,
                      double density, double recorded, double now) {
    overlay_content *const content = &self->content;
    *content = (overlay_content){.pixels = pixels, .density = density};
    if (state) {
        pages_animate(self->pages, state, now);
        list_controls(self, state);
    }
    if (state && self->shows_help) {
        content->help_count = keys_list(content->help, state->mode);
    }
    if (recorded >= 0) {
        text_append(content->meter, METER_BYTES, "● %d:%02d", (int32_t)recorded / 60,
                    (int32_t)recorded % 60);
    } else if (self->shows_meter) {
        text_append(content->meter, METER_BYTES, "%s", self->meter.text);
    }
    overlay_draw(&self->overlay, content, now);
    memcpy(self->layers, self->overlay.layers, sizeof self->layers);
    /* Without the memory for them, the water goes on alone. */
    gauges_draw(&self->gauges, sim, state ? state->tools : NULL, pixels, &(problem){""});
    if (state) {
        guides_draw(&self->guides, sim, state->tools);
    }
    self->layers[LAYER_SHADE] = self->guides.shade;
    self->layers[LAYER_OUTLINE] = self->guides.outline;
    self->layers[LAYER_MARKS] = self->gauges.marked;
    self->layers[LAYER_PLOTS] = self->gauges.plotted;
    return self->layers;
}
