/* Symbols other than digits: the sets that have names, a user's own list, and the legend that shows them. */
#pragma once

#include "base/error.h"
#include "base/words.h"
#include "model/symbol_pictures.h"

/* Owns the texts and the pictures of its symbols. */
typedef struct {
    Symbols symbols;
    int count; /* 0 for a named set, of which a grid takes as many as it needs */
    GStrv texts;
    SymbolPictures pictures;
} SymbolSet;

/* From "letters", "shapes", "colours", "animals", "fruit", "vehicles", or a list such as "C,A,T,S". */
SymbolSet *symbol_set_parse(const char *text, GError **error);

/* From a list with one symbol for each value of some size of Sudoku. */
SymbolSet *symbol_set_from_list(const char *list, const char *separator, GError **error);

/*
 * From the user's own pictures, as PNG, each of which it refs. Their texts are their `names` if all of those can be
 * symbols, and otherwise their numbers.
 */
SymbolSet *symbol_set_from_pictures(const char *const *names, GBytes *const *files, int count, GError **error);

/* Fails as that would for so many pictures. */
bool symbol_set_check_pictures(int count, GError **error);

/* How many symbols it has. */
int symbol_set_length(const SymbolSet *set);

/* Whether it has the right number for a grid of this size. */
bool symbol_set_suits(const SymbolSet *set, int size);

void symbol_set_free(SymbolSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SymbolSet, symbol_set_free)

/* The name of symbols that are not text. */
#define SYMBOLS_DIGITS "digits"

#define SYMBOLS_SHAPES "shapes"

/* What release 1.0.0 calls shapes. Its workbooks hold them, and a user who reads one may still call them so. */
#define SYMBOLS_OLD_SHAPES "old-shapes"
extern const Symbols symbols_old_shapes;

bool symbols_are_shapes(const Symbols *symbols);

/* What symbol_set_parse() takes for these, or SYMBOLS_DIGITS. Own pictures give only their texts. To be freed. */
char *symbols_name(const Symbols *symbols, bool are_colours);

/* "Symbols: A B C D", with the names of colours or pictures in brackets after it. The caller frees it. */
char *symbols_legend(const Words *words, const Symbols *symbols, int count);

/* A new text without the variation selectors that keyboards and programs put after an emoji or a shape. */
char *symbol_without_selectors(const char *text);
bool symbol_has_selectors(const char *text);
