/* A close-up is an event like any other, so a recording shows what the window did. */
#include "photo.h"

#include "common/text.h"
#include "sim/ground.h"
#include "sim/tank/warnings.h"

#include <ctype.h>
#include <string.h>

static framing wanted_framing(const window *self) {
    const world *const sim = &self->work.open.playing.sim;
    const settings *const all = &sim->settings;
    const tool chosen = self->hands.tools.chosen;
    const panel_page page = self->over.shows_panel ? self->over.page : PAGE_COUNT;
    if (all->mode != MODE_2D || all->look != LOOK_WATER) {
        return (framing){0};
    }
    if (page == PAGE_EXPORT) {
        const double aspect = export_aspect(&self->captures.wish);
        return (framing){aspect > 0 || sim->has_picture || settings_have_lake(all),
                         .crop_aspect = aspect};
    }
    return (framing){chosen >= TOOL_SELECT,
                     page == PAGE_PHOTO && settings_have_lake(all) && chosen == TOOL_RIPPLE,
                     chosen == TOOL_CROP ? aspect_of(all->size) : 0};
}

bool photo_follow(window *self, problem *why) {
    toolbox *const tools = &self->hands.tools;
    const bool has_left_page = self->over.shows_panel && self->over.page != PAGE_PHOTO;
    if (self->work.has_new_photo) {
        self->work.has_new_photo = false;
        self->over.page = PAGE_PHOTO;
        self->advice[0] = '\0';
    } else if (has_left_page && tools->chosen >= TOOL_SELECT) {
        tools->chosen = TOOL_RIPPLE;
    }
    tools->shows_handles =
        self->over.shows_panel ? self->over.page == PAGE_TANK : tool_arranges(tools->chosen);
    timeline events = {0};
    framing_follow(&tools->offered, wanted_framing(self), &self->work.open.playing.sim, &events);
    return editor_play(&self->work.open, &events, why);
}

outcome photo_advise(window *self, problem *said) {
    const editor *const open = &self->work.open;
    const world *const sim = &open->playing.sim;
    const int64_t state =
        open->changes + open->playing.loads + sim->shores_laid + sim->apparatus.count;
    if (state == self->advised_for || sim->settings.screensaver) {
        return OUTCOME_NONE;
    }
    self->advised_for = state;
    if (ground_check_lake(sim, said) && !tank_warning(sim, said)) {
        const bool doubts = player_doubts_waterline(&open->playing, said);
        problem_describe(said, "%s%s", doubts ? said->text : "",
                         doubts ? "; drag the line on the Photo page" : "");
    }
    said->text[0] = (char)toupper((uint8_t)said->text[0]);
    const bool is_new = said->text[0] && strcmp(said->text, self->advice) != 0;
    self->advice[0] = '\0';
    text_append(self->advice, sizeof self->advice, "%s", said->text);
    return is_new ? OUTCOME_CAPTION : OUTCOME_NONE;
}

void photo_note_pointer(window *self, touch made) {
    toolbox *const tools = &self->hands.tools;
    const bool showed_brush = tools_show_brush(tools);
    if (made.phase || made.leaves) {
        tools->pointer = made.at;
        tools->is_pointing = !made.leaves;
        self->pace.is_stale |= showed_brush || tools_show_brush(tools);
    }
}
