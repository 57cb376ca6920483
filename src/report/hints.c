#include "report/hints.h"

#include "engine/core/bits.h"
#include "engine/kinds.h"
#include "report/record.h"
#include "report/wording.h"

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
    Candidates options;
    kind->candidates(&walk->position, &options);
    int best = -1;
    for (int square = 0; square < shape_squares(solution->shape); square++)
        if (!walk->position.squares[square] &&
            (best < 0 || bit_count(options.of_square[square]) < bit_count(options.of_square[best])))
            best = square;
    Step step = {.technique = TECHNIQUE_REVEAL, .place = candidate_at(best, solution->squares[best])};
    set_add(&step.pattern, best);
    note_step(&step, walk);
}

/* Whether a step could have needed this option to be gone. It errs on the side of yes. */
static bool rests_on(const Step *step, Shape shape, Candidate lost) {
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

GArray *hints_find(const LocatedGrid *located, const Verdict *verdict, bool to_the_end) {
    const Kind *kind = kind_of(&located->givens);
    bool is_unique = verdict->solutions == SOLUTIONS_UNIQUE;
    Walk walk = {g_array_new(FALSE, FALSE, sizeof(Step)), verdict->position, to_the_end, false};
    for (;;) {
        Grid start = walk.position;
        kind->walk(&start, is_unique ? &located->givens : NULL, note_step, &walk);
        if (walk.has_placed && !to_the_end)
            return without_detours(walk.steps, start.shape);
        if (!is_unique || grid_is_full(&walk.position))
            return walk.steps;
        reveal_square(kind, &verdict->solution, &walk);
        if (!to_the_end)
            return walk.steps;
    }
}

static const char *where_to_look(Phrases phrases, const Step *step) {
    if (step->base_count && !step->chain_length)
        return pool_printf(phrases.pool, "Look at %s.", phrase_units(phrases, step->base, step->base_count));
    if (step->place.value)
        return pool_printf(
            phrases.pool, "Look at the squares of %s, one by one.",
            phrase_unit(phrases, (Unit){UNIT_ROW, step->place.square / phrases.located->cells.shape.size}));
    return pool_printf(phrases.pool, "Look at the options of %s.", phrase_squares(phrases, &step->pattern));
}

const char *hint_sentence(Phrases phrases, const Step *step, Reveal reveal) {
    if (step->technique == TECHNIQUE_REVEAL && reveal != REVEAL_ANSWER) {
        g_autofree char *text = words_spell_options(
            phrases.words,
            TR(phrases.words,
               "No technique that sheetdoku knows goes further from here. ‹reveal› answer gives a square away."));
        return pool_printf(phrases.pool, "%s", text);
    }
    if (reveal == REVEAL_WHERE)
        return where_to_look(phrases, step);
    const char *text = step->technique == TECHNIQUE_REVEAL
                           ? "No technique that sheetdoku knows goes further from here, so this is from the solution."
                           : wording_of(phrases.located->cells.shape)->explain(phrases, step);
    if (step->elimination_count && !step->place.value)
        text = pool_printf(phrases.pool, "%s So %s.", text, phrase_eliminations(phrases, step));
    if (step->place.value && reveal == REVEAL_ANSWER)
        text = pool_printf(phrases.pool, "%s Write %s in %s.", text, phrase_value(phrases, step->place.value),
                           phrase_square(phrases, step->place.square));
    return text;
}

static json_t *value_record(Phrases phrases, int value) {
    return value == shape_block(phrases.located->cells.shape) ? json_string("#") : json_integer(value);
}

static json_t *option_record(Phrases phrases, Candidate option) {
    return json_pack("{s:s, s:o}", "square", phrase_square(phrases, option.square), "value",
                     value_record(phrases, option.value));
}

void hint_record(json_t *record, Phrases phrases, const Step *step, const char *text) {
    const char *const *names = kind_of(&phrases.located->cells)->technique_names;
    record_set_text(record, "technique",
                    !step                                 ? "mistake"
                    : step->technique == TECHNIQUE_REVEAL ? "reveal"
                                                          : names[step->technique]);
    json_object_set_new(record, "place", step && step->place.value ? option_record(phrases, step->place) : json_null());
    json_t *eliminations = json_array();
    for (int i = 0; step && i < step->elimination_count; i++)
        json_array_append_new(eliminations, option_record(phrases, step->eliminations[i]));
    json_object_set_new(record, "eliminate", eliminations);
    record_set_squares(record, "squares", phrases.located, step ? &step->pattern : &(SquareSet){{0}});
    record_set_text(record, "text", text);
}

static void warn(GString *text, json_t *warnings, const char *sentence) {
    g_string_append_printf(text, "Warning: %s\n", sentence);
    json_array_append_new(warnings, json_string(sentence));
}

const char *hint_candidates(Phrases phrases, const Grid *position, json_t *record) {
    Candidates options;
    kind_of(position)->candidates(position, &options);
    g_autoptr(GString) text = g_string_new("");
    json_t *squares = json_object();
    json_t *warnings = json_array();
    for (int square = 0; square < shape_squares(position->shape); square++) {
        if (position->squares[square])
            continue;
        json_t *values = json_array();
        g_string_append_printf(text, "%s:", phrase_square(phrases, square));
        for (unsigned left = options.of_square[square]; left;) {
            int value = take_bit(&left) + 1;
            g_string_append_printf(text, " %s", phrases.located->symbols->text[value]);
            json_array_append_new(values, value_record(phrases, value));
        }
        g_string_append_c(text, '\n');
        json_object_set_new(squares, phrase_square(phrases, square), values);
    }
    for (int square = 0; square < shape_squares(position->shape); square++)
        if (!position->squares[square] && !options.of_square[square])
            warn(text, warnings, pool_printf(phrases.pool, "%s has no option.", phrase_square(phrases, square)));
    for (Unit unit = {0, 0}; unit.type < UNIT_TYPES; unit.type++)
        for (unit.index = 0; unit.index < position->shape.size; unit.index++)
            for (unsigned left = options.homeless[unit.type][unit.index]; left;)
                warn(text, warnings,
                     pool_printf(phrases.pool, "%s has no place in %s.", phrase_value(phrases, take_bit(&left) + 1),
                                 phrase_unit(phrases, unit)));
    json_object_set_new(record, "options", squares);
    json_object_set_new(record, "warnings", warnings);
    return pool_printf(phrases.pool, "%s", text->str);
}
