/* Joins libxml2's input and output to the entries of zip archives. */
#pragma once

#include "formats/zip/zip_writer.h"

#include <libxml/xmlIO.h>

/* What libxml2's reader returns from a move. */
typedef enum { XML_MOVE_FAILED = -1, XML_MOVE_ENDED, XML_MOVE_FOUND_NODE } XmlMove;

/* libxml2's callback for reading the part that package_begin() opened. */
int xml_input_read(void *package, char *buffer, int length);

/* Begins a new entry, which xmlOutputBufferClose() ends. */
xmlOutputBuffer *xml_output_begin(ZipWriter *writer, const char *name);
