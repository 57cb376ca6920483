#include "report/hint_candidates.h"

#include "engine/core/bits.h"
#include "engine/kinds.h"
#include "report/hint_record.h"

/* The two forms of the list, which grow together. */
typedef struct {
    Phrases phrases;
    GString *text;
    json_t *squares, *warnings;
} CandidateListing;

static void list_square(const CandidateListing *listing, int square, unsigned values) {
    Phrases phrases = listing->phrases;
    const char *name = phrase_square(phrases, square);
    json_t *list = json_array();
    /* TRANSLATORS: a square, before the digits that it could hold: "B2: 1 4 7". */
    g_string_append_printf(listing->text, TR_CONTEXT(phrases.words, "options of a square", "%s:"), name);
    while (values) {
        int value = take_bit(&values) + 1;
        g_string_append_printf(listing->text, " %s", phrases.located->symbols->text[value]);
        json_array_append_new(list, hint_value_json(phrases.located->cells.shape, value));
    }
    g_string_append_c(listing->text, '\n');
    json_object_set_new(listing->squares, name, list);
}

static void warn(const CandidateListing *listing, const char *sentence) {
    /* TRANSLATORS: a whole sentence, such as "B2 has no option." */
    g_string_append_printf(listing->text, TR(listing->phrases.words, "Warning: %s"), sentence);
    g_string_append_c(listing->text, '\n');
    json_array_append_new(listing->warnings, json_string(sentence));
}

static void warn_of_square(const CandidateListing *listing, int square) {
    Phrases phrases = listing->phrases;
    /* TRANSLATORS: a square that no digit fits. */
    warn(listing, pool_printf(phrases.pool, TR(phrases.words, "%s has no option."), phrase_square(phrases, square)));
}

static void warn_of_unit(const CandidateListing *listing, Unit unit, unsigned placeless_values) {
    Phrases phrases = listing->phrases;
    while (placeless_values) {
        const char *value = phrase_value(phrases, take_bit(&placeless_values) + 1);
        const char *name = phrase_unit(phrases, unit, AFTER_IN);
        /* TRANSLATORS: a digit, and a row, column or box, after in. */
        warn(listing, pool_printf(phrases.pool, TR(phrases.words, "%s has no place in %s."), value, name));
    }
}

const char *hint_candidates(Phrases phrases, const Grid *position, json_t *record) {
    Candidates candidates;
    kind_of(position)->candidates(position, &candidates);
    g_autoptr(GString) text = g_string_new("");
    CandidateListing listing = {.phrases = phrases, .text = text, .squares = json_object(), .warnings = json_array()};

    for (int square = 0; square < shape_squares(position->shape); square++)
        if (!position->squares[square])
            list_square(&listing, square, candidates.of_square[square]);
    for (int square = 0; square < shape_squares(position->shape); square++)
        if (!position->squares[square] && !candidates.of_square[square])
            warn_of_square(&listing, square);
    for (UnitType type = UNIT_ROW; type < UNIT_CAGE; type++)
        for (int index = 0; index < unit_count(position, type); index++)
            warn_of_unit(&listing, (Unit){(uint8_t)type, (uint8_t)index}, candidates.without_place[type][index]);

    json_object_set_new(record, "options", listing.squares);
    json_object_set_new(record, "warnings", listing.warnings);
    return g_string_chunk_insert(phrases.pool, text->str);
}
