#include "classroom/newcomers.h"

#include "base/joints.h"
#include "classroom/pupil_identity.h"
#include "classroom/roster/words.h"
#include "classroom/task_code.h"
#include "model/remarks.h"

enum { MOST_LISTED = 10 };

/* A pupil of the key or of the list, in the forms that are compared. */
typedef struct Person Person;
struct Person {
    const Task *task;   /* their first, in the key; or NULL */
    const Pupil *pupil; /* in the list; or NULL */
    char *name, *words; /* the second whatever their order, accents and punctuation */
    char *email, *id;   /* or NULL */
    char *number;       /* an identifier that may only count the rows; or NULL */
    Person *partner;    /* the same pupil on the other side; or NULL */
};

static void clear_person(void *data) {
    Person *person = data;
    g_free(person->name);
    g_free(person->words);
    g_free(person->email);
    g_free(person->id);
    g_free(person->number);
}

static GArray *people_new(void) {
    GArray *people = g_array_new(FALSE, FALSE, sizeof(Person));
    g_array_set_clear_func(people, clear_person);
    return people;
}

static Person *person_at(const GArray *people, guint index) {
    return &g_array_index(people, Person, index);
}

static void add_person(GArray *people, Person person, const char *name, const char *email, const char *id) {
    person.name = pupil_plain_name(name);
    person.words = roster_sorted_words_of(name);
    person.email = email ? pupil_plain_name(email) : NULL;
    if (id)
        *(id_may_be_row_number(id) ? &person.number : &person.id) = pupil_plain_name(id);
    g_array_append_val(people, person);
}

static GArray *people_of_key(const ClassKey *key) {
    GArray *people = people_new();
    for (guint first = 0; first < key->tasks->len; first = class_key_next_pupil(key, first)) {
        const Task *task = class_key_task(key, first);
        add_person(people, (Person){.task = task}, task->pupil, task->email, task->id);
    }
    return people;
}

static bool agree(const char *one, const char *other) {
    return one && other && g_str_equal(one, other);
}

static bool differ(const char *one, const char *other) {
    return one && other && !g_str_equal(one, other);
}

/* Whether a pupil of the key and one of the list are the same. */
typedef bool Match(const Person *known, const Person *listed);

static bool by_name(const Person *known, const Person *listed) {
    return agree(known->words, listed->words);
}

static bool by_id(const Person *known, const Person *listed) {
    return agree(known->id, listed->id);
}

static bool by_email(const Person *known, const Person *listed) {
    return agree(known->email, listed->email) && !differ(known->id, listed->id);
}

static bool by_name_and_id(const Person *known, const Person *listed) {
    return by_id(known, listed) && by_name(known, listed);
}

static bool by_name_and_email(const Person *known, const Person *listed) {
    return agree(known->email, listed->email) && by_name(known, listed);
}

static bool by_name_but_not_id(const Person *known, const Person *listed) {
    return by_name(known, listed) && !differ(known->id, listed->id);
}

static bool by_name_unopposed(const Person *known, const Person *listed) {
    return by_name_but_not_id(known, listed) && !differ(known->email, listed->email) &&
           !differ(known->number, listed->number);
}

static bool by_spelling(const Person *known, const Person *listed) {
    return agree(known->name, listed->name) && by_name_unopposed(known, listed) && !known->email == !listed->email &&
           !known->id == !listed->id;
}

static bool by_spelling_and_level(const Person *known, const Person *listed) {
    return known->task->analysis.grade.level == listed->pupil->level && by_spelling(known, listed);
}

static bool by_anything(const Person *known, const Person *listed) {
    return by_name(known, listed) || by_id(known, listed) || by_email(known, listed);
}

typedef struct {
    GArray *known, *listed; /* of Person */
} Sides;

/* Pairs those who have no partner yet, in the order of both sides. */
static void pair(const Sides *sides, Match *match) {
    for (guint i = 0; i < sides->listed->len; i++) {
        Person *listed = person_at(sides->listed, i);
        for (guint k = 0; k < sides->known->len && !listed->partner; k++) {
            Person *known = person_at(sides->known, k);
            if (!known->partner && match(known, listed)) {
                known->partner = listed;
                listed->partner = known;
            }
        }
    }
}

/* How many of the key's pupils match somebody in the list. */
static guint count_matched(const Sides *sides, Match *match) {
    guint count = 0;
    for (guint k = 0; k < sides->known->len; k++) {
        guint i = 0;
        while (i < sides->listed->len && !match(person_at(sides->known, k), person_at(sides->listed, i)))
            i++;
        count += i < sides->listed->len;
    }
    return count;
}

