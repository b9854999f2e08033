/* The boxes of ISO/IEC 23008-12 lead from an item to its sequence parameter set. The codes lie near
 * the end of that, so all before them is stepped over, as section 7.3.2.2 of ITU-T H.265 lists it.
 */
#include "hevc.h"

enum {
    BOX_HEADER = 8,  /* bytes: its size and its type */
    BOX_VERSION = 4, /* bytes, with the flags, at the start of some boxes' contents */
    UNIT_LISTS_AT = 22,
    SEQUENCE_UNIT = 33,
    PROFILE_BITS = 88,
    LEVEL_BITS = 8,
    STATED_ASPECT = 255
};

static span part_of(span whole, size_t at, size_t size) {
    at = at < whole.size ? at : whole.size;
    return (span){whole.bytes + at, size < whole.size - at ? size : whole.size - at};
}

/* Takes the first box off a list. Returns its contents, or nothing if it has another type. */
static span take_box(span *list, const char *type) {
    const size_t stated = span_big(*list, 0, 4);
    const size_t header = stated == 1 ? 2 * BOX_HEADER : BOX_HEADER;
    const size_t given = stated == 1 ? span_big(*list, 12, 4) : stated;
    const size_t size = given >= header ? given : list->size;
    const bool is_wanted = span_has(*list, 4, (span){(const uint8_t *)type, 4});
    const span contents = part_of(*list, header, is_wanted ? size - header : 0);
    *list = part_of(*list, size, SIZE_MAX);
    return contents;
}

static span find_box(span list, const char *type) {
    span found = part_of(list, 0, 0);
    while (found.size == 0 && list.size > 0) {
        found = take_box(&list, type);
    }
    return found;
}

/* The item itself, unless it is made from others. */
static uint32_t first_tile(span references, uint32_t item) {
    const size_t id_bytes = span_byte(references, 0) == 0 ? 2 : 4;
    for (span list = part_of(references, BOX_VERSION, SIZE_MAX); list.size > 0;) {
        const span tiles = take_box(&list, "dimg");
        if (tiles.size > 0 && span_big(tiles, 0, id_bytes) == item) {
            return span_big(tiles, id_bytes + 2, id_bytes);
        }
    }
    return item;
}

/* The contents of an item's hvcC box. `owners` lists each item's properties, numbered from 1. */
static span setup_of(span properties, span owners, uint32_t item) {
    const size_t id_bytes = span_byte(owners, 0) == 0 ? 2 : 4;
    const size_t number_bytes = 1 + (span_byte(owners, 3) & 1);
    span setup = part_of(properties, 0, 0);
    for (size_t at = BOX_VERSION + 4; at < owners.size;) {
        const bool is_wanted = span_big(owners, at, id_bytes) == item;
        const size_t count = span_byte(owners, at + id_bytes);
        at += id_bytes + 1;
        for (size_t i = 0; i < count; i++, at += number_bytes) {
            /* The top bit says whether the property is essential. */
            uint32_t number = span_big(owners, at, number_bytes) % (1U << (8 * number_bytes - 1));
            for (span list = properties; is_wanted && setup.size == 0 && number > 0; number--) {
                const span box = take_box(&list, "hvcC");
                setup = number == 1 ? box : setup;
            }
        }
        if (is_wanted) {
            break;
        }
    }
    return setup;
}

static span sequence_unit(span setup) {
    size_t at = UNIT_LISTS_AT + 1;
    for (uint32_t lists = span_byte(setup, UNIT_LISTS_AT); lists > 0; lists--) {
        const uint32_t type = span_byte(setup, at) % 64;
        uint32_t units = span_big(setup, at + 1, 2);
        for (at += 3; units > 0 && at < setup.size; units--, at += 2 + span_big(setup, at, 2)) {
            if (type == SEQUENCE_UNIT) {
                return part_of(setup, at + 2, span_big(setup, at, 2));
            }
        }
    }
    return part_of(setup, 0, 0);
}

typedef struct bit_reader {
    span unit;
    size_t at; /* bits */
} bit_reader;

static bool has_more(const bit_reader *from) {
    return from->at / 8 < from->unit.size;
}

/* Of more than 32 bits, only the last are returned. */
static uint32_t take_bits(bit_reader *from, uint32_t count) {
    uint32_t bits = 0;
    for (; count > 0 && has_more(from); count--) {
        bits = bits << 1 | (span_byte(from->unit, from->at / 8) >> (7 - from->at % 8) & 1);
        from->at++;
        /* A 3 after two zero bytes is only there to break them up. */
        if (from->at % 8 == 0 && span_has(from->unit, from->at / 8 - 2, SPAN_OF("\0\0\3"))) {
            from->at += 8;
        }
    }
    return bits;
}

