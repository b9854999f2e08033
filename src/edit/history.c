/* A step starts as a copy of the whole document. When its edit ends, it is trimmed to what changed.
 */
#include "history.h"

#include "common/memory.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

void origin_free(origin *from) {
    free(from->opened);
    timeline_free(&from->stirs);
    *from = (origin){.built_in = -1};
}

origin origin_copy(const origin *from) {
    origin copy = *from;
    copy.opened = text_copy(from->opened);
    copy.stirs = (timeline){0};
    timeline_add_all(&copy.stirs, &from->stirs, 0);
    return copy;
}

void history_push(undo_step **stack, const player *playing, const settings *preferences) {
    undo_step *const step = allocate(sizeof *step);
    *step =
        (undo_step){.work = player_describe(playing), .preferences = *preferences, .next = *stack};
    *stack = step;
    memset(step->work.settings.given, 0, sizeof step->work.settings.given);
    /* Undo never returns to the middle of a glide or a lull, or to an earlier hour. */
    step->work.settings.overhead = step->work.settings.lull = 0;
    step->work.settings.hour = HOUR_NOW;
    step->work.settings.close_up = (close_up){0};
}

void history_pop(undo_step **stack) {
    undo_step *const step = *stack;
    *stack = step->next;
    document_free(&step->work);
    origin_free(&step->origin);
    free(step);
}

void history_clear(undo_step **stack) {
    while (*stack) {
        history_pop(stack);
    }
}

static document_part part_changed_by(event_kind kind) {
    switch (kind) {
    case EVENT_UNDO:
    case EVENT_KEEP_DABS:
    case EVENT_MASK:
    case EVENT_DEPTH:
    case EVENT_BRUSHED:
        return PART_SHORE;
    case EVENT_PICTURE:
        return PART_PICTURE;
    case EVENT_CAPTION:
        return PART_CAPTION;
    case EVENT_PAD:
    case EVENT_FLOWER:
    case EVENT_REPLANT:
        return PART_LILIES;
    default:
        if (event_changes_apparatus(kind)) {
            return PART_APPARATUS;
        }
        return event_is_dab(kind) ? PART_SHORE : 0;
    }
}

bool event_is_saved(const event *change) {
    return change->kind == EVENT_SET ? setting_is(change->setting, SAVED)
                                     : part_changed_by(change->kind);
}

bool history_tracks(const timeline *events) {
    bool tracks = false;
    for (size_t i = 0; i < events->count; i++) {
        const event *const change = &events->events[i];
        tracks |= part_changed_by(change->kind) ||
                  (change->kind == EVENT_SET && setting_is(change->setting, UNDONE));
    }
    return tracks;
}

void step_include(undo_step *step, const timeline *events) {
    for (size_t i = 0; i < events->count; i++) {
        const event *const change = &events->events[i];
        step->parts |= part_changed_by(change->kind);
        step->work.settings.given[change->setting] |= change->kind == EVENT_SET;
    }
}

static bool same_apparatus(const timeline *kept, const apparatus *now) {
    bool same = kept->count == (size_t)now->count;
    for (int32_t i = 0; same && i < now->count; i++) {
        const piece was = piece_of_event(&kept->events[i]);
        same = same_piece(&was, &now->items[i]);
    }
    return same;
}

static bool same_lilies(const timeline *kept, const timeline *now) {
    bool same = kept->count == now->count;
    for (size_t i = 0; same && i < now->count; i++) {
        same = kept->events[i].kind == now->events[i].kind &&
               same_value(kept->events[i].value, now->events[i].value);
    }
    return same;
}

bool step_trim(undo_step *step, const player *playing) {
    document *const work = &step->work;
    if (step->parts == ALL_PARTS) {
        return true; /* a scene's script may still change anything */
    }
    document now = player_describe(playing);
    if (same_apparatus(&work->apparatus, &playing->sim.apparatus)) {
        step->parts &= ~(document_part)PART_APPARATUS;
    }
    if (same_lilies(&work->lilies, &now.lilies)) {
        step->parts &= ~(document_part)PART_LILIES;
    }
    if (same_text(work->caption, now.caption)) {
        step->parts &= ~(document_part)PART_CAPTION;
    }
    if (same_resource(work->picture, now.picture)) {
        step->parts &= ~(document_part)PART_PICTURE;
    }
    if (step->parts & PART_PICTURE) {
        step->parts |= PART_SHORE; /* the new picture's land may have yet to be found */
    } else if (same_resource(work->mask, now.mask) && same_resource(work->depth, now.depth) &&
               same_resource(work->brushed, now.brushed)) {
        step->parts &= ~(document_part)PART_SHORE;
    }
    document_free(&now);
    if (!(step->parts & PART_SHORE)) {
        resource_replace(&work->mask, NULL);
        resource_replace(&work->depth, NULL);
        resource_replace(&work->brushed, NULL);
    }
    bool any = step->parts & ~(document_part)PART_ORIGIN;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        work->settings.given[id] &= !same_value(settings_get(&work->settings, id),
                                                settings_get(&playing->sim.settings, id));
        any |= work->settings.given[id];
    }
    work->settings.given[SETTING_FOUND_HORIZON] |= (step->parts & PART_PICTURE) != 0;
    return any;
}

void land_events(const document *work, timeline *events) {
    timeline_note(events, EVENT_KEEP_DABS, (value){{0}});
    timeline_note_file(events, EVENT_MASK, work->mask);
    timeline_note_file(events, EVENT_DEPTH, work->depth);
    timeline_note_file(events, EVENT_BRUSHED, work->brushed);
    timeline_add_all(events, &work->shore, 0);
}

void step_events(const undo_step *step, const player *playing, timeline *events) {
    const document *const work = &step->work;
    if (step->parts & PART_PICTURE && !same_resource(work->picture, playing->shown.file)) {
        timeline_note_file(events, EVENT_PICTURE, work->picture);
    }
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const value wanted = settings_get(&work->settings, id);
        if (work->settings.given[id] &&
            !same_value(wanted, settings_get(&playing->sim.settings, id))) {
            timeline_note_setting(events, id, wanted);
        }
    }
    if (step->parts & PART_SHORE) {
        land_events(work, events);
    }
    if (step->parts & PART_CAPTION) {
        caption_note(events, work->caption);
    }
    if (step->parts & PART_APPARATUS) {
        timeline_note(events, EVENT_NO_APPARATUS, (value){{0}});
        timeline_add_all(events, &work->apparatus, 0);
    }
    if (step->parts & PART_LILIES) {
        timeline_note(events, EVENT_REPLANT, (value){{0}});
        timeline_add_all(events, &work->lilies, 0);
    }
}

const char *step_name(const undo_step *step) {
    if (step->parts & PART_SCRIPT) {
        return "scene";
    }
    if (step->parts & PART_PICTURE) {
        return "picture";
    }
    if (step->parts == PART_CAPTION) {
        return "caption";
    }
    if (step->parts == PART_LILIES) {
        return "lilies";
    }
    if (step->work.settings.horizon != HORIZON_OFF && step->parts & (PART_SHORE | PART_APPARATUS)) {
        return "marking";
    }
    if (step->parts & PART_SHORE) {
        return step->parts & PART_APPARATUS ? "shore and apparatus" : "shore";
    }
    const char *name = step->parts & PART_APPARATUS ? "apparatus" : NULL;
    for (setting_id id = 0; id < SETTING_COUNT && !(step->parts & PART_APPARATUS); id++) {
        if (step->work.settings.given[id] && setting_is(id, UNDONE)) {
            name = name ? "settings" : SETTINGS[id].name;
        }
    }
    return name ? name : "view";
}
