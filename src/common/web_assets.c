/* In a browser an asset is fetched when it is first needed, and then kept. One that cannot be had
 * is empty. */
#include "assets.h"

#include "memory.h"
#include "text.h"
#include "web_fibers.h"

browser_request browser_fetch_asset(const char *name);

static resource **fetched;
static size_t fetched_count;

asset asset_named(const char *name) {
    for (size_t i = 0; i < fetched_count; i++) {
        if (same_text(fetched[i]->path, name)) {
            return (asset){fetched[i]->bytes, fetched[i]->size};
        }
    }
    resource *const file = fiber_await(browser_fetch_asset(name), &(problem){""});
    if (!file) {
        return (asset){(const uint8_t *)"", 0};
    }
    text_replace(&file->path, name);
    fetched = array_grow(fetched, fetched_count, sizeof(resource *));
    fetched[fetched_count++] = file;
    return (asset){file->bytes, file->size};
}
