#include "language/shipped.h"

#include <glib.h>
#include <string.h>
#include <zlib.h>

/* With this many bits of window, zlib expects a gzip header. */
enum { GZIP_WINDOW = 16 + MAX_WBITS };

typedef struct {
    const char *language;
    uInt length;
    uInt packed_length;
    const char *packed;
} PackedTable;

static const PackedTable tables[] = {
#include "catalogues.inc"
};

static char *unpack(const PackedTable *table) {
    char *text = g_malloc0(table->length + 1);
    z_stream stream = {.next_in = (Bytef *)table->packed,
                       .avail_in = table->packed_length,
                       .next_out = (Bytef *)text,
                       .avail_out = table->length};
    if (inflateInit2(&stream, GZIP_WINDOW) != Z_OK || inflate(&stream, Z_FINISH) != Z_STREAM_END)
        g_error("cannot unpack the catalogue %s", table->language);
    inflateEnd(&stream);
    return text;
}

char *shipped_table(const char *language) {
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        if (g_str_equal(tables[i].language, language))
            return unpack(&tables[i]);
    return NULL;
}

/* Ends a cell, with its escapes undone, and returns what follows its separator. */
static char *cut_cell(char *cell, char *separator) {
    char *from = cell, *to = cell;
    for (; *from != '\t' && *from != '\n'; from++) {
        bool is_escaped = *from == '\\';
        from += is_escaped;
        *to++ = *from;
        if (is_escaped && *from == 'n')
            to[-1] = '\n';
    }
    *separator = *from;
    *to = '\0';
    return from + 1;
}

bool shipped_next_row(char **rest, char **cells, int count) {
    if (!**rest)
        return false;
    memset(cells, 0, (size_t)count * sizeof *cells);
    char separator = '\t';
    for (int i = 0; separator == '\t'; i++) {
        char *cell = *rest;
        *rest = cut_cell(cell, &separator);
        if (i < count && *cell)
            cells[i] = cell;
    }
    return true;
}
