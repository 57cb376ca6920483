#include "classroom/marks/term_pupils.h"

#include "classroom/pupil_identity.h"
#include "classroom/pupil_names.h"

#include <string.h>

enum { NOBODY = -1, SEVERAL = -2 };

/* Two keys are of one class if they share so many of the smaller one's pupils. */
enum { PERCENT_SHARED_IN_ONE_CLASS = 50 };

/* What pupils are joined by, from the surest on. */
typedef enum { BY_ID, BY_EMAIL, BY_NAME, BY_NAMES_WORDS, TRAITS } Trait;

/* A pupil of the term so far, or of the week that is being joined to it. */
typedef struct {
    char *traits[TRAITS]; /* each in a form that can be compared; or NULL */
    int partner;          /* on the other side; or NOBODY */
    const char *name;
    bool is_of_other_class; /* than the week's */
} PupilTraits;

/* A spreadsheet drops leading zeros from some rosters and not from others. */
static PupilTraits traits_of(const char *name, const char *id, const char *email) {
    return (PupilTraits){.traits = {[BY_ID] = id ? pupil_plain_name(id + strspn(id, "0")) : NULL,
                                    [BY_EMAIL] = email ? pupil_plain_name(email) : NULL,
                                    [BY_NAME] = pupil_plain_name(name),
                                    [BY_NAMES_WORDS] = pupil_names_sorted_words(name)},
                         .partner = NOBODY,
                         .name = name};
}

static void clear_traits(void *data) {
    PupilTraits *candidate = data;
    for (Trait trait = 0; trait < TRAITS; trait++)
        g_free(candidate->traits[trait]);
}

static GArray *candidates_new(void) {
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(PupilTraits));
    g_array_set_clear_func(candidates, clear_traits);
    return candidates;
}

static PupilTraits *traits_at(const GArray *candidates, int index) {
    return &g_array_index(candidates, PupilTraits, index);
}

/* From each value of a trait to the one candidate without a partner who has it, or to SEVERAL. */
static GHashTable *index_by(const GArray *candidates, Trait trait) {
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < (int)candidates->len; i++) {
        char *value = traits_at(candidates, i)->traits[trait];
        bool is_enough = trait < BY_NAME || !traits_at(candidates, i)->is_of_other_class;
        if (value && is_enough && traits_at(candidates, i)->partner == NOBODY)
            g_hash_table_insert(index, value, GINT_TO_POINTER(g_hash_table_contains(index, value) ? SEVERAL : i));
    }
    return index;
}

static int look_up(GHashTable *index, const char *value) {
    void *found;
    return value && g_hash_table_lookup_extended(index, value, NULL, &found) ? GPOINTER_TO_INT(found) : NOBODY;
}

static bool differ_in(const PupilTraits *one, const PupilTraits *other, Trait trait) {
    return one->traits[trait] && other->traits[trait] && !g_str_equal(one->traits[trait], other->traits[trait]);
}

/* An identifier may only count a roster's rows, and then passes to another when a pupil comes or goes. */
static bool may_be_row_number(const char *id, guint rows) {
    return id && g_ascii_string_to_unsigned(id, 10, 0, rows, NULL, NULL);
}

/* Whether such a number has passed to a pupil of another name. */
static bool ids_count_rows(const GArray *known, const GArray *week, guint rows) {
    g_autoptr(GHashTable) by_id = index_by(known, BY_ID);
    for (int i = 0; i < (int)week->len; i++) {
        const PupilTraits *pupil = traits_at(week, i);
        int holder = may_be_row_number(pupil->traits[BY_ID], rows) ? look_up(by_id, pupil->traits[BY_ID]) : NOBODY;
        if (holder == SEVERAL || (holder >= 0 && differ_in(pupil, traits_at(known, holder), BY_NAMES_WORDS)))
            return true;
    }
    return false;
}

static void forget_row_numbers(const GArray *candidates, guint rows) {
    for (int i = 0; i < (int)candidates->len; i++)
        if (may_be_row_number(traits_at(candidates, i)->traits[BY_ID], rows))
            g_clear_pointer(&traits_at(candidates, i)->traits[BY_ID], g_free);
}

/* Joins those who alone have a value on either side, unless something surer tells them apart. */
static void join_by(const GArray *known, const GArray *week, Trait trait) {
    g_autoptr(GHashTable) known_index = index_by(known, trait);
    g_autoptr(GHashTable) week_index = index_by(week, trait);
    for (int i = 0; i < (int)week->len; i++) {
        PupilTraits *pupil = traits_at(week, i);
        int match = look_up(known_index, pupil->traits[trait]);
        if (match < 0 || look_up(week_index, pupil->traits[trait]) != i)
            continue;
        PupilTraits *other = traits_at(known, match);
        if (differ_in(pupil, other, BY_ID) || (trait > BY_EMAIL && differ_in(pupil, other, BY_EMAIL)))
            continue;
        /* The email may be a parent's. */
        if (trait == BY_EMAIL && !pupil_names_share_given_name(pupil->name, other->name))
            continue;
        pupil->partner = match;
        other->partner = i;
    }
}

/* Whether an earlier week was set for the class that has `week`. Those who have partners are in both. */
static bool is_same_class(const TermPupils *pupils, guint earlier, const GArray *known, const GArray *week) {
    g_autoptr(GHashTable) names = index_by(week, BY_NAMES_WORDS);
    guint size = 0;
    guint shared = 0;
    for (guint i = 0; i < known->len; i++) {
        const PupilTraits *pupil = traits_at(known, (int)i);
        if (term_pupil_first_task(pupils, i, earlier) == NO_TASK)
            continue;
        size++;
        shared += pupil->partner != NOBODY || look_up(names, pupil->traits[BY_NAMES_WORDS]) != NOBODY;
    }
    return 100 * shared >= PERCENT_SHARED_IN_ONE_CLASS * MIN(size, week->len);
}

