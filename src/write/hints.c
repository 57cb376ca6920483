#include "write/hints.h"

#include "engine/core/bits.h"
#include "engine/kinds.h"
#include "write/record.h"
#include "write/writers.h"

typedef struct {
    GArray *steps;
    Grid position;
    bool to_the_end, has_placed;
} Walk;

static bool note_step(const Step *step, void *data) {
    Walk *walk = data;
    g_array_append_val(walk->steps, *step);
    if (step->place.value) {
        walk->position.squares[step->place.square] = step->place.value;
        walk->has_placed = true;
    }
    return walk->to_the_end || !walk->has_placed;
}

static void reveal_square(const Kind *kind, const Grid *solution, Walk *walk) {
    Options options;
    kind->options(&walk->position, &options);
    int best = -1;
    for (int square = 0; square < shape_squares(solution->shape); square++)
        if (!walk->position.squares[square] &&
            (best < 0 || bit_count(options.of_square[square]) < bit_count(options.of_square[best])))
            best = square;
    Step step = {.technique = TECHNIQUE_REVEAL, .place = option_at(best, solution->squares[best])};
    set_add(&step.pattern, best);
    note_step(&step, walk);
}

/* Whether a step could have needed this option to be gone. It errs on the side of yes. */
static bool rests_on(const Step *step, Shape shape, Option lost) {
    bool is_its_value = step->values & value_bit(lost.value);
    bool reads_squares = !step->base_count || step->chain_length || !is_one_bit(step->values);
    if (step->rests_on_all || (reads_squares && set_has(&step->pattern, lost.square)))
        return true;
    for (int i = 0; i < step->base_count; i++)
        if ((is_its_value || step->chain_length) && unit_holds(step->base[i], shape, lost.square))
            return true;
    return false;
}

/* The ladder takes every easy elimination that it meets. A hint keeps those on which its placement rests. */
static GArray *without_detours(GArray *steps, Shape shape) {
    for (guint i = steps->len; i > 1; i--) {
        const Step *step = &g_array_index(steps, Step, i - 2);
        bool is_needed = false;
        for (guint later = i - 1; later < steps->len; later++)
            for (int k = 0; k < step->elimination_count; k++)
                is_needed |= rests_on(&g_array_index(steps, Step, later), shape, step->eliminations[k]);
        if (!is_needed)
            g_array_remove_index(steps, i - 2);
    }
    return steps;
}

GArray *hints_find(const Found *found, const Verdict *verdict, bool to_the_end) {
    const Kind *kind = kind_of(&found->givens);
    bool is_unique = verdict->solutions == SOLUTIONS_UNIQUE;
    Walk walk = {g_array_new(FALSE, FALSE, sizeof(Step)), verdict->position, to_the_end, false};
    for (;;) {
        Grid start = walk.position;
        kind->walk(&start, is_unique ? &found->givens : NULL, note_step, &walk);
        if (walk.has_placed && !to_the_end)
            return without_detours(walk.steps, start.shape);
        if (!is_unique || grid_is_full(&walk.position))
            return walk.steps;
        reveal_square(kind, &verdict->solution, &walk);
        if (!to_the_end)
            return walk.steps;
    }
}

static const char *where_to_look(Words words, const Step *step) {
    if (step->base_count && !step->chain_length)
        return piece(words.pieces, "Look at %s.", words_units(words, step->base, step->base_count));
    if (step->place.value)
        return piece(words.pieces, "Look at the squares of %s, one by one.",
                     words_unit(words, (Unit){UNIT_ROW, step->place.square / words.found->cells.shape.size}));
    return piece(words.pieces, "Look at the options of %s.", words_squares(words, &step->pattern));
}

const char *hint_sentence(Words words, const Step *step, Reveal reveal) {
    if (step->technique == TECHNIQUE_REVEAL && reveal != REVEAL_ANSWER)
        return "No technique that sheetdoku knows goes further from here. --reveal answer gives a square away.";
    if (reveal == REVEAL_WHERE)
        return where_to_look(words, step);
    const char *text = step->technique == TECHNIQUE_REVEAL
                           ? "No technique that sheetdoku knows goes further from here, so this is from the solution."
                           : writer_of(words.found->cells.shape)->explain(words, step);
    if (step->elimination_count && !step->place.value)
        text = piece(words.pieces, "%s So %s.", text, words_eliminations(words, step));
    if (step->place.value && reveal == REVEAL_ANSWER)
        text = piece(words.pieces, "%s Write %s in %s.", text, words_value(words, step->place.value),
                     words_square(words, step->place.square));
    return text;
}

static json_t *value_record(Words words, int value) {
    return value == shape_block(words.found->cells.shape) ? json_string("#") : json_integer(value);
}

static json_t *option_record(Words words, Option option) {
    return json_pack("{s:s, s:o}", "square", words_square(words, option.square), "value",
                     value_record(words, option.value));
}

void hint_record(json_t *record, Words words, const Step *step, const char *text) {
    const char *const *names = kind_of(&words.found->cells)->technique_names;
    record_set_text(record, "technique",
                    !step                                 ? "mistake"
                    : step->technique == TECHNIQUE_REVEAL ? "reveal"
                                                          : names[step->technique]);
    json_object_set_new(record, "place", step && step->place.value ? option_record(words, step->place) : json_null());
    json_t *eliminations = json_array();
    for (int i = 0; step && i < step->elimination_count; i++)
        json_array_append_new(eliminations, option_record(words, step->eliminations[i]));
    json_object_set_new(record, "eliminate", eliminations);
    record_set_squares(record, "squares", words.found, step ? &step->pattern : &(SquareSet){{0}});
    record_set_text(record, "text", text);
}

static void warn(GString *text, json_t *warnings, const char *sentence) {
    g_string_append_printf(text, "Warning: %s\n", sentence);
    json_array_append_new(warnings, json_string(sentence));
}

const char *hint_options(Words words, const Grid *position, json_t *record) {
    Options options;
    kind_of(position)->options(position, &options);
    g_autoptr(GString) text = g_string_new("");
    json_t *squares = json_object();
    json_t *warnings = json_array();
    for (int square = 0; square < shape_squares(position->shape); square++) {
        if (position->squares[square])
            continue;
        json_t *values = json_array();
        g_string_append_printf(text, "%s:", words_square(words, square));
        for (unsigned left = options.of_square[square]; left;) {
            int value = take_bit(&left) + 1;
            g_string_append_printf(text, " %s", words.found->symbols->text[value]);
            json_array_append_new(values, value_record(words, value));
        }
        g_string_append_c(text, '\n');
        json_object_set_new(squares, words_square(words, square), values);
    }
    for (int square = 0; square < shape_squares(position->shape); square++)
        if (!position->squares[square] && !options.of_square[square])
            warn(text, warnings, piece(words.pieces, "%s has no option.", words_square(words, square)));
    for (Unit unit = {0, 0}; unit.type < UNIT_TYPES; unit.type++)
        for (unit.index = 0; unit.index < position->shape.size; unit.index++)
            for (unsigned left = options.homeless[unit.type][unit.index]; left;)
                warn(text, warnings,
                     piece(words.pieces, "%s has no place in %s.", words_value(words, take_bit(&left) + 1),
                           words_unit(words, unit)));
    json_object_set_new(record, "options", squares);
    json_object_set_new(record, "warnings", warnings);
    return piece(words.pieces, "%s", text->str);
}
