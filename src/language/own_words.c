#include "language/own_words.h"

#include "language/languages.h"

#include <string.h>

/* Several sentences may share a formula, and Excel takes none of more than 8,192 characters. */
enum { LONGEST_TRANSLATION = 1000 };

static const PoEntry *header_of(const GArray *entries) {
    for (guint i = 0; i < entries->len; i++) {
        const PoEntry *entry = &g_array_index(entries, PoEntry, i);
        if (!*entry->english && !entry->context)
            return entry;
    }
    return NULL;
}

bool own_words_language(const GArray *entries, char **language, GError **error) {
    const PoEntry *header = header_of(entries);
    g_autofree char *named = header ? po_header_field(header, "Language") : NULL;
    *language = named ? language_code_of(named) : NULL;
    return !named || *language ||
           fail(error, FAIL_CONTENT, "line %ld: the header's Language must be a code such as pl, and not \"%s\".",
                header->line, named);
}

static bool take_plural_forms(Catalogue *catalogue, const PoEntry *header, GError **error) {
    g_autofree char *text = header ? po_header_field(header, "Plural-Forms") : NULL;
    /* A template leaves it to be filled in. */
    return !text || strstr(text, "EXPRESSION") || catalogue_set_plural_forms(catalogue, text) ||
           fail(error, FAIL_CONTENT, "line %ld: the header's Plural-Forms cannot be used. English has this: %s",
                header->line, ENGLISH_PLURAL_FORMS);
}

static bool check_form(const CatalogueEntry *known, const char *form, GError **error) {
    if (g_utf8_strlen(form, -1) > LONGEST_TRANSLATION)
        return fail(error, FAIL_LIMIT, "the translation is longer than the limit of %d characters.",
                    LONGEST_TRANSLATION);
    const char *english = known->sentence.plural ? known->sentence.plural : known->sentence.english;
    for (const char *at = form; *at; at = g_utf8_next_char(at))
        if (g_unichar_iscntrl(g_utf8_get_char(at)) && !(*at == '\n' && strchr(english, '\n')))
            return fail(error, FAIL_CONTENT, "the translation has a line break or a tab, and the English has none.");
    return placeholders_check(english, form, known->use, error);
}

static bool translate(Catalogue *catalogue, CatalogueEntry *known, const PoEntry *entry, GError **error) {
    if (known->sentence.plural && !entry->plural)
        return fail(error, FAIL_CONTENT, "this sentence needs msgid_plural, and a msgstr[N] for each plural form.");
    if (!known->sentence.plural && entry->plural)
        return fail(error, FAIL_CONTENT, "this sentence has no plural. Give it one msgstr.");
    if (entry->plural && entry->form_count != catalogue->rule->form_count)
        return fail(error, FAIL_CONTENT, "the number of plural forms is %d here, but %d by the header's Plural-Forms.",
                    entry->form_count, catalogue->rule->form_count);
    for (int i = 0; i < entry->form_count; i++) {
        if (!*entry->forms[i])
            return fail(error, FAIL_CONTENT, "msgstr[%d] is empty. Fill in every plural form, or none.", i);
        if (!check_form(known, entry->forms[i], error))
            return false;
        known->forms[i] = catalogue_keep(catalogue, entry->forms[i]);
    }
    known->rule = catalogue->rule;
    return true;
}

static bool is_blank(const PoEntry *entry) {
    for (int i = 0; i < entry->form_count; i++)
        if (*entry->forms[i])
            return false;
    return true;
}

static void count_unused(UnusedEntries *unused, const PoEntry *entry) {
    if (unused->count++ == 0)
        unused->first_line = entry->line;
}

bool own_words_add(Catalogue *catalogue, const GArray *entries, OwnWordsTally *tally, GError **error) {
    *tally = (OwnWordsTally){0};
    const PoEntry *header = header_of(entries);
    if (!take_plural_forms(catalogue, header, error))
        return false;
    g_autoptr(GHashTable) translated = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const PoEntry *entry = &g_array_index(entries, PoEntry, i);
        if (entry == header || is_blank(entry))
            continue;
        CatalogueEntry *known = catalogue_find(catalogue, entry->context, entry->english);
        if (!known || entry->is_fuzzy) {
            count_unused(known ? &tally->drafts : &tally->unknown, entry);
            continue;
        }
        const PoEntry *earlier = g_hash_table_lookup(translated, known);
        if (earlier)
            return fail(error, FAIL_CONTENT, "line %ld: this sentence is translated at line %ld too. Keep one.",
                        entry->line, earlier->line);
        if (!translate(catalogue, known, entry, error))
            return po_file_fail_at(entry->line, error);
        g_hash_table_insert(translated, known, (void *)entry);
        tally->used++;
    }
    return true;
}

void own_words_forms(const Catalogue *catalogue, const CatalogueEntry *entry, PoEntry *written) {
    const Sentence *sentence = &entry->sentence;
    *written = (PoEntry){.context = (char *)sentence->context,
                         .english = (char *)sentence->english,
                         .plural = (char *)sentence->plural,
                         .forms = {(char *)entry->forms[0]},
                         .form_count = sentence->plural ? catalogue->rule->form_count : 1};
    /* Each form is that for the least count that takes it. */
    for (long count = PLURAL_COUNTS - 1; sentence->plural && entry->forms[0] && count >= 0; count--)
        written->forms[plural_rule_form(catalogue->rule, count)] =
            (char *)entry->forms[plural_rule_form(entry->rule, count)];
}

static const char *format_flag(const CatalogueEntry *entry) {
    const char *english = entry->sentence.plural ? entry->sentence.plural : entry->sentence.english;
    if (entry->use.is_format && strchr(english, '%'))
        return "c-format";
    return entry->use.has_fields && strchr(english, '{') ? "python-brace-format" : NULL;
}

char *own_words_file(const Catalogue *catalogue) {
    GString *file = g_string_new(
        "# The sentences of sheetdoku. The translations that come with it are model-made, and no person has reviewed "
        "them.\n"
        "# To correct one, change its msgstr, and give this file to sheetdoku: --words FILE.po, or \"My own words\" on "
        "the page.\n"
        "# Leave %s, %d, {name} and ‹option› as they are. An empty or deleted entry keeps the usual words.\n");
    g_autofree char *fields =
        g_strdup_printf("Language: %s\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n"
                        "Content-Transfer-Encoding: 8bit\nPlural-Forms: %s\n",
                        catalogue->language, catalogue->plural_forms);
    po_file_append(file, &(PoEntry){.english = "", .forms = {fields}, .form_count = 1}, NULL, NULL);
    for (guint i = 0; i < catalogue->entries->len; i++) {
        const CatalogueEntry *entry = &g_array_index(catalogue->entries, CatalogueEntry, i);
        PoEntry written;
        own_words_forms(catalogue, entry, &written);
        po_file_append(file, &written, entry->comment, format_flag(entry));
    }
    return g_string_free(file, FALSE);
}
