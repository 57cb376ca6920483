#include "classroom/roster/pasted.h"

#include "classroom/roster/label.h"
#include "classroom/roster/layout.h"
#include "classroom/roster/levels.h"
#include "classroom/roster/profile.h"
#include "classroom/roster/side_by_side.h"
#include "formats/csv/delimited.h"

#include <stdlib.h>
#include <string.h>

/* What may part the cells of a line, in the order in which they are tried. */
#define SEPARATORS "|\t;,"

/* As Chinese, Japanese and Arabic keyboards give them. */
static const struct {
    const char *typed, *usual;
} other_separators[] = {{"，", ","}, {"、", ","}, {"،", ","}, {"；", ";"}, {"؛", ";"}};

enum { SAMPLE_LINES = 100 };

typedef enum { LIST_NAME, LIST_LEVEL, LIST_EMAIL } ListColumn;

static void drop_outer_bars(char *line) {
    char *start = line + strspn(line, " ");
    if (*start != '|')
        return;
    *start = ' ';
    char *end = g_strchomp(line) + strlen(line);
    if (end > line && end[-1] == '|')
        end[-1] = '\0';
}

/* "1 Ada", "2 Ben" and so on. */
static void drop_running_number(char *line, long *next) {
    char *end;
    if (strtol(line, &end, 10) != *next || *end != ' ' || !g_unichar_isupper(g_utf8_get_char(end + 1)))
        return;
    memset(line, ' ', (size_t)(end - line));
    ++*next;
}

static GStrv lines_of(const char *text) {
    g_autoptr(GString) with_line_feeds = g_string_new("");
    for (const char *at = text; *at; at++)
        if (*at != '\r' || at[1] != '\n')
            g_string_append_c(with_line_feeds, *at);
    for (size_t i = 0; i < G_N_ELEMENTS(other_separators); i++)
        g_string_replace(with_line_feeds, other_separators[i].typed, other_separators[i].usual, 0);
    GStrv lines = g_strsplit_set(with_line_feeds->str, "\r\n", 0);
    long number = 1;
    for (char **line = lines; *line; line++) {
        drop_outer_bars(*line);
        drop_running_number(*line, &number);
    }
    return lines;
}

/* Whether more of the first lines hold a separator than a name without one. */
static bool most_lines_hold(char **lines, char separator) {
    int lead = 0;
    for (int i = 0; lines[i] && i < SAMPLE_LINES; i++) {
        g_autofree char *line = g_strstrip(g_strdup(lines[i]));
        if (strchr(line, separator))
            lead++;
        else if (roster_label_of(line) == LABEL_NAME)
            lead--;
    }
    return lead > 0;
}

/* NULL where a quotation mark is left open. */
static Table *split_at(char **lines, char separator) {
    g_autofree char *joined = g_strjoinv("\n", lines);
    g_autoptr(Input) input = input_from_bytes(joined, strlen(joined));
    g_auto(Text) text;
    return text_open(&text, input, NULL, NULL) ? delimited_read(&text, separator, NULL) : NULL;
}

/* Under a header of just a name and a level, a comma may still be part of a name. */
static bool has_wide_header(RosterSpan span, char separator) {
    guint index = roster_find_header(span);
    if (index == span.count)
        index = roster_find_header_without_names(span);
    if (index == span.count)
        return false;
    RosterHeader header;
    roster_header_read(span, index, &header);
    WordKind last = header.headings[header.row->right - 1].kind;
    bool ends_in_level = last == HEADING_LEVEL || last == HEADING_STAGE;
    return header.row->right - header.row->left - (separator == ',' && ends_in_level) > 1;
}

/* Whether some column is empty, or holds what no name has in it. */
static bool has_column_beside_names(RosterSpan span) {
    for (int column = roster_span_right(span) - 1; column >= 0; column--) {
        ColumnProfile profile = roster_profile(span, column);
        int unlike_names = profile.numbers + profile.codes + profile.asides;
        if (!profile.filled || unlike_names > profile.sampled - unlike_names || profile_is_of_emails(&profile) ||
            profile_is_of_roles(&profile))
            return true;
    }
    return false;
}

static bool has_several_lists(RosterSpan span) {
    g_autoptr(GPtrArray) lists = roster_lists_side_by_side(span);
    return lists->len > 1;
}

static bool has_plain_layout(RosterSpan span) {
    g_autoptr(GArray) sections = roster_layout(span, NULL, NULL);
    return sections != NULL;
}

static bool is_table(const Table *table, char **lines, char separator, bool has_columns) {
    g_autoptr(GArray) rows = roster_rows_of(table->sheets->pdata[0], MARKUP_DROPPED, NULL);
    RosterSpan span = roster_span_of(rows);
    if (has_wide_header(span, separator))
        return true;
    if (!most_lines_hold(lines, separator))
        return false;
    if (has_columns || separator == '|' || separator == ';' || has_column_beside_names(span) || has_several_lists(span))
        return true;
    /* Three words that tabs part may be one name. */
    return separator == '\t' && has_plain_layout(span);
}

static Table *split_as_table(const char *text, char **lines, bool has_columns) {
    for (const char *separator = SEPARATORS; *separator; separator++) {
        g_autoptr(Table) table = strchr(text, *separator) ? split_at(lines, *separator) : NULL;
        if (table && is_table(table, lines, *separator, has_columns))
            return g_steal_pointer(&table);
    }
    return NULL;
}

