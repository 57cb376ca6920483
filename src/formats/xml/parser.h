/* Streams one XML part through callbacks, within limits: no DOCTYPE, and bounded depth and text. */
#pragma once

#include "formats/zip/package.h"

typedef struct XmlParser XmlParser;

/*
 * Callbacks see local names, and only elements in the root element's namespace, which covers both the transitional
 * and the strict form of the format. Either may be NULL.
 */
typedef struct {
    void (*start)(XmlParser *xml, const char *name, void *data);
    void (*end)(XmlParser *xml, const char *name, void *data);
} XmlHandler;

/* Names are short and mostly differ at once, so on millions of cells this beats a call to strcmp(). */
static inline bool xml_name_is(const char *name, const char *wanted) {
    for (; *name == *wanted; name++, wanted++)
        if (!*wanted)
            return true;
    return false;
}

bool xml_parse(Package *package, const char *part, const XmlHandler *handler, void *data, GError **error);

/* The same for a format such as OpenDocument, whose elements are of many namespaces. Callbacks see them all. */
bool xml_parse_mixed(Package *package, const char *part, const XmlHandler *handler, void *data, GError **error);

/* In `start`: an attribute by its local name, or NULL. The text lasts until the next such call. */
const char *xml_attribute(XmlParser *xml, const char *name);

/* In `start`: a whole-number or truth attribute, or `fallback` if it is absent or is no such thing. */
int xml_number(XmlParser *xml, const char *name, int fallback);
bool xml_flag(XmlParser *xml, const char *name, bool fallback);

/* The whole number in an attribute's text, which may be NULL. */
int xml_parse_number(const char *text, int fallback);

/* In `start`: passes over this element's content and its end. */
void xml_skip(XmlParser *xml);

/* In `start`: adds the text inside this element to the collected text. */
void xml_collect(XmlParser *xml);

/* The collected text, which the caller may change or empty. */
GString *xml_text(XmlParser *xml);

/* Empties it, and keeps it in `strings` as the text of a cell. The parse ends if it is too long for one. */
const char *xml_take_cell_text(XmlParser *xml, GStringChunk *strings);

/* Where a callback puts a failure. Setting it ends the parse. */
GError **xml_error(XmlParser *xml);

/* Ends the parse because a cell holds more than a cell may. */
void xml_fail_for_length(XmlParser *xml);