static void find_other_classes(const TermPupils *pupils, guint earlier_weeks, const GArray *known, const GArray *week) {
    for (guint i = 0; i < known->len; i++)
        traits_at(known, (int)i)->is_of_other_class = true;
    for (guint earlier = 0; earlier < earlier_weeks; earlier++) {
        if (!is_same_class(pupils, earlier, known, week))
            continue;
        for (guint i = 0; i < known->len; i++)
            if (term_pupil_first_task(pupils, i, earlier) != NO_TASK)
                traits_at(known, (int)i)->is_of_other_class = false;
    }
}

static GArray *known_candidates(const TermPupils *pupils) {
    GArray *candidates = candidates_new();
    for (guint i = 0; i < pupils->all->len; i++) {
        const TermPupil *pupil = term_pupil(pupils, i);
        PupilTraits candidate = traits_of(pupil->name, pupil->id, pupil->email);
        g_array_append_val(candidates, candidate);
    }
    return candidates;
}

static GArray *week_candidates(const ClassKey *key) {
    GArray *candidates = candidates_new();
    for (guint first = 0; first < key->tasks->len; first = class_key_next_pupil(key, first)) {
        const Task *task = class_key_task(key, first);
        PupilTraits candidate = traits_of(task->pupil, task->id, task->email);
        g_array_append_val(candidates, candidate);
    }
    return candidates;
}

static guint add_pupil(TermPupils *pupils, const char *name) {
    g_array_append_vals(pupils->all, &(TermPupil){.name = name}, 1);
    for (guint week = 0; week < pupils->weeks; week++)
        g_array_append_vals(pupils->first_tasks, &(int){NO_TASK}, 1);
    return pupils->all->len - 1;
}

static void update_pupil(TermPupil *pupil, const Task *task) {
    g_autofree char *earlier = pupil_plain_name(pupil->name);
    g_autofree char *latest = pupil_plain_name(task->pupil);
    if (!g_str_equal(earlier, latest))
        pupil->former_name = pupil->name;
    pupil->name = task->pupil;
    pupil->id = task->id ? task->id : pupil->id;
    pupil->email = task->email ? task->email : pupil->email;
}

/* For a pupil who was joined to nobody, though some who are not in this week have the name or the email. */
static void note_likenesses(const TermPupils *pupils, guint index, const PupilTraits *pupil, const GArray *known) {
    TermPupil *row = term_pupil(pupils, index);
    for (int i = 0; i < (int)known->len; i++) {
        const PupilTraits *other = traits_at(known, i);
        TermPupil *other_row = term_pupil(pupils, (guint)i);
        if (other->partner != NOBODY)
            continue;
        bool has_name = !differ_in(pupil, other, BY_NAMES_WORDS);
        bool has_email = pupil->traits[BY_EMAIL] && other->traits[BY_EMAIL] && !differ_in(pupil, other, BY_EMAIL);
        if (has_name && other->is_of_other_class) {
            row->has_name_in_other_class = other_row->has_name_in_other_class = true;
        } else if (has_name) {
            row->may_have_other_row = other_row->may_have_other_row = true;
        } else if (has_email && !differ_in(pupil, other, BY_ID)) {
            row->email_sharer = other->name;
            other_row->email_sharer = pupil->name;
        }
    }
}

static void join_week(TermPupils *pupils, const ClassKey *key, guint week) {
    g_autoptr(GArray) known = known_candidates(pupils);
    g_autoptr(GArray) candidates = week_candidates(key);
    guint rows = known->len + candidates->len;
    if (ids_count_rows(known, candidates, rows)) {
        forget_row_numbers(known, rows);
        forget_row_numbers(candidates, rows);
    }
    join_by(known, candidates, BY_ID);
    join_by(known, candidates, BY_EMAIL);
    find_other_classes(pupils, week, known, candidates);
    join_by(known, candidates, BY_NAME);
    join_by(known, candidates, BY_NAMES_WORDS);
    guint first = 0;
    for (int i = 0; i < (int)candidates->len; i++, first = class_key_next_pupil(key, first)) {
        const PupilTraits *candidate = traits_at(candidates, i);
        const Task *task = class_key_task(key, first);
        guint index = candidate->partner == NOBODY ? add_pupil(pupils, task->pupil) : (guint)candidate->partner;
        if (candidate->partner == NOBODY)
            note_likenesses(pupils, index, candidate, known);
        update_pupil(term_pupil(pupils, index), task);
        g_array_index(pupils->first_tasks, int, (size_t)index * pupils->weeks + week) = (int)first;
    }
}

void term_pupils_join(TermPupils *pupils, const ClassKey *const *keys, guint count) {
    *pupils = (TermPupils){.all = g_array_new(FALSE, FALSE, sizeof(TermPupil)),
                           .weeks = count,
                           .first_tasks = g_array_new(FALSE, FALSE, sizeof(int))};
    for (guint week = 0; week < count; week++)
        join_week(pupils, keys[week], week);
}

void term_pupils_clear(TermPupils *pupils) {
    g_clear_pointer(&pupils->all, g_array_unref);
    g_clear_pointer(&pupils->first_tasks, g_array_unref);
}

guint term_pupil_with_task(const TermPupils *pupils, guint week, guint first) {
    guint pupil = 0;
    while (term_pupil_first_task(pupils, pupil, week) != (int)first)
        pupil++;
    return pupil;
}
