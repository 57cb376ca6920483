#include "jobs/common/inputs.h"

#include "base/joints.h"
#include "batch/batch.h"
#include "engine/kinds.h"
#include "jobs/common/events.h"
#include "jobs/common/grid_options.h"
#include "jobs/common/number_search.h"
#include "model/shapes.h"
#include "model/size_list.h"
#include "read/bare_grid.h"
#include "read/quick_count.h"
#include "report/findings.h"
#include "report/names.h"

/* The file in hand. */
typedef struct {
    const char *name;
    Source *source;
    const LocatedGrid *wanted; /* the puzzle that ‹puzzle› picks, in a table */
    long grids, puzzles, selected, problems;
    bool was_kind_named;
    bool has_kind_fault; /* a grid was found, but left out for its kind */
} VisitedFile;

typedef struct {
    Job *job;
    const GridVisitor *visitor;
    Overrides overrides;
    int wanted_place; /* of a puzzle in its file, from 1; 0 for all */
    NumberSearch search;
    GHashTable *wanted_grids; /* the numbers of ‹grid›; empty for all */
    int last_wanted_grid;
    Batch *batch;
    uint64_t grids_sent;
    guint files_done;
    VisitedFile file;
} Visit;

void input_grid_say(Job *job, const InputGrid *grid, SheetdokuCode code, const char *option, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(MSG(format), arguments);
    va_end(arguments);
    g_autofree char *place = located_place_name(message_words(), &grid->located);
    job_say(job, code, option, "%s: %s: %s", grid->file, place, text);
}

static void report_entries(Job *job, const InputGrid *grid) {
    const LocatedGrid *located = &grid->located;
    int entries = grid_filled(&located->cells) - grid_filled(&located->givens);
    input_grid_say(
        job, grid, SHEETDOKU_NOTE_CHOICE, "all-given",
        /* TRANSLATORS: a style such as "bold", which marks the givens; a number of digits. */
        MSG_PLURAL("the givens were told by %s, which leaves out %d digit. To count every digit, add ‹all-given›.",
                   "the givens were told by %s, which leaves out %d digits. To count every digit, add ‹all-given›.",
                   entries),
        MSG_CONTEXT("style", located->givens_style), entries);
}

void input_grid_suggest_kind(Job *job, const InputGrid *grid, Solutions solutions) {
    if (solutions != SOLUTIONS_MULTIPLE || !shape_is_plain(grid->located.givens.shape) || !grid->was_kind_named ||
        *grid->was_kind_named)
        return;
    Grid crossed;
    if (!bare_grid_with_diagonals(&grid->located.givens, &crossed) || quick_count(&crossed, NULL) != 1)
        return;
    *grid->was_kind_named = true;
    const Kind *kind = kind_of(&crossed);
    input_grid_say(job, grid, SHEETDOKU_NOTE_CHOICE, "kind",
                   "it has just one solution as a %s. To read it so, and any other like it, add ‹kind› %s.",
                   MSG(kind->title), kind->name);
}

void input_grid_report_faults(Job *job, const InputGrid *grid, Solutions solutions) {
    const LocatedGrid *located = &grid->located;
    if (located->givens_style)
        report_entries(job, grid);
    for (Fault fault = FAULT_UNREADABLE; fault <= FAULT_UNCALCULATED && set_count(&located->unreadable); fault++) {
        SquareSet squares = findings_squares(located, NULL, fault);
        if (!set_count(&squares))
            continue;
        g_autofree char *clause = findings_fault(message_words(), located, fault, &squares);
        input_grid_say(job, grid, SHEETDOKU_FAULT_UNREADABLE, NULL, "%s.", clause);
    }
    if (solutions != SOLUTIONS_UNIQUE)
        input_grid_say(job, grid, SHEETDOKU_FAULT_PUZZLE,
                       NULL, /* TRANSLATORS: it begins with "the puzzle has no solution". */
                       solutions == SOLUTIONS_NONE ? MSG("%s. Checking it names the likely slips.") : MSG("%s."),
                       findings_solutions(message_words(), solutions));
    input_grid_suggest_kind(job, grid, solutions);
}

