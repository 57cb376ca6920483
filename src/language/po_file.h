/* gettext's PO format, read and written. It knows nothing of this program's sentences. */
#pragma once

#include "base/error.h"
#include "language/plural_rule.h"

typedef struct {
    long line; /* of its first msgstr */
    char *context, *english, *plural;
    char *forms[MOST_PLURAL_FORMS]; /* one, without a plural */
    int form_count;
    bool is_fuzzy; /* its translator marked it as a draft */
} PoEntry;

/* An array of PoEntry, which owns their texts. The header's `english` is empty. A failure names its line. */
GArray *po_file_read(GBytes *file, GError **error);

/* Puts "line 7: " before a failure, and is false. */
bool po_file_fail_at(long line, GError **error);

/* The value of a field such as "Language" in the header, for the caller to free; NULL if it is absent or empty. */
char *po_header_field(const PoEntry *header, const char *name);

/* Appends an entry, after an empty line. `comment` may be NULL. */
void po_file_append(GString *file, const PoEntry *entry, const char *comment, const char *flag);
