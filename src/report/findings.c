#include "report/findings.h"

#include "report/names.h"
#include "report/phrases.h"
#include "report/wording.h"

SquareSet findings_squares(const LocatedGrid *located, const Verdict *verdict, Fault fault) {
    switch (fault) {
    case FAULT_CONFLICT:
        return verdict->conflicts;
    case FAULT_HIDDEN_MISTAKE:
        return set_without(verdict->mistakes, &verdict->conflicts);
    case FAULT_MISTAKE:
        return set_in_both(verdict->mistakes, &verdict->conflicts);
    case FAULT_ALTERED:
        return verdict->altered;
    case FAULT_UNREADABLE:
        return set_without(located->unreadable, &located->uncalculated);
    case FAULT_UNCALCULATED:
        return set_in_both(located->unreadable, &located->uncalculated);
    default:
        return verdict->suspects;
    }
}

SquareSet findings_all_squares(const LocatedGrid *located, const Verdict *verdict) {
    SquareSet all = {{0}};
    for (Fault fault = 0; fault < FAULTS; fault++) {
        SquareSet squares = findings_squares(located, verdict, fault);
        set_add_all(&all, &squares);
    }
    return all;
}

bool findings_are_bad(const LocatedGrid *located, const Verdict *verdict) {
    return verdict->status == STATUS_WRONG || verdict->solutions != SOLUTIONS_UNIQUE || set_count(&located->unreadable);
}

const char *findings_solutions(const Words *words, Solutions solutions) {
    switch (solutions) {
    case SOLUTIONS_NONE:
        return TR(words, "the puzzle has no solution");
    case SOLUTIONS_MULTIPLE:
        return TR(words, "the puzzle has several solutions");
    case SOLUTIONS_UNKNOWN:
        return TR(words, "the puzzle is too open to tell how many solutions it has");
    default:
        return NULL;
    }
}

/* The clause for `count` squares with a fault other than a conflict. It has a %s for their names. */
static const char *fault_format(const Words *words, Fault fault, int count) {
    switch (fault) {
    case FAULT_HIDDEN_MISTAKE:
        /* TRANSLATORS: a square such as B2, or a list of squares. */
        return TR_PLURAL(words, "%s is wrong, though it breaks no rule yet",
                         "%s are wrong, though they break no rule yet", count);
    case FAULT_MISTAKE:
        /* TRANSLATORS: a square, or a list of squares. */
        return TR_PLURAL(words, "%s is wrong", "%s are wrong", count);
    case FAULT_ALTERED:
        /* TRANSLATORS: a square, or a list of squares. A given is a digit that the puzzle starts with. */
        return TR_PLURAL(words, "%s no longer holds the puzzle's given", "%s no longer hold the puzzle's givens",
                         count);
    case FAULT_UNREADABLE:
        /* TRANSLATORS: a square, or a list of squares. */
        return TR_PLURAL(words, "%s cannot be read, and counts as blank", "%s cannot be read, and count as blank",
                         count);
    case FAULT_UNCALCULATED:
        /* TRANSLATORS: a square, or a list of squares. */
        return TR_PLURAL(words, "%s is a formula with no stored result (recalculate the workbook and save it)",
                         "%s are formulas with no stored result (recalculate the workbook and save it)", count);
    default:
        /* TRANSLATORS: a square, or a list of squares, of a puzzle that has no solution. */
        return TR_PLURAL(words, "%s may be mistyped: without it there is a solution",
                         "%s may be mistyped: without any one of them there is a solution", count);
    }
}

static const char *fault_clause(Phrases phrases, Fault fault, const SquareSet *squares) {
    g_autofree char *names = square_list(phrases.words, phrases.located, squares, MOST_NAMED_SQUARES);
    int count = set_count(squares);
    if (fault == FAULT_CONFLICT)
        return wording_of(phrases.located->cells.shape)->conflict(phrases, names, count);
    if (fault == FAULT_SUSPECT && shape_has(phrases.located->cells.shape, RULES_OF_CAGES | RULE_SIGNS))
        return pool_printf(phrases.pool,
                           /* TRANSLATORS: a square, or a list of squares, of a puzzle that has no solution. */
                           TR_PLURAL(phrases.words, "a clue at %s may be mistyped: without it there is a solution",
                                     "a clue at %s may be mistyped: without any one of them there is a solution",
                                     count),
                           names);
    return pool_printf(phrases.pool, fault_format(phrases.words, fault, count), names);
}

