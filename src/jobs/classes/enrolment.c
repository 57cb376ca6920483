#include "jobs/classes/enrolment.h"

#include "base/joints.h"
#include "classroom/key/key_settings.h"
#include "classroom/pupil_identity.h"
#include "engine/kinds.h"
#include "jobs/classes/chosen_puzzles.h"
#include "jobs/classes/portions.h"
#include "jobs/classes/pupil_notes.h"
#include "jobs/classes/settings.h"
#include "jobs/common/events.h"
#include "jobs/common/generating.h"
#include "jobs/common/grid_options.h"
#include "jobs/common/refusals.h"
#include "model/stored_symbols.h"

static const Pupil *pupil_at(const GArray *pupils, guint place) {
    return &g_array_index(pupils, Pupil, place);
}

static void report_namesakes(Job *job, const GArray *pupils) {
    g_autoptr(GArray) identities = pupil_identities(pupils);
    for (guint i = 0; i < identities->len; i++) {
        const PupilIdentity *identity = &g_array_index(identities, PupilIdentity, i);
        if (identity->rests_on_place)
            job_say(job, SHEETDOKU_NOTE_CHOICE, NULL,
                    "Pupil %u, \"%s\", has an earlier pupil's name, and only their order tells them apart. Keep that "
                    "order, or give each an initial, an email or an ID.",
                    identity->place + 1, pupil_at(pupils, identity->place)->name);
    }
}

/* Names the pupils from `first` on who have a very puzzle of an earlier one's. */
static void report_twins(Job *job, const ClassKey *key, guint first) {
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GArray) notes = pupil_notes_new();
    for (guint i = 0; i < key->tasks->len; i++) {
        const Task *task = class_key_task(key, i);
        uint64_t hash = grid_hash(&task->analysis.givens);
        const char *owner = g_hash_table_lookup(owners, &hash);
        if (!owner)
            g_hash_table_insert(owners, g_memdup2(&hash, sizeof hash), (char *)task->pupil);
        else if (i >= first && owner != task->pupil)
            /* TRANSLATORS: follows "For Ada and Ben: ". %s is another pupil. */
            pupil_notes_add(notes, task->pupil, "same", "a puzzle is the very one that \"%s\" has.", owner);
    }
    if (notes->len)
        job_say(job, SHEETDOKU_NOTE_CHOICE, "same",
                "These puzzles have few shuffles, so some pupils have the very same puzzle. With new puzzles and "
                "without ‹same› none do.");
    pupil_notes_say(job, notes);
}

static Shape shape_of(const Portion *portion) {
    return portion->chosen ? portion->chosen->givens.shape : portion->request.shape;
}

static bool can_show(const SymbolSet *set, Shape shape) {
    g_autoptr(GError) error = NULL;
    return grid_options_check_symbols(set, shape, &error);
}

/* Those of ‹symbols›, or else the class's. The key owns the set. */
static bool read_symbols(Job *job, ClassKey *key, SymbolSet **set, GError **error) {
    const char *stored = key_settings_get(key, option_table[OPT_SYMBOLS].name);
    if (!grid_options_symbols(job, set, error))
        return false;
    if (!*set && stored && !(*set = symbol_set_from_stored(stored, error)))
        return false;
    if (*set)
        class_key_keep_symbols(key, *set);
    return true;
}

/* Symbols that were asked for and that nobody's puzzle can take are a mistake. */
static bool check_symbols(const Job *job, const SymbolSet *set, const GArray *portions, GError **error) {
    for (guint i = 0; i < portions->len; i++)
        if (can_show(set, shape_of(&g_array_index(portions, Portion, i))))
            return true;
    return !job_has(job, OPT_SYMBOLS) ||
           grid_options_check_symbols(set, shape_of(&g_array_index(portions, Portion, 0)), error);
}

