/* On the desktop, the tag's scripts are there only if the web build has been made. */
#include "page_script.h"

#include "common/numbers.h"
#include "common/text.h"
#include "os/files.h"

#include <stdlib.h>

/* From the program's folder: as it is built, and as it is installed. */
static const char *const FOLDERS[] = {"web/", "../share/ripple/web/"};

/* NULL if it is in none of them. */
static resource *find_script(const char *name) {
    char *const own_path = os_own_path();
    resource *found = NULL;
    for (int32_t i = 0; own_path && !found && i < LENGTH_OF(FOLDERS); i++) {
        char *const relative = text_printed("%s%s", FOLDERS[i], name);
        char *const path = path_resolve(relative, own_path);
        found = os_path_kind(path) == PATH_FILE ? resource_at(path) : NULL;
        free(path);
        free(relative);
    }
    free(own_path);
    return found;
}

bool page_is_offered(void) {
    resource *const found = find_script(TAG_SCRIPT);
    const bool is_there = found != NULL;
    resource_free(found);
    return is_there;
}

resource *page_script(const char *name, problem *why) {
    resource *const found = find_script(name);
    if (!found) {
        problem_describe(why,
                         "a web page needs the web build, as web/%s beside the program; make it in "
                         "Ripple's source folder with: ./run web build",
                         name);
        return NULL;
    }
    resource *const script = resource_read(found, why);
    resource_free(found);
    return script;
}
