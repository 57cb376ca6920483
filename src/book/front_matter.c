#include "book/front_matter.h"

#include "book/introduction.h"
#include "book/scripts.h"
#include "report/terms.h"
#include "report/wording.h"

typedef struct {
    const BookPlan *plan;
    const Words *words;
    GArray *paragraphs;
    FrontPart part; /* the one being filled */
} FrontMatterBuilder;

/* A text that is NULL adds nothing. */
static void add(FrontMatterBuilder *builder, ParagraphRole role, const char *text) {
    Paragraph paragraph = {.part = builder->part, .role = role, .text = text};
    if (text)
        g_array_append_val(builder->paragraphs, paragraph);
}

static void add_title_page(FrontMatterBuilder *builder) {
    const BookPlan *plan = builder->plan;
    const BookOptions *options = plan->options;
    builder->part = FRONT_TITLE;
    add(builder, PARAGRAPH_TITLE, options->title);
    add(builder, PARAGRAPH_SUBTITLE, book_subtitle(plan->puzzles, options, plan->pool));
    if (options->is_large_print)
        /* TRANSLATORS: on a title page and, in capitals, on a cover: an edition for readers with poor sight. */
        add(builder, PARAGRAPH_EDITION, TR(builder->words, "Large print"));
    add(builder, PARAGRAPH_AUTHOR, options->author);
}

static void add_copyright_page(FrontMatterBuilder *builder) {
    const BookOptions *options = builder->plan->options;
    StringPool *pool = builder->plan->pool;
    builder->part = FRONT_COPYRIGHT;
    add(builder, PARAGRAPH_SMALL_PRINT, options->title);
    if (options->author) {
        const char *author =
            builder->plan->area.is_typeset ? script_isolate(builder->words, options->author, pool) : options->author;
        /* TRANSLATORS: the year, and the author. */
        const char *notice = pool_printf(pool, TR(builder->words, "Copyright © %d %s"), options->year, author);
        add(builder, PARAGRAPH_SMALL_PRINT, notice);
        add(builder, PARAGRAPH_SMALL_PRINT, TR(builder->words, "All rights reserved."));
    }
    if (options->isbn)
        add(builder, PARAGRAPH_SMALL_PRINT, pool_printf(pool, TR(builder->words, "ISBN %s"), options->isbn));
}

static const char *about_solutions(const BookPlan *plan) {
    const Words *words = plan->options->words;
    bool needs_no_guess = plan->survey.highest != LEVEL_EXTREME;
    if (needs_no_guess && plan->options->has_answers)
        return TR(words, "Every puzzle has exactly one solution, and none needs a guess. "
                         "The page of its answer is printed under it.");
    if (needs_no_guess)
        return TR(words, "Every puzzle has exactly one solution, and none needs a guess.");
    if (plan->options->has_answers)
        return TR(words, "Every puzzle has exactly one solution. The page of its answer is printed under it.");
    return TR(words, "Every puzzle has exactly one solution.");
}

static bool is_of_kind(const Section *section, Shape shape) {
    return !section->is_answers && section->shape.kind == shape.kind;
}

/* One sentence for each size of that kind, and for each sort of symbol. Returns the first section that has the kind. */
static const Section *add_rules(FrontMatterBuilder *builder, Shape kind) {
    const BookPlan *plan = builder->plan;
    g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
    const Section *first = NULL;
    for (guint i = 0; i < plan->sections->len; i++) {
        const Section *section = book_plan_section(plan, i);
        if (!is_of_kind(section, kind))
            continue;
        first = first ? first : section;
        const char *rules = wording_rules(builder->words, section->shape, section->symbols, plan->pool);
        int side = shape_side(section->shape);
        if (plan->survey.has_other_sizes[kind.kind])
            /* TRANSLATORS: the rows and columns of a grid, and its rules. */
            rules = pool_printf(plan->pool, TR(builder->words, "%d×%d: %s"), side, side, rules);
        if (g_hash_table_add(said, (char *)rules))
            add(builder, PARAGRAPH_BODY, rules);
    }
    return first;
}

static const char *advice_for(const FrontMatterBuilder *builder, const Section *section) {
    if (section->arrangement.tiles.count && shape_is_plain(section->shape))
        return TR(builder->words,
                  "Cut out the pictures below a grid. Find a row, a column or a box that is nearly full. "
                  "What is missing? Lay them all out first, and stick them down when you are sure.");
    if (builder->plan->options->style != STYLE_CHILDREN || !shape_is_plain(section->shape))
        return wording_advice(builder->words, section->shape, section->symbols);
    return TR(builder->words, "Find a row, a column or a box that is nearly full. What is missing? Write it in, and "
                              "look again. Use a pencil, so that you can rub out.");
}

static void add_promise(FrontMatterBuilder *builder) {
    add(builder, PARAGRAPH_BODY, about_solutions(builder->plan));
    if (builder->plan->options->style == STYLE_CHILDREN && builder->plan->area.is_typeset)
        add(builder, PARAGRAPH_BODY, TR(builder->words, "When you finish, colour in the face that shows how it went."));
}

static void add_example(FrontMatterBuilder *builder, const Section *section) {
    const BookPlan *plan = builder->plan;
    /* Release 1.0.0 would take a familiar example in a workbook for one of the puzzles. */
    if (!plan->area.is_typeset && book_is_familiar(section->shape))
        return;
    Example example = example_new(plan->options, section->shape, section->symbols, plan->area);
    if (!example.arrangement.across)
        return;
    add(builder, PARAGRAPH_EXAMPLE, example_caption(builder->words, &example, section->shape, plan->pool));
    paragraph_at(builder->paragraphs, builder->paragraphs->len - 1)->example = g_memdup2(&example, sizeof example);
}

static void add_how_to_play(FrontMatterBuilder *builder) {
    const BookSurvey *survey = &builder->plan->survey;
    builder->part = FRONT_RULES;
    add(builder, PARAGRAPH_HEADING, TR(builder->words, "How to play"));
    if (survey->kinds > 1)
        add_promise(builder);
    for (int i = 0; i < survey->kinds; i++) {
        Shape kind = survey->first_of_kind[i];
        if (survey->kinds > 1)
            add(builder, PARAGRAPH_SUBHEADING, kind_title(builder->words, kind));
        const Section *first = add_rules(builder, kind);
        if (!first)
            continue;
        add(builder, PARAGRAPH_BODY, advice_for(builder, first));
        add_example(builder, first);
    }
    if (survey->kinds == 1)
        add_promise(builder);
}

GArray *front_matter_new(const BookPlan *plan) {
    const BookOptions *options = plan->options;
    FrontMatterBuilder builder = {.plan = plan, .words = options->words, .paragraphs = paragraphs_new()};
    add_title_page(&builder);
    if (options->author || options->isbn)
        add_copyright_page(&builder);
    if (options->introduction)
        introduction_append(builder.paragraphs, options->introduction, options->words, plan->pool);
    add_how_to_play(&builder);
    return builder.paragraphs;
}
