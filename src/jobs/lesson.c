/* `lesson`: a handout on the rules, or on one technique; or the list of those that there are. */
#include "engine/teaching.h"
#include "jobs/common/events.h"
#include "jobs/common/generating.h"
#include "jobs/common/grid_options.h"
#include "jobs/common/handout_options.h"
#include "jobs/common/lesson_preview.h"
#include "jobs/common/outputs.h"
#include "jobs/common/refusals.h"
#include "jobs/common/suggest.h"
#include "jobs/common/technique_choice.h"
#include "jobs/job_table.h"
#include "lesson/ideas.h"
#include "lesson/lesson_pages.h"
#include "lesson/lesson_record.h"
#include "report/record.h"
#include "workbook/book_workbook.h"

enum { USUAL_PRACTICE = 4, PRACTICE_OF_LARGE_GRIDS = 2, MOST_PRACTICE = 48 };

/* The positions must not be those of the practice puzzles, whose solutions they would give away. */
enum { POSITIONS_BRANCH = 1 };

/* ---- The list ---- */

/* An array of Lesson without positions, in the order in which to teach them. */
static GArray *lessons_of(Shape shape) {
    GArray *lessons = g_array_new(FALSE, TRUE, sizeof(Lesson));
    TechniqueList list = teaching_techniques(shape);
    for (int i = -1; i < list.count; i++) {
        if (i >= 0 && !teaching_has_lesson(shape, list.techniques[i]))
            continue;
        g_array_set_size(lessons, lessons->len + 1);
        Lesson *lesson = &g_array_index(lessons, Lesson, lessons->len - 1);
        lesson->shape = shape;
        lesson->is_about_rules = i < 0;
        lesson->technique = i < 0 ? lesson_first_technique(shape) : list.techniques[i];
    }
    return lessons;
}

static const char *name_of(const Lesson *lesson) {
    return lesson->is_about_rules ? RULES_LESSON
                                  : kind_by_id((KindId)lesson->shape.kind)->technique_names[lesson->technique];
}

static char *list_names(Shape shape) {
    g_autoptr(GArray) lessons = lessons_of(shape);
    GString *names = g_string_new("");
    for (guint i = 0; i < lessons->len; i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "", name_of(&g_array_index(lessons, Lesson, i)));
    return g_string_free(names, FALSE);
}

static const char *text_in(const json_t *record, const char *key) {
    return json_string_value(json_object_get(record, key));
}

static bool write_list(Job *job, Shape shape, Outputs *outputs, GError **error) {
    if (outputs_have_book(outputs)) {
        g_autofree char *names = list_names(shape);
        return fail(error, FAIL_USAGE, "name the lesson to write. Choose from: %s.", names);
    }
    if (!job_forbid(job, OPTION_LIST(HANDOUT_OPTIONS, OPT_SYMBOLS, OPT_SEED, OPT_COUNT, OPT_NO_ANSWERS, OPT_NO_TILES),
                    "‹%s› applies only to a lesson that is named.", error))
        return false;
    g_autoptr(GArray) lessons = lessons_of(shape);
    for (guint i = 0; i < lessons->len; i++) {
        g_autoptr(json_t) record =
            lesson_record_new(&g_array_index(lessons, Lesson, i), &(BookOptions){.words = &job->words});
        g_autofree char *line = g_strdup_printf("%-18s %-9s %s", text_in(record, "name"), text_in(record, "level"),
                                                text_in(record, "title"));
        outputs_write_line(outputs, line);
        outputs_write_record(outputs, record);
    }
    return outputs_commit(outputs, MSG("the list of lessons"), error);
}

/* ---- One lesson ---- */

