/* The results of one pupil's puzzles together, as figures and in words. */
#pragma once

#include "base/string_pool.h"
#include "classroom/marks/stray_file.h"
#include "classroom/marks/task_result.h"
#include "model/placement.h"

typedef struct {
    const char *name;          /* borrowed */
    const char *distinction;   /* borrowed: the email, identifier or code of a pupil with a namesake; or NULL */
    const TaskResult *results; /* borrowed */
    int count;                 /* of those */
    WorkStatus status;         /* that of all the puzzles; where they differ, wrong if any is, or else in progress */
    int correct, total;        /* of the squares that the pupil had to fill */
    const char *file;          /* empty if the pupil sent none */
    const GSList *stray_files; /* borrowed: the StrayFiles that are probably this pupil's */
    bool has_fault;            /* something is wrong, unreadable or missing */
    int seconds;               /* for all the puzzles that were begun; 0 unless each of those was timed */

    /* Where a gradebook shows each puzzle, if cells are to be named by that and not by the pupil's own sheets. */
    const Placement *shown;
} PupilSummary;

PupilSummary pupil_summary_of(const char *name, const TaskResult *results, int count, const GSList *stray_files);

/* Without a file there is no score, which is not the same as a score of 0. */
static inline bool pupil_summary_has_score(const PupilSummary *summary) {
    return *summary->file;
}

/* Whether marking had to choose between files, sheets, boards or readings, or to trust a file despite a doubt. */
bool pupil_summary_rests_on_choice(const PupilSummary *summary);

/* How much is right, from 0 to 1. */
double pupil_summary_share(const PupilSummary *summary);
int pupil_summary_percent(const PupilSummary *summary);

/* In whole percents, two mistakes in 400 squares must not round up to full marks. */
double share_as_shown(double share, bool is_flawless);
int share_percent(double share);

/* Each of these texts lasts as long as the pool. "puzzle 1: C5 D7; puzzle 3: C6", or empty. */
const char *pupil_summary_faults(const PupilSummary *summary, const Words *words, StringPool *pool);

/* "the one with max@example.org" */
const char *pupil_summary_distinction(const char *distinction, const Words *words, StringPool *pool);

/* What else the teacher should know, such as "puzzle 2 is not in the file"; or empty. */
const char *pupil_summary_notes(const PupilSummary *summary, const Words *words, StringPool *pool);

/* All of it in one line. */
const char *pupil_summary_sentence(const PupilSummary *summary, const Words *words, StringPool *pool);
