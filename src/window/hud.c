/* SDL's events become what the board understands: points, keys and text. */
#include "hud.h"

#include "common/numbers.h"
#include "common/text.h"
#include "input/keys.h"
#include "os/system.h"

#include <SDL.h>
#include <string.h>

static const double NOTICE_SECONDS = 0.9;
static const double SECONDS_PER_LETTER = 0.05;
static const double CAPTION_SECONDS = 5;
static const double FAILURE_SECONDS = 8;
static const double WHEEL_POINTS = 64;   /* that a notch scrolls */
static const double METER_SECONDS = 0.5; /* over which its figures are averaged */
static const point NOWHERE = {-1, -1};

bool hud_open(hud *self, problem *why) {
    return overlay_open(&self->overlay, why) && gallery_open(&self->gallery, why);
}

void hud_close(hud *self) {
    overlay_close(&self->overlay);
    gauges_free(&self->gauges);
    guides_free(&self->guides);
    gallery_close(&self->gallery);
}

void hud_report(hud *self, outcome result, const problem *message) {
    if (result == OUTCOME_FAILURE) {
        os_report(message->text);
        problem sentence = *message;
        text_capitalise(sentence.text);
        overlay_notice(&self->overlay, sentence.text, FAILURE_SECONDS);
    } else if (result != OUTCOME_NONE) {
        overlay_notice(&self->overlay, message->text,
                       result == OUTCOME_CAPTION
                           ? CAPTION_SECONDS
                           : NOTICE_SECONDS + SECONDS_PER_LETTER * (double)strlen(message->text));
    }
}

/* Text input is otherwise off, or an input method would take the letter keys. */
static void set_typing(hud *self, bool is_typing) {
    if (is_typing != self->panel.is_typing) {
        (is_typing ? SDL_StartTextInput : SDL_StopTextInput)();
    }
    self->panel.is_typing = is_typing;
}

bool hud_run(hud *self, command asked) {
    panel_state *const panel = &self->panel;
    const bool was_open = panel->is_open || self->shows_help;
    set_typing(self, asked.kind == COMMAND_TYPE || asked.kind == COMMAND_CAPTION);
    switch (asked.kind) {
    case COMMAND_PAGE:
        *panel = (panel_state){true, .page = (panel_page)asked.number};
        return true;
    case COMMAND_PANEL:
        panel->is_open = !panel->is_open;
        self->shows_help = false;
        return true;
    case COMMAND_MORE:
        panel->shows_more = !panel->shows_more;
        return true;
    case COMMAND_METER:
        self->shows_meter = !self->shows_meter;
        return true;
    case COMMAND_HELP:
        self->shows_help = !self->shows_help;
        return true;
    case COMMAND_BACK_OUT:
        panel->is_open &= self->shows_help;
        self->shows_help = false;
        return was_open;
    default:
        return asked.kind == COMMAND_TYPE;
    }
}

/* Text is added at the end, and taken from there. */
static command type_text(hud *self, const char *caption, const char *added, bool deletes) {
    const int length = (int)strlen(caption);
    const int kept = text_cut(caption, deletes && length > 0 ? length - 1 : length);
    self->typed[0] = '\0';
    text_append(self->typed, CAPTION_BYTES, "%.*s%.*s", kept, caption,
                text_cut(added, CAPTION_BYTES - 1 - kept), added);
    return (command){COMMAND_CAPTION, .text = self->typed};
}

/* A key with Ctrl, such as that to save, is left to the window. */
static bool handle_typing(hud *self, const SDL_Event *input, const char *caption, command *asked) {
    const SDL_Keycode key = input->type == SDL_KEYDOWN ? input->key.keysym.sym : SDLK_UNKNOWN;
    const bool has_ctrl = key && input->key.keysym.mod & (KMOD_CTRL | KMOD_GUI);
    if (input->type == SDL_TEXTINPUT || key == SDLK_BACKSPACE) {
        *asked = type_text(self, caption, key ? "" : input->text.text, key != SDLK_UNKNOWN);
    } else if (has_ctrl && key == SDLK_v) {
        char *const copied = SDL_GetClipboardText();
        *asked = type_text(self, caption, copied, false);
        SDL_free(copied);
    } else if (key_is_enter(key) || key == SDLK_ESCAPE) {
        set_typing(self, false);
    } else if (key == SDLK_UP || key == SDLK_DOWN || input->type == SDL_MOUSEBUTTONDOWN ||
               input->type == SDL_FINGERDOWN) {
        set_typing(self, false);
        return false;
    }
    return asked->kind || (input->type == SDL_KEYDOWN && !has_ctrl);
}

static bool is_on_sign(const hud *self, point in_window) {
    const extent size = self->overlay.layout.window;
    const point at = {in_window.x * size.width, in_window.y * size.height};
    const layer *const plots = &self->layers[LAYER_PLOTS];
    return box_holds((box){plots->x, plots->y, plots->sheet.width, self->gauges.sign_height}, at.x,
                     at.y);
}

