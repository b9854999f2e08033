/* Making, copying and freeing a document. */
#include "document.h"

#include "common/text.h"

#include <stdlib.h>

document document_empty(void) {
    return (document){.settings = settings_defaults()};
}

void document_free(document *work) {
    resource_free(work->picture);
    resource_free(work->mask);
    resource_free(work->depth);
    resource_free(work->brushed);
    free(work->lost_video);
    free(work->title);
    free(work->summary);
    free(work->caption);
    timeline_free(&work->shore);
    timeline_free(&work->apparatus);
    timeline_free(&work->lilies);
    timeline_free(&work->script);
    *work = document_empty();
}

document document_copy(const document *work) {
    document copy = *work;
    copy.picture = resource_share(work->picture);
    copy.mask = resource_share(work->mask);
    copy.depth = resource_share(work->depth);
    copy.brushed = resource_share(work->brushed);
    copy.title = text_copy(work->title);
    copy.summary = text_copy(work->summary);
    copy.caption = text_copy(work->caption);
    copy.shore = copy.apparatus = copy.lilies = copy.script = (timeline){0};
    timeline_add_all(&copy.shore, &work->shore, 0);
    timeline_add_all(&copy.apparatus, &work->apparatus, 0);
    timeline_add_all(&copy.lilies, &work->lilies, 0);
    timeline_add_all(&copy.script, &work->script, 0);
    return copy;
}

resource **document_start_file(document *work, event_kind kind) {
    if (kind == EVENT_PICTURE || kind == EVENT_MASK) {
        return kind == EVENT_PICTURE ? &work->picture : &work->mask;
    }
    return kind == EVENT_DEPTH ? &work->depth : &work->brushed;
}

bool document_next_file(document *work, document_file *place) {
    const size_t at_start = EVENT_BRUSHED - EVENT_PICTURE + 1;
    for (size_t i = place->next; i < at_start + work->script.count; i++) {
        event *const timed = i < at_start ? NULL : &work->script.events[i - at_start];
        const event_kind kind = timed ? timed->kind : (event_kind)(EVENT_PICTURE + i);
        *place = (document_file){timed ? &timed->file : document_start_file(work, kind), kind,
                                 timed ? timed->time : 0, i + 1};
        if (*place->file) {
            return true;
        }
    }
    return false;
}