static bool is_whole_class(const Sides *sides) {
    guint present = count_matched(sides, by_anything);
    return sides->listed->len > 1 && present > sides->known->len - present;
}

/*
 * In a list of newcomers, another email means another pupil, and a known one may be a sibling's. In the whole class's
 * list, a pupil who would otherwise be missing from it is likelier to have changed their email or their name.
 */
static void pair_all(const Sides *sides, bool is_whole) {
    Match *const surest_first[] = {by_name_and_id,        by_name_and_email, by_id,
                                   by_spelling_and_level, by_spelling,       by_name_unopposed};
    for (size_t i = 0; i < G_N_ELEMENTS(surest_first); i++)
        pair(sides, surest_first[i]);
    if (!is_whole)
        return;
    pair(sides, by_email);
    /* Where no identifier is the key's, they are another system's. */
    pair(sides, count_matched(sides, by_id) ? by_name_but_not_id : by_name);
}

static PupilCode code_of(const Person *known) {
    return task_code_pupil(known->task->code);
}

static void remark_on_renamed(const Person *known, const Person *listed, GArray *remarks) {
    const char *of_id = TR_LATER(
        /* TRANSLATORS: a name in the roster; and a name in the key, with its code. */
        "\"%s\" has the ID of \"%s\" (%s), and was taken for that pupil, whose sheets and name stay as they are.");
    const char *of_email = TR_LATER(
        /* TRANSLATORS: a name in the roster; and a name in the key, with its code. */
        "\"%s\" has the email of \"%s\" (%s), and was taken for that pupil, whose sheets and name stay as they are.");
    remarks_add(remarks, REMARK_CHOICE, NULL, by_id(known, listed) ? of_id : of_email, listed->pupil->name,
                known->task->pupil, code_of(known).text);
}

static void remark_on_known(const Person *listed, bool is_whole, GArray *remarks) {
    const Person *known = listed->partner;
    const char *name = listed->pupil->name;
    if (!by_name(known, listed))
        remark_on_renamed(known, listed, remarks);
    else if (differ(known->email, listed->email))
        remarks_add(remarks, REMARK_CHOICE, NULL,
                    /* TRANSLATORS: a pupil's name and code. */
                    "\"%s\" has another email than the key has, and was taken for the same pupil (%s). Correct it in "
                    "key.xlsx; or, for another pupil, add a list with only them.",
                    name, code_of(known).text);
    else if (differ(known->id, listed->id))
        remarks_add(remarks, REMARK_CHOICE, NULL,
                    /* TRANSLATORS: a pupil's name and code. */
                    "\"%s\" has another ID than the key has, and was taken for the same pupil (%s). Correct it in "
                    "key.xlsx; or, for another pupil, add a list with only them.",
                    name, code_of(known).text);
    else if (!is_whole && !by_id(known, listed) && !by_email(known, listed))
        remarks_add(remarks, REMARK_CHOICE, NULL,
                    /* TRANSLATORS: a pupil's name and code. */
                    "\"%s\" is in the class already (%s). For another pupil of that name, list both, or give the new "
                    "one an initial.",
                    name, code_of(known).text);
}

static void remark_on_newcomer(const Person *listed, const GArray *known_people, GArray *remarks) {
    /* TRANSLATORS: a newcomer's name and row, and the other pupil's code. */
    const char *of_name = TR_LATER("\"%s\" in row %d has the name of a pupil in the class (%s), and was added as "
                                   "another. Each has their own code and puzzles, so give each the right sheet.");
    /* TRANSLATORS: a newcomer's name and row, and the other pupil's code. */
    const char *of_email = TR_LATER("\"%s\" in row %d has the email of a pupil in the class (%s), and was added as "
                                    "another. Each has their own code and puzzles, so give each the right sheet.");
    for (guint k = 0; k < known_people->len; k++) {
        const Person *known = person_at(known_people, k);
        if (!by_name(known, listed) && !by_email(known, listed))
            continue;
        remarks_add(remarks, REMARK_CHOICE, NULL, by_name(known, listed) ? of_name : of_email, listed->pupil->name,
                    listed->pupil->row, code_of(known).text);
        return;
    }
}

static void remark_on_absent(const Person *known, bool has_newcomers, GArray *remarks) {
    g_autoptr(StringPool) pool = pool_new();
    /* TRANSLATORS: a pupil's name and code. */
    const char *format = MSG("\"%s\" (%s) is not in this list, and keeps their sheets and their place in the key.");
    const char *advice = MSG("If a newcomer is that pupil under a new name, use just one of their sheets.");
    const char *absence = pool_printf(pool, format, known->task->pupil, code_of(known).text);
    remarks_add(remarks, REMARK_CHOICE, NULL, "%s",
                join_texts(message_words(), pool, JOINT_SENTENCES, absence, has_newcomers ? advice : NULL));
}

