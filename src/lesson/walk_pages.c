#include "lesson/walk_pages.h"

#include "lesson/card_column.h"
#include "lesson/step_figure.h"
#include "report/hint_steps.h"
#include "report/terms.h"

/* Steps up to this rating may share a picture: singles, and what one cage, sign or clue says by itself. */
enum { HARDEST_SHARED_RATING = 24 };

/* A whole grid of cages takes half a page, which is too much for fewer new digits. */
enum { FEWEST_SQUARES_OF_WHOLE_GRID = 4 };

/* A shared picture shows about as many filled squares as there is room to list beside it. */
enum { SQUARES_OF_RUN = 17, SQUARES_OF_LARGE_RUN = 24 };

typedef struct {
    Handout *handout;
    const PaperWalk *walk;
    LocatedGrid located;
    Phrases phrases;
    Moment moment;      /* before the next step to be drawn */
    uint64_t explained; /* a bit for each technique that has had a picture of its own */
} WalkPages;

static const char *step_title(const WalkPages *pages, const Step *step) {
    const char *title = hint_technique_title(pages->phrases, step);
    return title ? title : TR(pages->phrases.words, "No step is known");
}

/* As hint_sentence(), without the technique's name. */
static const char *step_text(Phrases phrases, const Moment *moment, Reveal reveal) {
    const Step *step = &moment->step;
    if (reveal == REVEAL_WHERE)
        return hint_where(phrases, step);
    bool has_outcome = reveal == REVEAL_ANSWER || !step->place.value;
    return phrase_join(phrases, JOINT_SENTENCES, moment_reason(phrases, moment),
                       has_outcome ? hint_outcome(phrases, step) : NULL);
}

static void name_lines_as_cells(const WalkPages *pages, Figure *figure) {
    figure->has_labels = true;
    figure->placement = pages->located.sheet ? &pages->located.placement : NULL;
}

/* To be told only where to look, a player must not be shown what the earlier steps found. */
static void take_step(WalkPages *pages, const Step *step) {
    pages->moment.step = *step;
    if (pages->walk->reveal != REVEAL_WHERE)
        moment_advance(&pages->moment);
}

static void add_step(WalkPages *pages, guint index) {
    static const Stage stages[] = {
        [REVEAL_WHERE] = STAGE_WHERE, [REVEAL_HOW] = STAGE_EXPLAIN, [REVEAL_ANSWER] = STAGE_ANSWER};
    Phrases phrases = pages->phrases;
    Reveal reveal = pages->walk->reveal;
    const Step *step = &pages->walk->steps[index];
    pages->moment.step = *step;
    Card card = {.figure_count = 1, .text = step_text(phrases, &pages->moment, reveal)};
    /* TRANSLATORS: a step's number, and its technique. */
    card.title = pool_printf(phrases.pool, TR(phrases.words, "Step %u: %s"), index + 1, step_title(pages, step));
    step_figure(&card.figures[0], &pages->moment, pages->located.symbols, stages[reveal]);
    /* A whole grid of cages takes half a page, so it is shown only at first. */
    if (index && shape_has(pages->located.cells.shape, RULES_OF_CAGES))
        card.figures[0].excerpt = moment_excerpt(&pages->moment);
    name_lines_as_cells(pages, &card.figures[0]);
    card_column_add(pages->handout, &card);
    take_step(pages, step);
    if (step->technique != TECHNIQUE_REVEAL)
        pages->explained |= (uint64_t)1 << step->technique;
}

/* The first elimination of each sort has a picture of its own, so that the later ones can be followed without. */
static bool can_share(const WalkPages *pages, const Step *step) {
    if (pages->walk->reveal == REVEAL_WHERE)
        return step->technique != TECHNIQUE_REVEAL;
    return step->technique != TECHNIQUE_REVEAL && step->rating <= HARDEST_SHARED_RATING &&
           (step->place.value || pages->explained >> step->technique & 1);
}

static const char *brief_sentence(const WalkPages *pages, const Step *step) {
    Phrases phrases = pages->phrases;
    if (!step->place.value || pages->walk->reveal == REVEAL_WHERE)
        return hint_sentence(phrases, step, pages->walk->reveal);
    const char *square = phrase_square(phrases, step->place.square);
    const char *value = phrase_value(phrases, step->place.value);
    if (step->base_count != 1 || step->base[0].type == UNIT_CAGE)
        /* TRANSLATORS: a technique; a square; a digit. */
        return pool_printf(phrases.pool, TR(phrases.words, "%s: %s is %s."), step_title(pages, step), square, value);
    static const char *const own_units[UNIT_CAGE] = {
        /* TRANSLATORS: a square's row, as in "Hidden single in its row: B2 is 5." Likewise the other four. */
        TR_LATER("its row"), TR_LATER("its column"), TR_LATER("its box"), TR_LATER("its region"),
        TR_LATER("its diagonal")};
    /* TRANSLATORS: a technique; "its row"; a square; a digit. */
    return pool_printf(phrases.pool, TR(phrases.words, "%s in %s: %s is %s."), step_title(pages, step),
                       TR(phrases.words, own_units[step->base[0].type]), square, value);
}

