/* What a pupil needs beside a level, as a teacher types it: a size, a kind, a count and large print. */
#pragma once

#include "base/string_pool.h"
#include "classroom/roster/row.h"
#include "engine/core/shape.h"

enum { MOST_PER_PUPIL = 50 };

typedef enum { NEED_SIZE, NEED_KIND, NEED_COUNT, NEED_LARGE_PRINT, NEEDS } Need;

/* A need's value is a size, a KindId plus 1, a count or a PrintSize; or one of these. */
enum { NEED_UNKNOWN = -1, NEED_AS_CLASS = 0 };

typedef enum { PRINT_USUAL = 1, PRINT_LARGE } PrintSize;

/* Whether a cell, which may be NULL, is empty but for a dash or the like. */
bool roster_says_nothing(const char *text);

/* The text may be NULL. */
int roster_need_of(Need need, const char *text);

/* In Japanese and Chinese a cross under this heading says no, where elsewhere it is a tick. */
bool roster_is_crossed_out(const char *text, const char *heading);

static inline KindId roster_needed_kind(int value) {
    return (KindId)(value - 1);
}

/* What a cell may hold, as a clause of a message. */
const char *roster_need_choices(Need need, StringPool *pool);

typedef enum {
    NEED_COLUMN_NONE,
    NEED_COLUMN_OTHER, /* its heading would do, but it plainly holds something else, such as sizes of shirts */
    NEED_COLUMN_FOUND,
} NeedColumn;

/* Whether a column holds a need. The heading may be NULL. */
NeedColumn roster_need_column(Need need, const char *heading, RosterSpan body, int column);
