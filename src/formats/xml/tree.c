#include "formats/xml/tree.h"

#include "formats/xml/parser.h"
#include "formats/xml/part_io.h"

#include <libxml/parser.h>

/* A tree takes about thirty times the room of its text. Sheets are streamed instead, and have no such limit. */
enum { MAX_TREE_BYTES = 32 << 20 };

xmlDoc *tree_read(Package *package, const char *part, GError **error) {
    const PackageEntry *entry = package_find(package, part);
    if (entry && entry->size > MAX_TREE_BYTES) {
        error_set_option(error, FAIL_LIMIT, "output",
                         "its part %s is over the limit of 32 MiB for writing a copy. Leave out ‹output›.", part);
        return NULL;
    }
    /* A first pass that keeps nothing holds the part to the limits. */
    if (!xml_parse(package, part, &(XmlHandler){0}, NULL, error) || !package_begin(package, entry, error))
        return NULL;
    xmlDoc *document = xmlReadIO(xml_input_read, NULL, package, NULL, NULL, XML_PARSE_NONET);
    if (!document)
        package_fail_for_xml(part, error);
    return document;
}

xmlDoc *tree_new(const char *root, const xmlChar *name_space) {
    xmlDoc *document = xmlNewDoc(BAD_CAST "1.0");
    xmlNode *node = xmlNewDocNode(document, NULL, BAD_CAST root, NULL);
    xmlSetNs(node, xmlNewNs(node, name_space, NULL));
    xmlDocSetRootElement(document, node);
    return document;
}

bool tree_is(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && xmlStrEqual(node->name, BAD_CAST name);
}

xmlNode *tree_child(const xmlNode *parent, const char *name) {
    xmlNode *child = parent ? parent->children : NULL;
    while (child && !tree_is(child, name))
        child = child->next;
    return child;
}

xmlNode *tree_add(xmlNode *parent, const char *name, const char *text) {
    return xmlNewTextChild(parent, parent->ns, BAD_CAST name, BAD_CAST text);
}

xmlNode *tree_new_element(const xmlNode *parent, const char *name) {
    return xmlNewDocNode(parent->doc, parent->ns, BAD_CAST name, NULL);
}

xmlNode *tree_ensure(xmlNode *parent, const char *name, const char *const *later) {
    xmlNode *node = tree_child(parent, name);
    if (node)
        return node;
    node = tree_add(parent, name, NULL);
    for (xmlNode *child = parent->children; child != node; child = child->next)
        if (child->type == XML_ELEMENT_NODE && g_strv_contains(later, (const char *)child->name))
            return xmlAddPrevSibling(child, node);
    return node;
}

void tree_remove(xmlNode *node) {
    xmlUnlinkNode(node);
    xmlFreeNode(node);
}

const char *tree_get(const xmlNode *node, const char *name) {
    const xmlAttr *attribute = xmlHasProp(node, BAD_CAST name);
    if (!attribute)
        return NULL;
    return attribute->children ? (const char *)attribute->children->content : "";
}

int tree_number(const xmlNode *node, const char *name, int fallback) {
    return xml_parse_number(tree_get(node, name), fallback);
}

bool tree_flag(const xmlNode *node, const char *name) {
    const char *text = tree_get(node, name);
    return text && (g_str_equal(text, "1") || g_str_equal(text, "true"));
}

void tree_set(xmlNode *node, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *value = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    xmlSetProp(node, BAD_CAST name, BAD_CAST value);
}

char *tree_text(const xmlNode *node) {
    xmlChar *content = xmlNodeGetContent(node);
    char *text = g_strdup(content ? (const char *)content : "");
    xmlFree(content);
    return text;
}
