/* Who a pupil is, whatever their place in the roster. */
#pragma once

#include "classroom/roster.h"

typedef struct {
    uint64_t number;     /* of the pupil's name, and of what tells them from a namesake */
    guint place;         /* in the roster */
    bool rests_on_place; /* a namesake further up has nothing else to tell them apart */
} PupilIdentity;

/* A new array of PupilIdentity for an array of Pupil, in the order of their numbers. */
GArray *pupil_identities(const GArray *pupils);

/* Such an identifier may change whenever a pupil comes or goes. */
bool id_may_be_row_number(const char *id);

/* A new text that is the same however a name's letter case, accents and spaces were typed. */
char *pupil_plain_name(const char *name);