char *input_grid_line(const Job *job, const InputGrid *grid, const char *text) {
    g_autofree char *place = located_place_name(&job->words, &grid->located);
    g_autoptr(StringPool) pool = pool_new();
    const char *line = join_texts(&job->words, pool, JOINT_COLON, place, text);
    return g_strdup(join_texts(&job->words, pool, JOINT_COLON, job->inputs->len > 1 ? grid->file : NULL, line));
}

/* In a table an entry may come before its puzzle, so the puzzles are counted before the first grid is taken. */
static void find_wanted_in_table(VisitedFile *file, int number) {
    const GPtrArray *grids = file->source->grids;
    for (guint i = 0; i < grids->len; i++)
        if (located_is_puzzle(grids->pdata[i]) && ++file->puzzles == number)
            file->wanted = grids->pdata[i];
}

static bool is_wanted(Visit *visit, const LocatedGrid *located) {
    VisitedFile *file = &visit->file;
    if (visit->last_wanted_grid)
        return g_hash_table_contains(visit->wanted_grids, GINT_TO_POINTER(file->grids));
    if (visit->search.wanted)
        return number_search_picks(&visit->search, located);
    if (!visit->wanted_place)
        return true;
    if (!file->source->grids) {
        file->puzzles += located_is_puzzle(located);
        return file->puzzles == visit->wanted_place;
    }
    if (file->grids == 1)
        find_wanted_in_table(file, visit->wanted_place);
    return file->wanted && (located == file->wanted || located->of == file->wanted);
}

/* Such a puzzle may well have one solution, but it is not the one that was meant. */
static bool skip_unreadable(const Visit *visit, const LocatedGrid *located) {
    if (!batch_drain(visit->batch))
        return false;
    g_autofree char *squares = square_list(message_words(), located, &located->unreadable, MOST_NAMED_SQUARES);
    input_grid_say(visit->job, &(InputGrid){.file = visit->file.name, .located = *located}, SHEETDOKU_FAULT_UNREADABLE,
                   NULL,
                   /* TRANSLATORS: a square, or a list of squares. */
                   MSG_PLURAL("%s cannot be read, so the puzzle was left out.",
                              "%s cannot be read, so the puzzle was left out.", set_count(&located->unreadable)),
                   squares);
    return true;
}

static bool on_grid(const LocatedGrid *located, void *data) {
    Visit *visit = data;
    const GridVisitor *visitor = visit->visitor;
    VisitedFile *file = &visit->file;
    file->grids++;
    double share = (visit->files_done + source_share(file->source, file->grids)) / visit->job->inputs->len;
    if (!job_give_progress(visit->job, SHEETDOKU_WORKING, share))
        return false;
    if (!is_wanted(visit, located) || (visitor->selects && !visitor->selects(located)))
        return true;
    file->selected++;
    if (job_has(visit->job, OPT_SKIP_FAULTY) && set_count(&located->unreadable))
        return skip_unreadable(visit, located);
    InputGrid *grid = batch_add(visit->batch);
    if (!grid)
        return false;
    grid->file = file->name;
    grid->located = *located;
    grid->was_kind_named = &file->was_kind_named;
    grid->number = file->grids;
    grid->index = visit->grids_sent++;
    return !visitor->is_stepwise || batch_drain(visit->batch);
}

static void on_remark(const Remark *remark, void *data) {
    Visit *visit = data;
    batch_drain(visit->batch);
    visit->file.problems += remark->weight == REMARK_FAULT;
    visit->file.has_kind_fault |= remark->weight == REMARK_FAULT && g_strcmp0(remark->option, "kind") == 0;
    if (visit->visitor->take_remark)
        visit->visitor->take_remark(visit->file.name, remark, visit->visitor->data);
    else
        job_say_remark(visit->job, visit->file.name, remark);
    if (visit->visitor->symbols_are_for_book && g_strcmp0(remark->option, "symbols") == 0)
        job_say(
            visit->job, SHEETDOKU_NOTE_CHOICE, "symbols",
            "With a book, ‹symbols› says how it is printed. To say how a file is read, convert that to a .txt first.");
}

