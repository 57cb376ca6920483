/* What became of one row of a class list. */
#pragma once

#include "classroom/roster/layout.h"
#include "classroom/roster/pupil_language.h"

typedef enum {
    ENTRY_HEADER,

    /* Pupils. */
    ENTRY_PUPIL,
    ENTRY_DOUBTFUL,      /* may be something else */
    ENTRY_ABOVE_HEADER,  /* and like the pupils under it */
    ENTRY_HIDDEN,        /* in its workbook, perhaps by a filter */
    ENTRY_NAMESAKE,      /* who may be the same pupil */
    ENTRY_SHARED_ID,     /* with a pupil of another name */
    ENTRY_SEVERAL_LINES, /* in the cell of its name */
    ENTRY_PART_OF_NAME,  /* another part is an error value */

    /* Left out. */
    ENTRY_TITLE,
    ENTRY_PREAMBLE, /* above the header, and unlike the pupils under it */
    ENTRY_HEADING,
    ENTRY_LEVEL_HEADING,
    ENTRY_NOTE,
    ENTRY_SUMMARY,
    ENTRY_NAMELESS,
    ENTRY_ERROR,
    ENTRY_ADULT,
    ENTRY_GONE,
    ENTRY_TEST,
    ENTRY_REPEAT,
    ENTRY_KINDS
} EntryKind;

typedef struct {
    EntryKind kind;
    const RosterRow *row;
    const RosterSection *section;
    char *name;            /* what stands in the columns of names, whatever it is; or NULL */
    LanguageCode language; /* once the roster is read, and only if there are words for it */
} RosterEntry;

static inline bool entry_is_pupil(EntryKind kind) {
    return kind >= ENTRY_PUPIL && kind < ENTRY_TITLE;
}

static inline const char *entry_cell(const RosterEntry *entry, ColumnUse use) {
    return roster_cell_or_merged(entry->row, entry->section->columns.of[use]);
}

static inline const char *entry_need_cell(const RosterEntry *entry, Need need) {
    return entry_cell(entry, (ColumnUse)(COLUMN_FIRST_NEED + need));
}

int entry_need(const RosterEntry *entry, Need need);

/* An array of RosterEntry that owns their names. */
GArray *roster_entries_new(void);

/* Each is NULL where the row has none. */
const char *entry_email(const RosterEntry *entry);
const char *entry_id(const RosterEntry *entry);

/* What stands in place of its level, or its language, and is none; or NULL. */
const char *entry_unknown_level(const RosterEntry *entry);
const char *entry_unknown_language(const RosterEntry *entry);
