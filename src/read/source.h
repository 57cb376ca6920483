/* One input file: a workbook, CSV or text, told apart by its content. */
#pragma once

#include "base/storage.h"
#include "base/text.h"
#include "formats/xlsx/workbook.h"
#include "model/symbol_set.h"
#include "read/listener.h"
#include "read/locate/locate.h"
#include "read/overrides.h"

/* Owns all of it. A workbook or CSV is read whole; plain text stays unread until it is asked for. */
typedef struct {
    Input *input;
    Text text;
    Workbook *workbook; /* of an .xlsx, which can be copied; or NULL */
    Table *ods;         /* or NULL */
    Table *csv;         /* or NULL */
    GPtrArray *legends; /* of SymbolSet, for the grids of a table; or NULL */
    GPtrArray *grids;   /* of LocatedGrid, once a table has been searched */
} Source;

/* `encoding` may be NULL. Messages leave naming the file to the caller. */
Source *source_open(const Storage *storage, const char *path, const char *encoding, GError **error);

/* The same for an input that is already open, which it takes. `name` is used for its ending alone. */
Source *source_from_input(Input *input, const char *name, const char *encoding, GError **error);

void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

/* NULL for plain text. */
const Table *source_table(const Source *source);

/* Tells the listener of every grid, in reading order. */
bool source_read(Source *source, const Overrides *overrides, const Listener *listener, GError **error);

/* How much of it has been read once so many grids were found, from 0 to 1; 0 if that cannot be known. */
double source_share(const Source *source, long grids);
