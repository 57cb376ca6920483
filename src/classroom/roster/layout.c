#include "classroom/roster/layout.h"

#include "classroom/roster/captions.h"
#include "classroom/roster/label.h"
#include "classroom/roster/name_columns.h"

enum { MOST_TITLES = 8 /* rows */ };

static guint find_first_header(RosterSpan list, const char *const *chosen) {
    guint header = chosen ? roster_find_chosen_header(chosen, list) : list.count;
    if (header == list.count)
        header = roster_find_header(list);
    return header < list.count ? header : roster_find_header_without_names(list);
}

/* The rows past the titles that plainly are such, which would mislead a guess at the columns. */
static RosterSpan past_titles(RosterSpan list) {
    guint first = 0;
    for (guint i = 0; i + 1 < list.count && i < MOST_TITLES && roster_row_filled(&list.rows[i]) == 1; i++) {
        const RosterRow *row = &list.rows[i];
        if (roster_has_gap_between(row, row + 1) || roster_label_of(roster_cell(row, row->left)) != LABEL_NAME)
            first = i + 1;
    }
    return first && roster_row_filled(&list.rows[first]) > 1 ? roster_span_part(list, first, list.count) : list;
}

static bool find_columns(RosterSection *section, const RosterHeader *header, const char *const *chosen,
                         GError **error) {
    RosterSpan body = header ? section->body : past_titles(section->body);
    RosterColumns *columns = &section->columns;
    *columns = roster_columns_beside_names(header, body);
    if (chosen && !roster_names_as_chosen(chosen, section->header, body, columns, error))
        return false;
    if (!chosen && header && !roster_names_by_headings(header, body, columns, error))
        return false;
    if (!columns->name_parts && !roster_names_by_content(header, body, columns, error))
        return false;
    roster_columns_finish(columns, header, body);
    if (chosen)
        columns->other_names = NO_ROSTER_COLUMN;
    return true;
}

/* Adds the section under the header at `*index`, and moves that on to the next header. */
static bool add_section(RosterSpan list, guint *index, const char *const *chosen, GArray *sections, GError **error) {
    RosterHeader header;
    roster_header_read(list, *index, &header);
    if (*index)
        roster_apply_captions(header.row - 1, &header);
    guint end = roster_find_next_header(list, *index);
    RosterSection section = {.above = roster_span_part(list, 0, sections->len ? 0 : *index),
                             .header = header.row,
                             .body = roster_span_part(list, *index + 1, end)};
    roster_columns_settle_headings(&header, section.body);
    /* A later header need not have the chosen heading. */
    bool is_as_chosen = chosen && sections->len && find_columns(&section, &header, chosen, NULL);
    if (!is_as_chosen && !find_columns(&section, &header, sections->len ? NULL : chosen, error))
        return false;
    g_array_append_val(sections, section);
    *index = end;
    return true;
}

GArray *roster_layout(RosterSpan list, const char *const *chosen, GError **error) {
    g_autoptr(GArray) sections = g_array_new(FALSE, FALSE, sizeof(RosterSection));
    guint header = find_first_header(list, chosen);
    if (header == list.count) {
        RosterSection section = {.body = list};
        if (!find_columns(&section, NULL, chosen, error))
            return NULL;
        g_array_append_val(sections, section);
    }
    while (header < list.count)
        if (!add_section(list, &header, chosen, sections, error))
            return NULL;
    return g_steal_pointer(&sections);
}
