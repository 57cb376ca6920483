/* Marking: whose each returned file is, by what is in it, and how it compares with the key. */
#pragma once

#include "classroom/answer.h"
#include "classroom/key.h"

/* What came back for one task. */
typedef struct {
    bool is_returned;
    Answer answer;
    Verdict verdict;
    int correct, total; /* of the squares that the pupil had to fill */
    const char *file;
    const char *other_files; /* that the same pupil sent; or NULL */
} Result;

typedef struct {
    const Key *key;     /* borrowed */
    const Words *words; /* borrowed */
    Result *results;    /* one for each task */
    GStringChunk *texts;
} Marks;

void marks_init(Marks *marks, const Key *key, const Words *words);
void marks_clear(Marks *marks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Marks, marks_clear)

typedef enum { RETURN_MARKED, RETURN_UNKNOWN, RETURN_OF_MANY } Return;

/* Marks one workbook. Of two from one pupil, the one with more squares right counts. */
Return marks_add(Marks *marks, const char *file, const Table *table);

/* `check`'s status, or "missing". */
const char *result_status(const Result *result);

/* The same for a reader. */
const char *result_status_term(const Words *words, const Result *result);

/* A pupil's results together. Its texts belong to the marks. */
typedef struct {
    const char *status; /* that of all the puzzles; or the worst, where one is wrong; or "in-progress" */
    int correct, total;
    const char *faults, *notes, *file;
    bool is_bad; /* something is wrong, unreadable or missing */
} Summary;

Summary marks_summary(const Marks *marks, guint first);

/* A pupil's results in one line, to be freed: "Ada: wrong, 3 of 9 right; faults in puzzle 1: C5". */
char *marks_sentence(const Marks *marks, guint first);

/* Whether anything of a pupil's is wrong, unreadable or missing. */
bool marks_have_fault(const Marks *marks, guint first);

/* The squares to show as faulty. */
SquareSet result_faults(const Result *result);
