/* What a lesson is made of. */
#pragma once

#include "lesson/step_figure.h"
#include "report/phrases.h"

enum { EXERCISES = 4, LESSON_POSITIONS = 1 + EXERCISES };

typedef struct {
    Moment moment;
    Grid solution;
} LessonPosition;

typedef struct {
    Shape shape;
    bool is_about_rules;
    int technique; /* of its positions, which for the rules is the first that a player needs */
    LessonPosition positions[LESSON_POSITIONS]; /* the worked example, and then the exercises */
    const GArray *practice;                     /* of Analysis; borrowed, and for the caller to set */
} Lesson;

/* The technique with which the lesson on the rules goes on. */
int lesson_first_technique(Shape shape);

typedef struct {
    uint64_t seed; /* which alone decides what is found */
    int threads;
    bool (*progress)(double share, void *data); /* false stops */
    void *data;
} PositionSearch;

/* Fills in the positions of a lesson that has its shape and technique. False if they are too rare, or it is stopped. */
bool lesson_find_positions(Lesson *lesson, const PositionSearch *search);

/* Whether it is for those who may not read yet, and so names no square. */
bool lesson_is_for_youngest(const Lesson *lesson);

/* The moment after this one, if its step fills a square, and is a single or no harder than this one. */
bool moment_that_follows(const Moment *moment, Moment *next);

/* A moment's grid, for the sentences about it. */
LocatedGrid moment_located(const Moment *moment, const Symbols *symbols);

const char *lesson_title(const Words *words, const Lesson *lesson, StringPool *pool);
const char *lesson_idea(const Lesson *lesson, const BookOptions *options, StringPool *pool);
