#include "classroom/roster/captions.h"

bool roster_is_caption_of_adults(const char *caption) {
    return roster_heading_of(caption).kind == WORD_FAMILY || roster_text_is(caption, WORD_STAFF);
}

/* A caption reaches as far as the next. */
static const char *caption_over(const RosterRow *above, int column) {
    while (column > above->left && !roster_cell(above, column))
        column--;
    return roster_cell(above, column);
}

/* Else the row above may be a title, as "Teacher", "Helen Hill" is. */
static bool tells_pupils_from_adults(const RosterRow *above, const RosterHeader *header) {
    bool of_adults[WORD_KINDS] = {false};
    bool of_others[WORD_KINDS] = {false};
    bool has_captioned_pupils = false;
    for (int column = header->row->left; column < header->row->right; column++) {
        if (!heading_is_of_names(header->headings[column]))
            continue;
        const char *caption = caption_over(above, column);
        bool is_adults = roster_is_caption_of_adults(caption);
        (is_adults ? of_adults : of_others)[header->headings[column].kind] = true;
        has_captioned_pupils |= !is_adults && roster_heading_of(caption).is_pupils;
    }
    for (WordKind kind = 0; kind < WORD_KINDS; kind++)
        if (of_adults[kind] && of_others[kind])
            return true;
    return has_captioned_pupils;
}

void roster_apply_captions(const RosterRow *above, RosterHeader *header) {
    if (!tells_pupils_from_adults(above, header))
        return;
    for (int column = header->row->left; column < header->row->right; column++) {
        Heading *heading = &header->headings[column];
        bool is_personal = heading_is_of_names(*heading) || heading->kind == HEADING_EMAIL ||
                           heading->kind == HEADING_ID || heading->kind == HEADING_PREFIX;
        if (is_personal && !heading->is_pupils && roster_is_caption_of_adults(caption_over(above, column)))
            *heading = (Heading){.kind = WORD_FAMILY};
    }
}
