#include "formats/xml/xml.h"

#include "table/sheet.h"

#include <libxml/parser.h>
#include <string.h>

/* The longest that a full cell can be before its escapes, seven bytes each, are undone. */
enum { MAX_TEXT_BYTES = MAX_CELL_CHARACTERS * 7 };

/* Leaves room to add to a number without overflow. */
enum { MAX_NUMBER = G_MAXINT / 2 };

struct Xml {
    xmlParserCtxt *parser;
    const XmlHandler *handler;
    void *data;
    GError *error;
    const xmlChar *home; /* the root element's namespace */
    int depth;
    int skipping, collecting; /* the depth at which that began, or 0 */
    const xmlChar **attributes;
    int attribute_count;
    GString *text, *attribute;
};

/* xmlStopParser() would free the attributes under the caller, so the rest of the piece in hand is passed over. */
GError **xml_stop(Xml *xml) {
    return &xml->error;
}

void xml_stop_for_length(Xml *xml) {
    error_set(xml_stop(xml), FAIL_DAMAGED,
              "a cell holds more than the limit of 32,767 characters. Shorten it and save again.");
}

static bool is_foreign(const Xml *xml, const xmlChar *uri) {
    return uri != xml->home && !xmlStrEqual(uri, xml->home);
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int namespace_count,
                     const xmlChar **namespaces, int attribute_count, int defaulted, const xmlChar **attributes) {
    (void)prefix, (void)namespace_count, (void)namespaces, (void)defaulted;
    Xml *xml = data;
    if (++xml->depth > MAX_XML_DEPTH) {
        error_set(xml_stop(xml), FAIL_DAMAGED,
                  "its XML is nested deeper than the limit of %d levels. Save it again from a spreadsheet program.",
                  MAX_XML_DEPTH);
        return;
    }
    if (xml->depth == 1)
        xml->home = uri;
    if (xml->skipping || xml->error)
        return;
    if (is_foreign(xml, uri)) {
        /* Of alternatives for newer and older programs, the fallback is the one in the plain format. */
        if (xmlStrEqual(name, BAD_CAST "Choice"))
            xml_skip(xml);
        return;
    }
    xml->attributes = attributes;
    xml->attribute_count = attribute_count;
    if (xml_name_is((const char *)name, "extLst"))
        xml_skip(xml);
    else if (xml->handler->start)
        xml->handler->start(xml, (const char *)name, xml->data);
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)prefix;
    Xml *xml = data;
    if (xml->collecting == xml->depth)
        xml->collecting = 0;
    if (xml->skipping == xml->depth)
        xml->skipping = 0;
    else if (!xml->skipping && !xml->error && xml->handler->end && !is_foreign(xml, uri))
        xml->handler->end(xml, (const char *)name, xml->data);
    xml->depth--;
}

static void on_text(void *data, const xmlChar *text, int length) {
    Xml *xml = data;
    if (!xml->collecting || xml->skipping || xml->error)
        return;
    g_string_append_len(xml->text, (const char *)text, length);
    if (xml->text->len > MAX_TEXT_BYTES)
        xml_stop_for_length(xml);
}

static void on_doctype(void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id) {
    (void)name, (void)public_id, (void)system_id;
    Xml *xml = data;
    /* Nothing that a DOCTYPE declares may be read. */
    xmlStopParser(xml->parser);
    error_set(xml_stop(xml), FAIL_DAMAGED,
              "it holds a DOCTYPE, which no workbook needs. Save it again from a spreadsheet program.");
}

static void ignore_message(void *data, const char *format, ...) {
    (void)data, (void)format;
}

static bool feed(Xml *xml, Package *package, const char *part) {
    char buffer[1 << 16];
    for (int length = 1; length > 0;) {
        length = package_read(package, buffer, sizeof buffer, &xml->error);
        if (length >= 0 && xmlParseChunk(xml->parser, buffer, length, length == 0) != 0 && !xml->parser->wellFormed)
            return package_fail(part, "is not well-formed XML", &xml->error);
        if (xml->error)
            return false;
    }
    return xml->depth == 0 || package_fail(part, "is cut short", &xml->error);
}

bool xml_parse(Package *package, const char *part, const XmlHandler *handler, void *data, GError **error) {
    const Entry *entry = package_find(package, part);
    if (!entry)
        return package_fail(part, "is missing", error);
    if (!package_begin(package, entry, error))
        return false;
    xmlSAXHandler callbacks = {.initialized = XML_SAX2_MAGIC,
                               .startElementNs = on_start,
                               .endElementNs = on_end,
                               .characters = on_text,
                               .ignorableWhitespace = on_text,
                               .cdataBlock = on_text,
                               .internalSubset = on_doctype};
    Xml xml = {.handler = handler, .data = data, .text = g_string_new(""), .attribute = g_string_new("")};
    xmlSetGenericErrorFunc(NULL, ignore_message);
    xml.parser = xmlCreatePushParserCtxt(&callbacks, &xml, NULL, 0, NULL);
    /* With DOCTYPEs refused, NOENT only turns `&amp;` and its like into characters. */
    xmlCtxtUseOptions(xml.parser, XML_PARSE_NONET | XML_PARSE_NOENT);
    bool parsed = feed(&xml, package, part);
    xmlFreeParserCtxt(xml.parser);
    g_string_free(xml.text, TRUE);
    g_string_free(xml.attribute, TRUE);
    if (!parsed)
        g_propagate_error(error, xml.error);
    return parsed;
}

/* libxml2 gives five pointers for each attribute. */
enum { ATTRIBUTE_NAME, ATTRIBUTE_START = 3, ATTRIBUTE_END, ATTRIBUTE_FIELDS };

static const xmlChar **find_attribute(const Xml *xml, const char *name) {
    const xmlChar **attribute = xml->attributes;
    for (int i = 0; i < xml->attribute_count; i++, attribute += ATTRIBUTE_FIELDS)
        if (xml_name_is((const char *)attribute[ATTRIBUTE_NAME], name))
            return attribute;
    return NULL;
}

const char *xml_attribute(Xml *xml, const char *name) {
    const xmlChar **attribute = find_attribute(xml, name);
    if (!attribute)
        return NULL;
    gsize length = (gsize)(attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_START]);
    if (length > xml->attribute->len)
        g_string_set_size(xml->attribute, length);
    xml->attribute->str[length] = '\0';
    return memcpy(xml->attribute->str, attribute[ATTRIBUTE_START], length);
}

int xml_parse_number(const char *text, int fallback) {
    if (!text || !g_ascii_isdigit(*text))
        return fallback;
    int64_t number = 0;
    for (; g_ascii_isdigit(*text) && number < MAX_NUMBER; text++)
        number = number * 10 + (*text - '0');
    return (int)MIN(number, MAX_NUMBER);
}

int xml_number(Xml *xml, const char *name, int fallback) {
    /* A value ends at a quotation mark or a null, so its digits can be read where they lie. */
    const xmlChar **attribute = find_attribute(xml, name);
    return attribute ? xml_parse_number((const char *)attribute[ATTRIBUTE_START], fallback) : fallback;
}

bool xml_flag(Xml *xml, const char *name, bool fallback) {
    const char *text = xml_attribute(xml, name);
    return text ? g_str_equal(text, "1") || g_str_equal(text, "true") : fallback;
}

void xml_skip(Xml *xml) {
    xml->skipping = xml->depth;
}

void xml_collect(Xml *xml) {
    xml->collecting = xml->depth;
}

GString *xml_text(Xml *xml) {
    return xml->text;
}
