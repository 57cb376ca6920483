#include "classroom/roster/repeats.h"

#include "classroom/roster/levels.h"
#include "classroom/roster/words.h"

typedef struct {
    RosterEntry *entry;
    char *name;       /* whatever the order and case of its words */
    char *email, *id; /* in lower case; or NULL */
    Level level;
} Person;

typedef enum { LIKENESS_NONE, LIKENESS_NAME, LIKENESS_SAME } Likeness;

static char *in_lower_case(const char *text) {
    return text ? g_utf8_strdown(text, -1) : NULL;
}

static void clear_person(void *data) {
    Person *person = data;
    g_free(person->name);
    g_free(person->email);
    g_free(person->id);
}

static GArray *people_of(GArray *entries) {
    GArray *people = g_array_new(FALSE, FALSE, sizeof(Person));
    g_array_set_clear_func(people, clear_person);
    for (guint i = 0; i < entries->len; i++) {
        RosterEntry *entry = &g_array_index(entries, RosterEntry, i);
        if (!entry_is_pupil(entry->kind))
            continue;
        Person person = {.entry = entry,
                         .name = roster_sorted_words_of(entry->name),
                         .email = in_lower_case(entry_email(entry)),
                         .id = in_lower_case(entry_id(entry)),
                         .level = roster_level_of(entry_cell(entry, COLUMN_LEVEL))};
        g_array_append_val(people, person);
    }
    return people;
}

/* An address that people of different names have, such as the school office's, tells nobody from anybody. */
static void forget_shared_emails(GArray *people) {
    g_autoptr(GHashTable) owners = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < people->len; i++) {
        const Person *person = &g_array_index(people, Person, i);
        if (!person->email)
            continue;
        const char *owner = g_hash_table_lookup(owners, person->email);
        if (!owner)
            g_hash_table_insert(owners, person->email, person->name);
        else if (!g_str_equal(owner, person->name))
            g_hash_table_add(shared, g_strdup(person->email));
    }
    for (guint i = 0; i < people->len; i++) {
        Person *person = &g_array_index(people, Person, i);
        if (person->email && g_hash_table_contains(shared, person->email))
            g_clear_pointer(&person->email, g_free);
    }
}

/* Of two with one name. Identifiers decide where both have one, and else addresses. */
static Likeness likeness_of_namesakes(const Person *earlier, const Person *later) {
    bool has_ids = earlier->id && later->id;
    if (!has_ids && !(earlier->email && later->email))
        return LIKENESS_NAME;
    if (has_ids ? !g_str_equal(earlier->id, later->id) : !g_str_equal(earlier->email, later->email))
        return LIKENESS_NONE;
    return later->level == earlier->level || later->level == LEVEL_ANY ? LIKENESS_SAME : LIKENESS_NAME;
}

static Likeness greatest_likeness(const GPtrArray *namesakes, const Person *person) {
    Likeness greatest = LIKENESS_NONE;
    for (guint i = 0; i < namesakes->len && greatest != LIKENESS_SAME; i++) {
        Likeness likeness = likeness_of_namesakes(namesakes->pdata[i], person);
        greatest = MAX(greatest, likeness);
    }
    return greatest;
}

static GPtrArray *people_called(GHashTable *by_name, char *name) {
    if (!g_hash_table_contains(by_name, name))
        g_hash_table_insert(by_name, name, g_ptr_array_new());
    return g_hash_table_lookup(by_name, name);
}

void roster_mark_repeats(GArray *entries, EntryKind kind_of_repeat) {
    g_autoptr(GArray) people = people_of(entries);
    forget_shared_emails(people);
    g_autoptr(GHashTable) by_name =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < people->len; i++) {
        Person *person = &g_array_index(people, Person, i);
        GPtrArray *namesakes = people_called(by_name, person->name);
        Likeness likeness = greatest_likeness(namesakes, person);
        if (likeness == LIKENESS_SAME) {
            person->entry->kind = kind_of_repeat;
            continue;
        }
        g_ptr_array_add(namesakes, person);
        if (person->id && !g_hash_table_add(ids, person->id))
            person->entry->kind = ENTRY_SHARED_ID;
        if (likeness == LIKENESS_NAME)
            person->entry->kind = ENTRY_NAMESAKE;
    }
}
