#include "lesson/step_cards.h"

#include "lesson/ideas.h"
#include "model/symbol_pictures.h"
#include "report/hint_sentence.h"

/* One section's cards, and what their note has to explain. */
typedef struct {
    GArray *cards;
    const Words *words;
    StringPool *pool;
    const Symbols *symbols;
    bool is_short_of_room; /* a whole grid with pencil marks would need a page to itself */
    bool has_marks, has_earlier_work, has_excerpt;
} StepCards;

static StepCards begin(GArray *cards, const Handout *handout, const Lesson *lesson) {
    return (StepCards){.cards = cards,
                       .words = handout->words,
                       .pool = handout->pool,
                       .is_short_of_room = shape_has(lesson->shape, RULES_OF_CAGES) ||
                                           handout->options->is_large_print ||
                                           !handout_paper_is_roomy(handout->options),
                       .symbols = book_symbols(handout->options, lesson->shape)};
}

/* How much of the grid a card shows. */
typedef enum { VIEW_WHOLE, VIEW_PART, VIEW_CLOSE_UP } View;

static Card *add(StepCards *section, const Moment *moment, Stage stage, View view, const char *title,
                 const char *text) {
    Shape shape = moment->givens.shape;
    Card *card = cards_add(section->cards, title, text);
    Figure *figure = &card->figures[0];
    step_figure(figure, moment, section->symbols, stage);
    bool has_small_type = moment_needs_pencil_marks(moment) || shape_has(shape, RULES_OF_CAGES);
    if (shape.size <= LARGEST_SMALL_GRID)
        return card;
    if (view != VIEW_WHOLE && has_small_type)
        figure->excerpt = moment_excerpt(moment);
    figure->is_close_up = view == VIEW_CLOSE_UP && !shape_has(shape, RULES_OF_CAGES);
    section->has_excerpt |= figure->excerpt.rows * figure->excerpt.columns < shape_squares(shape);
    return card;
}

static View usual_view(const StepCards *section) {
    return section->is_short_of_room ? VIEW_PART : VIEW_WHOLE;
}

static void note_marks(StepCards *section, const Moment *moment, const Card *card) {
    section->has_marks |= moment_needs_pencil_marks(moment);
    section->has_earlier_work |= moment_shows_earlier_work(moment, &card->figures[0]);
}

static const char *numbered(const StepCards *section, const char *title) {
    return pool_printf(section->pool, TR_CONTEXT(section->words, "numbered step", "%u. %s"), section->cards->len + 1,
                       title);
}

static const char *position_title(const StepCards *section, int exercise) {
    /* TRANSLATORS: an exercise, by its letter. */
    return pool_printf(section->pool, TR(section->words, "Grid %c"), 'A' + exercise - 1);
}

static const char *add_sentence(const StepCards *section, const char *text, bool is_wanted, const char *sentence) {
    return join_texts(section->words, section->pool, JOINT_SENTENCES, text, is_wanted ? sentence : NULL);
}

static const char *note_of(const StepCards *section, const char *first) {
    const Words *words = section->words;
    const char *note =
        add_sentence(section, first, section->has_earlier_work, TR(words, "Earlier steps have ruled some marks out."));
    return add_sentence(section, note, section->has_excerpt, TR(words, "Only what matters is shown."));
}

/* ---- For the youngest ---- */

static const char *look_at_unit(const Words *words, const Step *step) {
    static const char *const sentences[UNIT_CAGE] = {
        [UNIT_ROW] = TR_LATER("This row has one empty square."),
        [UNIT_COLUMN] = TR_LATER("This column has one empty square."),
        [UNIT_BOX] = TR_LATER("This box has one empty square."),
        [UNIT_REGION] = TR_LATER("This region has one empty square."),
        [UNIT_DIAGONAL] = TR_LATER("This diagonal has one empty square."),
    };
    return TR(words, sentences[step->base[0].type]);
}

static const char *what_is_missing(const StepCards *section, const Step *step) {
    /* TRANSLATORS: a digit, a letter, or a picture's name such as "cat", of any gender. "It" is a row, a column
     * or another part of the grid. */
    return pool_printf(section->pool, TR(section->words, "It needs the %s."),
                       symbols_word(section->words, section->symbols, step->place.value));
}

