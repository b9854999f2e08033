/* Each kind has its own reader. */
#include "named_file.h"

#include "common/memory.h"
#include "os/files.h"

#include <stdlib.h>

named_file *named_file_create(event_kind kind, resource *source, int32_t bed) {
    named_file *const file = allocate(sizeof *file);
    *file = (named_file){kind, resource_share(source), .bed = bed};
    return file;
}

void named_file_load(named_file *file, bool reduces) {
    problem *const why = &file->why;
    if (file->kind == EVENT_PICTURE) {
        file->failed = !backdrop_load(&file->picture, file->source, file->bed, reduces, why);
    } else if (file->kind == EVENT_RIPPLES) {
        file->failed = !(file->ripples = resource_read(file->source, why));
    } else {
        file->failed = !land_read(file->source, file->kind, &file->levels, why);
    }
}

void named_files_free(named_file *list) {
    for (named_file *next; list; list = next) {
        next = list->next;
        resource_free(list->source);
        backdrop_free(&list->picture);
        mask_free(&list->levels);
        resource_free(list->ripples);
        free(list);
    }
}

named_file **named_files_find(named_file **list, event_kind kind, resource *source, int32_t bed) {
    while (*list && !((*list)->kind == kind && same_resource((*list)->source, source) &&
                      (kind != EVENT_PICTURE || (*list)->bed == bed))) {
        list = &(*list)->next;
    }
    return list;
}
