/* A row on its way to being an entry: what its own cells say of it. */
#pragma once

#include "classroom/roster/entry.h"
#include "classroom/roster/label.h"

typedef struct {
    RosterEntry entry; /* its kind is ENTRY_PUPIL while nothing has spoken against it */
    Label own_label;   /* by its words alone */
    Label label;       /* in the light of its other cells */
    bool is_above_header;
    bool has_one_cell, has_level, has_email, has_identity, has_figures;
    bool has_full_name, lacks_part_of_name, has_error_in_name, has_lines_in_name, has_doubtful_role;
} Candidate;

/* The caller frees the entry's name. */
Candidate roster_candidate(const RosterSection *section, const RosterRow *row, bool is_above_header);

static inline bool candidate_is_open(const Candidate *candidate) {
    return candidate->entry.kind == ENTRY_PUPIL;
}
