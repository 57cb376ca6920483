/* The marks of one key or of several. Each file goes to the week that it belongs to. */
#pragma once

#include "classroom/marks/term_pupils.h"
#include "classroom/marks/week.h"

typedef struct {
    const Words *words;  /* borrowed */
    GPtrArray *weeks;    /* of Week, in the order given */
    GPtrArray *unplaced; /* of StrayFile: those that are no one week's */
    StringPool *texts;

    /* Once it is finished. */
    GPtrArray *unmarked; /* every week's StrayFiles, and then the unplaced; borrowed */
    TermPupils pupils;
} Term;

/* Takes an array that owns at least one Week, and names them. */
void term_init(Term *term, GPtrArray *weeks, const Words *words);
void term_clear(Term *term);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Term, term_clear)

/* Marks one workbook, or adds it to the unmarked. */
void term_add(Term *term, const char *path, const Table *table);

/* `error` is a message. */
void term_add_unreadable(Term *term, const char *path, const char *error);

/* After the last file. */
void term_finish(Term *term);

static inline const Marks *term_marks(const Term *term, guint week) {
    return &((const Week *)term->weeks->pdata[week])->marks;
}

static inline bool term_has_several_weeks(const Term *term) {
    return term->weeks->len > 1;
}
