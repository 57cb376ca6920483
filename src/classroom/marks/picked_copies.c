#include "classroom/marks/picked_copies.h"

typedef enum { SENT_BY_ANYONE, SENT_BY_PUPIL, SENT_BY_ANOTHER } Origin;

/* What all the copies say of one pupil. */
typedef struct {
    bool is_picked;
    bool has_own_copy;
    const PickedCopy *first_unplaced; /* of the copies whose paths tell nothing */
    bool unplaced_differ;
} PupilCopies;

typedef struct {
    const ClassKey *key;
    PupilCopies *pupils; /* by first task */
} Settling;

static void clear_copy(void *data) {
    PickedCopy *copy = data;
    g_free(copy->results);
    g_clear_pointer(&copy->senders, g_array_unref);
}

GArray *picked_copies_new(void) {
    GArray *copies = g_array_new(FALSE, FALSE, sizeof(PickedCopy));
    g_array_set_clear_func(copies, clear_copy);
    return copies;
}

static Origin origin_of(const Settling *settling, const PickedCopy *copy) {
    if (!pupils_have(copy->senders, copy->pupil))
        return copy->senders->len ? SENT_BY_ANOTHER : SENT_BY_ANYONE;
    const char *name = class_key_task(settling->key, copy->pupil)->pupil;
    for (guint i = 0; i < copy->senders->len; i++) {
        guint sender = g_array_index(copy->senders, guint, i);
        /* A namesake who is picked in some copy is accounted for. */
        if (!settling->pupils[sender].is_picked ||
            !pupil_names_are_alike(name, class_key_task(settling->key, sender)->pupil))
            return SENT_BY_ANYONE;
    }
    return SENT_BY_PUPIL;
}

static bool have_same_entries(const Settling *settling, const PickedCopy *one, const PickedCopy *other) {
    for (guint i = 0; i < class_key_pupil_tasks(settling->key, one->pupil); i++)
        if (!grid_equal(&one->results[i].board.cells, &other->results[i].board.cells))
            return false;
    return true;
}

static void note_origin(const Settling *settling, const PickedCopy *copy) {
    PupilCopies *pupil = &settling->pupils[copy->pupil];
    Origin origin = origin_of(settling, copy);
    pupil->has_own_copy |= origin == SENT_BY_PUPIL;
    if (origin != SENT_BY_ANYONE)
        return;
    if (!pupil->first_unplaced)
        pupil->first_unplaced = copy;
    pupil->unplaced_differ |= !have_same_entries(settling, copy, pupil->first_unplaced);
}

static StrayCause cause_of(const Settling *settling, const PickedCopy *copy) {
    const PupilCopies *pupil = &settling->pupils[copy->pupil];
    Origin origin = origin_of(settling, copy);
    if (origin != SENT_BY_ANYONE)
        return origin == SENT_BY_PUPIL ? STRAY_BY_OUTCOME : STRAY_PICKED_BY_ANOTHER;
    if (pupil->has_own_copy)
        return STRAY_PICKED_AGAIN;
    if (pupil->unplaced_differ)
        return STRAY_PICKED_BY_EITHER;
    return copy == pupil->first_unplaced ? STRAY_BY_OUTCOME : STRAY_PICKED_AGAIN;
}

void picked_copies_settle(GArray *copies, const ClassKey *key, const PathNames *paths) {
    g_autofree PupilCopies *pupils = g_new0(PupilCopies, key->tasks->len);
    Settling settling = {key, pupils};
    for (guint i = 0; i < copies->len; i++) {
        PickedCopy *copy = picked_copy_at(copies, i);
        copy->senders = path_names_senders(paths, copy->path);
        pupils[copy->pupil].is_picked = true;
    }
    for (guint i = 0; i < copies->len; i++)
        note_origin(&settling, picked_copy_at(copies, i));
    for (guint i = 0; i < copies->len; i++)
        picked_copy_at(copies, i)->cause = cause_of(&settling, picked_copy_at(copies, i));
}
