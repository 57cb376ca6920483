/*
 * Small steps on libxml2 trees, for the parts and rows that a patch changes. Names are local names. The caller keeps
 * libxml2 silent: see silence.h.
 */
#pragma once

#include "formats/zip/package.h"

#include <libxml/tree.h>

/* A part as a tree, once it has passed the limits. The caller frees it with xmlFreeDoc(). */
xmlDoc *tree_read(Package *package, const char *part, GError **error);

/* A new document with an empty root element. */
xmlDoc *tree_new(const char *root, const xmlChar *name_space);

bool tree_is(const xmlNode *node, const char *name);

/* The first child element with this name, or NULL. `parent` may be NULL. */
xmlNode *tree_child(const xmlNode *parent, const char *name);

/* Appends an element in its parent's namespace. `text` may be NULL. */
xmlNode *tree_add(xmlNode *parent, const char *name, const char *text);

/* An element in the namespace of the parent that it is meant for, but not yet in the tree. */
xmlNode *tree_new_element(const xmlNode *parent, const char *name);

/* The child with this name, made if need be. It goes before any child named in `later`, which ends with NULL. */
xmlNode *tree_ensure(xmlNode *parent, const char *name, const char *const *later);

/* `node` may be NULL. */
void tree_remove(xmlNode *node);

/* Attributes. The text is NULL if absent or if `node` is, and lasts as long as the attribute. */
const char *tree_get(const xmlNode *node, const char *name);
int tree_number(const xmlNode *node, const char *name, int fallback);
bool tree_flag(const xmlNode *node, const char *name);
void tree_set(xmlNode *node, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* A copy of all the text inside a node. */
char *tree_text(const xmlNode *node);
