#include "book/example.h"

#include "engine/kinds.h"

enum { SMALLEST_SIZE = 4, LARGEST_WORKED_SIZE = 9, SEED = 1, MOST_TRIES = 40 };

static Shape smallest_shape(const Kind *kind) {
    const int *size = kind->sizes;
    while (*size < SMALLEST_SIZE)
        size++;
    return kind->shape(*size);
}

/* A plain grid is one with a first step that can be shown. */
static bool make_puzzle(const Kind *kind, Shape shape, Example *example) {
    Request request = {
        .shape = shape, .level = LEVEL_EASY, .level_is_default = true, .count = 1, .symmetry = SYMMETRY_DEFAULT};
    if (kind->resolve(&request).reason != REQUEST_POSSIBLE)
        return false;
    for (uint64_t try = 0; try < MOST_TRIES; try++) {
        Random random = random_stream(SEED, try);
        if (kind->generate(&request, &random, &example->puzzle) &&
            (!shape_is_plain(shape) || first_step_find(&example->puzzle.givens, &example->step)))
            return true;
    }
    return false;
}

Example example_new(const BookOptions *options, Shape shape, const Symbols *symbols, PageArea area) {
    const Kind *kind = kind_by_id((KindId)shape.kind);
    bool keeps_size = shape_is_plain(shape) && shape.size <= LARGEST_WORKED_SIZE;
    Example example = {0};
    if (!make_puzzle(kind, keeps_size ? shape : smallest_shape(kind), &example))
        return (Example){0};
    Shape made = example.puzzle.givens.shape;
    BookOptions in_symbols = *options;
    in_symbols.symbols = example.symbols = symbols->are_text ? symbols : symbols_usual(made);
    example.arrangement = arrange_example(&in_symbols, made, area);
    return example;
}

double example_height(const Example *example) {
    return example->arrangement.slot_height;
}

bool example_shows_solution(const Example *example, int index) {
    return index > 0 || (example->arrangement.across == 1 && !example->step.value);
}

const char *example_label(const Words *words, const Example *example, int index) {
    if (!example_shows_solution(example, index))
        return example->step.value ? TR(words, "A first step") : TR(words, "A small example");
    return index > 0 ? TR(words, "Its solution") : TR(words, "A solved example");
}

const char *example_caption(const Words *words, const Example *example, Shape shape, StringPool *pool) {
    Shape own = example->puzzle.givens.shape;
    if (example->step.value && example->symbols->pictures)
        /* TRANSLATORS: under a diagram. */
        return TR(words,
                  "Where does the ringed picture go in the shaded box? Each ring rules out the squares along its "
                  "line. Only one empty square is left, so it goes in the frame.");
    if (example->step.value) {
        const char *symbol = example->symbols->text[example->step.value];
        /* TRANSLATORS: under a diagram. Each %s is the same digit or symbol. */
        return pool_printf(pool,
                           TR(words, "Where does %s go in the shaded box? Each %s in a circle rules out the squares "
                                     "along its line. Only one empty square is left, so write %s in the frame."),
                           symbol, symbol, symbol);
    }
    if (own.size == shape.size)
        return "";
    if (example->symbols->are_text)
        return pool_printf(pool,
                           TR_PLURAL(words, "The example is smaller than the puzzles, so it has only %d symbol.",
                                     "The example is smaller than the puzzles, so it has only %d symbols.", own.size),
                           own.size);
    return pool_printf(pool, TR(words, "The example is smaller than the puzzles, so it has only 1 to %d."),
                       shape_digits(own));
}

void example_draw(const Example *example, int index, Drawing *drawing) {
    const Grid *givens = &example->puzzle.givens;
    if (example_shows_solution(example, index)) {
        drawing_init(drawing, givens, &example->puzzle.solution, example->symbols);
        return;
    }
    Grid shown = *givens;
    if (example->step.value)
        shown.squares[example->step.square] = (uint8_t)example->step.value;
    drawing_init(drawing, givens, &shown, example->symbols);
    for (int square = 0; example->step.value && square < shape_squares(shown.shape); square++)
        drawing->squares[square].is_tinted =
            shape_box_of(shown.shape, square) == shape_box_of(shown.shape, example->step.square);
}
