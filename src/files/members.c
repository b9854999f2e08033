/* The list is searched from its start, since a scene names each member once or twice. */
#include "members.h"

#include "common/memory.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

void members_add(members *list, resource *member) {
    list->items = array_grow(list->items, list->count, sizeof(resource *));
    list->items[list->count++] = member;
}

resource *members_find(const members *list, const char *name) {
    for (size_t i = 0; i < list->count; i++) {
        if (same_text(list->items[i]->path, name)) {
            return list->items[i];
        }
    }
    return NULL;
}

void members_free(members *list) {
    for (size_t i = 0; i < list->count; i++) {
        resource_free(list->items[i]);
    }
    free(list->items);
    *list = (members){0};
}

bool is_container(const uint8_t *bytes, size_t size) {
    return size >= CONTAINER_MARK_BYTES && memcmp(bytes, "PK\3\4", CONTAINER_MARK_BYTES) == 0;
}
