/* What the toolbar and each page of the panel hold. */
#ifndef UI_PAGES_H
#define UI_PAGES_H

#include "pages/state.h"

/* A new photo's choices stand in for every page that would work on it. */
panel_page pages_shown(panel_state panel, const world *sim);
/* The panel's widgets, or while it is closed the toolbar's. The caller owns them. */
widget_list pages_list(const pages_state *state);

#endif
