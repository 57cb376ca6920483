/* How a class shares one workbook: who stands where in its list, and which tasks can be played on the same sheet. */
#pragma once

#include "classroom/class_key.h"

typedef struct {
    guint first;       /* task */
    const char *name;  /* without stray spaces */
    const char *entry; /* the name, with the pupil's code if another's is like it */
} ListedPupil;

typedef struct {
    guint task; /* the first that is played on it, and so like all the others */
    int puzzle; /* which of their pupils' they are, from 0 */
    int design; /* sheets that look alike have the same, whichever puzzle they are for; from 0 */
} SharedSheet;

typedef struct {
    GArray *pupils;       /* of ListedPupil, in the order of the alphabet, which tells nothing of their levels */
    GArray *sheets;       /* of SharedSheet, by puzzle */
    guint *sheet_of_task; /* an index of those */
    int puzzles;          /* the most that a pupil has */
    int designs;
    StringPool *texts;
} SharedSheets;

/* Lists the pupils. */
void shared_sheets_init(SharedSheets *shared, const ClassKey *key);

/* Gives each task its sheet. Fails if the workbook would have too many. */
bool shared_sheets_deal(SharedSheets *shared, const ClassKey *key, GError **error);

void shared_sheets_clear(SharedSheets *shared);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SharedSheets, shared_sheets_clear)

static inline const ListedPupil *shared_pupil(const SharedSheets *shared, guint place) {
    return &g_array_index(shared->pupils, ListedPupil, place);
}

static inline const SharedSheet *shared_sheet(const SharedSheets *shared, guint index) {
    return &g_array_index(shared->sheets, SharedSheet, index);
}

/* The index of the one sheet that serves for this puzzle of every pupil; -1 if there are several, or none. */
int shared_sheets_only_one(const SharedSheets *shared, int puzzle);