static guint run_length(const WalkPages *pages, guint first) {
    guint end = first;
    while (end < pages->walk->step_count && can_share(pages, &pages->walk->steps[end]))
        end++;
    return end - first;
}

static bool shows_square(const WalkPages *pages, guint index) {
    return pages->walk->steps[index].place.value && pages->walk->reveal != REVEAL_WHERE;
}

/* A long run is cut into parts that fill about as many squares each. */
static guint steps_for_picture(const WalkPages *pages, guint first, guint run) {
    int most = shape_side(pages->located.cells.shape) > MAX_CLUED_SIZE ? SQUARES_OF_LARGE_RUN : SQUARES_OF_RUN;
    int squares = 0;
    for (guint i = 0; i < run; i++)
        squares += shows_square(pages, first + i);
    if (squares <= most)
        return run;
    guint count = 0;
    for (int left = squares / ((squares + most - 1) / most); left > 0; count++)
        left -= shows_square(pages, first + count);
    return count;
}

/* Steps that fill no square have no picture. */
static void add_run(WalkPages *pages, guint first, guint count) {
    Phrases phrases = pages->phrases;
    Card card = {
        .title = count == 1 ? pool_printf(phrases.pool, TR(phrases.words, "Step %u"), first + 1)
                            : pool_printf(phrases.pool, TR(phrases.words, "Steps %u to %u"), first + 1, first + count)};
    Figure *figure = &card.figures[0];
    figure_init(figure, &pages->moment.givens, &pages->moment.position, pages->located.symbols);
    name_lines_as_cells(pages, figure);
    g_autofree const char **items = g_new(const char *, count);
    for (guint index = first; index < first + count; index++) {
        const Step *step = &pages->walk->steps[index];
        items[index - first] = pool_printf(phrases.pool, TR_CONTEXT(phrases.words, "numbered step", "%u. %s"),
                                           index + 1, brief_sentence(pages, step));
        take_step(pages, step);
        if (shows_square(pages, index)) {
            set_add(&figure->written, step->place.square);
            figure->step_numbers[step->place.square] = (uint16_t)(index + 1);
        }
    }
    figure->shown = pages->moment.position;
    int filled = set_count(&figure->written);
    card.figure_count = filled > 0;
    bool is_last = first + count == pages->walk->step_count;
    if (filled && filled < FEWEST_SQUARES_OF_WHOLE_GRID && !is_last && shape_has(figure->shown.shape, RULES_OF_CAGES))
        figure->excerpt = excerpt_around(figure->shown.shape, &figure->written);
    card_column_add_list(pages->handout, &card, items, (int)count);
}

static void add_position(const WalkPages *pages, const char *title, const char *text) {
    Card card = {.figure_count = 1, .title = title, .text = text};
    figure_init(&card.figures[0], &pages->moment.givens, &pages->moment.position, pages->located.symbols);
    name_lines_as_cells(pages, &card.figures[0]);
    card.figures[0].faulty = pages->walk->faults;
    card_column_add(pages->handout, &card);
}

static void add_steps(WalkPages *pages) {
    const PaperWalk *walk = pages->walk;
    for (guint index = 0; index < walk->step_count;) {
        const Step *step = &walk->steps[index];
        /* The later steps would give that square away. */
        if (step->technique == TECHNIQUE_REVEAL && walk->reveal != REVEAL_ANSWER) {
            add_position(pages, step_title(pages, step), hint_sentence(pages->phrases, step, walk->reveal));
            return;
        }
        guint run = index && walk->is_whole ? run_length(pages, index) : 0;
        guint count = run ? steps_for_picture(pages, index, run) : 1;
        if (run)
            add_run(pages, index, count);
        else
            add_step(pages, index);
        index += count;
    }
}

void walk_draw(Handout *handout, const PaperWalk *walk) {
    const Words *words = handout->words;
    WalkPages pages = {.handout = handout, .walk = walk, .located = *walk->located};
    /* Cells that are not laid out as the grid is cannot label its rows and columns. */
    if (pages.located.placement.layout != LAYOUT_GRID)
        pages.located.sheet = NULL;
    pages.phrases = (Phrases){words, &pages.located, handout->pool};
    pages.moment = (Moment){.givens = walk->located->givens, .position = *walk->position};
    if (walk->struck)
        pages.moment.struck = *walk->struck;
    const char *usual = walk->is_whole ? TR(words, "Step by step") : TR(words, "A hint");
    handout->footer = handout->options->title ? handout->options->title : usual;
    handout_add_title(handout, handout->footer, kind_title(words, walk->position->shape));
    if (walk->step_count)
        add_steps(&pages);
    else
        add_position(&pages, NULL, walk->remark);
}
