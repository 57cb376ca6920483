#include "formats/ods/names.h"

#include <string.h>

struct OdsNames {
    Table *table;
    GHashTable *by_sheet; /* its name to an array of RangeName */
};

OdsNames *ods_names_new(Table *table) {
    OdsNames *names = g_new(OdsNames, 1);
    *names = (OdsNames){table, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref)};
    return names;
}

void ods_names_free(OdsNames *names) {
    if (!names)
        return;
    g_hash_table_unref(names->by_sheet);
    g_free(names);
}

/* The first of these characters that is not between apostrophes, or the text's end. */
static const char *find_unquoted(const char *text, const char *characters) {
    for (bool is_quoted = false; *text && (is_quoted || !strchr(characters, *text)); text++)
        is_quoted ^= *text == '\'';
    return text;
}

/* A sheet's name or none, a full stop and a cell. Gives the name, which the caller frees; or NULL for anything else. */
static char *read_corner(const char *start, const char *end, Address *address) {
    start += *start == '$';
    const char *stop = find_unquoted(start, ".");
    if (stop >= end)
        return NULL;
    g_autofree char *cell = g_strndup(stop + 1, (gsize)(end - stop - 1));
    return address_parse(cell, address) ? sheet_name_unquote(start, (size_t)(stop - start)) : NULL;
}

static char *read_reference(const char *reference, Range *range) {
    const char *colon = find_unquoted(reference, ":");
    Address corner;
    g_autofree char *sheet = read_corner(reference, colon, &corner);
    if (!sheet)
        return NULL;
    *range = range_at(corner, 1, 1);
    if (!*colon)
        return g_steal_pointer(&sheet);
    g_autofree char *last_sheet = read_corner(colon + 1, colon + strlen(colon), &corner);
    if (!last_sheet || (*last_sheet && !g_str_equal(last_sheet, sheet)))
        return NULL;
    *range = range_around(*range, corner);
    return g_steal_pointer(&sheet);
}

void ods_names_add(OdsNames *names, const char *name, const char *reference) {
    RangeName named;
    g_autofree char *sheet = reference ? read_reference(reference, &named.range) : NULL;
    if (!sheet)
        return;
    named.name = g_string_chunk_insert(names->table->strings, name);
    GArray *of_sheet = g_hash_table_lookup(names->by_sheet, sheet);
    if (!of_sheet) {
        of_sheet = g_array_new(FALSE, FALSE, sizeof(RangeName));
        g_hash_table_insert(names->by_sheet, g_steal_pointer(&sheet), of_sheet);
    }
    g_array_append_val(of_sheet, named);
}

/* An expression is a reference if it is one pair of brackets, perhaps after "of:=". The caller frees it. */
static char *reference_in(const char *expression) {
    const char *start = expression ? expression + strspn(expression, "of:=") : "";
    return *start == '[' && g_str_has_suffix(start, "]") ? g_strndup(start + 1, strlen(start) - 2) : NULL;
}

void ods_names_read(OdsNames *names, XmlParser *xml) {
    g_autofree char *name = g_strdup(xml_attribute(xml, "name"));
    g_autofree char *expressed = reference_in(xml_attribute(xml, "expression"));
    if (name)
        ods_names_add(names, name, expressed ? expressed : xml_attribute(xml, "cell-range-address"));
}

void ods_names_finish(const OdsNames *names) {
    for (guint i = 0; i < names->table->sheets->len; i++) {
        Sheet *sheet = names->table->sheets->pdata[i];
        const GArray *of_sheet = g_hash_table_lookup(names->by_sheet, sheet->name);
        if (of_sheet)
            g_array_append_vals(sheet->names, of_sheet->data, of_sheet->len);
        /* Two sheets with one name must not each get a copy. */
        g_hash_table_remove(names->by_sheet, sheet->name);
    }
}
