/* Explorer's exit status means nothing, so it is not waited for. */
#include "common/text.h"
#include "file_manager.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

bool os_show_file(const char *path) {
    char *const native = text_copy(path);
    for (char *at = native; (at = strchr(at, '/'));) {
        *at = '\\';
    }
    const bool started =
        os_start(&(program){0}, (const char *[]){"explorer", "/select,", native, NULL}, PIPE_NONE);
    free(native);
    return started;
}
