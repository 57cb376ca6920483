/* Who is who in several keys: by identifier, else by email, else by name, and never by a guess. */
#pragma once

#include "classroom/class_key.h"

/* Borrows its texts from the keys. Each is the latest that a key has. */
typedef struct {
    const char *name;
    const char *id, *email;  /* each may be NULL */
    const char *former_name; /* if an earlier key has another; or NULL */
    bool may_have_other_row; /* another has this name, is not in the same weeks, and may be the same pupil */
    bool has_name_in_other_class;
    const char *email_sharer; /* a pupil of other weeks who has this email and another given name; or NULL */
} TermPupil;

/* All zeros has none. */
typedef struct {
    GArray *all; /* of TermPupil, in the order in which the keys bring them */
    guint weeks;
    GArray *first_tasks; /* of int: at `pupil * weeks + week`, that pupil's first task or NO_TASK */
} TermPupils;

void term_pupils_join(TermPupils *pupils, const ClassKey *const *keys, guint count);
void term_pupils_clear(TermPupils *pupils);

static inline TermPupil *term_pupil(const TermPupils *pupils, guint pupil) {
    return &g_array_index(pupils->all, TermPupil, pupil);
}

/* NO_TASK for a week that was not set for that pupil. */
static inline int term_pupil_first_task(const TermPupils *pupils, guint pupil, guint week) {
    return g_array_index(pupils->first_tasks, int, (size_t)pupil * pupils->weeks + week);
}

/* The pupil who has this first task in a week. */
guint term_pupil_with_task(const TermPupils *pupils, guint week, guint first);
