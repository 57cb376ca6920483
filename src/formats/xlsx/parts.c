#include "formats/xlsx/parts.h"

#include "formats/xml/tree.h"

#include <string.h>

static void free_part(void *data) {
    Part *part = data;
    xmlFreeDoc(part->document);
    g_free(part->name);
    g_free(part->digest);
    g_free(part);
}

static char *digest_of(xmlDoc *document) {
    xmlChar *text = NULL;
    int length = 0;
    xmlDocDumpMemoryEnc(document, &text, &length, "UTF-8");
    char *digest = g_compute_checksum_for_data(G_CHECKSUM_SHA256, text, (gsize)length);
    xmlFree(text);
    return digest;
}

bool part_has_changed(const Part *part) {
    g_autofree char *digest = part->digest ? digest_of(part->document) : NULL;
    return !digest || !g_str_equal(digest, part->digest);
}

static xmlNode *keep(Parts *parts, const char *name, xmlDoc *document, bool is_original) {
    Part *part = g_new(Part, 1);
    *part = (Part){g_strdup(name), document, is_original ? digest_of(document) : NULL};
    g_ptr_array_add(parts->list, part);
    return document ? xmlDocGetRootElement(document) : NULL;
}

xmlNode *parts_open(Parts *parts, const char *name, GError **error) {
    xmlDoc *document = tree_read(parts->workbook->package, name, error);
    return document ? keep(parts, name, document, true) : NULL;
}

bool parts_init(Parts *parts, const Workbook *workbook, GError **error) {
    *parts = (Parts){.workbook = workbook, .list = g_ptr_array_new_with_free_func(free_part)};
    parts->workbook_root = parts_open(parts, workbook->part, error);
    parts->relations_root = parts->workbook_root ? parts_open(parts, workbook->relations->part, error) : NULL;
    parts->types_root = parts->relations_root ? parts_open(parts, "[Content_Types].xml", error) : NULL;
    if (parts->types_root && (!parts->workbook_root->ns || !tree_child(parts->workbook_root, "sheets")))
        return package_fail(workbook->part, "does not list its sheets in the usual way", error);
    return parts->types_root != NULL;
}

void parts_clear(Parts *parts) {
    g_ptr_array_unref(parts->list);
}

xmlNode *parts_replace(Parts *parts, const char *name, const char *root) {
    return keep(parts, name, tree_new(root, parts->workbook_root->ns->href), false);
}

const char *parts_relations_namespace(const Parts *parts) {
    return strstr((const char *)parts->workbook_root->ns->href, "purl.oclc.org")
               ? "http://purl.oclc.org/ooxml/officeDocument/relationships"
               : "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
}

xmlNode *parts_add(Parts *parts, const char *type, const char *root, char **id) {
    const Workbook *workbook = parts->workbook;
    g_autofree char *target = NULL;
    g_autofree char *name = NULL;
    *id = NULL;
    for (guint number = parts->list->len;
         !name || package_find(workbook->package, name) || g_hash_table_contains(workbook->relations->by_id, *id);
         number++) {
        g_free(*id);
        g_free(target);
        g_free(name);
        *id = g_strdup_printf("sheetdoku-%s%u", type, number);
        /* Some readers look for styles under their usual name alone. */
        target = g_str_equal(type, "worksheet") ? g_strdup_printf("worksheets/%s.xml", *id)
                                                : g_strdup_printf("%s.xml", number == parts->list->len ? type : *id);
        name = relations_resolve(workbook->part, target);
    }
    xmlNode *relation = tree_add(parts->relations_root, "Relationship", NULL);
    tree_set(relation, "Id", "%s", *id);
    tree_set(relation, "Type", "%s/%s", parts_relations_namespace(parts), type);
    tree_set(relation, "Target", "%s", target);
    xmlNode *override = tree_add(parts->types_root, "Override", NULL);
    tree_set(override, "PartName", "/%s", name);
    tree_set(override, "ContentType", "application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml", type);
    return parts_replace(parts, name, root);
}

static void remove_mentions(xmlNode *root, const char *attribute, const char *source, const char *name) {
    for (xmlNode *node = xmlFirstElementChild(root), *next; node; node = next) {
        next = xmlNextElementSibling(node);
        const char *target = tree_get(node, attribute);
        g_autofree char *meant = relations_resolve(source, target ? target : "");
        if (g_ascii_strcasecmp(meant, name) == 0)
            tree_remove(node);
    }
}

void parts_remove(Parts *parts, const char *type) {
    const char *name = g_hash_table_lookup(parts->workbook->relations->by_type, type);
    if (!name)
        return;
    remove_mentions(parts->relations_root, "Target", parts->workbook->part, name);
    remove_mentions(parts->types_root, "PartName", "", name);
    keep(parts, name, NULL, false);
}