static Figure *add_unlabelled(StepCards *section, const Moment *moment, Stage stage, const char *title,
                              const char *text) {
    Figure *figure = &add(section, moment, stage, VIEW_WHOLE, title, text)->figures[0];
    figure->has_labels = false;
    return figure;
}

static void add_first_example(StepCards *section, const LessonPosition *position) {
    const Words *words = section->words;
    const Moment *moment = &position->moment;
    Figure *figure = add_unlabelled(section, moment, STAGE_SEE, numbered(section, TR(words, "Look")),
                                    look_at_unit(words, &moment->step));
    figure->has_choices = true;
    figure = add_unlabelled(section, moment, STAGE_SEE, numbered(section, TR(words, "Which one is not there?")),
                            what_is_missing(section, &moment->step));
    figure->ringed = set_without(figure->area, &figure->asked);
    figure->has_choices = true;
    figure->choice = moment->step.place.value;
    figure = add_unlabelled(section, moment, STAGE_ANSWER, numbered(section, TR(words, "Put it in")),
                            TR(words, "Now there is one of each."));
    figure->has_choices = true;
    Excerpt excerpt = figure->excerpt;
    figure = &cards_add(section->cards, numbered(section, TR(words, "Keep going")),
                        TR(words, "Fill every square like that."))
                  ->figures[0];
    figure_init(figure, &moment->givens, &position->solution, section->symbols);
    figure->excerpt = excerpt;
    figure->has_choices = true;
}

/* ---- The worked example ---- */

/* So that it can be seen how one step leads to the next. */
static void show_struck_again(Figure *figure, const Step *step) {
    for (const Candidate *lost = step->eliminations; lost < step->eliminations + step->elimination_count; lost++) {
        if (!figure->pencilled[lost->square])
            continue;
        figure->pencilled[lost->square] |= (uint16_t)value_bit(lost->value);
        figure->struck_marks[lost->square] |= (uint16_t)value_bit(lost->value);
    }
}

static void add_what_follows(StepCards *section, const Moment *moment) {
    const Words *words = section->words;
    Moment next;
    if (moment_that_follows(moment, &next)) {
        LocatedGrid located = moment_located(&next, section->symbols);
        /* Written in, a square's last pencil mark would leave no trace of why it is the last. */
        bool keeps_mark =
            idea_manner(next.givens.shape, next.step.technique) == SHOW_ONLY_VALUE && moment_needs_pencil_marks(&next);
        Card *card =
            add(section, &next, keeps_mark ? STAGE_EXPLAIN : STAGE_ANSWER, VIEW_CLOSE_UP,
                numbered(section, moment->step.place.value ? TR(words, "Carry on") : TR(words, "See what follows")),
                hint_sentence((Phrases){words, &located, section->pool}, &next.step, REVEAL_ANSWER));
        show_struck_again(&card->figures[0], &moment->step);
        return;
    }
    next.step = moment->step;
    const char *text = moment->step.place.value
                           ? TR(words, "Look at the rest of the puzzle again: each square that you fill helps.")
                           : TR(words, "Rub out the marks that you crossed. Fewer marks make the next step easier.");
    add(section, &next, STAGE_LOOK, VIEW_CLOSE_UP, numbered(section, TR(words, "Carry on")), text);
}

static const char *key_to_marks(const StepCards *section, const Lesson *lesson) {
    const Words *words = section->words;
    Manner manner = idea_manner(lesson->shape, lesson->technique);
    /* TRANSLATORS: keep r2c3 as it is: the figures label their rows r1, r2 and their columns c1, c2. */
    const char *key = add_sentence(section, TR(words, "The name r2c3 means row 2, column 3."), section->has_marks,
                                   TR(words, "Small pencil marks show what a square could still be: its options."));
    key =
        add_sentence(section, key, section->has_marks && lesson->shape.blocks, TR(words, "A tiny square is a block."));
    return add_sentence(section, key, manner == SHOW_CHAIN || manner == SHOW_LINKED_PAIRS,
                        TR(words, "A solid line means “one of these two”, and a dotted line “not both”."));
}

