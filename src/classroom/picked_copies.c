#include "classroom/picked_copies.h"

/* A name in the paths of so many different pupils' copies is a folder's or the teacher's, and tells nothing. */
enum { PUPILS_UNDER_COMMON_NAME = 3 };

typedef enum { SENT_BY_ANYONE, SENT_BY_PUPIL, SENT_BY_ANOTHER } Origin;

/* What all the copies say of one pupil. */
typedef struct {
    guint pupils_named_with; /* of how many pupils a copy has this one's name in its path */
    guint last_named_with;   /* the latest of those, plus one */
    bool is_picked;
    bool has_own_copy;
    const PickedCopy *first_unplaced; /* of the copies whose paths tell nothing */
    bool unplaced_differ;
} PupilCopies;

typedef struct {
    const ClassKey *key;
    const PupilNames *names;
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

static bool has_pupil(const GArray *pupils, guint pupil) {
    for (guint i = 0; i < pupils->len; i++)
        if (g_array_index(pupils, guint, i) == pupil)
            return true;
    return false;
}

/* One pupil's copies must come together. */
static void count_names(const Settling *settling, const PickedCopy *copy, const GArray *named) {
    for (guint i = 0; i < named->len; i++) {
        PupilCopies *pupil = &settling->pupils[g_array_index(named, guint, i)];
        pupil->pupils_named_with += pupil->last_named_with != copy->pupil + 1;
        pupil->last_named_with = copy->pupil + 1;
    }
}

static GArray *without_common_names(const Settling *settling, GArray *pupils) {
    for (guint i = pupils->len; i-- > 0;)
        if (settling->pupils[g_array_index(pupils, guint, i)].pupils_named_with >= PUPILS_UNDER_COMMON_NAME)
            g_array_remove_index(pupils, i);
    return pupils;
}

/* An identifier or an email may tell which of the namesakes a name means. */
static GArray *senders_of(const Settling *settling, const char *path) {
    g_autoptr(GArray) named = without_common_names(settling, pupil_names_in_path(settling->names, path));
    g_autoptr(GArray) hinted = without_common_names(settling, pupil_names_hinted_by_path(settling->names, path));
    bool hint_is_closer = !named->len || (hinted->len == 1 && has_pupil(named, g_array_index(hinted, guint, 0)));
    return hint_is_closer ? g_steal_pointer(&hinted) : g_steal_pointer(&named);
}

static Origin origin_of(const Settling *settling, const PickedCopy *copy) {
    if (!has_pupil(copy->senders, copy->pupil))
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

static int in_pupil_order(const void *a, const void *b) {
    guint one = ((const PickedCopy *)a)->pupil;
    guint other = ((const PickedCopy *)b)->pupil;
    return (one > other) - (one < other);
}

void picked_copies_settle(GArray *copies, const ClassKey *key, const PupilNames *names) {
    g_autofree PupilCopies *pupils = g_new0(PupilCopies, key->tasks->len);
    Settling settling = {key, names, pupils};
    g_array_sort(copies, in_pupil_order);
    for (guint i = 0; i < copies->len; i++) {
        const PickedCopy *copy = picked_copy_at(copies, i);
        g_autoptr(GArray) named = pupil_names_in_path(names, copy->path);
        g_autoptr(GArray) hinted = pupil_names_hinted_by_path(names, copy->path);
        count_names(&settling, copy, named);
        count_names(&settling, copy, hinted);
        pupils[copy->pupil].is_picked = true;
    }
    for (guint i = 0; i < copies->len; i++) {
        PickedCopy *copy = picked_copy_at(copies, i);
        copy->senders = senders_of(&settling, copy->path);
        note_origin(&settling, copy);
    }
    for (guint i = 0; i < copies->len; i++)
        picked_copy_at(copies, i)->cause = cause_of(&settling, picked_copy_at(copies, i));
}