static void work_on_grid(void *grid, const void *data) {
    const Visit *visit = data;
    if (visit->visitor->work && !job_is_cancelled(visit->job))
        visit->visitor->work(grid, visit->visitor->data);
}

static bool take_grid(void *grid, void *data) {
    const Visit *visit = data;
    return !job_is_cancelled(visit->job) && visit->visitor->take(grid, visit->visitor->data);
}

/* What a grid of this shape is known by. */
static const char *looks_of(Shape shape) {
    if (shape_has(shape, RULE_OUTSIDE_SUMS))
        /* TRANSLATORS: it follows "Looked for squares of 9 cells each way,". */
        return MSG("with clues above them and to their left");
    if (shape_has(shape, RULE_REGIONS))
        /* TRANSLATORS: it follows "Looked for squares of 9 cells each way,". */
        return MSG("with regions drawn by borders or fills");
    if (shape_has(shape, RULES_OF_CAGES))
        /* TRANSLATORS: it follows "Looked for squares of 9 cells each way,". */
        return MSG("with clues in cages that are drawn by borders or fills");
    if (shape_has(shape, RULE_SIGNS))
        /* TRANSLATORS: it follows "Looked for squares of 9 cells each way,". */
        return MSG("with signs in further cells between them");
    if (shape_has(shape, RULE_OVERLAPS))
        /* TRANSLATORS: it follows "Looked for squares of 9 cells each way,". */
        return MSG("five of which overlap at their corner boxes");
    /* TRANSLATORS: it follows "Looked for squares of 9 cells each way,". */
    return MSG("drawn with boxes or holding digits that mostly keep the rules");
}

static void report_no_grid_in_table(const Visit *visit) {
    const Kind *kind = kind_by_id(visit->overrides.kind);
    g_autofree char *sizes = size_list(kind->sizes);
    const char *signs = looks_of(kind->shape(kind->default_size));
    job_say(
        visit->job, SHEETDOKU_FAULT_NOTHING_FOUND, "range",
        /* TRANSLATORS: a file; a list of sizes; what such a grid looks like: "with regions drawn by borders or fills".
         */
        "%s: no puzzle found. Looked for squares of %s cells each way, %s, and for lists with a puzzle in each row. "
        "If there is one, name it with ‹range›, such as B2:J10.",
        visit->file.name, sizes, signs);
}

static void report_nothing_selected(const Visit *visit) {
    Job *job = visit->job;
    const VisitedFile *file = &visit->file;
    if (file->puzzles && visit->wanted_place > file->puzzles)
        job_say(job, SHEETDOKU_ERROR_CONTENT, "puzzle", "%s: there is no puzzle %d; it has %ld.", file->name,
                visit->wanted_place, file->puzzles);
    else if (file->grids && visit->last_wanted_grid)
        job_say(job, SHEETDOKU_FAULT_NOTHING_FOUND, "grid",
                "%s: ‹grid› picks no grid that this command works on. Pick a puzzle, or the grid that it is played in.",
                file->name);
    else if (file->grids && visit->visitor->none_selected)
        job_say(job, SHEETDOKU_FAULT_NOTHING_FOUND, NULL, "%s: %s", file->name, MSG(visit->visitor->none_selected));
    else if (file->grids)
        job_say(job, SHEETDOKU_FAULT_NOTHING_FOUND, "range",
                "%s: it has no puzzle, only empty frames or grids of candidates. To read one as a puzzle, name it "
                "with ‹range›.",
                file->name);
    else if (source_table(file->source) && !file->has_kind_fault)
        report_no_grid_in_table(visit);
    else if (!file->problems)
        job_say(job, SHEETDOKU_FAULT_NOTHING_FOUND, NULL,
                "%s: no puzzle found. Looked for lines of 81 squares (or 16, 36, 64, 144, 256), and for grids with a "
                "row on each line, with . or 0 for a blank.",
                file->name);
}

