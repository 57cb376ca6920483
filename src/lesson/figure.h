/* A position with a teacher's marks on it. Each mark has a shape of its own, so that none depends on colour. */
#pragma once

#include "engine/core/step.h"
#include "model/located_grid.h"
#include "print/pdf_document.h"

enum { MAX_LINKS = MAX_CHAIN };

/* Up to this size, four whole grids with pencil marks fit a page. */
enum { LARGEST_SMALL_GRID = 6 };

/* The rows and columns that are shown. */
typedef struct {
    int top, left, rows, columns;
} Excerpt;

/* A line between two pencil marks; or, where a value is 0, to the middle of that square. */
typedef struct {
    Candidate from, to;
    bool is_dotted;
} Link;

typedef enum { BADGE_NONE, BADGE_RIGHT, BADGE_WRONG } Badge;

typedef struct {
    Grid givens, shown;
    const Symbols *symbols;     /* borrowed */
    const Placement *placement; /* whose cells name the rows and columns; or NULL. Borrowed */
    Excerpt excerpt;
    bool has_labels;  /* of its rows and columns */
    bool is_solution; /* so it may be too small to write in, and then leaves out its cages' clues */
    bool is_puzzle;   /* so it needs room to write in */
    bool is_close_up; /* so its pencil marks must be larger than the smallest type */
    int tile_count;   /* that it has room for beside it, to cut out; or 0 */
    Badge badge;      /* a tick or a cross below it */
    bool has_choices; /* a row of all its symbols below it */
    int choice;       /* the one of those that is circled, or 0 */

    SquareSet area;    /* where to look: shaded, in a thick outline */
    SquareSet reach;   /* where that takes effect: shaded, in a dotted outline */
    SquareSet framed;  /* the squares of a pattern */
    SquareSet ringed;  /* filled squares that give a reason */
    SquareSet faulty;  /* filled squares that are wrong */
    SquareSet crossed; /* blank squares that are ruled out */
    SquareSet asked;   /* with a question mark */
    SquareSet written; /* just filled */

    /* Sets of values, by square. The ringed and the struck are among the pencilled. */
    uint16_t pencilled[MAX_SQUARES], ringed_marks[MAX_SQUARES], struck_marks[MAX_SQUARES];
    uint16_t step_numbers[MAX_SQUARES]; /* 0 for none; left out where squares are too small */
    int link_count;
    Link links[MAX_LINKS];
} Figure;

/* The whole grid, with no mark. */
void figure_init(Figure *figure, const Grid *givens, const Grid *shown, const Symbols *symbols);

/* The whole boxes round these squares, of which there must be some. */
Excerpt excerpt_around(Shape shape, const SquareSet *squares);

static inline bool excerpt_holds(Excerpt excerpt, Spot spot) {
    return spot.row >= excerpt.top && spot.row < excerpt.top + excerpt.rows && spot.column >= excerpt.left &&
           spot.column < excerpt.left + excerpt.columns;
}

/* Every square that has a mark of any sort. */
SquareSet figure_marked_squares(const Figure *figure);

/* With its labels and whatever stands below it, in squares. */
double figure_width(const Figure *figure);
double figure_height(const Figure *figure);

/* The smallest square in which nothing is set in smaller type than this. */
double figure_least_square(const Figure *figure, double smallest_type);

/* (x, y) is the top left corner of all that. */
void figure_draw(PdfDocument *pdf, const Figure *figure, double x, double y, double square, double smallest_type);
