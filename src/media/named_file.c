/* Each kind has its own reader. */
#include "named_file.h"

#include "common/memory.h"
#include "common/text.h"
#include "os/files.h"

#include <stdlib.h>

enum {
    LARGEST_RIPPLES_MEGABYTES = 300 /* of the largest grid */
};

named_file *named_file_create(event_kind kind, const char *path, int32_t bed) {
    named_file *const file = allocate(sizeof *file);
    *file = (named_file){kind, text_copy(path), .bed = bed};
    return file;
}

void named_file_load(named_file *file, bool reduces) {
    problem *const why = &file->why;
    if (file->kind == EVENT_PICTURE) {
        file->failed = !backdrop_load(&file->picture, file->path, file->bed, reduces, why);
    } else if (file->kind == EVENT_RIPPLES) {
        file->failed = !file_read(file->path, LARGEST_RIPPLES_MEGABYTES, &file->motion.bytes,
                                  &file->motion.size, why);
    } else {
        file->failed = !mask_load(file->path, file->kind, &file->levels, why);
    }
}

void named_files_free(named_file *list) {
    for (named_file *next; list; list = next) {
        next = list->next;
        free(list->path);
        backdrop_free(&list->picture);
        mask_free(&list->levels);
        free(list->motion.bytes);
        free(list);
    }
}

named_file **named_files_find(named_file **list, event_kind kind, const char *path, int32_t bed) {
    while (*list && !((*list)->kind == kind && same_text((*list)->path, path) &&
                      (kind != EVENT_PICTURE || (*list)->bed == bed))) {
        list = &(*list)->next;
    }
    return list;
}
