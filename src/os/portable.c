/* The functions of system.h for which every platform's C library has the same calls. */
#include "platform.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

path_kind os_path_kind(const char *path) {
    return platform_examine(path).kind;
}

bool os_same_file(const char *a, const char *b) {
    const path_facts first = platform_examine(a);
    const path_facts second = platform_examine(b);
    return first.number != 0 && first.number == second.number && first.device == second.device;
}

FILE *os_open(const char *path, int flags, int permissions) {
    const int number = open(path, flags | PLATFORM_OPEN_FLAGS, permissions);
    FILE *const file = number < 0 ? NULL : fdopen(number, flags == O_RDONLY ? "rb" : "wb");
    if (number >= 0 && !file) {
        (void)close(number);
    }
    return file;
}

double os_seconds(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
