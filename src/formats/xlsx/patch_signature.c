#include "formats/xlsx/patch_signature.h"

#include "formats/xml/tree.h"

#include <string.h>

/* The package names an origin, which names the signatures, which may name certificates. */
static const char *const chain[] = {"origin", "signature", "certificate", NULL};

#define SIGNATURE_FOLDER "_xmlsignatures/"
#define SIGNATURE_CONTENT_TYPE "application/vnd.openxmlformats-package.digital-signature"

/* Adds to the set `names` each part of type `*type` that `relations` name, and all that those lead to. */
static void gather(Package *package, const Relations *relations, const char *const *type, GHashTable *names) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, relations->type_by_id);
    for (void *id, *found; g_hash_table_iter_next(&each, &id, &found);) {
        const char *part = g_hash_table_lookup(relations->part_by_id, id);
        if (g_strcmp0(found, *type) != 0 || !g_hash_table_add(names, g_ascii_strdown(part, -1)))
            continue;
        g_autoptr(Relations) further = relations_read(package, part, NULL);
        if (further) {
            g_hash_table_add(names, g_strdup(further->part));
            gather(package, further, type + 1, names);
        }
    }
}

/* A program that saved the workbook without knowing signatures may have kept their parts, and lost the chain. */
static void gather_strays(const Package *package, GHashTable *names) {
    for (guint i = 0; i < package_entry_count(package); i++) {
        g_autofree char *name = relations_resolve("", package_entry(package, i)->name);
        if (g_ascii_strncasecmp(name, SIGNATURE_FOLDER, strlen(SIGNATURE_FOLDER)) == 0)
            g_hash_table_add(names, g_steal_pointer(&name));
    }
}

/* The origin's type is given by its ending, and not by its name. */
static void remove_content_types(xmlNode *types) {
    xmlNode *next;
    for (xmlNode *node = xmlFirstElementChild(types); node; node = next) {
        next = xmlNextElementSibling(node);
        const char *type = tree_get(node, "ContentType");
        if (type && g_str_has_prefix(type, SIGNATURE_CONTENT_TYPE))
            tree_remove(node);
    }
}

bool patch_signature_remove(TreeParts *parts, bool *was_signed, GError **error) {
    Package *package = parts->workbook->package;
    g_autoptr(Relations) root = relations_read(package, "", error);
    if (!root)
        return false;
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gather(package, root, chain, names);
    gather_strays(package, names);
    *was_signed = g_hash_table_size(names) > 0;
    if (!*was_signed)
        return true;
    xmlNode *relations = parts_open(parts, root->part, error);
    if (!relations)
        return false;
    g_autofree const char **list = (const char **)g_hash_table_get_keys_as_array(names, NULL);
    parts_remove_all(parts, list, "", relations);
    remove_content_types(parts->types_root);
    return true;
}
