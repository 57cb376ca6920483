#include "language/po_file.h"

#include "base/text.h"
#include "base/words.h"

#include <string.h>

#define BLANKS " \t\r"

typedef struct {
    GArray *entries;
    PoEntry entry;
    char **field;   /* of `entry`: the one that is being read, or NULL */
    GString *value; /* what it has so far */
    long line;
} PoReader;

static void clear_entry(void *data) {
    PoEntry *entry = data;
    g_free(entry->context);
    g_free(entry->english);
    g_free(entry->plural);
    for (int i = 0; i < MOST_PLURAL_FORMS; i++)
        g_free(entry->forms[i]);
}

static void end_field(PoReader *reader) {
    if (reader->field)
        *reader->field = g_strdup(reader->value->str);
    reader->field = NULL;
    g_string_truncate(reader->value, 0);
}

/* An entry is complete once it has a translation. */
static void end_entry(PoReader *reader) {
    end_field(reader);
    if (!reader->entry.form_count)
        return;
    g_array_append_val(reader->entries, reader->entry);
    reader->entry = (PoEntry){0};
}

static bool read_quoted(PoReader *reader, const char *text, GError **error) {
    static const char letters[] = "nt\"\\", meanings[] = "\n\t\"\\";
    const char *at = text + strspn(text, BLANKS);
    if (*at != '"')
        return fail(error, FAIL_DAMAGED, "the text must stand between straight quotation marks: \"like this\".");
    for (at++; *at != '"'; at++) {
        if (!*at)
            return fail(error, FAIL_DAMAGED, "the closing quotation mark is missing.");
        const char *letter = *at == '\\' && at[1] ? strchr(letters, at[1]) : NULL;
        if (*at == '\\' && !letter)
            return fail(error, FAIL_DAMAGED, "a backslash must be followed by n, t, a quotation mark or a backslash.");
        g_string_append_c(reader->value, letter ? meanings[letter - letters] : *at);
        at += letter != NULL;
    }
    return !at[1 + strspn(at + 1, BLANKS)] ||
           fail(error, FAIL_DAMAGED, "text follows the closing quotation mark. Within a text, write one as \\\".");
}

static char **form_field(PoReader *reader, const char *keyword, GError **error) {
    PoEntry *entry = &reader->entry;
    g_autofree char *next = entry->plural ? g_strdup_printf("msgstr[%d]", entry->form_count) : g_strdup("msgstr");
    if (!entry->english || entry->form_count == (entry->plural ? MOST_PLURAL_FORMS : 1)) {
        error_set(error, FAIL_DAMAGED, "%s has no msgid of its own before it.", keyword);
        return NULL;
    }
    if (!g_str_equal(keyword, next)) {
        error_set(error, FAIL_DAMAGED, "%s must come here, and not %s.", next, keyword);
        return NULL;
    }
    if (!entry->form_count)
        entry->line = reader->line;
    return &entry->forms[entry->form_count++];
}

static char **field_of(PoReader *reader, const char *keyword, GError **error) {
    PoEntry *entry = &reader->entry;
    if (g_str_has_prefix(keyword, "msgstr"))
        return form_field(reader, keyword, error);
    if (g_str_equal(keyword, "msgid_plural") && entry->english && !entry->plural && !entry->form_count)
        return &entry->plural;
    bool is_context = g_str_equal(keyword, "msgctxt");
    if (!is_context && !g_str_equal(keyword, "msgid")) {
        error_set(error, FAIL_DAMAGED, "the line must begin with msgid, msgstr, msgctxt, # or a quotation mark.");
        return NULL;
    }
    end_entry(reader);
    if (entry->english || (is_context && entry->context)) {
        error_set(error, FAIL_DAMAGED, "the sentence before this one has no msgstr.");
        return NULL;
    }
    return is_context ? &entry->context : &entry->english;
}

