#include "read/user_place.h"

#include <string.h>

enum { MOST_SHEETS_LISTED = 12 };

static bool fail_to_find_sheet(const Table *table, const char *name, GError **error) {
    g_autoptr(GString) names = g_string_new("");
    for (guint i = 0; i < MIN(table->sheets->len, MOST_SHEETS_LISTED); i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        g_string_append_printf(names, "%s\"%s\"", i ? ", " : "", sheet->name);
    }
    if (table->sheets->len > MOST_SHEETS_LISTED)
        g_string_append(names, " and more");
    return fail_option(error, FAIL_CONTENT, "sheet", "there is no sheet \"%s\". It has %s.", name, names->str);
}

bool user_sheet_find(const Table *table, const char *name, const Sheet **sheet, GError **error) {
    *sheet = name ? table_sheet_named(table, name) : NULL;
    return !name || *sheet || fail_to_find_sheet(table, name, error);
}

bool user_range_parse(const Table *table, const char *text, UserRange *user, GError **error) {
    const char *sheet_name_end = strrchr(text, '!');
    if (!range_parse(sheet_name_end ? sheet_name_end + 1 : text, &user->range))
        return fail_option(error, FAIL_USAGE, user->option,
                           "‹%s› %s is not a range. Write it like B2:J10, or Sheet1!B2:J10.", user->option, text);
    if (!sheet_name_end)
        return true;
    g_autofree char *name = sheet_name_unquote(text, (size_t)(sheet_name_end - text));
    user->sheet = table_sheet_named(table, name);
    if (!user->sheet)
        return fail_option(error, FAIL_CONTENT, user->option, "‹%s› names the sheet \"%s\", and there is none.",
                           user->option, name);
    return true;
}
