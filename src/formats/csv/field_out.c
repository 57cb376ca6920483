#include "formats/csv/field_out.h"

#include <csv.h>
#include <glib.h>
#include <string.h>

/* A spreadsheet would run text that starts with one of these as a formula. An apostrophe before it keeps it text. */
#define FORMULA_STARTS "=+-@\t\r"

#define NEEDS_QUOTING ",;\"\r\n\t"

void field_out_write(FILE *stream, const char *text, bool is_first_of_row) {
    g_autofree char *guarded = *text && strchr(FORMULA_STARTS, *text) ? g_strconcat("'", text, NULL) : NULL;
    const char *field = guarded ? guarded : text;
    if (!is_first_of_row)
        fputc(',', stream);
    if (strpbrk(field, NEEDS_QUOTING))
        csv_fwrite(stream, field, strlen(field));
    else
        fputs(field, stream);
}

void field_out_end_row(FILE *stream) {
    fputs("\r\n", stream);
}
