/* One technique at a time: which a shape has, puzzles that need one, and positions that show one. */
#pragma once

#include "engine/kinds.h"

enum { MAX_TECHNIQUES = 64 };

/* Techniques are numbered as in Kind.technique_names. */
typedef struct {
    int count;
    int techniques[MAX_TECHNIQUES];
} TechniqueList;

/* Those for which puzzles and positions of a shape can be made, in the order in which its ladder tries them. */
TechniqueList teaching_techniques(Shape shape);

/* LEVEL_EXTREME if it is not one of those. */
Level teaching_level(Shape shape, int technique);

/* Whether it is one of those, and below chains. */
bool teaching_has_lesson(Shape shape, int technique);

/*
 * As Kind.generate, for a request with a technique. The puzzle needs it early, and can be finished with it and easier
 * ones. The others of its level get stuck too, unless such a puzzle is too rare. SYMMETRY_DEFAULT gives way likewise.
 */
bool teaching_generate(const Request *request, Random *random, Puzzle *puzzle);

/* A point in a puzzle at which a technique is the very next step, and no easier step exists. */
typedef struct {
    Puzzle puzzle;
    Grid position;    /* the givens, and what was filled in since */
    StruckOut struck; /* what earlier steps took from the candidates that the rules leave in `position` */
    bool has_struck;
    Step step; /* the first of Kind.walk from there */
} TeachingPosition;

/*
 * Searches for a bounded number of attempts. It prefers a position with nothing struck out, and a step that lets a
 * square be filled next.
 */
bool teaching_position(Shape shape, int technique, Random *random, TeachingPosition *found);
