/* What the panel is listed from. */
#ifndef UI_PAGES_STATE_H
#define UI_PAGES_STATE_H

#include "edit/earlier_work.h"
#include "edit/export_options.h"
#include "edit/toolbox.h"
#include "ui/gallery.h"

/* Which parts of the panel are open. */
typedef struct panel_state {
    bool is_open, shows_more, is_typing;
    panel_page page;
} panel_state;

/* All that the controls show. */
typedef struct pages_state {
    const editor *edited;
    const toolbox *tools;
    const gallery *scenes;
    const earlier_work *earlier;
    const export_options *export;
    const export_list *exports;
    panel_state panel;
    view_mode mode; /* that shows, or is on its way */
    bool is_recording, is_full_screen, offers_wallpaper, has_wallpaper, has_slides;
    bool offers_link;
    bool is_short; /* the panel has room for only a few rows */
} pages_state;

/* The job that suits the open work. */
panel_page pages_job_for(const world *sim);

#endif
