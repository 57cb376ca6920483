#include "formats/xml/part_io.h"

int xml_input_read(void *package, char *buffer, int length) {
    return package_read(package, buffer, length, NULL);
}

/* The writer remembers a failure, so libxml2 is told of none. */
static int write_bytes(void *writer, const char *bytes, int length) {
    zip_writer_write(writer, bytes, length);
    return length;
}

static int end_entry(void *writer) {
    zip_writer_end(writer);
    return 0;
}

xmlOutputBuffer *xml_output_begin(ZipWriter *writer, const char *name) {
    zip_writer_begin(writer, name);
    return xmlOutputBufferCreateIO(write_bytes, end_entry, writer, NULL);
}
