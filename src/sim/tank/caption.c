/* Whatever is typed or pasted is first made into text that one line of a scene can hold. */
#include "caption.h"

#include <string.h>

void caption_copy(char caption[CAPTION_BYTES], const char *text) {
    size_t length = text ? strlen(text) : 0;
    length = length < CAPTION_BYTES ? length : CAPTION_BYTES - 1;
    while (length > 0 && ((uint8_t)text[length] & 0xC0) == 0x80) {
        length--;
    }
    for (size_t i = 0; i < length; i++) {
        caption[i] = (char)((uint8_t)text[i] < ' ' ? ' ' : text[i]);
    }
    caption[length] = '\0';
}

void caption_note(timeline *events, const char *text) {
    char caption[CAPTION_BYTES];
    caption_copy(caption, text);
    timeline_add(events, (event){.kind = EVENT_CAPTION, .text = caption});
}
