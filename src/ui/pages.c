/* The tabs and the foot, with the open page between them. */
#include "pages.h"

#include "pages/page.h"

static const char *const PAGE_NAMES[PAGE_COUNT] = {"Pond", "Photo", "Tank", "Gallery", "Export"};

panel_page pages_shown(panel_state panel, const world *sim) {
    return world_is_as_is(sim) && panel.page != PAGE_GALLERY ? PAGE_PHOTO : panel.page;
}

/* Each keeps its place, so that pressing Undo once too often does not press Redo. */
static void list_foot(page on) {
    const editor *const edited = on.state->edited;
    const bool can_undo = edited->undo || on.state->tools->swiped.count > 0;
    form_break(on.out);
    if (on.state->is_recording) {
        form_button(on.out, "Stop recording", DOES(RECORD), true)->columns = 1;
    }
    form_button(on.out, "3D", DOES(SWITCH_VIEW), on.state->mode == MODE_3D)->columns = 4;
    form_button(on.out, "Pause", DOES(PAUSE), on.all->paused)->columns = 4;
    form_add(on.out, can_undo ? WIDGET_BUTTON : WIDGET_NOTE, can_undo ? "Undo" : "", DOES(UNDO))
        ->columns = 4;
    if (edited->redo) {
        form_button(on.out, "Redo", DOES(REDO), false)->columns = 4;
    }
}

widget_list pages_list(const pages_state *state) {
    static void (*const LISTS[PAGE_COUNT])(page) = {page_list_pond, page_list_photo, page_list_tank,
                                                    page_list_gallery, page_list_export};
    const player *const playing = &state->edited->player;
    const panel_state panel = state->panel;
    form out = {.zone = ZONE_HEAD};
    const page on = {&out, state, playing, &playing->sim, &playing->sim.settings};
    for (panel_page tab = 0; tab < PAGE_COUNT; tab++) {
        const bool stops = tab == PAGE_EXPORT && state->is_recording && !panel.is_open;
        form_button(&out, stops ? "Stop" : PAGE_NAMES[tab],
                    stops ? DOES(RECORD) : (command){COMMAND_PAGE, .number = tab},
                    stops || (panel.is_open && tab == panel.page));
    }
    if (!panel.is_open) {
        form_button(&out, "3D", DOES(SWITCH_VIEW), state->mode == MODE_3D);
        return out.widgets;
    }
    form_button(&out, CLOSE_LABEL, DOES(CLOSE), false);
    out.zone = ZONE_BODY;
    LISTS[pages_shown(panel, on.sim)](on);
    out.zone = ZONE_FOOT;
    list_foot(on);
    return out.widgets;
}