static bool take_flag(bit_reader *from) {
    return take_bits(from, 1);
}

/* In the exponential Golomb code. */
static uint32_t take_number(bit_reader *from) {
    uint32_t zeros = 0;
    while (zeros < 31 && !take_flag(from)) {
        zeros++;
    }
    return (1U << zeros) - 1 + take_bits(from, zeros);
}

static void skip_numbers(bit_reader *from, uint32_t count) {
    for (; count > 0; count--) {
        take_number(from);
    }
}

static void skip_profiles(bit_reader *from, uint32_t sub_layers) {
    take_bits(from, PROFILE_BITS + LEVEL_BITS);
    uint32_t bits = 0;
    for (uint32_t i = 0; sub_layers > 0 && i < 8; i++) {
        bits += take_flag(from) && i < sub_layers ? PROFILE_BITS : 0;
        bits += take_flag(from) && i < sub_layers ? LEVEL_BITS : 0;
    }
    take_bits(from, bits);
}

static void skip_scaling_lists(bit_reader *from) {
    static const struct { uint32_t lists, numbers; } SIZES[] = {{6, 16}, {6, 64}, {6, 65}, {2, 65}};
    for (size_t size = 0; size < sizeof SIZES / sizeof *SIZES; size++) {
        for (uint32_t i = 0; i < SIZES[size].lists; i++) {
            skip_numbers(from, take_flag(from) ? SIZES[size].numbers : 1);
        }
    }
}

static void skip_reference_sets(bit_reader *from) {
    const uint32_t sets = take_number(from);
    for (uint32_t set = 0, pictures = 0; set < sets && has_more(from); set++) {
        if (set > 0 && take_flag(from)) { /* it is derived from the set before */
            take_flag(from);
            take_number(from);
            const uint32_t before = pictures;
            pictures = 0;
            for (uint32_t i = 0; i <= before && has_more(from); i++) {
                const bool is_used = take_flag(from);
                pictures += is_used || take_flag(from);
            }
        } else {
            pictures = take_number(from);
            pictures += take_number(from);
            for (uint32_t i = 0; i < pictures && has_more(from); i++) {
                take_number(from);
                take_flag(from);
            }
        }
    }
}

/* Leaves the reader at the flag for the "video usability information". */
static void skip_coding(bit_reader *from) {
    take_bits(from, 16 + 4); /* the unit's header, and the number of its video parameter set */
    const uint32_t sub_layers = take_bits(from, 3);
    take_flag(from);
    skip_profiles(from, sub_layers);
    take_number(from);                           /* its own number */
    take_bits(from, take_number(from) == 3);     /* 4:4:4 may have separate planes */
    skip_numbers(from, 2);                       /* the size */
    skip_numbers(from, take_flag(from) ? 4 : 0); /* the crop */
    skip_numbers(from, 2);                       /* the depths */
    const uint32_t order_bits = take_number(from) + 4;
    skip_numbers(from, 3 * (take_flag(from) ? sub_layers + 1 : 1)); /* the buffers */
    skip_numbers(from, 6);                                          /* the blocks' sizes */
    const bool is_scaled = take_flag(from);
    if (is_scaled && take_flag(from)) {
        skip_scaling_lists(from);
    }
    take_bits(from, 2);
    if (take_flag(from)) { /* uncoded blocks */
        take_bits(from, 8);
        skip_numbers(from, 2);
        take_flag(from);
    }
    skip_reference_sets(from);
    take_bits(from,
              take_flag(from) ? take_number(from) * (order_bits + 1) : 0); /* long-term ones */
    take_bits(from, 2);
}

static cicp_codes take_codes(bit_reader *from) {
    cicp_codes codes = {0};
    if (!take_flag(from)) {
        return codes;
    }
    take_bits(from, take_flag(from) && take_bits(from, 8) == STATED_ASPECT ? 32 : 0);
    take_bits(from, take_flag(from)); /* overscan */
    if (take_flag(from) &&
        take_bits(from, 5) & 1) { /* the format, the range and a flag for codes */
        codes.primaries = take_bits(from, 8);
        codes.transfer = take_bits(from, 8);
    }
    return codes;
}

cicp_codes hevc_codes(span file, uint32_t item) {
    const span meta = part_of(find_box(file, "meta"), BOX_VERSION, SIZE_MAX);
    const span properties = find_box(meta, "iprp");
    const span setup = setup_of(find_box(properties, "ipco"), find_box(properties, "ipma"),
                                first_tile(find_box(meta, "iref"), item));
    bit_reader from = {sequence_unit(setup), 0};
    skip_coding(&from);
    return take_codes(&from);
}
