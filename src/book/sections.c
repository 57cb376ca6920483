#include "book/sections.h"

#include "book/labels.h"
#include "book/scripts.h"
#include "book/text_width.h"
#include "model/symbol_set.h"
#include "report/instructions.h"
#include "report/wording.h"

#include <math.h>

#define FOOTNOTE_SIZE 8.0
#define CHILDRENS_FOOTNOTE_SIZE 11.0
#define LOWEST_FOOTNOTE 21.0

/* A short run of answers grows to use its page, but not so far that it looks unlike the rest. */
enum { FEWEST_SLOTS_FOR_ANSWERS = 6 };

/* On a typeset page no wider, the footnote needs the smallest type. */
#define NARROW_AREA 400.0

/* In sizes of a footnote's type. */
#define CHARACTER_WIDTH 0.52
#define LINE_HEIGHT 1.3
#define PICTURE_HEIGHT 2.5

static bool belongs_in(const BookPlan *plan, const Section *section, guint puzzle) {
    const PlannedChapter *chapter = chapters_find(plan->chapters, puzzle);
    if (!shape_equal(book_plan_puzzle(plan, puzzle)->givens.shape, section->shape))
        return false;
    /* Answers run on from one chapter to the next. */
    if (section->is_answers && !plan->options->captions)
        return chapter->symbols == section->chapter->symbols;
    return chapter == section->chapter;
}

static const char *heading_of(const BookPlan *plan, const Section *section) {
    const Words *words = plan->options->words;
    const PlannedChapter *chapter = section->chapter;
    if (plan->options->captions)
        return chapter->name;
    const char *heading = label_of_opener(words, section);
    /* A reader who opens a mixed book anywhere must be able to tell which rules hold. */
    bool lacks_kind = section->is_answers
                          ? chapters_mix_shapes(&plan->survey)
                          : chapter->survey.kinds > 1 || (plan->survey.kinds > 1 && !chapter->names_kind);
    if (!lacks_kind)
        return heading;
    if (plan->area.is_typeset)
        heading = script_isolate(words, heading, plan->pool);
    return pool_printf(plan->pool, label_pair_format(words), heading,
                       chapters_name_shape(words, &plan->survey, section->shape, plan->pool));
}

/* A workbook is for typing in. */
static bool has_tiles(const BookPlan *plan, const Section *section) {
    return plan->area.is_typeset && !section->is_answers &&
           tiles_are_wanted(plan->options, section->shape, section->symbols);
}

/* A book's layout must not depend on its puzzles, since a preview does not make them all. */
static int most_tiles(const BookPlan *plan, const Section *section) {
    if (!plan->options->captions)
        return tiles_needed_at_most(section->shape);
    int most = 0;
    for (guint puzzle = section->first; puzzle < section->first + section->count; puzzle++)
        most = MAX(most, tiles_needed(&book_plan_puzzle(plan, puzzle)->givens));
    return most;
}

static const char *footnote_of(const BookPlan *plan, const Section *section) {
    const BookOptions *options = plan->options;
    if (section->has_legend && !has_tiles(plan, section)) {
        g_autofree char *legend = symbols_legend(section->words, section->symbols, section->shape.size);
        return pool_printf(plan->pool, "%s", legend);
    }
    if (section->is_answers || options->captions)
        return NULL;
    if (has_tiles(plan, section))
        return instructions_for(section->words, section->shape, section->symbols, BY_PASTING, plan->pool);
    /* A plain grid of digits needs no explaining. In large print the rules would crowd out the grids, so they are left
     * to the front pages. */
    if (shape_is_plain(section->shape) || (options->is_large_print && options->title))
        return NULL;
    return wording_rules(section->words, section->shape, section->symbols, plan->pool);
}

static double smallest_footnote(const BookPlan *plan) {
    return plan->area.is_typeset && plan->area.width <= NARROW_AREA ? SMALLEST_TYPE : FOOTNOTE_SIZE;
}

static double best_footnote(const BookPlan *plan, const Section *section) {
    bool is_for_children = !section->is_answers && (plan->options->captions || has_tiles(plan, section) ||
                                                    (plan->area.is_typeset && plan->options->style == STYLE_CHILDREN));
    if (section->is_large_print || (is_for_children && section->has_legend))
        return LARGE_PRINT_TYPE;
    return is_for_children ? CHILDRENS_FOOTNOTE_SIZE : smallest_footnote(plan);
}

static void set_footnote(const BookPlan *plan, Section *section, const char *text, double size) {
    section->footnote = text;
    section->footnote_size = size;
    section->footnote_height = 0;
    if (!text)
        return;
    if (plan->area.is_typeset && section->symbols->pictures && !has_tiles(plan, section)) {
        section->footnote_height = MAX(LOWEST_FOOTNOTE, size * PICTURE_HEIGHT);
        return;
    }
    double lines = ceil(text_width_in_characters(text, CHARACTER_WIDTH) * size * CHARACTER_WIDTH / plan->area.width);
    section->footnote_height = MAX(LOWEST_FOOTNOTE, up_to_pixel(lines * size * LINE_HEIGHT));
}