char *findings_fault(const Words *words, const LocatedGrid *located, Fault fault, const SquareSet *squares) {
    g_autoptr(StringPool) pool = pool_new();
    return g_strdup(fault_clause((Phrases){words, located, pool}, fault, squares));
}

/* A clause for each kind of fault; NULL if no square has any. */
static const char *fault_clauses(Phrases phrases, const Verdict *verdict) {
    const char *clauses = NULL;
    for (Fault fault = 0; fault < FAULTS; fault++) {
        SquareSet squares = findings_squares(phrases.located, verdict, fault);
        if (set_count(&squares))
            clauses = phrase_join(phrases, JOINT_CLAUSES, clauses, fault_clause(phrases, fault, &squares));
    }
    return clauses;
}

/* What there is to say when no square has a fault; or NULL. */
static const char *faultless_clause(const Words *words, const Verdict *verdict) {
    if (verdict->status == STATUS_WRONG && verdict->solutions != SOLUTIONS_NONE)
        return TR(words, "these entries leave no way to finish");
    if (verdict->status == STATUS_IN_PROGRESS)
        return TR(words, "no mistakes so far");
    if (verdict->status == STATUS_UNSTARTED && verdict->solutions == SOLUTIONS_UNIQUE)
        return TR(words, "the puzzle has one solution");
    return NULL;
}

static const char *progress_clause(const Words *words, StringPool *pool, const Verdict *verdict) {
    int blanks = verdict->blanks;
    int entered = verdict->entered;
    if (verdict->status == STATUS_SOLVED)
        return blanks ? TR_CONTEXT(words, "verdict", "solved") : TR(words, "a finished grid that keeps every rule");
    if (!blanks)
        return TR(words, "a finished grid");
    if (!entered)
        return pool_printf(
            pool, TR_PLURAL(words, "not started, %d square to fill", "not started, %d squares to fill", blanks),
            blanks);
    /* TRANSLATORS: the squares that the player has filled, which choose the form, of all that there are to fill. */
    return pool_printf(pool, TR_PLURAL(words, "%d of %d filled", "%d of %d filled", entered), entered, blanks);
}

/* A wrong entry that counts as a given leaves a puzzle with no solution. NULL if that cannot be the cause. */
static const char *hidden_entries_clause(const Words *words, const LocatedGrid *located, const Verdict *verdict) {
    if (!located->may_hide_entries || verdict->solutions != SOLUTIONS_NONE || !verdict->blanks)
        return NULL;
    return TR(words,
              "givens and entries look alike here, so every digit counts as a given (to tell them apart, make the "
              "givens bold, or keep a copy of the puzzle beside the grid)");
}

char *findings_sentence(const Words *words, const LocatedGrid *located, const Verdict *verdict) {
    g_autoptr(StringPool) pool = pool_new();
    Phrases phrases = {words, located, pool};
    const char *text = progress_clause(words, pool, verdict);
    if (located->givens_style && verdict->entered) {
        const char *style = TR_CONTEXT(words, "style", located->givens_style);
        /* TRANSLATORS: a clause such as "3 of 51 filled", and the style, such as "bold", that marks the givens. */
        text = pool_printf(pool, TR(words, "%s (givens told by %s)"), text, style);
    }
    if (verdict->blanks)
        text = phrase_join(phrases, JOINT_CLAUSES, text, findings_solutions(words, verdict->solutions));
    const char *faults = fault_clauses(phrases, verdict);
    text = phrase_join(phrases, JOINT_CLAUSES, text, faults ? faults : faultless_clause(words, verdict));
    return g_strdup(phrase_join(phrases, JOINT_CLAUSES, text, hidden_entries_clause(words, located, verdict)));
}
