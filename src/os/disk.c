/* The functions of system.h that are the same wherever files are on a disk. */
#include "system.h"

#include <unistd.h>

bool os_remove(const char *path) {
    return unlink(path) == 0;
}

void os_deliver(const char *path) {
    (void)path;
}

const char *os_storage_fault(int cause) {
    (void)cause;
    return NULL;
}
