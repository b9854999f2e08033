/* The assembler includes each file, which builds far faster than an array in C. */
#include "assets.h"

#include <stdlib.h>
#include <string.h>

#if defined(__APPLE__)
#define READ_ONLY_SECTION ".const_data\n"
#elif defined(_WIN32)
#define READ_ONLY_SECTION ".section .rdata,\"dr\"\n"
#else
#define READ_ONLY_SECTION ".section .rodata\n"
#endif

#define ASSET(number, name, path)                                                                  \
    __asm__(READ_ONLY_SECTION "asset_start_" #number ": .incbin \"" path "\"\n"                    \
                              "asset_end_" #number ": .byte 0\n.text\n");                          \
    extern const uint8_t start_##number[] __asm__("asset_start_" #number);                         \
    extern const uint8_t end_##number[] __asm__("asset_end_" #number);
#include "asset_list.inc"
#undef ASSET

static const struct {
    const char *name;
    const uint8_t *start, *end;
} ASSETS[] = {
#define ASSET(number, name, path) {name, start_##number, end_##number},
#include "asset_list.inc"
};

asset asset_named(const char *name) {
    for (size_t i = 0; i < sizeof ASSETS / sizeof *ASSETS; i++) {
        if (strcmp(ASSETS[i].name, name) == 0) {
            return (asset){ASSETS[i].start, (uintptr_t)ASSETS[i].end - (uintptr_t)ASSETS[i].start};
        }
    }
    abort();
}
