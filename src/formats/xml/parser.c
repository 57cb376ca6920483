#include "formats/xml/parser.h"

#include "formats/xml/silence.h"
#include "table/sheet.h"

#include <libxml/parser.h>
#include <string.h>

enum {
    /* Workbooks nest about a dozen levels. Code that walks a tree recursively relies on the limit. */
    MAX_XML_DEPTH = 64,
    /* The longest that a full cell can be before its escapes are undone. */
    MAX_TEXT_BYTES = MAX_CELL_CHARACTERS * (sizeof "_x000D_" - 1),
    /* Leaves room to add to a number without overflow. */
    MAX_NUMBER = G_MAXINT / 2,
};

struct XmlParser {
    xmlParserCtxt *context;
    const XmlHandler *handler;
    void *data;
    /* Once this is set, the rest of the buffer is passed over: xmlStopParser() would free attributes still in use. */
    GError *error;
    bool is_mixed;
    const xmlChar *root_namespace;
    int depth;
    int skipped_depth, collected_depth; /* of the element that is being skipped or collected; or 0 */
    const xmlChar **attributes;
    int attribute_count;
    GString *text;
    GString *attribute_value; /* the last that was asked for */
};

GError **xml_error(XmlParser *xml) {
    return &xml->error;
}

void xml_fail_for_length(XmlParser *xml) {
    error_set(&xml->error, FAIL_LIMIT,
              "a cell holds more than the limit of 32,767 characters. Shorten it and save again.");
}

static bool is_foreign(const XmlParser *xml, const xmlChar *uri) {
    return uri != xml->root_namespace && !xml->is_mixed && !xmlStrEqual(uri, xml->root_namespace);
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int namespace_count,
                     const xmlChar **namespaces, int attribute_count, int defaulted, const xmlChar **attributes) {
    (void)prefix, (void)namespace_count, (void)namespaces, (void)defaulted;
    XmlParser *xml = data;
    if (++xml->depth > MAX_XML_DEPTH) {
        error_set(&xml->error, FAIL_LIMIT,
                  "its XML is nested deeper than the limit of %d levels. Save it again from a spreadsheet program.",
                  MAX_XML_DEPTH);
        return;
    }
    if (xml->depth == 1)
        xml->root_namespace = uri;
    if (xml->skipped_depth || xml->error)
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
    XmlParser *xml = data;
    if (xml->collected_depth == xml->depth)
        xml->collected_depth = 0;
    if (xml->skipped_depth == xml->depth)
        xml->skipped_depth = 0;
    else if (!xml->skipped_depth && !xml->error && xml->handler->end && !is_foreign(xml, uri))
        xml->handler->end(xml, (const char *)name, xml->data);
    xml->depth--;
}

static void on_text(void *data, const xmlChar *text, int length) {
    XmlParser *xml = data;
    if (!xml->collected_depth || xml->skipped_depth || xml->error)
        return;
    g_string_append_len(xml->text, (const char *)text, length);
    if (xml->text->len > MAX_TEXT_BYTES)
        xml_fail_for_length(xml);
}

static void on_doctype(void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id) {
    (void)name, (void)public_id, (void)system_id;
    XmlParser *xml = data;
    /* Nothing that a DOCTYPE declares may be read. */
    xmlStopParser(xml->context);
    error_set(&xml->error, FAIL_DAMAGED,
              "it holds a DOCTYPE, which no workbook needs. Save it again from a spreadsheet program.");
}

static bool parse_current_part(XmlParser *xml, Package *package, const char *part) {
    char buffer[PACKAGE_BUFFER_BYTES];
    bool has_ended = false;
    while (!has_ended && !xml->error) {
        int length = package_read(package, buffer, sizeof buffer, &xml->error);
        if (length < 0)
            return false;
        has_ended = length == 0;
        if (xmlParseChunk(xml->context, buffer, length, has_ended) != 0 && !xml->context->wellFormed)
            return package_fail_for_xml(part, &xml->error);
    }
    if (xml->error)
        return false;
    return xml->depth == 0 || package_fail(&xml->error,
                                           /* TRANSLATORS: %s is a file within the workbook, such as xl/styles.xml. */
                                           "the workbook is damaged: %s is cut short.", part);
}