static void dress_task(const Job *job, const Pupil *pupil, const SymbolSet *set, ClassKey *key, guint index,
                       GArray *notes) {
    Task *task = class_key_edit_task(key, index);
    if (*pupil->language.text)
        task->language = g_string_chunk_insert_const(key->texts, pupil->language.text);
    int print = pupil->needs[NEED_LARGE_PRINT];
    task->is_large_print = print ? print == PRINT_LARGE : job_has(job, OPT_LARGE_PRINT);
    if (print == PRINT_USUAL && job_has(job, OPT_LARGE_PRINT))
        pupil_notes_add(notes, pupil->name, NULL,
                        /* TRANSLATORS: follows "For Ada and Ben: ". */
                        "the roster says no to large print, which goes before ‹large-print›.");
    Shape shape = task->analysis.givens.shape;
    if (set && can_show(set, shape))
        task->symbols = &set->symbols;
    else if (set)
        /* TRANSLATORS: follows "For Ada and Ben: ". A size such as 6x6, and a kind such as Sudoku. */
        pupil_notes_add(notes, pupil->name, "symbols", "a %s %s cannot take these ‹symbols›, so it has digits.",
                        size_term(message_words(), key->texts, shape.size), MSG(kind_by_id((KindId)shape.kind)->title));
}

/* Of the pupils' shapes, one whose solutions are few if there is such a one. */
static Shape scarcest_shape(const GArray *portions) {
    guint i = portions->len - 1;
    while (i && !shape_few_solutions(shape_of(&g_array_index(portions, Portion, i))))
        i--;
    return shape_of(&g_array_index(portions, Portion, i));
}

static bool deal(Job *job, const GArray *pupils, const GArray *portions, const Seed *seed, ClassKey *key,
                 GError **error) {
    Assignment assignment = {.portions = portions, .is_same = job_has(job, OPT_SAME)};
    g_auto(Generating) generating = {0};
    if (!generating_begin(&generating, job, seed, assignment_need(&assignment), error))
        return false;
    guint first = key->tasks->len;
    GeneratorOutcome outcome = assign_puzzles(&assignment, pupils, &generating.generator, key);
    if (outcome != MADE_ALL)
        return order_fail(&(Order){.request = assignment.failed, .count = (int)assignment.needed}, outcome,
                          assignment.made, error);
    report_namesakes(job, pupils);
    generating_report_scarcity(&generating, scarcest_shape(portions));
    if (assignment.is_same)
        report_twins(job, key, first);
    return true;
}

static void store_as_class(const Job *job, const GArray *chosen, const SymbolSet *set, ClassKey *key) {
    class_settings_store(job, CLASS_WORK, key);
    if (chosen)
        chosen_puzzles_keep(chosen, key);
    g_autofree char *symbols = set ? symbols_to_stored(&set->symbols) : NULL;
    key_settings_set(key, option_table[OPT_SYMBOLS].name, symbols, NULL);
}

bool enrol_pupils(Job *job, const GArray *pupils, const Seed *seed, ClassKey *key, GError **error) {
    SymbolSet *set = NULL;
    g_autoptr(GArray) chosen = NULL;
    if (!read_symbols(job, key, &set, error) || !chosen_puzzles_read(job, key, &chosen, error))
        return false;
    g_autoptr(GArray) notes = pupil_notes_new();
    g_autoptr(GArray) portions = chosen ? portions_of_chosen_puzzles(job, chosen, pupils, notes, error)
                                        : portions_of_new_puzzles(job, pupils, notes, error);
    guint task = key->tasks->len;
    if (!portions || !check_symbols(job, set, portions, error) || !deal(job, pupils, portions, seed, key, error))
        return false;
    if (!task)
        store_as_class(job, chosen, set, key);
    for (guint place = 0; place < pupils->len; place++)
        for (guint end = class_key_next_pupil(key, task); task < end; task++)
            dress_task(job, pupil_at(pupils, place), set, key, task, notes);
    pupil_notes_say(job, notes);
    return true;
}