/* `at` is the touch's place on the board. Any press closes the help, and does nothing else. */
static bool handle_press(hud *self, touch made, point at, command *asked) {
    if (self->shows_help) {
        self->shows_help = false;
    } else if (self->is_pointed_at) {
        *asked = board_press(&self->overlay.controls, at, made.id.device != SDL_MOUSE_TOUCHID);
        self->holder = made.id;
    } else if (is_on_sign(self, made.at)) {
        *asked = (command){COMMAND_SET, SOURCES_STEADY, .setting = SETTING_SOURCES};
    } else {
        return false;
    }
    return true;
}

static bool handle_touch(hud *self, touch made, command *asked) {
    board *const controls = &self->overlay.controls;
    point at = made.at;
    self->is_pointed_at = overlay_find(&self->overlay, &at) && !made.leaves;
    overlay_show_toolbar(&self->overlay, TOOLBAR_SECONDS);
    if (made.phase == TOUCH_DOWN) {
        return handle_press(self, made, at, asked);
    }
    const bool holds = made.phase && hud_is_held(self) && same_pointer(self->holder, made.id);
    if (holds) {
        *asked = (made.phase == TOUCH_MOVE ? board_drag : board_release)(controls, at);
    }
    if (!hud_is_held(self)) {
        board_hover(controls, self->is_pointed_at ? at : NOWHERE);
    }
    return holds;
}

bool hud_handle_input(hud *self, const SDL_Event *input, touch made, const char *caption,
                      command *asked) {
    board *const controls = &self->overlay.controls;
    if (self->panel.is_typing && handle_typing(self, input, caption, asked)) {
        return true;
    }
    if (input->type == SDL_MOUSEWHEEL && self->is_pointed_at) {
        board_scroll(controls, -input->wheel.preciseY * WHEEL_POINTS);
        board_hover(controls, NOWHERE);
        return true;
    }
    if (input->type == SDL_KEYDOWN) {
        const SDL_Keysym key = input->key.keysym;
        const bool presses_again = input->key.repeat && key_is_enter(key.sym);
        return !(key.mod & KMOD_ALT) && !presses_again && board_key(controls, key.sym, asked);
    }
    return (made.phase || made.leaves) && handle_touch(self, made, asked);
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

const layer *hud_draw(hud *self, const world *sim, const pages_state *state, ripple_box water,
                      double recorded, double now) {
    const extent pixels = box_extent(water);
    overlay_content content = {.help_count = 0};
    if (state) {
        self->awaits_pictures = gallery_illustrate(&self->gallery, &self->overlay.controls,
                                                   &state->edited->player, state->earlier, now);
        content.help_count =
            self->shows_help ? keys_list(content.help, state->mode, sim->map.is_lake) : 0;
        guides_draw(&self->guides, sim, state->tools, pixels);
    }
    if (recorded >= 0) {
        text_append(content.meter, METER_BYTES, "● %d:%02d", (int32_t)recorded / 60,
                    (int32_t)recorded % 60);
    } else if (self->shows_meter) {
        text_append(content.meter, METER_BYTES, "%s", self->meter.text);
    }
    /* Without the memory for them, the water goes on alone. */
    gauges_draw(&self->gauges, sim, state ? state->tools : NULL, pixels,
                self->overlay.layout.density, &(problem){""});
    const layer *const caption = &self->gauges.captioned;
    content.caption_bottom =
        caption->opacity > 0 ? water.top + caption->y + caption->sheet.height : 0;
    overlay_draw(&self->overlay, &content, now);
    memcpy(self->layers, self->overlay.layers, sizeof self->layers);
    self->layers[LAYER_SHADE] = self->guides.shade;
    self->layers[LAYER_OUTLINE] = self->guides.outline;
    self->layers[LAYER_POINTER] = self->guides.pointer;
    self->layers[LAYER_MARKS] = self->gauges.marked;
    self->layers[LAYER_PLOTS] = self->gauges.plotted;
    self->layers[LAYER_CAPTION] = self->gauges.captioned;
    for (layer_id id = 0; id < LAYER_METER; id++) {
        self->layers[id].x += water.left;
        self->layers[id].y += water.top;
    }
    /* In a narrow window the plots stand on the toolbar's place, even while it is hidden. */
    layer *const plots = &self->layers[LAYER_PLOTS];
    const layer *const toolbar = &self->layers[LAYER_CONTROLS];
    if (state && !self->overlay.controls.is_docked && toolbar->sheet.pixels &&
        toolbar->x < plots->x + plots->sheet.width) {
        plots->y = smaller(plots->y, toolbar->y - plots->sheet.height - self->gauges.plotted.x);
    }
    return self->layers;
}
