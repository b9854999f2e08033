/* A list of strings, and the natural order of file names. */
#include "names.h"

#include "memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool names_add(names *list, char *name) {
    if (name) {
        list->items = array_grow(list->items, (size_t)list->count, sizeof *list->items);
        list->items[list->count++] = name;
    }
    return name != NULL;
}

static int in_natural_order(const void *first, const void *second) {
    static const char DIGITS[] = "0123456789";
    const char *a = *(const char *const *)first;
    const char *b = *(const char *const *)second;
    while (*a && *b) {
        size_t length = 1;
        int order = tolower((uint8_t)*a) - tolower((uint8_t)*b);
        if (strchr(DIGITS, *a) && strchr(DIGITS, *b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            length = strspn(a, DIGITS);
            order = length != strspn(b, DIGITS) ? (int)length - (int)strspn(b, DIGITS)
                                                : strncmp(a, b, length);
        }
        if (order != 0) {
            return order;
        }
        a += length;
        b += length;
    }
    /* Names that differ only in case or in leading zeros still get a fixed order. */
    return *a || *b ? (uint8_t)*a - (uint8_t)*b
                    : strcmp(*(const char *const *)first, *(const char *const *)second);
}

void names_sort(names *list) {
    if (list->count > 1) {
        qsort(list->items, (size_t)list->count, sizeof *list->items, in_natural_order);
    }
}

void names_free(names *list) {
    for (int32_t i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free(list->items);
    *list = (names){0};
}
