/* The Gallery page: opening and saving, earlier work, and the built-in scenes. */
#include "page.h"

#include "common/numbers.h"
#include "common/text.h"

enum {
    NEWEST_WORK = 4 /* that shows without More */
};

/* Two at a time, so that each one's Delete is under it. */
static void add_kept_work(page on, int32_t first) {
    const earlier_work *const earlier = on.state->earlier;
    const int32_t end = smaller(first + 2, earlier->list.paths.count);
    form_break(on.out);
    for (int32_t item = first; item < end; item++) {
        widget *const tile = form_add(on.out, WIDGET_TILE, earlier->list.titles.items[item],
                                      (command){COMMAND_OPEN_EARLIER, .part = item});
        tile->columns = 2;
        text_append(tile->reading, READING_BYTES, "%s", earlier->list.dates.items[item]);
    }
    form_break(on.out);
    for (int32_t item = first; on.state->panel.shows_more && item < end; item++) {
        const bool is_asked = earlier->confirming == item + 1;
        form_button(on.out, is_asked ? "Keep it" : "Delete",
                    (command){COMMAND_DELETE_EARLIER, .part = is_asked ? -1 : item}, false)
            ->columns = 2;
    }
    /* In a row of its own, so that a double click deletes nothing. */
    const int32_t asked = earlier->confirming - 1;
    if (on.state->panel.shows_more && asked >= first && asked < end) {
        form_break(on.out);
        form_button(on.out, "Delete it for good", (command){COMMAND_DELETE_EARLIER, .part = asked},
                    true);
    }
}

void page_list_gallery(page on) {
    const kept_work *const kept = &on.state->earlier->list;
    page_add_button(on, "Open a file", DOES(OPEN), true);
    page_add_button(on, "Save", DOES(SAVE), true);
    page_add_button(on, "Save as…", DOES(SAVE_AS), true);
    if (kept->paths.count > 0) {
        text_append(form_line(on.out, WIDGET_HEADING, "Your work")->reading, READING_BYTES,
                    "%d kept, in %.1f MB", kept->paths.count, kept->megabytes);
        const int32_t count = on.state->panel.shows_more ? INT32_MAX : NEWEST_WORK;
        for (int32_t item = 0; item < smaller(kept->paths.count, count); item += 2) {
            add_kept_work(on, item);
        }
        page_add_more(on, DOES(NONE));
    }
    page_add_scenes(on, PAGE_POND, "Ponds");
    page_add_scenes(on, PAGE_PHOTO, "Photos");
    page_add_scenes(on, PAGE_TANK, "Experiments");
}
