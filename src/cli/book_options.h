/* The flags that shape a book's pages. */
#pragma once

#include "book/book.h"
#include "cli/command.h"
#include "model/symbol_set.h"

/* The options borrow from the arguments, and from `symbols`, which receives those of --symbols or NULL. */
bool book_options_read(const Arguments *arguments, BookOptions *options, SymbolSet **symbols, GError **error);

/* Says which paper a workbook got, if that is not the one asked for. */
void book_options_tell_paper(const BookOptions *options);
