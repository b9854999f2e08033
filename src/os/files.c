/* A draft is a hidden file beside the real one, renamed once it is safely on the disk.
 *
 * The draft .ripple-A-B-C.part is in use for as long as someone holds the claim .ripple-A-B.lock.
 * The system lets go of a claim when its holder dies, and others see it from any container or
 * machine, unlike a process number. It is a file of its own because a series cannot keep all its
 * drafts open, and a lock on the draft itself would keep ffmpeg out on some network disks. */
#include "files.h"

#include "common/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    NEW_FILE = O_WRONLY | O_CREAT | O_EXCL,
    FOR_EVERYONE = 0666, /* permissions, less the user's umask */
    FOR_OWNER = 0600,
    MOST_CLAIMS_TRIED = 1000
};

#define DRAFT_PREFIX ".ripple-"

static atomic_int names_made;

FILE *file_open(const char *path, problem *why) {
    if (os_path_kind(path) == PATH_FOLDER) {
        problem_describe(why, "cannot read '%s': it is a folder; name a file in it", path);
        return NULL;
    }
    FILE *const file = os_open(path, O_RDONLY, 0);
    if (!file) {
        problem_describe(why, "cannot read '%s': %s; check its name and permissions", path,
                         strerror(errno));
    }
    return file;
}

bool file_read(const char *path, int32_t most_megabytes, uint8_t **bytes, size_t *size,
               problem *why) {
    FILE *const stream = file_open(path, why);
    *bytes = NULL;
    if (!stream) {
        return false;
    }
    const long length = fseek(stream, 0, SEEK_END) == 0 ? ftell(stream) : -1;
    *size = (size_t)length;
    const bool done =
        (length <= (long)most_megabytes << 20 ||
         FAIL(why, "'%s' is past the limit of %d MB; shorten it", path, most_megabytes)) &&
        ((length >= 0 && fseek(stream, 0, SEEK_SET) == 0 && (*bytes = malloc(*size + 1)) &&
          fread(*bytes, 1, *size, stream) == *size) ||
         FAIL(why, "cannot read '%s': %s", path, strerror(errno)));
    (void)fclose(stream);
    return done;
}

resource *resource_read(resource *file, problem *why) {
    const int32_t most_megabytes =
        2047; /* the largest picture fits, even uncompressed at 16 bits */
    if (file->bytes) {
        return resource_share(file);
    }
    uint8_t *bytes = NULL;
    size_t size = 0;
    /* Opening a pipe could wait for ever. */
    if ((os_path_kind(file->path) != PATH_STREAM ||
         FAIL(why, "cannot open '%s': it is a pipe or a device; save it to a file", file->path)) &&
        file_read(file->path, most_megabytes, &bytes, &size, why)) {
        return resource_of_bytes(file->path, bytes, size);
    }
    free(bytes);
    return NULL;
}

static bool cannot_write(const char *path, problem *why) {
    const int cause = errno;
    const char *advice = "choose another place";
    if (os_storage_fault(cause)) {
        return FAIL(why, "%s", os_storage_fault(cause));
    }
    if (cause == ENOENT) {
        advice = "make its folder first";
    } else if (cause == ENOSPC || cause == EFBIG) {
        advice = "free some space or choose another place";
    } else if (cause == EPIPE) {
        advice = "the program that was reading it has stopped";
    } else if (cause == EINTR) {
        return FAIL(why, "interrupted while writing '%s'", path);
    }
    return FAIL(why, "cannot write '%s': %s; %s", path, strerror(cause), advice);
}

void folders_make_for(const char *path) {
    for (const char *at = path; *at; at++) {
        if (at > path && os_is_separator(*at)) {
            char *const folder = text_printed("%.*s", (int)(at - path), path);
            (void)os_make_folder(folder);
            free(folder);
        }
    }
}

static char *numbered(const char *stem, int32_t number, const char *ending) {
    return number == 1 ? text_printed("%s%s", stem, ending)
                       : text_printed("%s-%d%s", stem, number, ending);
}

char *file_reserve_beside(const char *stem, const char *ending, const char *other, problem *why) {
    for (int32_t number = 1;; number++) {
        char *const beside = numbered(stem, number, other);
        const bool is_free = os_path_kind(beside) == PATH_MISSING;
        free(beside);
        if (!is_free) {
            continue;
        }
        char *const path = numbered(stem, number, ending);
        FILE *const file = os_open(path, NEW_FILE, FOR_EVERYONE);
        if (file) {
            (void)fclose(file);
            return path;
        }
        const bool taken = errno == EEXIST || cannot_write(path, why);
        free(path);
        if (!taken) {
            return NULL;
        }
    }
}

char *file_reserve(const char *stem, const char *ending, problem *why) {
    return file_reserve_beside(stem, ending, ending, why);
}

char *file_reserve_dated(user_folder folder, const char *ending, problem *why) {
    char name[sizeof "ripple-2000-01-01-000000"] = "ripple";
    const time_t now = time(NULL);
    const struct tm *const local = localtime(&now);
    (void)(local && strftime(name, sizeof name, "ripple-%Y-%m-%d-%H%M%S", local));
    char *const stem = path_in(folder, name);
    folders_make_for(stem ? stem : name);
    char *const path = file_reserve(stem ? stem : name, ending, why);
    free(stem);
    return path;
}

static char *folder_of(const char *path) {
    return text_printed("%.*s.", (int)(path_name(path) - path), path);
}

names names_beside(const char *path) {
    char *const folder = folder_of(path);
    names all = {0};
    (void)os_list_all(folder, &all);
    free(folder);
    return all;
}