static bool read_line(PoReader *reader, const char *line, GError **error) {
    line += strspn(line, BLANKS);
    if (!*line)
        return true;
    if (*line == '#') {
        end_entry(reader);
        if (line[1] == '~')
            reader->entry.is_fuzzy = false; /* that flag was for this obsolete entry */
        reader->entry.is_fuzzy |= line[1] == ',' && strstr(line, "fuzzy");
        return true;
    }
    if (*line == '"' && reader->field)
        return read_quoted(reader, line, error);
    end_field(reader);
    size_t length = strspn(line, G_CSET_a_2_z G_CSET_DIGITS "_[]");
    g_autofree char *keyword = g_strndup(line, length);
    reader->field = field_of(reader, keyword, error);
    return reader->field && read_quoted(reader, line + length, error);
}

bool po_file_fail_at(long line, GError **error) {
    g_prefix_error(error, MSG("line %ld: "), line);
    return false;
}

static bool read_lines(PoReader *reader, char *text, GError **error) {
    for (char *line = text, *end; line; line = end ? end + 1 : NULL) {
        if ((end = strchr(line, '\n')))
            *end = '\0';
        reader->line++;
        if (!read_line(reader, line, error))
            return po_file_fail_at(reader->line, error);
    }
    end_entry(reader);
    return (!reader->entry.english && !reader->entry.context) ||
           fail(error, FAIL_DAMAGED, "line %ld: the file ends before the last sentence's msgstr.", reader->line);
}

static bool check_encoding(const char *bytes, gsize length, GError **error) {
    const char *end;
    if (g_utf8_validate_len(bytes, length, &end))
        return true;
    long line = 1;
    for (const char *at = bytes; at < end; at++)
        line += *at == '\n';
    return fail(error, FAIL_ENCODING, "line %ld is not UTF-8 text. Give the .po file, saved as UTF-8.", line);
}

GArray *po_file_read(GBytes *file, GError **error) {
    gsize length;
    const char *bytes = g_bytes_get_data(file, &length);
    if (!check_encoding(bytes, length, error))
        return NULL;
    g_autofree char *text = g_strndup(bytes, length);
    size_t mark = g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(PoEntry));
    g_array_set_clear_func(entries, clear_entry);
    g_autoptr(GString) value = g_string_new("");
    PoReader reader = {.entries = entries, .value = value};
    bool is_sound = read_lines(&reader, text + mark, error);
    clear_entry(&reader.entry);
    return is_sound ? g_steal_pointer(&entries) : NULL;
}

char *po_header_field(const PoEntry *header, const char *name) {
    g_auto(GStrv) lines = g_strsplit(header->forms[0], "\n", 0);
    size_t length = strlen(name);
    for (char **line = lines; *line; line++) {
        if (g_ascii_strncasecmp(*line, name, length) != 0 || (*line)[length] != ':')
            continue;
        const char *value = g_strstrip(*line + length + 1);
        return *value ? g_strdup(value) : NULL;
    }
    return NULL;
}

/* Each of the text's lines gets one of its own. */
static void append_field(GString *file, const char *keyword, const char *text) {
    if (!text)
        return;
    g_string_append_printf(file, "%s \"%s", keyword, strchr(text, '\n') ? "\"\n\"" : "");
    for (const char *at = text; *at; at++) {
        if (*at == '\n')
            g_string_append(file, at[1] ? "\\n\"\n\"" : "\\n");
        else
            g_string_append_printf(file, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
    }
    g_string_append(file, "\"\n");
}

void po_file_append(GString *file, const PoEntry *entry, const char *comment, const char *flag) {
    if (*entry->english)
        g_string_append_c(file, '\n');
    if (comment)
        g_string_append_printf(file, "#. %s\n", comment);
    if (flag)
        g_string_append_printf(file, "#, %s\n", flag);
    append_field(file, "msgctxt", entry->context);
    append_field(file, "msgid", entry->english);
    append_field(file, "msgid_plural", entry->plural);
    for (int i = 0; i < entry->form_count; i++) {
        g_autofree char *keyword = entry->plural ? g_strdup_printf("msgstr[%d]", i) : g_strdup("msgstr");
        append_field(file, keyword, entry->forms[i] ? entry->forms[i] : "");
    }
}