static bool choose(const char *typed, Lesson *lesson, GError **error) {
    Shape shape = lesson->shape;
    lesson->is_about_rules = g_ascii_strcasecmp(typed, RULES_LESSON) == 0;
    if (lesson->is_about_rules) {
        lesson->technique = lesson_first_technique(shape);
        return true;
    }
    g_autoptr(GError) cause = NULL;
    bool is_known = technique_choose(typed, shape, NULL, &lesson->technique, &cause);
    if (is_known && teaching_has_lesson(shape, lesson->technique))
        return true;
    g_autofree char *names = list_names(shape);
    if (is_known)
        return fail(error, FAIL_USAGE, "lessons stop short of chains such as %s. Choose from: %s.", name_of(lesson),
                    names);
    if (cause->code != FAIL_USAGE) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    g_auto(GStrv) choices = g_strsplit(names, ", ", 0);
    g_autofree char *advice = suggest_choices(typed, (const char *const *)choices);
    /* TRANSLATORS: what was typed, and a sentence such as "Choose from: a, b." */
    return fail(error, FAIL_USAGE, "there is no lesson \"%s\". %s", typed, advice);
}

static bool read_order(const Job *job, const Lesson *lesson, Order *order, GError **error) {
    bool is_large = shape_side(lesson->shape) > MAX_CLUED_SIZE;
    *order = (Order){.request = {.level = LEVEL_BEGINNER,
                                 .level_is_default = true,
                                 .has_technique = !lesson->is_about_rules,
                                 .technique = lesson->is_about_rules ? 0 : lesson->technique,
                                 .symmetry = SYMMETRY_DEFAULT},
                     .count = job_number(job, OPT_COUNT, is_large ? PRACTICE_OF_LARGE_GRIDS : USUAL_PRACTICE)};
    if (order->count > MOST_PRACTICE)
        return fail_option(error, FAIL_LIMIT, "count",
                           /* TRANSLATORS: leave "generate" as it is: it is a command. */
                           "a lesson has at most %d practice puzzles. Lower ‹count›, and make more with generate.",
                           MOST_PRACTICE);
    return order_resolve(order, lesson->shape, error);
}

/* The practice puzzles are the first half of the work, and the positions the second. */
static bool give_progress(double share, void *job) {
    return job_give_progress(job, SHEETDOKU_WORKING, (1 + share) / 2);
}

static bool make_contents(Job *job, Lesson *lesson, const Seed *seed, GArray *practice, GError **error) {
    Order order;
    g_auto(Generating) generating = {0};
    if (!read_order(job, lesson, &order, error) || !generating_begin(&generating, job, seed, 2L * order.count, error))
        return false;
    generating.generator.wanted = ANALYSIS_ALL;
    GeneratorOutcome outcome = generator_collect(&generating.generator, &order.request, order.count, practice);
    /* The generator gives up if its very first search fails, which for the rarest techniques is just bad luck. */
    if (outcome == MADE_TOO_RARE)
        outcome = generator_collect(&generating.generator, &order.request, order.count - (long)practice->len, practice);
    if (!storage_check_cancelled(&job->storage, error))
        return false;
    if (outcome != MADE_ALL)
        return order_fail(&order, outcome, (long)practice->len, error);
    lesson->practice = practice;
    PositionSearch search = {random_branch(seed->number, POSITIONS_BRANCH), job_threads(job), give_progress, job};
    if (lesson_find_positions(lesson, &search))
        return true;
    return storage_check_cancelled(&job->storage, error) &&
           fail_option(error, FAIL_GAVE_UP, "seed",
                       "too few positions for %s turned up. Try another ‹seed›, or another ‹size›.", name_of(lesson));
}

static bool write_handout(Job *job, Destination *destination, const Lesson *lesson, const BookOptions *options,
                          json_t *record, GError **error) {
    Handout handout;
    handout_begin(&handout, destination->file, options, lesson_type(lesson, options), 0);
    int for_pupils = lesson_draw(&handout, lesson);
    json_object_set_new(record, "pages", json_integer(handout.pages));
    json_object_set_new(record, "pupil_pages", json_integer(for_pupils));
    /* TRANSLATORS: what a file holds. The lesson has its name as it is typed, such as naked-pair. */
    const char *format = options->has_answers
                             ? MSG("the lesson on %s; pages 1 to %d are for pupils, and the rest are the answers")
                             : MSG("the lesson on %s; pages 1 to %d are for pupils");
    destination->contents = g_strdup_printf(format, name_of(lesson), for_pupils);
    return handout_finish_for(job, &handout, error);
}

