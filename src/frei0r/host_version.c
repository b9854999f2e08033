/* frei0r counts in seconds, as ffmpeg does from 8.1 on. Older ffmpegs count in milliseconds. */
#include "host_version.h"

#include <ctype.h>
#include <dlfcn.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>

/* Versions are packed as ffmpeg packs them, and 0 is unknown. */
enum {
    MAJOR_SHIFT = 16,
    MINOR_SHIFT = 8,
    AVFILTER_OF_8_1 = 11 << MAJOR_SHIFT | 14 << MINOR_SHIFT,
    AVFORMAT_OF_8_1 = 62 << MAJOR_SHIFT | 12 << MINOR_SHIFT
};

static unsigned avfilter_version_of(const char *file) {
    void *const library = dlopen(file, RTLD_LAZY | RTLD_NOLOAD);
    if (!library) {
        return 0;
    }
    void *const symbol = dlsym(library, "avfilter_version");
    unsigned (*ask)(void) = NULL;
    memcpy(&ask, &symbol, sizeof ask); /* ISO C has no cast from data to code */
    const unsigned version = ask ? ask() : 0;
    dlclose(library);
    return version;
}

/* From the name with which libavformat signs its files, such as "Lavf62.12.100". */
static unsigned avformat_version_in(const char *bytes, size_t size) {
    static const char MARK[] = "Lavf";
    const char *const end = bytes + size;
    for (const char *at = bytes; (at = memmem(at, (size_t)(end - at), MARK, strlen(MARK)));) {
        at += strlen(MARK);
        if (memchr(at, 0, (size_t)(end - at)) && isdigit((unsigned char)*at)) {
            char *rest = NULL;
            const unsigned long major = strtoul(at, &rest, 10);
            if (*rest == '.') {
                return (unsigned)(major << MAJOR_SHIFT | strtoul(rest + 1, NULL, 10)
                                                             << MINOR_SHIFT);
            }
        }
    }
    return 0;
}

/* Looks through the constants of the first object that it is shown, which is the program. */
static int find_avformat_version(struct dl_phdr_info *program, size_t size, void *found) {
    (void)size;
    unsigned *const version = found;
    for (size_t i = 0; i < program->dlpi_phnum && *version == 0; i++) {
        const ElfW(Phdr) *const part = &program->dlpi_phdr[i];
        if (part->p_type == PT_LOAD && (part->p_flags & (PF_R | PF_W)) == PF_R) {
            /* NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers */
            const char *const bytes = (const char *)(program->dlpi_addr + part->p_vaddr);
            *version = avformat_version_in(bytes, part->p_filesz);
        }
    }
    return 1;
}

static bool is_named(const char *path, const char *start) {
    const char *const slash = strrchr(path, '/');
    return strncmp(slash ? slash + 1 : path, start, strlen(start)) == 0;
}

/* The caller is asked, not the process: MLT loads libavfilter too, and passes seconds. Guessing
 * from the times themselves would make a frame depend on those before it. */
bool host_counts_milliseconds(const void *caller) {
    Dl_info found;
    if (!dladdr(caller, &found) || !found.dli_fname) {
        return false;
    }
    if (is_named(found.dli_fname, "libavfilter")) {
        return avfilter_version_of(found.dli_fname) < AVFILTER_OF_8_1;
    }
    if (is_named(found.dli_fname, "ffmpeg") || is_named(found.dli_fname, "ffplay")) {
        /* Its libraries are linked in, and it exports no function to ask. */
        unsigned version = 0;
        dl_iterate_phdr(find_avformat_version, &version);
        return version < AVFORMAT_OF_8_1;
    }
    return false;
}
