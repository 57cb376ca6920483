/* The parts of a workbook's copy that are changed, added or removed, as trees, with their relationships and types. */
#pragma once

#include "formats/xlsx/workbook.h"

#include <libxml/tree.h>

typedef struct {
    char *name;
    xmlDoc *document; /* NULL if the part is removed */
    char *digest;     /* of the tree as it was read; NULL for a new one */
} TreePart;

/* Owns the parts. The three roots are those of parts that every patch needs. */
typedef struct {
    const Workbook *workbook;
    GPtrArray *list; /* of TreePart */
    xmlNode *workbook_root, *relations_root, *types_root;
} TreeParts;

/* parts_clear() is due even if this fails. */
bool parts_init(TreeParts *parts, const Workbook *workbook, GError **error);
void parts_clear(TreeParts *parts);

/* The root of an existing part, to be changed. */
xmlNode *parts_open(TreeParts *parts, const char *name, GError **error);

/* False for a part that was opened and then left as it was. */
bool part_has_changed(const TreePart *part);

/*
 * The empty root of a new part of the workbook. `type` is "styles" or "worksheet". `id` receives its relationship, for
 * the caller to free.
 */
xmlNode *parts_add(TreeParts *parts, const char *type, const char *root, char **id);

/* Removes the workbook's part of this type, if it has one. */
void parts_remove(TreeParts *parts, const char *type);

/* Removes the parts in `names`, which ends with NULL, and their mentions among the relationships of `source`. */
void parts_remove_all(TreeParts *parts, const char *const *names, const char *source, xmlNode *relations);

/* The workbook's "definedNames" or "calcPr", made if need be in the place that the schema gives it. */
xmlNode *parts_workbook_section(TreeParts *parts, const char *name);

/* The namespace of relationship types and ids, which differs in the strict form of the format. */
const char *parts_relations_namespace(const TreeParts *parts);
