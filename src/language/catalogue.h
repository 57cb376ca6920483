/* Every sentence of the library, the page and the add-in, with its translation into one language. */
#pragma once

#include "base/words.h"
#include "language/placeholders.h"
#include "language/plural_rule.h"

typedef struct {
    Sentence sentence;
    const char *comment; /* for its translator; may be NULL */
    SentenceUse use;
    const char *forms[MOST_PLURAL_FORMS]; /* the first is NULL if it is not translated */
    const PluralRule *rule;               /* by which its forms go: a user's file may have its own */
} CatalogueEntry;

typedef struct {
    char *language;
    const char *plural_forms;
    PluralRule *rule;
    GArray *entries;      /* of CatalogueEntry */
    GHashTable *index;    /* a Sentence to its entry */
    GPtrArray *allocated; /* all that the entries point into */
} Catalogue;

/* With the shipped translations, if the language has any. */
Catalogue *catalogue_new(const char *language);
void catalogue_free(Catalogue *catalogue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Catalogue, catalogue_free)

/* NULL if the program has no such sentence. */
CatalogueEntry *catalogue_find(const Catalogue *catalogue, const char *context, const char *english);

/* The rule for the translations that come from now on. False, with nothing changed, if the text is no rule. */
bool catalogue_set_plural_forms(Catalogue *catalogue, const char *text);

/* A copy that lasts as long as the catalogue. */
const char *catalogue_keep(Catalogue *catalogue, const char *text);

/* They borrow the catalogue. */
Words catalogue_words(const Catalogue *catalogue);
