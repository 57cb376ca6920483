#include "language/catalogue.h"

#include "language/languages.h"
#include "language/shipped.h"

#include <string.h>

enum { CELL_USE, CELL_COMMENT, CELL_CONTEXT, CELL_ENGLISH, CELL_PLURAL, SENTENCE_CELLS };

static guint hash_sentence(gconstpointer sentence) {
    return g_str_hash(((const Sentence *)sentence)->english);
}

static gboolean are_one_sentence(gconstpointer first, gconstpointer second) {
    const Sentence *a = first, *b = second;
    return g_str_equal(a->english, b->english) && g_strcmp0(a->context, b->context) == 0;
}

static void *own(Catalogue *catalogue, void *memory) {
    g_ptr_array_add(catalogue->allocated, memory);
    return memory;
}

static void list_sentences(Catalogue *catalogue) {
    char *rest = own(catalogue, shipped_table(ENGLISH));
    for (char *cells[SENTENCE_CELLS]; shipped_next_row(&rest, cells, SENTENCE_CELLS);) {
        CatalogueEntry entry = {.sentence = {cells[CELL_CONTEXT], cells[CELL_ENGLISH], cells[CELL_PLURAL]},
                                .comment = cells[CELL_COMMENT],
                                .use = {.is_format = strchr(cells[CELL_USE], '%'),
                                        .has_fields = strchr(cells[CELL_USE], '{'),
                                        .is_counted = cells[CELL_PLURAL]}};
        g_array_append_val(catalogue->entries, entry);
    }
    for (guint i = 0; i < catalogue->entries->len; i++) {
        CatalogueEntry *entry = &g_array_index(catalogue->entries, CatalogueEntry, i);
        g_hash_table_insert(catalogue->index, &entry->sentence, entry);
    }
}

static void add_shipped(Catalogue *catalogue) {
    char *rest = g_str_equal(catalogue->language, ENGLISH) ? NULL : own(catalogue, shipped_table(catalogue->language));
    char *plural_forms;
    if (!rest || !shipped_next_row(&rest, &plural_forms, 1) || !catalogue_set_plural_forms(catalogue, plural_forms))
        return;
    for (guint i = 0; i < catalogue->entries->len; i++) {
        CatalogueEntry *entry = &g_array_index(catalogue->entries, CatalogueEntry, i);
        shipped_next_row(&rest, (char **)entry->forms, MOST_PLURAL_FORMS);
        entry->rule = catalogue->rule;
    }
}

Catalogue *catalogue_new(const char *language) {
    Catalogue *catalogue = g_new(Catalogue, 1);
    *catalogue = (Catalogue){.language = g_strdup(language),
                             .entries = g_array_new(false, false, sizeof(CatalogueEntry)),
                             .index = g_hash_table_new(hash_sentence, are_one_sentence),
                             .allocated = g_ptr_array_new_with_free_func(g_free)};
    catalogue_set_plural_forms(catalogue, ENGLISH_PLURAL_FORMS);
    list_sentences(catalogue);
    add_shipped(catalogue);
    return catalogue;
}

void catalogue_free(Catalogue *catalogue) {
    if (!catalogue)
        return;
    g_free(catalogue->language);
    g_array_unref(catalogue->entries);
    g_hash_table_unref(catalogue->index);
    g_ptr_array_unref(catalogue->allocated);
    g_free(catalogue);
}

CatalogueEntry *catalogue_find(const Catalogue *catalogue, const char *context, const char *english) {
    return g_hash_table_lookup(catalogue->index, &(Sentence){context, english, NULL});
}

bool catalogue_set_plural_forms(Catalogue *catalogue, const char *text) {
    PluralRule rule;
    if (!plural_rule_parse(&rule, text))
        return false;
    catalogue->rule = own(catalogue, g_memdup2(&rule, sizeof rule));
    catalogue->plural_forms = catalogue_keep(catalogue, text);
    return true;
}

const char *catalogue_keep(Catalogue *catalogue, const char *text) {
    return own(catalogue, g_strdup(text));
}

/* A plural's first form need not fit the English singular, so it is never given for that. */
static const char *translate(Sentence sentence, long count, void *catalogue) {
    const CatalogueEntry *entry = catalogue_find(catalogue, sentence.context, sentence.english);
    if (!entry || !entry->forms[0] || g_strcmp0(entry->sentence.plural, sentence.plural) != 0)
        return NULL;
    return entry->forms[sentence.plural ? plural_rule_form(entry->rule, count) : 0];
}

Words catalogue_words(const Catalogue *catalogue) {
    return (Words){.translate = translate,
                   .data = (void *)catalogue,
                   .language = catalogue->language,
                   .is_right_to_left = language_is_right_to_left(catalogue->language)};
}
