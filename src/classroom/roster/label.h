/* What the text in a pupil's place is, by its words alone. */
#pragma once

#include <stdbool.h>

typedef enum {
    LABEL_NAME,
    LABEL_NAME_OR_TITLE,   /* "Oak Academy", "Tom Room" */
    LABEL_NAME_OR_SUMMARY, /* "Max", "Joe Average" */
    LABEL_NAME_OR_ADULT,   /* "Ada (librarian)" */
    LABEL_TITLE,           /* "Class 5b", "Owls:" */
    LABEL_SUMMARY,         /* "Total: 25", "Points Possible" */
    LABEL_SENTENCE,
    LABEL_NUMBER,    /* "25", "12/09/2026", "4b"; or signs alone */
    LABEL_ERROR,     /* "#N/A", "null" */
    LABEL_HONORIFIC, /* "Mrs Hill" */
    LABEL_ADULT,     /* "Teacher: Helen Hill", "Helen Hill (teacher)" */
    LABEL_ADULTS,    /* "Teachers", above a list of them */
    LABEL_GONE,      /* "Ada (left)" */
    LABEL_TEST,      /* "Student, Test" */
    LABELS
} Label;

Label roster_label_of(const char *text);

/* Whether a cell, which may be NULL, holds a spreadsheet's error value or another stand-in for a value. */
bool roster_is_error_value(const char *text);

typedef enum {
    ROLE_UNKNOWN,
    ROLE_PUPIL,
    ROLE_JOB, /* that an adult or a pupil may have, as "Librarian" */
    ROLE_ADULT,
    ROLES
} Role;

/* Of a cell in a column of roles, which may be NULL. */
Role roster_role_of(const char *text);

static inline bool label_may_be_name(Label label) {
    return label == LABEL_NAME || label == LABEL_NAME_OR_TITLE || label == LABEL_NAME_OR_SUMMARY ||
           label == LABEL_NAME_OR_ADULT;
}
