/* What one OpenDocument style says of a cell's borders, fill, font and locking. */
#pragma once

#include "formats/xml/parser.h"
#include "table/table.h"

/* The first are the borders, by Side. */
typedef enum { PROPERTY_FILL = SIDES, PROPERTY_FONT_COLOUR, PROPERTY_BOLD, PROPERTY_UNLOCKED, PROPERTIES } OdsProperty;

typedef struct {
    bool is_set[PROPERTIES];
    uint32_t values[PROPERTIES]; /* as a Style has them; 0 unless set */
} OdsProperties;

/* Each reads the attributes of the element that is starting. */
void ods_properties_read_cell(OdsProperties *properties, XmlParser *xml);
void ods_properties_read_text(OdsProperties *properties, XmlParser *xml);

void ods_properties_inherit(OdsProperties *properties, const OdsProperties *parent);

Style ods_properties_style(const OdsProperties *properties);
