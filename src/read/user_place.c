#include "read/user_place.h"

#include "read/message_parts.h"
#include "read/plain_typing.h"

#include <string.h>

enum { MOST_SHEETS_LISTED = 12 };

static bool fail_to_find_sheet(const Table *table, const char *name, GError **error) {
    g_autoptr(StringPool) pool = pool_new();
    const char *names = NULL;
    for (guint i = 0; i < MIN(table->sheets->len, MOST_SHEETS_LISTED); i++) {
        const Sheet *sheet = table->sheets->pdata[i];
        names = join_texts(message_words(), pool, JOINT_COMMA, names, quoted(pool, sheet->name));
    }
    if (table->sheets->len > MOST_SHEETS_LISTED)
        /* TRANSLATORS: "It" is the workbook, and the last %s a list of its sheets. */
        return fail_option(error, FAIL_CONTENT, "sheet", "there is no sheet \"%s\". It has %s and more.", name, names);
    /* TRANSLATORS: "It" is the workbook, and the last %s a list of its sheets. */
    return fail_option(error, FAIL_CONTENT, "sheet", "there is no sheet \"%s\". It has %s.", name, names);
}

bool user_sheet_find(const Table *table, const char *name, const Sheet **sheet, GError **error) {
    *sheet = name ? table_sheet_named(table, name) : NULL;
    return !name || *sheet || fail_to_find_sheet(table, name, error);
}

bool user_range_parse(const Table *table, const char *text, UserRange *user, GError **error) {
    const char *sheet_name_end = strrchr(text, '!');
    g_autofree char *cells = plain_typing(sheet_name_end ? sheet_name_end + 1 : text);
    if (!range_parse(cells, &user->range))
        return fail_option(error, FAIL_USAGE, user->option,
                           /* TRANSLATORS: an option, and what the user gave for it. */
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
