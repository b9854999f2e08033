/* The desktop's file manager. */
#ifndef OS_FILE_MANAGER_H
#define OS_FILE_MANAGER_H

#include "advice.h"

#include <stdbool.h>

/* Opens it at a file, whose path is absolute. It may wait a few seconds. False if there is none. */
bool os_show_file(const char *path);

#endif
