/* A page of the panel as it is being listed, and the controls that several pages have. */
#ifndef UI_PAGES_PAGE_H
#define UI_PAGES_PAGE_H

#include "state.h"
#include "ui/form.h"

#define DOES(what) ((command){.kind = COMMAND_##what})
#define NAMES(...) .names = ((const char *const[]){__VA_ARGS__, NULL})
#define ADD_SETTINGS(on, ...)                                                                      \
    page_add_settings(on, (const setting_id[]){__VA_ARGS__, SETTING_COUNT})

typedef struct page {
    form *out;
    const pages_state *state;
    const player *playing;
    const world *sim;
    const settings *all;
} page;

/* Each is in a file of its own, and lists its controls in the order of use. */
void page_list_pond(page on);
void page_list_photo(page on);
void page_list_tank(page on);
void page_list_gallery(page on);
void page_list_export(page on);

/* The control of one of a setting's numbers. */
void page_add_part(page on, setting_id id, int32_t part);
/* `ids` ends with SETTING_COUNT. */
void page_add_settings(page on, const setting_id *ids);
void page_add_button(page on, const char *label, command asks, bool applies);
void page_add_tool(page on, const char *label, tool kind);
/* For a tool that turns land back into water. */
void page_add_eraser(page on, const char *label, tool kind);
/* It always takes two lines, so that the controls below it stay where they are. */
void page_add_hint(page on, const char *hint);
/* The sliders of the tool in hand, or of the tank's piece. */
void page_add_knobs(page on);
/* Returns whether the rest of the page is to be listed. A command, if any, starts again. */
bool page_add_more(page on, command restart);
/* What Start again asks for: none if there is nothing to clear, and in a tank an empty tank. */
command page_restart(page on);
void page_add_window(page on);
/* The built-in scenes of one job. */
void page_add_scenes(page on, panel_page job, const char *heading);
void page_add_home_view(page on);
/* Whether there is water to export. If not, a note says what to do. */
bool page_check_water(page on);

#endif
