/* Takes the filter's path and a unit, and succeeds if the filter reads the time in that unit. */
#include "stand_in_host.h"

#include <stdio.h>
#include <string.h>

int main(int count, char **words) {
    if (count != 3) {
        return 2;
    }
    const char *const unit = unit_taken_by(words[1]);
    puts(unit);
    return strcmp(unit, words[2]) != 0;
}
