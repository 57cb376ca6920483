/* The named styles of an OpenDocument file, each of which inherits what it does not set from its parent. */
#pragma once

#include "formats/xml/parser.h"
#include "table/table.h"

typedef struct OdsStyles OdsStyles;

/* Borrows the table, to whose styles it adds those that cells ask for. */
OdsStyles *ods_styles_new(Table *table);
void ods_styles_free(OdsStyles *styles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdsStyles, ods_styles_free)

/* Reads the part that holds the styles with names for people. */
bool ods_styles_read(OdsStyles *styles, Package *package, const char *part, GError **error);

/* Takes the elements of the content's own styles. */
void ods_styles_start(OdsStyles *styles, XmlParser *xml, const char *name);

/* The table's number for a cell style, which is 0 for the plain style and for an unknown name. */
int ods_styles_number(OdsStyles *styles, const char *name);

/* Hides or turns a sheet, if the style of this name does. `name` may be NULL. */
void ods_styles_apply_to_sheet(const OdsStyles *styles, const char *name, Sheet *sheet);
