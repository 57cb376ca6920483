#include "jobs/classes/chosen_puzzles.h"

#include "classroom/key/key_settings.h"
#include "engine/kinds.h"
#include "jobs/classes/portions.h"
#include "jobs/classes/pupil_notes.h"
#include "jobs/common/events.h"
#include "jobs/common/grid_options.h"
#include "jobs/common/inputs.h"
#include "jobs/plans/own_puzzles.h"
#include "read/text/line.h"

#include <string.h>

enum {
    MOST_READ = 1000,
    ALL_THERE_ARE = MOST_PER_PUPIL + 1, /* a count that shows when there are too many */
    ANY = -1,
};

static const Analysis *puzzle_at(const GArray *puzzles, guint index) {
    return &g_array_index(puzzles, Analysis, index);
}

typedef struct {
    Job *job;
    const char *path;
    GArray *puzzles;
    long read, faults, repeats;
    bool was_kind_named;
} ChosenFile;

/* No pupil can get more of one shape and level, so the rest need not be kept. */
static void add_puzzle(ChosenFile *file, const Analysis *puzzle) {
    int alike = 0;
    for (guint i = 0; i < file->puzzles->len; i++) {
        const Analysis *other = puzzle_at(file->puzzles, i);
        if (grid_equal(&other->givens, &puzzle->givens)) {
            file->repeats++;
            return;
        }
        alike += shape_equal(other->givens.shape, puzzle->givens.shape) && other->grade.level == puzzle->grade.level;
    }
    if (alike < ALL_THERE_ARE)
        g_array_append_vals(file->puzzles, puzzle, 1);
}

static bool take_grid(const LocatedGrid *located, void *data) {
    ChosenFile *file = data;
    if (!located_is_puzzle(located))
        return true;
    if (++file->read > MOST_READ)
        return false;
    InputGrid grid = {.file = file->path, .located = *located, .was_kind_named = &file->was_kind_named};
    Analysis puzzle = {.givens = located->givens};
    analysis_complete(&puzzle, ANALYSIS_LEVEL);
    input_grid_report_faults(file->job, &grid, puzzle.solutions);
    if (puzzle.solutions != SOLUTIONS_UNIQUE || set_count(&located->unreadable))
        file->faults++;
    else if (grid_is_full(&puzzle.givens))
        input_grid_say(file->job, &grid, SHEETDOKU_NOTE_CHOICE, NULL, "it has no empty square, and was left out.");
    else
        add_puzzle(file, &puzzle);
    return !job_is_cancelled(file->job);
}

static void take_remark(const Remark *remark, void *data) {
    ChosenFile *file = data;
    file->faults += remark->weight == REMARK_FAULT;
    job_say_remark(file->job, file->path, remark);
}

static bool read_file(ChosenFile *file, GError **error) {
    Job *job = file->job;
    Overrides overrides = {.kind = (KindId)job_choice(job, OPT_KIND, DEFAULT_KIND)};
    overrides.is_kind_named = job_has(job, OPT_KIND) && !own_puzzles_show_kind(job, file->path, (int)overrides.kind);
    if (!overrides.is_kind_named)
        overrides.kind = DEFAULT_KIND;
    g_autoptr(Source) source = source_open(&job->storage, file->path, job_text(job, OPT_ENCODING), error);
    if (!source || !grid_options_boxes(job, &overrides.boxes, error) ||
        !source_read(source, &overrides, &(Listener){take_grid, take_remark, file}, error))
        return false;
    if (file->faults)
        return fail_option(
            error, FAIL_CONTENT, "puzzles",
            MSG_PLURAL("it has %ld faulty puzzle, so nothing was written. Mend the file, or choose other ‹puzzles›.",
                       "it has %ld faulty puzzles, so nothing was written. Mend the file, or choose other ‹puzzles›.",
                       file->faults),
            file->faults);
    if (file->read > MOST_READ)
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL, "%s: only its first %d puzzles were read.", file->path, MOST_READ);
    if (file->repeats)
        job_say(job, SHEETDOKU_NOTE_CHOICE, NULL,
                MSG_PLURAL("%s: left out %ld repeat of an earlier puzzle.",
                           "%s: left out %ld repeats of an earlier puzzle.", file->repeats),
                file->path, file->repeats);
    return file->puzzles->len || fail_option(error, FAIL_CONTENT, "puzzles", "it holds no puzzle for ‹puzzles›.");
}

