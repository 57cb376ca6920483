#include "xlsx/verify.h"

#include "table/address.h"
#include "xlsx/xml.h"

/* Rows lost between two tags would leave well-formed XML, so the last row must be the one that was declared. */
typedef struct {
    int declared_last_row, last_row;
} Rows;

static void on_start(Xml *xml, const char *name, void *data) {
    Rows *rows = data;
    Range extent;
    if (g_str_equal(name, "row")) {
        rows->last_row = xml_number(xml, "r", 0) - 1;
        xml_skip(xml);
    } else if (g_str_equal(name, "dimension") && range_parse(xml_attribute(xml, "ref"), &extent)) {
        rows->declared_last_row = extent.bottom;
    }
}

bool verify_workbook_is_whole(FILE *file) {
    g_autoptr(Package) package = package_open(file, NULL);
    for (guint i = 0; package && i < package->entries->len; i++) {
        const Entry *entry = package->entries->pdata[i];
        Rows rows = {0, 0};
        if (!xml_parse(package, entry->name, &(XmlHandler){.start = on_start}, &rows, NULL) ||
            rows.last_row < rows.declared_last_row)
            return false;
    }
    return package != NULL;
}
