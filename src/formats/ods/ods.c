#include "formats/ods/ods.h"

#include "formats/ods/content.h"

#define CONTENT_PART "content.xml"
#define STYLES_PART "styles.xml"
#define META_PART "meta.xml"
#define MANIFEST_PART "META-INF/manifest.xml"

/* From LibreOffice 24.2 on, a password puts all the parts into this one. */
#define ENCRYPTED_PART "encrypted-package"

typedef struct {
    Table *table;
    char *name; /* of the property being read */
} PropertiesReader;

bool ods_is_in(const Package *package) {
    return package_find(package, CONTENT_PART) || package_find(package, ENCRYPTED_PART);
}

static void start_property(XmlParser *xml, const char *name, void *data) {
    PropertiesReader *reader = data;
    if (!g_str_equal(name, "user-defined"))
        return;
    g_free(reader->name);
    reader->name = g_strdup(xml_attribute(xml, "name"));
    g_string_truncate(xml_text(xml), 0);
    xml_collect(xml);
}

static void end_property(XmlParser *xml, const char *name, void *data) {
    PropertiesReader *reader = data;
    if (g_str_equal(name, "user-defined") && reader->name)
        table_set_property(reader->table, reader->name, xml_text(xml)->str);
}

static bool read_properties(Package *package, Table *table, GError **error) {
    if (!package_find(package, META_PART))
        return true;
    PropertiesReader reader = {.table = table};
    bool is_parsed = xml_parse_mixed(package, META_PART, &(XmlHandler){start_property, end_property}, &reader, error);
    g_free(reader.name);
    return is_parsed;
}

static void notice_encryption(XmlParser *xml, const char *name, void *is_encrypted) {
    (void)xml;
    *(bool *)is_encrypted |= g_str_equal(name, "encryption-data");
}

/* A manifest that cannot be read is no fault, since nothing else is wanted of it. */
static bool has_password(Package *package) {
    bool is_encrypted = false;
    xml_parse_mixed(package, MANIFEST_PART, &(XmlHandler){notice_encryption, NULL}, &is_encrypted, NULL);
    return is_encrypted;
}

static bool read_parts(Package *package, Table *table, GError **error) {
    if (has_password(package))
        return package_fail_for_password(error);
    g_autoptr(OdsStyles) styles = ods_styles_new(table);
    if (package_find(package, STYLES_PART) && !ods_styles_read(styles, package, STYLES_PART, error))
        return false;
    if (!ods_content_read(package, CONTENT_PART, styles, table, error) || !read_properties(package, table, error))
        return false;
    return table->sheets->len ||
           fail(error, FAIL_FILE_TYPE, "it is an OpenDocument file but no spreadsheet. Copy its tables into one.");
}

Table *ods_read(Package *package, GError **error) {
    g_autoptr(Table) table = table_new();
    bool is_read = read_parts(package, table, error);
    if (!package_check_input(package_input(package), error) || !is_read)
        return NULL;
    return g_steal_pointer(&table);
}
