/* The page's input, as SDL's events. */
#ifndef WEB_INPUT_H
#define WEB_INPUT_H

/* The code of an SDL_USEREVENT, for what SDL has no event of. Its data1 is a string, which whoever
 * takes the event frees, and its windowID a control's place in the list. */
typedef enum page_event {
    PAGE_REPORTS, /* a failure */
    PAGE_LEAVES,  /* it may be about to close */
    PAGE_FOCUSES, /* these two are about a control */
    PAGE_USES     /* the string is a slider's number or a field's text */
} page_event;

#endif
