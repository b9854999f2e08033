/* In a browser, the tag's scripts lie beside the app, and so above its assets. */
#include "page_script.h"

#include "common/text.h"
#include "common/web_fibers.h"

#include <stdlib.h>

browser_request browser_fetch_asset(const char *name);

bool page_is_offered(void) {
    return true;
}

resource *page_script(const char *name, problem *why) {
    char *const path = text_printed("../%s", name);
    resource *const script = fiber_await(browser_fetch_asset(path), why);
    free(path);
    if (!script) {
        problem_describe(why, "cannot fetch %s, which a web page holds: %s", name, why->text);
    }
    return script;
}