/* The claim that a draft or a claim belongs to, which the caller frees. NULL for any other file. */
static char *claim_of(const char *path) {
    const char *const name = path_name(path);
    if (strncmp(name, DRAFT_PREFIX, strlen(DRAFT_PREFIX)) != 0) {
        return NULL;
    }
    const char *const numbers = name + strlen(DRAFT_PREFIX);
    const char *const ending = numbers + strspn(numbers, "0123456789-");
    if (same_text(ending, ".part")) {
        return text_printed("%.*s.lock", (int)(strrchr(name, '-') - path), path);
    }
    return same_text(ending, ".lock") ? text_copy(path) : NULL;
}

/* Removed while it is still held, so that it is never taken from its next holder. */
static void release(FILE *claim, const char *path) {
    if (claim) {
        (void)os_remove(path);
        (void)fclose(claim);
    }
}

static void clear_abandoned_drafts(const char *beside) {
    names all = names_beside(beside);
    for (int32_t i = 0; i < all.count; i++) {
        char *const path = claim_of(all.items[i]);
        FILE *const claim = path ? os_claim(path) : NULL;
        if (claim && !same_text(path, all.items[i])) {
            (void)os_remove(all.items[i]);
        }
        release(claim, path);
        free(path);
    }
    names_free(&all);
}

static bool share_folder(const char *a, const char *b) {
    char *const first = folder_of(a);
    char *const second = folder_of(b);
    const bool same = os_same_file(first, second);
    free(first);
    free(second);
    return same;
}

/* A disk that has no locks gives no claim, and then nobody clears its drafts. */
static void take_claim(draft *file, draft *before) {
    if (before && before->claim && share_folder(before->path, file->path)) {
        file->claim = before->claim;
        file->stem = text_copy(before->stem);
        before->claim = NULL;
        return;
    }
    if (!before) {
        clear_abandoned_drafts(file->path);
    }
    int32_t tries = 0;
    do {
        free(file->stem);
        file->stem =
            text_printed("%.*s" DRAFT_PREFIX "%d-%d", (int)(path_name(file->path) - file->path),
                         file->path, (int)getpid(), atomic_fetch_add(&names_made, 1));
        char *const path = text_printed("%s.lock", file->stem);
        file->claim = os_claim(path);
        free(path);
    } while (!file->claim && errno == EWOULDBLOCK && ++tries < MOST_CLAIMS_TRIED);
}

/* Beside the real file, because a rename cannot cross disks. */
static FILE *open_temporary(draft *file, int permissions) {
    FILE *stream = NULL;
    do {
        free(file->temporary);
        file->temporary = text_printed("%s-%d.part", file->stem, atomic_fetch_add(&names_made, 1));
        stream = os_open(file->temporary, NEW_FILE, permissions);
    } while (!stream && errno == EEXIST);
    return stream;
}

bool draft_open(draft *file, const char *path, problem *why) {
    return draft_open_after(file, path, NULL, why);
}

bool draft_open_after(draft *file, const char *path, draft *before, problem *why) {
    const bool to_stdout = strcmp(path, "-") == 0;
    const path_kind kind = to_stdout ? PATH_STREAM : os_path_kind(path);
    *file = (draft){0};
    if (kind == PATH_FOLDER) {
        return FAIL(why, "cannot write '%s': it is a folder; name a file in it", path);
    }
    if (kind == PATH_FILE && access(path, W_OK) != 0) {
        return cannot_write(path, why);
    }
    /* A link stays a link, and the file that it points to is replaced. */
    file->path =
        kind == PATH_FILE ? os_real_path(path) : text_copy(to_stdout ? "standard output" : path);
    if (file->path && kind == PATH_STREAM) {
        file->stream = to_stdout ? stdout : os_open(path, O_WRONLY, 0);
    } else if (file->path) {
        take_claim(file, before);
        /* Its group may differ from the old file's, so it is private until it replaces that. */
        file->stream = open_temporary(file, kind == PATH_FILE ? FOR_OWNER : FOR_EVERYONE);
    }
    if (!file->stream) {
        cannot_write(path, why);
        draft_discard(file);
        return false;
    }
    return true;
}

bool draft_write(draft *file, const uint8_t *bytes, size_t size, problem *why) {
    return fwrite(bytes, 1, size, file->stream) == size || cannot_write(file->path, why);
}

bool draft_close(draft *file, problem *why) {
    FILE *const stream = file->stream;
    if (!stream) {
        return true;
    }
    file->stream = NULL;
    const bool written =
        (fflush(stream) == 0 && !ferror(stream) && (!file->temporary || os_sync(stream))) ||
        cannot_write(file->path, why);
    const bool closed = stream == stdout || fclose(stream) == 0;
    return written && (closed || cannot_write(file->path, why));
}

bool draft_commit(draft *file, problem *why) {
    const bool done =
        draft_close(file, why) && (!file->temporary || os_replace(file->temporary, file->path) ||
                                   cannot_write(file->path, why));
    if (done) {
        free(file->temporary);
        file->temporary = NULL;
    }
    draft_discard(file);
    return done;
}

void draft_discard(draft *file) {
    if (file->stream && file->stream != stdout) {
        (void)fclose(file->stream);
    }
    if (file->temporary) {
        (void)os_remove(file->temporary);
    }
    char *const claim = file->claim ? text_printed("%s.lock", file->stem) : NULL;
    release(file->claim, claim);
    free(claim);
    free(file->stem);
    free(file->temporary);
    free(file->path);
    *file = (draft){0};
}

bool file_write(const char *path, const uint8_t *bytes, size_t size, problem *why) {
    draft file;
    const bool done = draft_open(&file, path, why) && draft_write(&file, bytes, size, why) &&
                      draft_commit(&file, why);
    draft_discard(&file);
    return done;
}