static char *last_of(char *line, const char *characters) {
    char *last = NULL;
    for (char *at = line; (at = strpbrk(at, characters)); at++)
        last = at;
    return last;
}

static bool is_sure_level(const char *text) {
    g_autofree char *word = g_strstrip(g_strdup(text));
    TypedLevel typed = roster_typed_level(word);
    return typed.level != LEVEL_ANY && !typed.may_be_name;
}

static bool any_line_ends_in_level(char **lines) {
    for (; *lines; lines++) {
        const char *separator = last_of(*lines, SEPARATORS);
        WordKind heading = separator ? roster_heading_of(separator + 1).kind : WORD_UNKNOWN;
        if (heading == HEADING_LEVEL || heading == HEADING_STAGE || (separator && is_sure_level(separator + 1)))
            return true;
    }
    return false;
}

/* Ends a line before the level of "Ada (easy)", "Ada: easy" or "Ada - easy", and returns the rest; or NULL. */
static char *cut_off_noted_level(char *line) {
    static const char *const signs[] = {"(", ":", " - ", " – ", " — "};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        char *sign = g_strrstr(line, signs[i]);
        if (!sign || !is_sure_level(sign + strlen(signs[i])))
            continue;
        g_autofree char *start = g_strndup(line, (gsize)(sign - line));
        if (roster_heading_of(start).kind == HEADING_LEVEL)
            continue;
        *sign = '\0';
        return g_strdelimit(sign + strlen(signs[i]), ")", ' ');
    }
    return NULL;
}

/* The same for the address of "Ada <ada@example.org>". */
static char *cut_off_email(char *line) {
    char *opening = strchr(line, '<');
    char *closing = opening ? strchr(opening, '>') : NULL;
    if (!closing || !strchr(opening, '@') || roster_has_letter(closing))
        return NULL;
    *opening = *closing = '\0';
    return opening + 1;
}

static char *cut_at_last_separator(char *line) {
    char *separator = last_of(line, SEPARATORS);
    if (!separator)
        return NULL;
    *separator = '\0';
    return separator + 1;
}

/* The word after a line's last separator, if it has a capital. A new text, or NULL. */
static char *capitalised_ending(char *line) {
    const char *separator = last_of(line, SEPARATORS);
    g_autofree char *word = g_strstrip(g_strdup(separator ? separator + 1 : ""));
    return g_unichar_isupper(g_utf8_get_char(word)) ? g_steal_pointer(&word) : NULL;
}

static bool any_line_ends_in_capitalised_level(char **lines) {
    for (; *lines; lines++) {
        g_autofree char *word = capitalised_ending(*lines);
        if (word && (is_sure_level(word) || roster_heading_of(word).kind != WORD_UNKNOWN))
            return true;
    }
    return false;
}

/* As "O'Brien, Pat" does. Only where levels are in lower case can a capital tell a name from an unknown level. */
static bool ends_in_first_name(char *line) {
    const char *first = strpbrk(line, SEPARATORS);
    g_autofree char *word = capitalised_ending(line);
    return word && *first == ',' && first == last_of(line, SEPARATORS) && !roster_has_digit(word) &&
           roster_typed_level(word).level == LEVEL_ANY;
}

/* Without a comma at its end, or the quotation marks that CSV puts around "Okafor, Ada". */
static char *unwrapped(char *line) {
    size_t length = strlen(g_strchomp(line));
    while (length && strchr(",;", line[length - 1]))
        line[--length] = '\0';
    if (*line != '"' || strchr(line + 1, '"') != line + length - 1)
        return line;
    line[length - 1] = '\0';
    return line + 1;
}

static void add_text(Table *table, Address address, const char *text) {
    if (!text || !*text)
        return;
    Cell *cell = sheet_add(table->sheets->pdata[0], address);
    cell->type = CELL_TEXT;
    cell->text = g_string_chunk_insert(table->strings, text);
}

/* In a plain list a comma may be part of a name, so lines are cut at it only if some line ends in a level. */
static Table *split_as_list(char **lines) {
    Table *table = table_new();
    table_add_sheet(table, "");
    bool has_levels = any_line_ends_in_level(lines);
    bool has_capitalised_levels = any_line_ends_in_capitalised_level(lines);
    for (int row = 0; lines[row]; row++) {
        bool is_cut = has_levels && (has_capitalised_levels || !ends_in_first_name(lines[row]));
        char *level = is_cut ? cut_at_last_separator(lines[row]) : cut_off_noted_level(lines[row]);
        char *email = cut_off_email(lines[row]);
        add_text(table, (Address){row, LIST_NAME}, unwrapped(lines[row]));
        add_text(table, (Address){row, LIST_LEVEL}, level);
        add_text(table, (Address){row, LIST_EMAIL}, email);
    }
    return table;
}

Table *roster_pasted_table(const char *text, bool has_columns, bool *has_joined_columns) {
    g_auto(GStrv) lines = lines_of(text);
    Table *table = split_as_table(text, lines, has_columns);
    if (table)
        return table;
    *has_joined_columns = most_lines_hold(lines, '\t');
    return split_as_list(lines);
}
