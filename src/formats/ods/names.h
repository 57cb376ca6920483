/* The defined names of an OpenDocument spreadsheet. One may be read before the sheet that it points to. */
#pragma once

#include "formats/xml/parser.h"
#include "table/table.h"

/* As an .xlsx calls it. */
#define PRINT_AREA_NAME "_xlnm.Print_Area"

typedef struct OdsNames OdsNames;

/* Borrows the table. */
OdsNames *ods_names_new(Table *table);
void ods_names_free(OdsNames *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdsNames, ods_names_free)

/* Keeps a name if it is one range of one sheet, such as $'Tom''s'.$B$2:.$J$10. `reference` may be NULL. */
void ods_names_add(OdsNames *names, const char *name, const char *reference);

/* The same for the named range or expression that is starting. */
void ods_names_read(OdsNames *names, XmlParser *xml);

/* Gives each sheet its names. */
void ods_names_finish(const OdsNames *names);