static bool parse(Package *package, const char *part, XmlParser xml, GError **error) {
    const PackageEntry *entry = package_find(package, part);
    if (!entry)
        return package_fail(error,
                            /* TRANSLATORS: %s is a file within the workbook, such as xl/styles.xml. */
                            "the workbook is damaged: %s is missing.", part);
    if (!package_begin(package, entry, error))
        return false;
    G_GNUC_UNUSED g_auto(XmlSilence) silence = xml_silence_begin();
    xmlSAXHandler callbacks = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .internalSubset = on_doctype,
    };
    xml.text = g_string_new("");
    xml.attribute_value = g_string_new("");
    xml.context = xmlCreatePushParserCtxt(&callbacks, &xml, NULL, 0, NULL);
    /* With DOCTYPEs refused, NOENT only turns `&amp;` and its like into characters. */
    xmlCtxtUseOptions(xml.context, XML_PARSE_NONET | XML_PARSE_NOENT);
    bool is_parsed = parse_current_part(&xml, package, part);
    xmlFreeParserCtxt(xml.context);
    g_string_free(xml.text, TRUE);
    g_string_free(xml.attribute_value, TRUE);
    if (!is_parsed)
        g_propagate_error(error, xml.error);
    return is_parsed;
}

bool xml_parse(Package *package, const char *part, const XmlHandler *handler, void *data, GError **error) {
    return parse(package, part, (XmlParser){.handler = handler, .data = data}, error);
}

bool xml_parse_mixed(Package *package, const char *part, const XmlHandler *handler, void *data, GError **error) {
    return parse(package, part, (XmlParser){.handler = handler, .data = data, .is_mixed = true}, error);
}

/* libxml2 gives five pointers for each attribute. */
enum { ATTRIBUTE_NAME, ATTRIBUTE_PREFIX, ATTRIBUTE_NAMESPACE, ATTRIBUTE_START, ATTRIBUTE_END, ATTRIBUTE_FIELDS };

static const xmlChar **find_attribute(const XmlParser *xml, const char *name) {
    const xmlChar **attribute = xml->attributes;
    for (int i = 0; i < xml->attribute_count; i++, attribute += ATTRIBUTE_FIELDS)
        if (xml_name_is((const char *)attribute[ATTRIBUTE_NAME], name))
            return attribute;
    return NULL;
}

const char *xml_attribute(XmlParser *xml, const char *name) {
    const xmlChar **attribute = find_attribute(xml, name);
    if (!attribute)
        return NULL;
    gsize length = (gsize)(attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_START]);
    if (length > xml->attribute_value->len)
        g_string_set_size(xml->attribute_value, length);
    xml->attribute_value->str[length] = '\0';
    return memcpy(xml->attribute_value->str, attribute[ATTRIBUTE_START], length);
}

int xml_parse_number(const char *text, int fallback) {
    if (!text || !g_ascii_isdigit(*text))
        return fallback;
    int64_t number = 0;
    for (; g_ascii_isdigit(*text) && number < MAX_NUMBER; text++)
        number = number * 10 + (*text - '0');
    return (int)MIN(number, MAX_NUMBER);
}

int xml_number(XmlParser *xml, const char *name, int fallback) {
    /* A value ends at a quotation mark or a null, so its digits can be read where they lie. */
    const xmlChar **attribute = find_attribute(xml, name);
    return attribute ? xml_parse_number((const char *)attribute[ATTRIBUTE_START], fallback) : fallback;
}

bool xml_flag(XmlParser *xml, const char *name, bool fallback) {
    const char *text = xml_attribute(xml, name);
    if (!text)
        return fallback;
    return g_str_equal(text, "1") || g_str_equal(text, "true");
}

void xml_skip(XmlParser *xml) {
    xml->skipped_depth = xml->depth;
}

void xml_collect(XmlParser *xml) {
    xml->collected_depth = xml->depth;
}

GString *xml_text(XmlParser *xml) {
    return xml->text;
}

const char *xml_take_cell_text(XmlParser *xml, GStringChunk *strings) {
    GString *text = xml->text;
    if (text->len > MAX_CELL_CHARACTERS && g_utf8_strlen(text->str, -1) > MAX_CELL_CHARACTERS)
        xml_fail_for_length(xml);
    const char *kept = text->len ? g_string_chunk_insert_len(strings, text->str, (gssize)text->len) : "";
    g_string_truncate(text, 0);
    return kept;
}