/* False if the reading was stopped. */
static bool visit_file(Visit *visit, const char *name) {
    Job *job = visit->job;
    const GridVisitor *visitor = visit->visitor;
    if (visitor->begin_file)
        visitor->begin_file(visitor->data);
    g_autoptr(GError) error = NULL;
    g_autoptr(Source) source = visitor->opened ? g_steal_pointer(visitor->opened) : NULL;
    if (!source)
        source = source_open(&job->storage, name, job_text(job, OPT_ENCODING), &error);
    visit->file = (VisitedFile){.name = name, .source = source};
    if (source && visitor->override)
        visitor->override(source, &visit->overrides, visitor->data);
    bool was_read = source && source_read(source, &visit->overrides, &(Listener){on_grid, on_remark, visit}, &error);
    if (!batch_drain(visit->batch) || job_is_cancelled(job))
        return false;
    if (was_read && visit->file.grids && !number_search_end_file(&visit->search, job, name))
        return true;
    if (!was_read)
        g_prefix_error(&error, "%s: ", name);
    else if (visit->file.grids && visit->last_wanted_grid > visit->file.grids)
        job_say(job, SHEETDOKU_ERROR_CONTENT, "grid", "%s: there is no grid %d; it has %ld.", name,
                visit->last_wanted_grid, visit->file.grids);
    else if (!visit->file.selected)
        report_nothing_selected(visit);
    else if (visitor->finish_file)
        visitor->finish_file(name, source, visitor->data, &error);
    if (error)
        job_say_error(job, error);
    return true;
}

static bool note_wanted_grids(Visit *visit, GError **error) {
    const GPtrArray *numbers = visit->job->values[OPT_GRID];
    for (guint i = 0; i < numbers->len; i++) {
        int number;
        if (!option_parse_number(OPT_GRID, numbers->pdata[i], G_MAXINT, &number, error))
            return false;
        g_hash_table_add(visit->wanted_grids, GINT_TO_POINTER(number));
        visit->last_wanted_grid = MAX(visit->last_wanted_grid, number);
    }
    if (visit->search.wanted &&
        !job_forbid(visit->job, OPTION_LIST(OPT_PUZZLE), "‹%s› applies only without ‹number›.", error))
        return false;
    return !numbers->len ||
           job_forbid(visit->job, OPTION_LIST(OPT_PUZZLE, OPT_NUMBER), "‹%s› applies only without ‹grid›.", error);
}

bool inputs_visit(Job *job, const GridVisitor *visitor, GError **error) {
    g_autoptr(GHashTable) wanted_grids = g_hash_table_new(NULL, NULL);
    Visit visit = {.job = job,
                   .visitor = visitor,
                   .overrides = {.sheet = job_text(job, OPT_SHEET),
                                 .range = job_text(job, OPT_RANGE),
                                 .entry = job_text(job, OPT_ENTRY),
                                 .kind = (KindId)job_choice(job, OPT_KIND, DEFAULT_KIND),
                                 .is_kind_named = job_has(job, OPT_KIND),
                                 .all_given = job_has(job, OPT_ALL_GIVEN),
                                 .is_for_audit = job_has(job, OPT_AUDIT)},
                   .wanted_place = job_number(job, OPT_PUZZLE, 0),
                   .search = {.wanted = job_number(job, OPT_NUMBER, 0)},
                   .wanted_grids = wanted_grids};
    g_autoptr(SymbolSet) symbols = NULL;
    if (!note_wanted_grids(&visit, error) || !grid_options_boxes(job, &visit.overrides.boxes, error) ||
        (!visitor->symbols_are_for_book && !grid_options_symbols(job, &symbols, error)))
        return false;
    visit.overrides.symbols = symbols ? &symbols->symbols : NULL;
    BatchWork work = {visitor->grid_size, work_on_grid, take_grid, &visit};
    g_autoptr(Batch) batch = batch_new(work, visitor->is_stepwise ? 1 : job_threads(job));
    visit.batch = batch;
    while (visit.files_done < job->inputs->len && visit_file(&visit, job->inputs->pdata[visit.files_done]))
        visit.files_done++;
    number_search_finish(&visit.search, job, visit.files_done == job->inputs->len);
    return storage_check_cancelled(&job->storage, error);
}