static bool read_kept(const char *text, GArray *puzzles, GError **error) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", MOST_READ);
    for (char **line = lines; *line; line++) {
        Analysis puzzle = {0};
        bool is_read = line_read(*line, strlen(*line), (Shape){0}, &puzzle.givens) == LINE_PUZZLE;
        if (is_read)
            analysis_complete(&puzzle, ANALYSIS_LEVEL);
        if (!is_read || puzzle.solutions != SOLUTIONS_UNIQUE)
            return fail_option(error, FAIL_DAMAGED, "puzzles",
                               "the puzzles that the key has kept are damaged. Name their file with ‹puzzles›.");
        g_array_append_val(puzzles, puzzle);
    }
    return true;
}

bool chosen_puzzles_read(Job *job, const ClassKey *key, GArray **puzzles, GError **error) {
    const char *kept = key_settings_get(key, option_table[OPT_PUZZLES].name);
    ChosenFile file = {.job = job, .path = job_text(job, OPT_PUZZLES)};
    if (!file.path && !kept)
        return true;
    *puzzles = file.puzzles = g_array_new(FALSE, FALSE, sizeof(Analysis));
    if (!job_forbid(job, OPTION_LIST(OPT_SYMMETRY, OPT_OPERATIONS, OPT_AVOID, OPT_TECHNIQUE),
                    "‹%s› applies only to new puzzles, and not to those of ‹puzzles›.", error))
        return false;
    if (!file.path)
        return read_kept(kept, file.puzzles, error);
    if (read_file(&file, error))
        return true;
    g_prefix_error(error, "%s: ", file.path);
    return false;
}

void chosen_puzzles_keep(const GArray *puzzles, ClassKey *key) {
    g_autoptr(GString) text = g_string_new("");
    for (guint i = 0; i < puzzles->len; i++) {
        char line[MAX_LINE];
        grid_to_line(&puzzle_at(puzzles, i)->givens, line);
        g_string_append_printf(text, "%s%s", i ? "\n" : "", line);
    }
    key_settings_set(key, option_table[OPT_PUZZLES].name, text->str, NULL);
}

/* Which puzzles are asked for. Kind, size and levels may be ANY. */
typedef struct {
    int kind, size;
    int levels[LEVEL_COUNT], counts[LEVEL_COUNT];
    guint parts;
} Choice;

static bool read_choice(const Job *job, Choice *choice, GError **error) {
    g_autoptr(GArray) orders = portions_read_orders(job, error);
    if (!orders)
        return false;
    const char *levels = job_text(job, OPT_LEVEL);
    bool is_counted = job_has(job, OPT_COUNT) || (levels && strchr(levels, ':'));
    *choice = (Choice){.kind = job_choice(job, OPT_KIND, ANY), .size = job_number(job, OPT_SIZE, ANY)};
    for (; choice->parts < orders->len; choice->parts++) {
        const Order *order = &g_array_index(orders, Order, choice->parts);
        choice->levels[choice->parts] = levels ? (int)order->request.level : ANY;
        choice->counts[choice->parts] = is_counted ? order->count : ALL_THERE_ARE;
    }
    return true;
}

static bool meets(int asked, int value) {
    return asked == ANY || asked == value;
}

/* Fills `picked`. False if some part has fewer than it asks for, or none. */
static bool pick(const Choice *choice, const GArray *puzzles, GPtrArray *picked) {
    g_ptr_array_set_size(picked, 0);
    bool is_enough = true;
    for (guint part = 0; part < choice->parts; part++) {
        int found = 0;
        for (guint i = 0; i < puzzles->len && found < choice->counts[part]; i++) {
            const Analysis *puzzle = puzzle_at(puzzles, i);
            if (meets(choice->kind, puzzle->givens.shape.kind) && meets(choice->size, puzzle->givens.shape.size) &&
                meets(choice->levels[part], (int)puzzle->grade.level)) {
                g_ptr_array_add(picked, (void *)puzzle);
                found++;
            }
        }
        is_enough &= found == choice->counts[part] || (found && choice->counts[part] == ALL_THERE_ARE);
    }
    return is_enough;
}

static Choice with_level(Choice choice, int level) {
    for (guint part = 1; part < choice.parts; part++)
        choice.counts[0] = MIN(choice.counts[0] + choice.counts[part], ALL_THERE_ARE);
    choice.levels[0] = level;
    choice.parts = 1;
    return choice;
}