const char *step_cards_add_example(GArray *cards, Handout *handout, const Lesson *lesson) {
    StepCards section = begin(cards, handout, lesson);
    if (lesson_is_for_youngest(lesson)) {
        add_first_example(&section, &lesson->positions[0]);
        return note_of(&section, NULL);
    }
    const Words *words = handout->words;
    const Moment *moment = &lesson->positions[0].moment;
    const Step *step = &moment->step;
    LocatedGrid located = moment_located(moment, section.symbols);
    Phrases phrases = {words, &located, handout->pool};
    note_marks(&section, moment,
               add(&section, moment, STAGE_LOOK, usual_view(&section), numbered(&section, TR(words, "Where to look")),
                   hint_where(phrases, step)));
    add(&section, moment, STAGE_SEE, VIEW_CLOSE_UP, numbered(&section, TR(words, "What you see")),
        moment_reason(phrases, moment));
    add(&section, moment, STAGE_ANSWER, VIEW_CLOSE_UP,
        numbered(&section, step->place.value ? TR(words, "What to write") : TR(words, "What to cross out")),
        hint_outcome(phrases, step));
    add_what_follows(&section, moment);
    return note_of(
        &section,
        add_sentence(&section, key_to_marks(&section, lesson), moment_has_working(phrases, moment),
                     TR(words, "In the working, the numbers that are already filled in are taken out of each total.")));
}

/* ---- Exercises, and their answers ---- */

static void add_exercise(StepCards *section, const Moment *moment, const char *title) {
    const Words *words = section->words;
    LocatedGrid located = moment_located(moment, section->symbols);
    Card *card = add(section, moment, STAGE_ASK, usual_view(section), title,
                     hint_where((Phrases){words, &located, section->pool}, &moment->step));
    /* TRANSLATORS: each stands before a line on which a pupil finishes the sentence. Keep it short. */
    card->blanks[0] = moment->step.place.value ? TR(words, "I can fill in") : TR(words, "I can cross out");
    /* TRANSLATORS: before a line on which a pupil gives the reason for a step. */
    card->blanks[1] = TR(words, "because");
    note_marks(section, moment, card);
}

const char *step_cards_add_exercises(GArray *cards, Handout *handout, const Lesson *lesson) {
    StepCards section = begin(cards, handout, lesson);
    const Words *words = handout->words;
    bool is_for_youngest = lesson_is_for_youngest(lesson);
    for (int exercise = 1; exercise <= EXERCISES; exercise++) {
        const Moment *moment = &lesson->positions[exercise].moment;
        const char *title = position_title(&section, exercise);
        if (is_for_youngest)
            add_unlabelled(&section, moment, STAGE_SEE, title, NULL)->has_choices = true;
        else
            add_exercise(&section, moment, title);
    }
    if (is_for_youngest)
        return note_of(&section, TR(words, "Which one is missing? Find it under the grid, and draw a ring round it."));
    return note_of(&section, TR(words, "Take the same kind of step in each grid. Start from the shaded squares, "
                                       "mark what you find, and say why."));
}

const char *step_cards_add_answers(GArray *cards, Handout *handout, const Lesson *lesson) {
    StepCards section = begin(cards, handout, lesson);
    for (int exercise = 1; exercise <= EXERCISES; exercise++) {
        const Moment *moment = &lesson->positions[exercise].moment;
        const char *title = position_title(&section, exercise);
        LocatedGrid located = moment_located(moment, section.symbols);
        Phrases phrases = {section.words, &located, section.pool};
        if (lesson_is_for_youngest(lesson))
            add_unlabelled(&section, moment, STAGE_ANSWER, title, what_is_missing(&section, &moment->step));
        else
            add(&section, moment, STAGE_ANSWER, usual_view(&section), title,
                phrase_join(phrases, JOINT_SENTENCES, moment_reason(phrases, moment),
                            hint_outcome(phrases, &moment->step)));
    }
    return NULL;
}
