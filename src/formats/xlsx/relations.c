#include "formats/xlsx/relations.h"

#include "formats/xml/parser.h"

#include <string.h>

typedef struct {
    Relations *relations;
    const char *source;
} RelationsReader;

static const char *after_last_slash(const char *text) {
    const char *slash = strrchr(text, '/');
    return slash ? slash + 1 : text;
}

/* A part's name is no path of this system, so GLib's functions for those would not do. */
char *relations_resolve(const char *source, const char *target) {
    int folder_length = target[0] == '/' || target[0] == '\\' ? 0 : (int)(after_last_slash(source) - source);
    g_autofree char *whole = g_strdup_printf("%.*s%s", folder_length, source, target);
    g_auto(GStrv) names = g_strsplit_set(whole, "/\\", 0);
    GString *part = g_string_new("");
    for (char **name = names; *name; name++) {
        if (g_str_equal(*name, "..")) {
            gsize length = part->len;
            while (length && part->str[--length] != '/')
                continue;
            g_string_truncate(part, length);
        } else if (**name && !g_str_equal(*name, ".")) {
            g_string_append_printf(part, "%s%s", part->len ? "/" : "", *name);
        }
    }
    return g_string_free(part, FALSE);
}

static void on_start(XmlParser *xml, const char *name, void *data) {
    const RelationsReader *reader = data;
    g_autofree char *id = g_strdup(xml_attribute(xml, "Id"));
    g_autofree char *type = g_strdup(xml_attribute(xml, "Type"));
    const char *target = xml_attribute(xml, "Target");
    if (!g_str_equal(name, "Relationship") || !id || !type || !target)
        return;
    const char *word = after_last_slash(type);
    char *part = relations_resolve(reader->source, target);
    g_hash_table_insert(reader->relations->part_by_id, g_strdup(id), part);
    g_hash_table_insert(reader->relations->part_by_type, g_strdup(word), g_strdup(part));
    g_hash_table_insert(reader->relations->type_by_id, g_strdup(id), g_strdup(word));
}

static GHashTable *text_table_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

Relations *relations_read(Package *package, const char *source, GError **error) {
    g_autoptr(Relations) relations = g_new(Relations, 1);
    const char *file = after_last_slash(source);
    int folder_length = (int)(file - source);
    *relations = (Relations){
        .part = g_strdup_printf("%.*s_rels/%s.rels", folder_length, source, file),
        .part_by_id = text_table_new(),
        .part_by_type = text_table_new(),
        .type_by_id = text_table_new(),
    };
    RelationsReader reader = {relations, source};
    if (package_find(package, relations->part) &&
        !xml_parse(package, relations->part, &(XmlHandler){.start = on_start}, &reader, error))
        return NULL;
    return g_steal_pointer(&relations);
}

void relations_free(Relations *relations) {
    if (!relations)
        return;
    g_hash_table_unref(relations->part_by_id);
    g_hash_table_unref(relations->part_by_type);
    g_hash_table_unref(relations->type_by_id);
    g_free(relations->part);
    g_free(relations);
}

const char *relations_part(const Relations *relations, const Package *package, const char *type) {
    const char *part = g_hash_table_lookup(relations->part_by_type, type);
    return package_find(package, part) ? part : NULL;
}
