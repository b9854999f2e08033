/* The version and the words for each status. */
#include "ripple/base.h"

#define TEXT(number) #number
#define VERSION_TEXT(major, minor, patch) TEXT(major) "." TEXT(minor) "." TEXT(patch)

const char *ripple_version(void) {
    return VERSION_TEXT(RIPPLE_VERSION_MAJOR, RIPPLE_VERSION_MINOR, RIPPLE_VERSION_PATCH);
}

const char *ripple_status_text(ripple_status status) {
    switch (status) {
    case RIPPLE_OK:
        return "no error";
    case RIPPLE_BAD_ARGUMENT:
        return "an argument is out of range";
    case RIPPLE_NO_MEMORY:
        return "there is not enough memory";
    case RIPPLE_UNSUPPORTED:
        return "this processor lacks that instruction set";
    }
    return "unknown status";
}
