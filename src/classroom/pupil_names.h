/* Tells pupils by their names, as a sheet, a file or a folder spells them. A pupil is the index of their first task. */
#pragma once

#include "classroom/class_key.h"

enum { NO_PUPIL = -1 };

typedef struct PupilNames PupilNames;

/* Borrows the key. */
PupilNames *pupil_names_new(const ClassKey *key);
void pupil_names_free(PupilNames *names);

typedef enum {
    NAME_DIFFERS,
    NAME_FORMER,     /* the pupil has been renamed in the key since */
    NAME_OVERLAPS,   /* one has only some of the other's words: "Ada" and "Ada Sample" */
    NAME_SAME_WORDS, /* but for letter case, accents, punctuation and order */
    NAME_IDENTICAL,
} NameFit;

/* How well a text names a pupil. It differs if it could as well be the name of another, who is no namesake. */
NameFit pupil_names_fit(const PupilNames *names, guint pupil, const char *text);

/* Whether two names have the same words, so that no file's name could tell them apart. */
bool pupil_names_are_alike(const char *one, const char *other);

/* Whether two names differ at most by a changed surname, or by words that were added. Those of siblings do not. */
bool pupil_names_share_given_name(const char *one, const char *other);

/* A new text that is the same for such names. */
char *pupil_names_sorted_words(const char *name);

/* Each of these gives a new array of guint, in the key's order. First, the pupils whose whole name a text is. */
GArray *pupil_names_spelt_by(const PupilNames *names, const char *text);

/* Those whose whole name or code is in a text. Of namesakes, only the one whose code, identifier or email is there. */
GArray *pupil_names_in_text(const PupilNames *names, const char *text);

/* Those whose identifier or email account is there, or a word that only their name has. */
GArray *pupil_names_hinted_by_text(const PupilNames *names, const char *text);

bool pupil_names_has_namesake(const PupilNames *names, guint pupil);
bool pupil_names_has_several_words(const PupilNames *names, guint pupil);

/* True of a pupil and themselves too. */
bool pupil_names_are_namesakes(const PupilNames *names, guint one, guint other);

/* Arrays of pupils. */
GArray *pupils_new(void);
bool pupils_have(const GArray *pupils, guint pupil);

static inline guint pupils_at(const GArray *pupils, guint index) {
    return g_array_index(pupils, guint, index);
}
