/* The desktop has no address to link to. */
#include "link.h"

bool link_is_offered(const player *playing) {
    (void)playing;
    return false;
}

void link_copy(const editor *edited, task_queue *disk) {
    (void)edited;
    (void)disk;
}
