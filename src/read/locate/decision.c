#include "read/locate/decision.h"

#include "base/words.h"
#include "model/located_grid.h"
#include "read/thresholds.h"

/* Scores closer than this are a tie. */
#define TIE_MARGIN 0.25

/* Two readings of a small grid that each have one solution are both plausible, unless one scores this much more. */
#define RIVAL_MARGIN 5.0

/* Headers and a few notes leave so many digits outside the grids, and this share of those inside. */
enum { USUAL_LOOSE_DIGITS = 10 };
static const Fraction USUAL_LOOSE_SHARE = {1, 3};

static int best_first(const void *a, const void *b) {
    const ScoredPlacement *first = a;
    const ScoredPlacement *second = b;
    if (first->confidence != second->confidence)
        return (int)second->confidence - (int)first->confidence;
    if (first->score != second->score)
        return first->score < second->score ? 1 : -1;
    return address_compare(first->placement.corner, second->placement.corner);
}

static void choose_best(SheetSearch *search) {
    g_array_sort(search->pending, best_first);
    for (guint i = 0; i < search->pending->len; i++) {
        const ScoredPlacement *scored = &g_array_index(search->pending, ScoredPlacement, i);
        if (!placement_set_overlap(&search->chosen, placement_range(&scored->placement), NULL))
            sheet_search_choose(search, scored);
    }
}

/* Doubtful tables explain no digits, and mere copies vouch for no other grid. */
bool has_many_loose_digits(const SheetSearch *search) {
    long loose = search->loose_digits + search->doubtful_digits;
    long in_grids = search->digits - loose - search->copied_digits;
    return !is_at_most(loose - MAX(USUAL_LOOSE_DIGITS, search->header_digits), USUAL_LOOSE_SHARE, in_grids);
}

static bool is_rival(const SheetSearch *search, const ScoredPlacement *winner, const ScoredPlacement *loser) {
    if (winner->confidence != CONFIDENCE_LIKELY || loser->confidence != CONFIDENCE_LIKELY)
        return false;
    if ((winner->could_be_chance && has_many_loose_digits(search)) ||
        range_equal(placement_range(&winner->placement), placement_range(&loser->placement)))
        return false;
    bool are_both_sound = winner->has_one_solution && loser->has_one_solution && !loser->is_touched &&
                          winner->placement.shape.size < USUAL_SIZE;
    return winner->score - loser->score < (are_both_sound ? RIVAL_MARGIN : TIE_MARGIN);
}

/* Any puzzle with a blank line in it can be read so, with that line as a spacer and another from outside. */
static bool only_adds_spacer(const Placement *won, const Placement *lost) {
    return !won->gap[DOWN] && !won->gap[ACROSS] && !lost->gap[DOWN] != !lost->gap[ACROSS];
}

static const char *sentence_on_rival(bool is_tie) {
    if (is_tie)
        /* TRANSLATORS: two ranges of cells, and then the same two again. */
        return MSG("the grid could be %s or %s, and nothing tells which. The first was read. Choose with ‹range› %s or "
                   "‹range› %s, or draw its borders.");
    /* TRANSLATORS: two ranges of cells, and then the same two again. */
    return MSG("the grid could be %s or %s, and little tells which. The first was read. Choose with ‹range› %s or "
               "‹range› %s, or draw its borders.");
}

void report_rival(const Sheet *sheet, const ScoredPlacement *winner, const ScoredPlacement *loser, GArray *remarks) {
    Range won = placement_range(&winner->placement);
    Range lost = placement_range(&loser->placement);
    bool is_tie = winner->score - loser->score < TIE_MARGIN;
    if (!is_tie && only_adds_spacer(&winner->placement, &loser->placement))
        return;
    g_autofree char *first = sheet_range_name(sheet, won);
    g_autofree char *second = sheet_range_name(sheet, lost);
    g_autofree char *sentence =
        g_strdup_printf(sentence_on_rival(is_tie), first, second, range_name(won).text, range_name(lost).text);
    /* Two proposers may have offered the same placement. */
    if (!remarks->len || !g_str_equal(remarks_at(remarks, remarks->len - 1)->sentence, sentence))
        remarks_add(remarks, is_tie ? REMARK_FAULT : REMARK_CHOICE, "range", "%s", sentence);
}

static void report_rivals(const SheetSearch *search, GArray *remarks) {
    for (guint i = 0; i < search->pending->len; i++) {
        const ScoredPlacement *scored = &g_array_index(search->pending, ScoredPlacement, i);
        Range range = placement_range(&scored->placement);
        const ScoredPlacement *winner = placement_set_overlap(&search->chosen, range, NULL);
        bool overlaps_another = placement_set_overlap(&search->chosen, range, winner) != NULL;
        if (!overlaps_another && is_rival(search, winner, scored))
            report_rival(search->sheet, winner, scored, remarks);
    }
}

void decide_pending(SheetSearch *search, GArray *remarks) {
    choose_best(search);
    report_rivals(search, remarks);
    g_array_set_size(search->pending, 0);
    if (!has_many_loose_digits(search))
        return;
    for (guint i = 0; i < placement_set_count(&search->chosen); i++) {
        ScoredPlacement *chosen = placement_set_member(&search->chosen, i);
        if (chosen->could_be_chance)
            chosen->confidence = CONFIDENCE_DOUBTFUL;
    }
}