static Choice with_shape(Choice choice, const Pupil *pupil) {
    if (pupil->needs[NEED_KIND])
        choice.kind = (int)roster_needed_kind(pupil->needs[NEED_KIND]);
    if (pupil->needs[NEED_SIZE])
        choice.size = pupil->needs[NEED_SIZE];
    return choice;
}

static bool finds_any(Choice choice, const GArray *puzzles) {
    g_autoptr(GPtrArray) picked = g_ptr_array_new();
    pick(&choice, puzzles, picked);
    return picked->len;
}

/* As much of a pupil's own needs as some puzzle meets. False if that is none of them. */
static bool narrow(Choice *choice, const Pupil *pupil, const GArray *puzzles, GArray *notes) {
    bool is_own = pupil->needs[NEED_KIND] || pupil->needs[NEED_SIZE];
    if (is_own && !finds_any(with_level(with_shape(*choice, pupil), ANY), puzzles)) {
        pupil_notes_add(notes, pupil->name, "puzzles",
                        /* TRANSLATORS: follows "For Ada and Ben: ". */
                        "‹puzzles› has none of their kind and size, so they get others.");
        is_own = false;
    }
    if (is_own)
        *choice = with_shape(*choice, pupil);
    if (pupil->level != LEVEL_ANY && finds_any(with_level(*choice, (int)pupil->level), puzzles)) {
        *choice = with_level(*choice, (int)pupil->level);
        return true;
    }
    bool lacks_class_level = is_own && !finds_any(*choice, puzzles);
    if (lacks_class_level)
        *choice = with_level(*choice, ANY);
    if (pupil->level != LEVEL_ANY || lacks_class_level)
        /* TRANSLATORS: follows "For Ada and Ben: ". */
        pupil_notes_add(notes, pupil->name, "puzzles", "‹puzzles› has none at their level, so they get others.");
    return is_own;
}

static bool pick_for(const Pupil *pupil, Choice choice, const GArray *puzzles, GPtrArray *picked, GArray *notes,
                     GError **error) {
    bool is_own = narrow(&choice, pupil, puzzles, notes);
    guint count = (guint)pupil->needs[NEED_COUNT];
    if (count)
        choice.counts[choice.parts - 1] = ALL_THERE_ARE;
    bool is_enough = pick(&choice, puzzles, picked);
    if (count && picked->len > count)
        g_ptr_array_set_size(picked, (int)count);
    long found = (long)picked->len;
    if (!found || (!is_enough && !is_own && !count))
        return fail_option(error, FAIL_CONTENT, "puzzles",
                           MSG_PLURAL("‹puzzles› has only %ld puzzle that ‹kind›, ‹size›, ‹level› and ‹count› ask for, "
                                      "which is too few. Ask for less, or leave those out.",
                                      "‹puzzles› has only %ld puzzles that ‹kind›, ‹size›, ‹level› and ‹count› ask "
                                      "for, which is too few. Ask for less, or leave those out.",
                                      found),
                           found);
    if (count ? picked->len < count : !is_enough)
        /* TRANSLATORS: follows "For Ada and Ben: ". %ld is a number of puzzles. */
        pupil_notes_add(notes, pupil->name, "puzzles", "‹puzzles› has only %ld for them.", found);
    return found <= MOST_PER_PUPIL ||
           fail_option(error, FAIL_LIMIT, "count",
                       "‹puzzles› has more than the %d that a pupil may get. ‹count› takes the first few.",
                       MOST_PER_PUPIL);
}

GArray *portions_of_chosen_puzzles(const Job *job, const GArray *puzzles, const GArray *pupils, GArray *notes,
                                   GError **error) {
    Choice choice;
    if (!read_choice(job, &choice, error))
        return NULL;
    g_autoptr(GArray) portions = g_array_new(FALSE, FALSE, sizeof(Portion));
    g_autoptr(GPtrArray) picked = g_ptr_array_new();
    for (guint place = 0; place < pupils->len; place++) {
        if (!pick_for(&g_array_index(pupils, Pupil, place), choice, puzzles, picked, notes, error))
            return NULL;
        for (guint i = 0; i < picked->len; i++)
            g_array_append_vals(portions, &(Portion){.place = place, .count = 1, .chosen = picked->pdata[i]}, 1);
    }
    return g_steal_pointer(&portions);
}
