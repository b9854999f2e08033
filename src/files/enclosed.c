/* Two digits a byte, the high one first. */
#include "enclosed.h"

#include <stdlib.h>
#include <string.h>

static const char MARK[] = "hex:";
static const char DIGITS[] = "0123456789abcdef";

enum {
    MARK_BYTES = sizeof MARK - 1
};

bool is_enclosed(const char *path) {
    return strncmp(path, MARK, MARK_BYTES) == 0 &&
           !path[MARK_BYTES + strspn(path + MARK_BYTES, DIGITS)];
}

char *enclose(const uint8_t *bytes, size_t size) {
    char *const text = calloc(sizeof MARK + 2 * size, 1);
    for (size_t i = 0; text && i < size; i++) {
        text[MARK_BYTES + 2 * i] = DIGITS[bytes[i] >> 4];
        text[MARK_BYTES + 2 * i + 1] = DIGITS[bytes[i] & 15];
    }
    return text ? memcpy(text, MARK, MARK_BYTES) : NULL;
}

bool enclosed_bytes(const char *path, uint8_t **bytes, size_t *size, problem *why) {
    *size = (strlen(path) - MARK_BYTES) / 2;
    *bytes = malloc(*size + 1);
    for (size_t i = 0; *bytes && i < *size; i++) {
        const char *const pair = path + MARK_BYTES + 2 * i;
        (*bytes)[i] = (uint8_t)strtoul((char[]){pair[0], pair[1], '\0'}, NULL, 16);
    }
    return *bytes || FAIL_NO_MEMORY(why);
}
