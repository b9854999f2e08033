/* paint.h's text: it shortens lines and breaks paragraphs, which font.h measures and draws. Widths
 * here are in pixels. */
#include "paint.h"

#include "common/numbers.h"
#include "common/text.h"

#include <string.h>

static const char ELLIPSIS[] = "…";
/* A box that was made to its text's width may have lost this much to rounding. */
static const double SLACK = 2;

static const char NEVER_FIRST[] = ".,:;!?)'、。，．：；！？）」』】》〉・ー々ゃゅょっャュョッ";
static const char NEVER_LAST[] = "('（「『【《〈";

/* Of a paragraph, which it starts. */
static text_line first_line(const char *text) {
    text_line line = {.text = text, .length = text_cut(text, LINE_BYTES)};
    line.reads_leftward = font_reads_leftward(line);
    return line;
}

static text_line cut_to(text_line line, int most_bytes) {
    line.length = text_cut(line.text, most_bytes);
    return line;
}

/* `where` is in pixels: the line lies to that side of it, from its top. */
static void draw_line(const painter *brush, text_line line, box where, alignment side, colour ink) {
    const uint32_t levels = (uint32_t)ink.red << 16 | (uint32_t)ink.green << 8 | ink.blue;
    ripple_image drawn = {0};
    if (font_draw(brush->font, line, levels, &drawn)) {
        const double indent = (where.width - drawn.width) * (double)side / (double)ALIGN_RIGHT;
        paint_image(brush, &drawn, rounded(where.x + indent),
                    rounded(where.y) - (drawn.height - font_height(brush->font)) / 2, ink.alpha);
    }
    bitmap_free(&drawn);
}

/* As many whole letters as fit, which may be none. */
static text_line part_within(const painter *brush, text_line line, double room) {
    int fits = 0;
    for (int most = line.length, tried = most; fits < most; tried = (fits + most + 1) / 2) {
        if (font_width(brush->font, cut_to(line, tried)) <= room) {
            fits = tried;
        } else {
            most = tried - 1;
        }
    }
    return cut_to(line, fits);
}

static text_line without_last_spaces(text_line line) {
    while (line.length > 0 && line.text[line.length - 1] == ' ') {
        line.length--;
    }
    return line;
}

void paint_text(const painter *brush, box where, alignment side, colour ink, const char *text) {
    const double room = where.width * brush->scale;
    text_line line = first_line(text);
    char shortened[LINE_BYTES + 1] = "";
    if (where.width > 0 && font_width(brush->font, line) > room + SLACK) {
        const text_line kept =
            without_last_spaces(part_within(brush, cut_to(line, LINE_BYTES - (int)strlen(ELLIPSIS)),
                                            room - font_width(brush->font, first_line(ELLIPSIS))));
        text_append(shortened, sizeof shortened, "%.*s%s", kept.length, kept.text, ELLIPSIS);
        line = (text_line){shortened, (int)strlen(shortened), line.reads_leftward};
    }
    const double top = (where.y + where.height / 2) * brush->scale - font_height(brush->font) / 2.0;
    draw_line(brush, line, (box){where.x * brush->scale, top, room, 0}, side, ink);
}

static bool is_among(uint32_t letter, const char *letters) {
    while (*letters) {
        if (text_take_letter(&letters) == letter) {
            return true;
        }
    }
    return false;
}

/* Whether it is of East Asia's scripts, whose lines may break between any two letters. An emoji is
 * not, since it may be made of several. */
static bool is_ideographic(uint32_t letter) {
    return (letter >= 0x2E80 && letter < 0xFB00) || (letter >= 0xFF00 && letter < 0x10000) ||
           (letter >= 0x20000 && letter < 0x40000);
}

static bool may_break(uint32_t before, uint32_t after) {
    return before == ' ' || after == ' ' ||
           ((is_ideographic(before) || is_ideographic(after)) && !is_among(after, NEVER_FIRST) &&
            !is_among(before, NEVER_LAST));
}

/* Takes the first line off a paragraph. A word that is too long is broken where it must be, and a
 * line has at least one letter. */
static text_line take_line(const painter *brush, const char **text, bool reads_leftward,
                           double room) {
    const char *const start = *text;
    const text_line rest = {start, text_cut(start, LINE_BYTES), reads_leftward};
    const char *const limit = start + part_within(brush, rest, room).length;
    const char *end = strcspn(limit, "\r\n") == 0 ? limit : NULL;
    if (!end) {
        const char *next = start;
        uint32_t before = text_take_letter(&next);
        const char *const least = next;
        while (next <= limit) {
            const char *const between = next;
            const uint32_t after = text_take_letter(&next);
            end = may_break(before, after) ? between : end;
            before = after;
        }
        end = end ? end : (limit > least ? limit : least);
    }
    *text = end + strspn(end, " ");
    *text += **text == '\r';
    *text += **text == '\n';
    return without_last_spaces((text_line){start, (int)(end - start), reads_leftward});
}

/* Returns its height. With clear ink it only measures. */
static double set_paragraph(const painter *brush, box where, colour ink, const char *text) {
    const int32_t spacing = font_spacing(brush->font);
    box row = {where.x * brush->scale, where.y * brush->scale, where.width * brush->scale, 0};
    bool reads_leftward = false;
    int32_t lines = 0;
    for (; *text; lines++) {
        if (lines == 0 || text[-1] == '\n') {
            reads_leftward = first_line(text).reads_leftward;
        }
        const text_line line = take_line(brush, &text, reads_leftward, row.width + SLACK);
        if (ink.alpha > 0) {
            draw_line(brush, line, row, reads_leftward ? ALIGN_RIGHT : ALIGN_LEFT, ink);
        }
        row.y += spacing;
    }
    return lines > 0 ? (font_height(brush->font) + (lines - 1) * spacing) / brush->scale : 0;
}

void paint_paragraph(const painter *brush, box where, colour ink, const char *text) {
    set_paragraph(brush, where, ink, text);
}

double paragraph_height(const painter *brush, double width, const char *text) {
    return set_paragraph(brush, (box){.width = width}, (colour){0}, text);
}

double text_width(const painter *brush, const char *text) {
    int32_t widest = 0;
    for (; *text; text += *text == '\n') {
        widest = larger(widest, font_width(brush->font, first_line(text)));
        text += strcspn(text, "\n");
    }
    return widest / brush->scale;
}
