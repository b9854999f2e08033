/* A close-up is an event like any other, so a recording shows what the window did. */
#include "photo.h"

#include "common/text.h"
#include "sim/ground.h"
#include "sim/tank/warnings.h"

#include <ctype.h>
#include <string.h>

static framing wanted_framing(const window *self) {
    const world *const sim = window_world(self);
    const settings *const all = &sim->settings;
    const tool chosen = self->pointers.tools.chosen;
    const panel_page page = self->hud.shows_panel ? self->hud.page : PAGE_COUNT;
    if (all->mode != MODE_2D || all->look != LOOK_WATER) {
        return (framing){0};
    }
    if (page == PAGE_EXPORT) {
        const double aspect = export_aspect(&self->capture.options);
        return (framing){aspect > 0 || sim->has_picture || settings_have_lake(all),
                         .crop_aspect = aspect};
    }
    return (framing){chosen >= TOOL_SELECT,
                     page == PAGE_PHOTO && settings_have_lake(all) && chosen == TOOL_RIPPLE,
                     chosen == TOOL_CROP ? aspect_of(all->size) : 0};
}

bool photo_follow(window *self, problem *why) {
    toolbox *const tools = &self->pointers.tools;
    const bool has_left_page = self->hud.shows_panel && self->hud.page != PAGE_PHOTO;
    if (self->workspace.has_new_photo) {
        self->workspace.has_new_photo = false;
        self->hud.page = PAGE_PHOTO;
        self->advice[0] = '\0';
    } else if (has_left_page && tools->chosen >= TOOL_SELECT) {
        tools->chosen = TOOL_RIPPLE;
    }
    tools->shows_handles =
        self->hud.shows_panel ? self->hud.page == PAGE_TANK : tool_arranges(tools->chosen);
    timeline events = {0};
    framing_follow(&tools->offered, wanted_framing(self), window_world(self), &events);
    return editor_play(&self->workspace.editor, &events, why);
}

outcome photo_advise(window *self, problem *message) {
    const editor *const edited = &self->workspace.editor;
    const world *const sim = &edited->player.sim;
    const int64_t state =
        edited->changes + edited->player.loads + sim->shores_laid + sim->apparatus.count;
    if (state == self->advised_for || sim->settings.screensaver) {
        return OUTCOME_NONE;
    }
    self->advised_for = state;
    if (ground_check_lake(sim, message) && !tank_warning(sim, message)) {
        const bool is_guessed = player_waterline_is_guessed(&edited->player, message);
        problem_describe(message, "%s%s", is_guessed ? message->text : "",
                         is_guessed ? "; drag the line on the Photo page" : "");
    }
    message->text[0] = (char)toupper((uint8_t)message->text[0]);
    const bool is_new = message->text[0] && strcmp(message->text, self->advice) != 0;
    self->advice[0] = '\0';
    text_append(self->advice, sizeof self->advice, "%s", message->text);
    return is_new ? OUTCOME_CAPTION : OUTCOME_NONE;
}

void photo_note_pointer(window *self, touch made) {
    toolbox *const tools = &self->pointers.tools;
    const bool showed_brush = tools_show_brush(tools);
    if (made.phase || made.leaves) {
        tools->pointer = made.at;
        tools->is_pointing = !made.leaves;
        self->pacing.is_stale |= showed_brush || tools_show_brush(tools);
    }
}
