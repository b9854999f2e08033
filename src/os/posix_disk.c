/* Claiming and replacing files on a POSIX system's disk. */
#include "platform.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_named(int file, const char *path) {
    struct stat opened;
    return fstat(file, &opened) == 0 && opened.st_ino == platform_examine(path).number;
}

FILE *os_claim(const char *path) {
    const int file = open(path, O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0666);
    if (file < 0) {
        return NULL;
    }
    int cause = EWOULDBLOCK; /* also if its last holder removed it after we opened it */
    if (flock(file, LOCK_EX | LOCK_NB) != 0) {
        cause = errno;
    } else if (is_named(file, path)) {
        return fdopen(file, "wb");
    }
    (void)close(file);
    if (cause != EWOULDBLOCK) { /* a disk with no locks, where nobody holds it */
        (void)unlink(path);
    }
    errno = cause;
    return NULL;
}

bool os_sync(FILE *file) {
    return fsync(fileno(file)) == 0;
}

bool os_replace(const char *from, const char *to) {
    struct stat old;
    if (stat(to, &old) == 0) {
        (void)chmod(from, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    return rename(from, to) == 0;
}