/* The section that begins with this puzzle, not yet arranged. */
static Section section_from(const BookPlan *plan, guint first, bool is_answers) {
    const PlannedChapter *chapter = chapters_find(plan->chapters, first);
    const Caption *caption = plan->options->captions ? &plan->options->captions[first] : NULL;
    Section section = {.is_answers = is_answers,
                       .chapter = chapter,
                       .words = caption && caption->words ? caption->words : plan->options->words,
                       .has_legend = chapter->symbols != NULL,
                       .is_large_print = plan->options->is_large_print || (caption && caption->is_large_print),
                       .shape = book_plan_puzzle(plan, first)->givens.shape,
                       .symbols = book_plan_symbols(plan, first),
                       .first = first,
                       .count = 1};
    while (first + section.count < plan->puzzles->len && belongs_in(plan, &section, first + section.count))
        section.count++;
    section.heading = heading_of(plan, &section);
    set_footnote(plan, &section, footnote_of(plan, &section), best_footnote(plan, &section));
    return section;
}

/* The options as they hold for one puzzle's chapter. */
static BookOptions options_at(const BookPlan *plan, guint puzzle) {
    const PlannedChapter *chapter = chapters_find(plan->chapters, puzzle);
    BookOptions options = *plan->options;
    options.per_page = chapter->per_page;
    options.symbols = chapter->symbols;
    return options;
}

static BookOptions options_of(const BookPlan *plan, const Section *section) {
    BookOptions options = options_at(plan, section->first);
    /* One pupil's need comes before the number of puzzles that suits the rest. */
    if (section->is_large_print && !options.is_large_print)
        options.per_page = 0;
    options.is_large_print = section->is_large_print;
    options.words = section->words;
    return options;
}

static double answer_side_of(const BookPlan *plan, guint puzzle) {
    BookOptions options = options_at(plan, puzzle);
    return arrange_smallest_answer(&options, book_plan_puzzle(plan, puzzle)->givens.shape);
}

/* A pupil's few puzzles may as well fill the page, and so may a typeset chapter's. 0 if they keep their size. */
static guint count_to_grow_for(const BookPlan *plan, const Section *section) {
    const BookOptions *options = plan->options;
    if (options->captions)
        return section->is_answers ? 0 : section->count;
    if (!plan->area.is_typeset)
        return 0;
    if (section->count == plan->puzzles->len)
        return section->count;
    if (section->is_answers)
        return MAX(section->count, FEWEST_SLOTS_FOR_ANSWERS);
    return options->has_chapters || options->chapters ? section->count : 0;
}

/* A run that needs more than a page has pages of its own. */
static void keep_runs_together(const BookOptions *options, PageArea area, Section *section) {
    guint run = options->captions[section->first].together;
    if (run > arrangement_count(&section->arrangement))
        section->count = MIN(section->count, run);
    arrange_answers_in_runs(options, section->shape, area, (int)run, &section->arrangement);
}

static bool arrange_section(const BookPlan *plan, Section *section, GError **error) {
    BookOptions options = options_of(plan, section);
    PageArea area = plan->area;
    area.height -= section->footnote_height + sheet_head_height(&section->head);
    guint few = count_to_grow_for(plan, section);
    if (section->is_answers) {
        if (!arrange_answers(&options, section->shape, area, few, &section->arrangement, error))
            return false;
        if (options.captions)
            keep_runs_together(&options, area, section);
        return true;
    }
    if (has_tiles(plan, section))
        return arrange_with_tiles(&options, section->shape, area, most_tiles(plan, section), &section->arrangement,
                                  error);
    if (!plan->has_yesterday)
        return arrange_puzzles(&options, section->shape, area, few, &section->arrangement, error);
    double answer = MAX(answer_side_of(plan, section->first), answer_side_of(plan, MAX(section->first, 1) - 1));
    return arrange_days(&options, section->shape, area, answer, &section->arrangement, error);
}

static bool fail_in_section(const BookPlan *plan, const Section *section, const GError *problem, GError **error) {
    const char *option = error_option(problem);
    if (plan->options->captions && !section->is_answers)
        /* TRANSLATORS: a pupil's name, and why their grids do not fit the page. */
        return fail_option(error, FAIL_DOES_NOT_FIT, option, "for %s, %s", section->heading, problem->message);
    if (plan->options->chapters)
        /* TRANSLATORS: a chapter's name, and why its grids do not fit the page. */
        return fail_option(error, FAIL_DOES_NOT_FIT, option, "in the chapter \"%s\", %s", section->chapter->name,
                           problem->message);
    return fail_option(error, FAIL_DOES_NOT_FIT, option, "%s", problem->message);
}

/* Grids matter more than what stands around them, so large type gives way to them. */
static bool fit_section(const BookPlan *plan, Section *section, GError **error) {
    if (plan->options->captions && !section->is_answers) {
        BookOptions options = options_of(plan, section);
        section->head = sheet_head_new(&options, section->shape, has_tiles(plan, section), plan->area, plan->pool);
    }
    if (arrange_section(plan, section, NULL))
        return true;
    set_footnote(plan, section, section->footnote, smallest_footnote(plan));
    while (!arrange_section(plan, section, NULL) && sheet_head_shrink(&section->head, plan->area))
        continue;
    g_autoptr(GError) problem = NULL;
    return arrange_section(plan, section, &problem) || fail_in_section(plan, section, problem, error);
}

static bool add_from(BookPlan *plan, guint first, bool is_answers, GError **error) {
    while (first < plan->puzzles->len) {
        Section section = section_from(plan, first, is_answers);
        if (!fit_section(plan, &section, error))
            return false;
        g_array_append_val(plan->sections, section);
        first += section.count;
    }
    return true;
}

bool sections_add(BookPlan *plan, GError **error) {
    const BookOptions *options = plan->options;
    if (!options->has_only_answers && !add_from(plan, 0, false, error))
        return false;
    return !options->has_answers || add_from(plan, plan->has_yesterday ? plan->puzzles->len - 1 : 0, true, error);
}