GArray *newcomers_find(const ClassKey *key, const GArray *pupils, GArray *remarks) {
    g_autoptr(GArray) known = people_of_key(key);
    g_autoptr(GArray) listed = people_new();
    for (guint i = 0; i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        add_person(listed, (Person){.pupil = pupil}, pupil->name, pupil->email, pupil->id);
    }
    Sides sides = {known, listed};
    bool is_whole = is_whole_class(&sides);
    pair_all(&sides, is_whole);
    GArray *newcomers = g_array_new(FALSE, FALSE, sizeof(Pupil));
    for (guint i = 0; i < listed->len; i++) {
        const Person *person = person_at(listed, i);
        if (person->partner) {
            remark_on_known(person, is_whole, remarks);
        } else {
            remark_on_newcomer(person, known, remarks);
            g_array_append_vals(newcomers, person->pupil, 1);
        }
    }
    for (guint k = 0; is_whole && k < known->len; k++)
        if (!person_at(known, k)->partner)
            remark_on_absent(person_at(known, k), newcomers->len > 0, remarks);
    return newcomers;
}

/* In each of these, the second person is the text that was typed, as a name, an email and an identifier. */
static bool has_code(const Person *known, const Person *typed) {
    g_autofree char *code = g_ascii_strdown(code_of(known).text, -1);
    g_autofree char *task_code = g_strconcat(code, "-", NULL);
    g_autofree char *after_name = g_strconcat("(", code, ")", NULL);
    return g_str_equal(typed->name, code) || g_str_has_prefix(typed->name, task_code) ||
           g_str_has_suffix(typed->name, after_name);
}

static bool has_spelling(const Person *known, const Person *typed) {
    return agree(known->name, typed->name) || agree(known->email, typed->name) || agree(known->id, typed->name) ||
           agree(known->number, typed->name);
}

static bool has_words(const Person *known, const Person *typed) {
    g_auto(GStrv) own = g_strsplit(known->words, " ", 0);
    g_auto(GStrv) words = g_strsplit(typed->words, " ", 0);
    for (char **word = words; *word; word++)
        if (!g_strv_contains((const char *const *)own, *word))
            return false;
    return *words != NULL;
}

static const char *pupil_with_details(const Person *known, StringPool *pool) {
    const char *code = g_string_chunk_insert(pool, code_of(known).text);
    const char *details = join_texts(message_words(), pool, JOINT_COMMA, code, task_email_or_id(known->task));
    return pool_printf(pool, MSG_CONTEXT("namesake", "%s (%s)"), known->task->pupil, details);
}

bool key_pupil_find(const ClassKey *key, const char *text, guint *first, GError **error) {
    g_autoptr(GArray) known = people_of_key(key);
    g_autoptr(GArray) typed = people_new();
    add_person(typed, (Person){0}, text, NULL, NULL);
    Match *const surest_first[] = {has_code, has_spelling, by_name, has_words};
    g_autoptr(StringPool) pool = pool_new();
    const char *list = NULL;
    int count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(surest_first) && !count; i++) {
        for (guint k = 0; k < known->len; k++) {
            const Person *person = person_at(known, k);
            if (!surest_first[i](person, person_at(typed, 0)) || ++count > MOST_LISTED)
                continue;
            list = join_texts(message_words(), pool, JOINT_COMMA, list, pupil_with_details(person, pool));
            *first = (guint)(person->task - class_key_task(key, 0));
        }
    }
    if (count > MOST_LISTED)
        /* TRANSLATORS: %s is the start of a long list of pupils. */
        list = pool_printf(pool, MSG("%s and more"), list);
    if (count > 1)
        return fail_option(error, FAIL_USAGE, "pupil",
                           /* TRANSLATORS: their number, the name, and a list of them with their codes. */
                           MSG_PLURAL("%d pupil is called \"%s\": %s. Give ‹pupil› one's code.",
                                      "%d pupils are called \"%s\": %s. Give ‹pupil› one's code.", count),
                           count, text, list);
    return count || fail_option(error, FAIL_USAGE, "pupil",
                                "the class has no pupil \"%s\". Give ‹pupil› a name, code, email or ID from key.xlsx; "
                                "a newcomer needs ‹add›.",
                                text);
}
