/* libzip reads and writes the archive in memory. */
#include "container.h"

#include "common/text.h"
#include "ini_file.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

enum {
    MOST_MEMBERS = 20000,
    /* By how much the members may outgrow the archive. Pictures are compressed already, so this is
     * room for the text and for the ripples of the largest grid. */
    MOST_GROWTH_MEGABYTES = 400
};

/* Noon on 2 January 1980, which is a valid zip date in every time zone. */
static const time_t NO_DATE = 315662400;

static bool is_within_limits(const char *name, uint64_t size, uint64_t *room, problem *why) {
    const uint64_t most =
        same_text(name, SCENE_MEMBER) ? (uint64_t)LARGEST_INI_MEGABYTES << 20 : *room;
    if (size > most || size > *room) {
        return FAIL(why, "its member '%.80s' would unpack past the limit of %d MB", name,
                    most < *room ? LARGEST_INI_MEGABYTES : MOST_GROWTH_MEGABYTES);
    }
    *room -= size;
    return true;
}

static bool damaged(const char *detail, problem *why) {
    return FAIL(why, "it is cut short or damaged (%s); fetch or save it again", detail);
}

static bool check_members(zip_t *archive, uint64_t count, size_t size, problem *why) {
    uint64_t room = size + ((uint64_t)MOST_GROWTH_MEGABYTES << 20);
    bool done = count <= MOST_MEMBERS || FAIL(why, "it has over %d members", MOST_MEMBERS);
    for (uint64_t i = 0; done && i < count; i++) {
        zip_stat_t facts;
        done =
            (zip_stat_index(archive, i, 0, &facts) == 0 || damaged(zip_strerror(archive), why)) &&
            ((!strpbrk(facts.name, "/\\:") && facts.name[0] != '.') ||
             FAIL(why, "its member '%.80s' has a path in its name, which no scene's has",
                  facts.name)) &&
            is_within_limits(facts.name, facts.size, &room, why);
    }
    return done;
}

static bool unpack(zip_t *archive, uint64_t index, members *list, problem *why) {
    zip_stat_t facts;
    (void)zip_stat_index(archive, index, 0, &facts);
    const size_t size = (size_t)facts.size; /* which check_members has limited */
    uint8_t *const bytes = malloc(size + 1);
    if (!bytes) {
        return FAIL_NO_MEMORY(why);
    }
    members_add(list, resource_of_bytes(facts.name, bytes, size));
    zip_file_t *const member = zip_fopen_index(archive, index, 0);
    if (!member) {
        return damaged(zip_strerror(archive), why);
    }
    /* The library compares the checksum only when it is asked to read past the end. */
    const bool done =
        zip_fread(member, bytes, size) == (int64_t)size && zip_fread(member, bytes + size, 1) == 0;
    (void)zip_fclose(member);
    return done || damaged(facts.name, why);
}

bool container_read(const char *name, const uint8_t *bytes, size_t size, members *list,
                    problem *why) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *const source = zip_source_buffer_create(bytes, size, 0, &error);
    zip_t *const archive = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    const uint64_t count = archive ? (uint64_t)zip_get_num_entries(archive, 0) : 0;
    bool done = archive ? check_members(archive, count, size, why)
                        : damaged(zip_error_strerror(&error), why);
    for (uint64_t i = 0; done && i < count; i++) {
        done = unpack(archive, i, list, why);
    }
    done = done && (members_find(list, SCENE_MEMBER) ||
                    FAIL(why, "it is a zip archive with no " SCENE_MEMBER ", and so no scene"));
    zip_source_free(archive ? NULL : source);
    zip_discard(archive);
    zip_error_fini(&error);
    return done || FAIL(why, "cannot open '%s': %s", name, why->text);
}

static bool pack(zip_t *archive, const resource *member) {
    zip_source_t *const source = zip_source_buffer(archive, member->bytes, member->size, 0);
    const int64_t index = source ? zip_file_add(archive, member->path, source, 0) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    const bool is_picture =
        text_ends_with(member->path, ".jpg") || text_ends_with(member->path, ".png");
    return zip_set_file_compression(archive, (uint64_t)index,
                                    is_picture ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 1) == 0 &&
           zip_file_set_mtime(archive, (uint64_t)index, NO_DATE, 0) == 0;
}

static bool write_source(zip_source_t *source, const char *path, problem *why) {
    draft file;
    uint8_t block[BUFSIZ];
    bool done =
        draft_open(&file, path, why) && (zip_source_open(source) == 0 || FAIL_NO_MEMORY(why));
    uint64_t written = 0;
    for (int64_t size; done && (size = zip_source_read(source, block, sizeof block)) != 0;) {
        written += (uint64_t)size;
        done = (size > 0 && written <= (uint64_t)LARGEST_CONTAINER_MEGABYTES << 20)
                   ? draft_write(&file, block, (size_t)size, why)
                   : FAIL(why, "'%s' would be past the limit of %d MB", path,
                          LARGEST_CONTAINER_MEGABYTES);
    }
    done = done && draft_commit(&file, why);
    draft_discard(&file);
    return done;
}

bool container_write(const char *path, const members *list, problem *why) {
    if (list->count > MOST_MEMBERS) {
        return FAIL(why, "'%s' would hold over %d files", path, MOST_MEMBERS);
    }
    zip_source_t *const source = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *const archive = source ? zip_open_from_source(source, ZIP_TRUNCATE, NULL) : NULL;
    bool done = archive != NULL;
    if (done) {
        zip_source_keep(source); /* or closing the archive would free it */
    }
    for (size_t i = 0; done && i < list->count; i++) {
        done = pack(archive, list->items[i]);
    }
    if (!(done = done && zip_close(archive) == 0)) {
        zip_discard(archive);
    }
    done = (done || FAIL_NO_MEMORY(why)) && write_source(source, path, why);
    zip_source_free(source);
    return done;
}