/* What is no PDF and no JSON gets the practice puzzles. */
static bool write_lesson(Outputs *outputs, const Lesson *lesson, const BookOptions *options, GError **error) {
    g_autoptr(json_t) record = lesson_record_new(lesson, options);
    for (guint i = 0; i < outputs->count; i++) {
        Destination *destination = &outputs->destinations[i];
        if (destination->type == OUTPUT_PDF &&
            !write_handout(outputs->job, destination, lesson, options, record, error))
            return false;
        if (destination->type == OUTPUT_WORKBOOK &&
            !book_workbook_write(lesson->practice, options, destination->file, error))
            return false;
        if (destination->type == OUTPUT_JSON)
            destination->contents = g_strdup(MSG("the lesson's positions and puzzles"));
    }
    for (guint i = 0; i < lesson->practice->len; i++) {
        const Analysis *puzzle = &g_array_index(lesson->practice, Analysis, i);
        g_autoptr(json_t) row = record_new(lesson->shape, NULL, NULL);
        record_add_analysis(row, puzzle);
        outputs_write_grid(outputs, &puzzle->givens, &puzzle->givens);
        outputs_write_record_as(outputs, OUTPUT_CSV, row);
    }
    lesson_record_add_contents(record, lesson, options);
    outputs_write_record_as(outputs, OUTPUT_JSON, record);
    g_autofree char *contents = g_strdup_printf(
        MSG_PLURAL("the lesson's %u practice puzzle", "the lesson's %u practice puzzles", (long)lesson->practice->len),
        lesson->practice->len);
    return outputs_commit(outputs, contents, error);
}

static bool teach(Job *job, Lesson *lesson, const Preview *preview, Outputs *outputs, GError **error) {
    if (!job_has(job, OPT_OUTPUT) && !job_has(job, OPT_JSON))
        return fail_option(error, FAIL_USAGE, "output", "a lesson is a handout to print: add ‹output› %s.pdf.",
                           name_of(lesson));
    g_auto(BookAssets) assets = {0};
    g_autoptr(SymbolSet) symbols = NULL;
    g_autoptr(GArray) practice = g_array_new(FALSE, FALSE, sizeof(Analysis));
    BookOptions options;
    Seed seed;
    if (!handout_options_read(job, lesson->is_about_rules ? STYLE_CHILDREN : STYLE_MODERN, &assets, &options, error) ||
        !grid_options_symbols(job, &symbols, error) || !grid_options_check_symbols(symbols, lesson->shape, error) ||
        !seed_read(job, &seed, error) || !make_contents(job, lesson, &seed, practice, error))
        return false;
    options.symbols = symbols ? &symbols->symbols : NULL;
    if (preview ? !lesson_preview_write(preview, outputs, lesson, &options, error)
                : !write_lesson(outputs, lesson, &options, error))
        return false;
    seed_report(job, &seed);
    return true;
}

static bool run(Job *job, GError **error) {
    g_autofree Lesson *lesson = g_new0(Lesson, 1);
    g_auto(Outputs) outputs = {0};
    g_autoptr(Preview) preview = NULL;
    bool is_named = job->inputs->len;
    return grid_options_shape(job, 0, &lesson->shape, error) &&
           (!is_named || choose(job->inputs->pdata[0], lesson, error)) && preview_read(job, &preview, error) &&
           outputs_open(&outputs, job, job->values[OPT_OUTPUT], RESULTS_UNLESS_FILES, error) &&
           (is_named ? teach(job, lesson, preview, &outputs, error) : write_list(job, lesson->shape, &outputs, error));
}

const JobType lesson_job = {
    .info = {.name = "lesson",
             .summary = "Write a handout that teaches the rules, or one technique; with no name, list the lessons.",
             .input_count = SHEETDOKU_OPTIONAL_INPUT,
             .input_label = "[NAME]",
             .input_choices = lesson_names},
    .options = OPTION_LIST(OUTPUT_OPTIONS, HANDOUT_OPTIONS, OPT_KIND, OPT_SIZE, OPT_BOX, OPT_SEED, OPT_COUNT,
                           OPT_SYMBOLS, OPT_NO_ANSWERS, OPT_NO_TILES, OPT_PREVIEW, OPT_JOBS),
    .run = run,
};
