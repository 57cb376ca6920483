#include "classroom/pupil_identity.h"

#include "batch/key_set.h"
#include "engine/core/random.h"

#include <string.h>

/* An identifier of so few digits may only count the rows, and then changes when one is added. */
enum { MOST_ROW_NUMBER_DIGITS = 2 };

char *pupil_plain_name(const char *name) {
    g_autofree char *composed = g_utf8_normalize(name, -1, G_NORMALIZE_NFKC);
    g_autofree char *folded = g_utf8_casefold(composed, -1);
    GString *plain = g_string_new("");
    for (const char *at = g_strstrip(folded); *at; at++)
        if (*at != ' ' || at[1] != ' ')
            g_string_append_c(plain, *at);
    return g_string_free(plain, FALSE);
}

static uint64_t with_text(uint64_t number, const char *text) {
    g_autofree char *plain = pupil_plain_name(text);
    for (const char *at = plain; *at; at++)
        number = random_branch(number, (unsigned char)*at);
    return random_branch(number, 0);
}

bool id_may_be_row_number(const char *id) {
    return strlen(id) <= MOST_ROW_NUMBER_DIGITS && strspn(id, "0123456789") == strlen(id);
}

/* An identifier or email counts even without a namesake, so that nothing changes when one comes or goes. */
static uint64_t lasting_number(const Pupil *pupil) {
    uint64_t number = with_text(0, pupil->name);
    if (pupil->id && !id_may_be_row_number(pupil->id))
        return with_text(number, pupil->id);
    return pupil->email ? with_text(number, pupil->email) : number;
}

static int in_number_order(const void *a, const void *b) {
    uint64_t one = ((const PupilIdentity *)a)->number;
    uint64_t other = ((const PupilIdentity *)b)->number;
    return (one > other) - (one < other);
}

/* A key set of the lasting numbers that several pupils have. */
static GHashTable *shared_numbers(const GArray *pupils) {
    g_autoptr(GHashTable) seen = key_set_new();
    GHashTable *shared = key_set_new();
    for (guint place = 0; place < pupils->len; place++) {
        uint64_t number = lasting_number(&g_array_index(pupils, Pupil, place));
        if (!key_set_add(seen, number))
            key_set_add(shared, number);
    }
    return shared;
}

GArray *pupil_identities(const GArray *pupils) {
    g_autoptr(GHashTable) shared = shared_numbers(pupils);
    g_autoptr(GHashTable) taken = key_set_new();
    GArray *identities = g_array_sized_new(FALSE, FALSE, sizeof(PupilIdentity), pupils->len);
    for (guint place = 0; place < pupils->len; place++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, place);
        PupilIdentity identity = {.number = lasting_number(pupil), .place = place};
        if (pupil->id && id_may_be_row_number(pupil->id) && key_set_find(shared, identity.number))
            identity.number = with_text(identity.number, pupil->id);
        while (!key_set_add(taken, identity.number)) {
            identity.number = random_branch(identity.number, 0);
            identity.rests_on_place = true;
        }
        g_array_append_val(identities, identity);
    }
    g_array_sort(identities, in_number_order);
    return identities;
}
