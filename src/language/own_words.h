/* A user's own PO file, laid over a catalogue; and a catalogue written out as one, to start from. */
#pragma once

#include "language/catalogue.h"
#include "language/po_file.h"

/* Some entries of a file that had no effect. */
typedef struct {
    guint count;
    long first_line;
} UnusedEntries;

typedef struct {
    guint used;
    UnusedEntries drafts, unknown;
} OwnWordsTally;

/* Gives the code in the header of these PoEntry, for the caller to free, or NULL if they name no language. */
bool own_words_language(const GArray *entries, char **language, GError **error);

/* A failure names its line, and leaves the catalogue unfit for use. */
bool own_words_add(Catalogue *catalogue, const GArray *entries, OwnWordsTally *tally, GError **error);

/* An entry's forms by the catalogue's rule, which may not be the rule that they were written for. */
void own_words_forms(const Catalogue *catalogue, const CatalogueEntry *entry, PoEntry *written);

/* The caller frees it. */
char *own_words_file(const Catalogue *catalogue);
