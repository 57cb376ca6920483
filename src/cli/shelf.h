/* Takes puzzles for any output: at once; or, if there is a book among them, all at the end. */
#pragma once

#include "book/book.h"
#include "cli/orders.h"
#include "cli/output.h"
#include "model/symbol_set.h"

typedef struct {
    Output output;
    BookOptions book;

    bool prints_nothing; /* the command has a text of its own for each puzzle */
    bool skips_faulty;
    GArray *puzzles; /* of Analysis, kept only for a book */
    json_t *records; /* theirs, if any output wants them */
    SymbolSet *symbols;
    long count, expected;
} Shelf;

bool shelf_open(Shelf *shelf, const Arguments *arguments, GError **error);
void shelf_clear(Shelf *shelf);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shelf, shelf_clear)

bool shelf_has_book(const Shelf *shelf);

/* The AnalysisPart that its outputs need. */
unsigned shelf_wants(const Shelf *shelf);

/* Fails if its outputs cannot hold so many puzzles, or one of this shape. */
bool shelf_check_room(const Shelf *shelf, long count, Shape shape, GError **error);

/* `found` says where the puzzle was read, and may be NULL. False once an output has failed. */
bool shelf_add(Shelf *shelf, const Analysis *analysis, const char *file, const LocatedGrid *found);

/* Writes a grid to the text outputs, as a line or drawn. */
bool shelf_print(Output *output, const Grid *grid, const Grid *givens);

/* Writes the books, and gives every file its name. A faulty puzzle stops that, unless it is to be skipped. */
bool shelf_finish(Shelf *shelf, GError **error);

/* The same for puzzles that came from a seed, which a book stores and the user is told. */
bool shelf_finish_seeded(Shelf *shelf, const Arguments *arguments, const Seed *seed, GError **error);
