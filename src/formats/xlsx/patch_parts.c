#include "formats/xlsx/patch_parts.h"

#include "formats/xml/tree.h"

#include <string.h>

static void free_part(void *data) {
    TreePart *part = data;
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

bool part_has_changed(const TreePart *part) {
    if (!part->digest)
        return true;
    g_autofree char *digest = digest_of(part->document);
    return !g_str_equal(digest, part->digest);
}

/* Takes the document, which may be NULL. */
static TreePart *add_to_list(TreeParts *parts, const char *name, xmlDoc *document) {
    TreePart *part = g_new(TreePart, 1);
    *part = (TreePart){.name = g_strdup(name), .document = document};
    g_ptr_array_add(parts->list, part);
    return part;
}

xmlNode *parts_open(TreeParts *parts, const char *name, GError **error) {
    xmlDoc *document = tree_read(parts->workbook->package, name, error);
    if (!document)
        return NULL;
    add_to_list(parts, name, document)->digest = digest_of(document);
    return xmlDocGetRootElement(document);
}

bool parts_init(TreeParts *parts, const Workbook *workbook, GError **error) {
    *parts = (TreeParts){.workbook = workbook, .list = g_ptr_array_new_with_free_func(free_part)};
    parts->workbook_root = parts_open(parts, workbook->part, error);
    if (!parts->workbook_root)
        return false;
    parts->relations_root = parts_open(parts, workbook->relations->part, error);
    if (!parts->relations_root)
        return false;
    parts->types_root = parts_open(parts, "[Content_Types].xml", error);
    if (!parts->types_root)
        return false;
    if (!parts->workbook_root->ns || !tree_child(parts->workbook_root, "sheets"))
        return package_fail(error,
                            /* TRANSLATORS: %s is a file within the workbook, such as xl/styles.xml. */
                            "the workbook is damaged: %s does not list its sheets in the usual way.", workbook->part);
    return true;
}

void parts_clear(TreeParts *parts) {
    g_ptr_array_unref(parts->list);
}

static xmlNode *add_empty(TreeParts *parts, const char *name, const char *root) {
    xmlDoc *document = tree_new(root, parts->workbook_root->ns->href);
    add_to_list(parts, name, document);
    return xmlDocGetRootElement(document);
}

const char *parts_relations_namespace(const TreeParts *parts) {
    bool is_strict = strstr((const char *)parts->workbook_root->ns->href, "purl.oclc.org") != NULL;
    return is_strict ? "http://purl.oclc.org/ooxml/officeDocument/relationships"
                     : "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
}

/* Where a new part might go, as seen from the workbook part. */
static char *propose_target(const char *type, const char *id, bool is_first_try) {
    if (g_str_equal(type, "worksheet"))
        return g_strdup_printf("worksheets/%s.xml", id);
    /* Some readers look for styles under their usual name alone. */
    return g_strdup_printf("%s.xml", is_first_try ? type : id);
}

/* Makes a new part known to the workbook and to the package. */
static void declare_part(TreeParts *parts, const char *type, const char *id, const char *target, const char *name) {
    xmlNode *relation = tree_add(parts->relations_root, "Relationship", NULL);
    tree_set(relation, "Id", "%s", id);
    tree_set(relation, "Type", "%s/%s", parts_relations_namespace(parts), type);
    tree_set(relation, "Target", "%s", target);
    xmlNode *override = tree_add(parts->types_root, "Override", NULL);
    tree_set(override, "PartName", "/%s", name);
    tree_set(override, "ContentType", "application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml", type);
}

xmlNode *parts_add(TreeParts *parts, const char *type, const char *root, char **id) {
    const Workbook *workbook = parts->workbook;
    /* Counting from the number of parts keeps two new ones apart. */
    for (guint number = parts->list->len;; number++) {
        g_autofree char *proposed_id = g_strdup_printf("sheetdoku-%s%u", type, number);
        g_autofree char *target = propose_target(type, proposed_id, number == parts->list->len);
        g_autofree char *name = relations_resolve(workbook->part, target);
        if (package_find(workbook->package, name) ||
            g_hash_table_contains(workbook->relations->part_by_id, proposed_id))
            continue;
        declare_part(parts, type, proposed_id, target, name);
        *id = g_steal_pointer(&proposed_id);
        return add_empty(parts, name, root);
    }
}

/* Removes each child of `root` whose attribute, as seen from the part `source`, means one of `names`. */
static void remove_mentions(xmlNode *root, const char *attribute, const char *source, GHashTable *names) {
    xmlNode *next;
    for (xmlNode *node = xmlFirstElementChild(root); node; node = next) {
        next = xmlNextElementSibling(node);
        const char *target = tree_get(node, attribute);
        g_autofree char *meant = relations_resolve(source, target ? target : "");
        g_autofree char *key = g_ascii_strdown(meant, -1);
        if (g_hash_table_contains(names, key))
            tree_remove(node);
    }
}

void parts_remove_all(TreeParts *parts, const char *const *names, const char *source, xmlNode *relations) {
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const char *const *name = names; *name; name++) {
        g_hash_table_add(keys, g_ascii_strdown(*name, -1));
        add_to_list(parts, *name, NULL);
    }
    remove_mentions(relations, "Target", source, keys);
    remove_mentions(parts->types_root, "PartName", "", keys);
}

void parts_remove(TreeParts *parts, const char *type) {
    const char *name = g_hash_table_lookup(parts->workbook->relations->part_by_type, type);
    if (name)
        parts_remove_all(parts, (const char *[]){name, NULL}, parts->workbook->part, parts->relations_root);
}

xmlNode *parts_workbook_section(TreeParts *parts, const char *name) {
    static const char *const order[] = {"sheets", "functionGroups", "externalReferences", "definedNames", "calcPr"};
    xmlNode *section = tree_child(parts->workbook_root, name);
    if (section)
        return section;
    xmlNode *before = NULL;
    for (const char *const *earlier = order; !g_str_equal(*earlier, name); earlier++)
        if (tree_child(parts->workbook_root, *earlier))
            before = tree_child(parts->workbook_root, *earlier);
    return xmlAddNextSibling(before, tree_new_element(parts->workbook_root, name));
}
