/* What a page says of one puzzle, and which squares it means. Nothing here is drawn. */
#pragma once

#include "classroom/class_key.h"
#include "classroom/marks/task_result.h"

/* Each stands on the squares that it is about, and before the comment that explains it. */
typedef enum {
    TOKEN_RIGHT,
    TOKEN_LOOK_AGAIN,
    TOKEN_CHANGED, /* a given */
    TOKEN_UNREADABLE,
    TOKEN_EMPTY,
    TOKEN_HINT,
    TOKEN_STAR,
    TOKEN_NONE,
    TOKENS
} Token;

enum { MOST_COMMENTS = 10 };

typedef struct {
    Token token;
    const char *text; /* where it has two lines, the first is a heading */
} ReviewLine;

/* Its texts last as long as the pool. */
typedef struct {
    const Task *task; /* borrowed */
    Grid shown;       /* as it came back, but for givens that were rubbed out */
    SquareSet squares[TOKENS];
    ReviewLine comments[MOST_COMMENTS];
    int comment_count;
    bool has_pencil_marks;
    bool is_finished; /* and there is nothing to mend */
} Review;

/* It has nothing of a file's or a sheet's name, in which another pupil's could stand. */
Review review_of(const Words *words, const Task *task, const TaskResult *result, StringPool *pool);

/* The words at the top of a page, on all of a pupil's puzzles. */
const char *review_greeting(const Words *words, const Review *reviews, guint count, StringPool *pool);
