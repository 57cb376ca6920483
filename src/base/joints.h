/* Joins names into lists, and clauses or sentences into texts, in the job's language. The pool owns the results. */
#pragma once

#include "base/string_pool.h"
#include "base/words.h"

typedef enum {
    JOINT_COMMA,     /* "B2, C4" */
    JOINT_AND,       /* "B2 and C4" */
    JOINT_OR,        /* "3 or 5" */
    JOINT_CLAUSES,   /* "solved; B2 cannot be read" */
    JOINT_SENTENCES, /* "Suppose that B2 is 3. Then C4 is 5." */
    JOINT_COLON,     /* "line 7: solved" */
} Joint;

/* Either text may be NULL, which gives the other alone. */
const char *join_texts(const Words *words, StringPool *pool, Joint joint, const char *first, const char *second);

/* "3, 5 and 7": commas, and `last` before the last item. No items give "". */
const char *join_list(const Words *words, StringPool *pool, Joint last, const char *const *items, int count);

/* Among words that run from right to left, keeps a text such as "17–20" or "45 − 3" whole and in order. */
const char *left_to_right(const Words *words, StringPool *pool, const char *text);

/* "9x9", kept apart from a number beside it in the same way. */
const char *size_term(const Words *words, StringPool *pool, int size);
