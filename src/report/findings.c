#include "report/findings.h"

#include "report/wording.h"

enum { MOST_NAMES = 12 };

const char *list_joint(int index, int count) {
    return !index ? "" : index == count - 1 ? " and " : ", ";
}

char *square_list(const Words *words, const LocatedGrid *located, const SquareSet *squares, int most) {
    (void)words;
    GString *list = g_string_new("");
    int count = set_count(squares);
    int index = 0;
    FOR_EACH_SQUARE (square, squares) {
        if (index == most - 1 && count > most) {
            g_string_append_printf(list, " and %d more", count - index);
            break;
        }
        g_string_append_printf(list, "%s%s", list_joint(index++, count), located_square_name(located, square).text);
    }
    return g_string_free(list, FALSE);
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

const char *solutions_fault(Solutions solutions) {
    static const char *const faults[] = {"has no solution", NULL, "has several solutions",
                                         "is too open to tell how many solutions it has"};
    return faults[solutions];
}

/* The members of `set` that are, or are not, in `other`. */
static SquareSet sift(SquareSet set, const SquareSet *other, bool shared) {
    for (size_t word = 0; word < G_N_ELEMENTS(set.words); word++)
        set.words[word] &= shared ? other->words[word] : ~other->words[word];
    return set;
}

SquareSet findings_squares(const LocatedGrid *located, const Verdict *verdict, Fault fault) {
    switch (fault) {
    case FAULT_CONFLICT:
        return verdict->conflicts;
    case FAULT_HIDDEN_MISTAKE:
    case FAULT_MISTAKE:
        return sift(verdict->mistakes, &verdict->conflicts, fault == FAULT_MISTAKE);
    case FAULT_ALTERED:
        return verdict->altered;
    case FAULT_UNREADABLE:
    case FAULT_UNCALCULATED:
        return sift(located->unreadable, &located->uncalculated, fault == FAULT_UNCALCULATED);
    default:
        return verdict->suspects;
    }
}

char *findings_fault(const Words *words, const LocatedGrid *located, Fault fault, const SquareSet *squares) {
    static const char *const forms[FAULTS][2] = {
        [FAULT_HIDDEN_MISTAKE] = {"is wrong, though it breaks no rule yet", "are wrong, though they break no rule yet"},
        [FAULT_MISTAKE] = {"is wrong", "are wrong"},
        [FAULT_ALTERED] = {"no longer holds the puzzle's given", "no longer hold the puzzle's givens"},
        [FAULT_UNREADABLE] = {"cannot be read, and counts as blank", "cannot be read, and count as blank"},
        [FAULT_UNCALCULATED] = {"is a formula with no stored result (recalculate the workbook and save it)",
                                "are formulas with no stored result (recalculate the workbook and save it)"},
        [FAULT_SUSPECT] = {"may be mistyped: without it there is a solution",
                           "may be mistyped: without any one of them there is a solution"},
    };
    g_autofree char *names = square_list(words, located, squares, MOST_NAMES);
    if (fault != FAULT_CONFLICT)
        return g_strdup_printf("%s %s", names, forms[fault][set_count(squares) > 1]);
    Grid position = located_position(located);
    g_autofree char *matter = wording_of(located->cells.shape)->conflict_words(words, located, &position);
    return g_strdup_printf("%s at %s", matter, names);
}

bool findings_are_bad(const LocatedGrid *located, const Verdict *verdict) {
    return verdict->status == STATUS_WRONG || verdict->solutions != SOLUTIONS_UNIQUE || set_count(&located->unreadable);
}

static void append_progress(GString *sentence, const LocatedGrid *located, const Verdict *verdict) {
    if (verdict->status == STATUS_SOLVED)
        g_string_append(sentence, verdict->blanks ? "solved" : "a finished grid that keeps every rule");
    else if (!verdict->blanks)
        g_string_append(sentence, "a finished grid");
    else if (!verdict->entered)
        g_string_append_printf(sentence, "not started, %d squares to fill", verdict->blanks);
    else
        g_string_append_printf(sentence, "%d of %d filled", verdict->entered, verdict->blanks);
    if (located->told_by && verdict->entered)
        g_string_append_printf(sentence, " (givens told by %s)", located->told_by);
}

char *findings_sentence(const Words *words, const LocatedGrid *located, const Verdict *verdict) {
    GString *sentence = g_string_new("");
    append_progress(sentence, located, verdict);
    if (solutions_fault(verdict->solutions) && verdict->blanks)
        g_string_append_printf(sentence, "; the puzzle %s", solutions_fault(verdict->solutions));
    bool has_faults = false;
    for (Fault fault = 0; fault < FAULTS; fault++) {
        SquareSet squares = findings_squares(located, verdict, fault);
        g_autofree char *clause = set_count(&squares) ? findings_fault(words, located, fault, &squares) : NULL;
        if (clause)
            g_string_append_printf(sentence, "; %s", clause);
        has_faults |= clause != NULL;
    }
    if (verdict->status == STATUS_WRONG && verdict->solutions != SOLUTIONS_NONE && !has_faults)
        g_string_append(sentence, "; these entries leave no way to finish");
    else if (verdict->status == STATUS_IN_PROGRESS && !has_faults)
        g_string_append(sentence, "; no mistakes so far");
    else if (verdict->status == STATUS_UNSTARTED && verdict->solutions == SOLUTIONS_UNIQUE && !has_faults)
        g_string_append(sentence, "; the puzzle has one solution");
    return g_string_free(sentence, FALSE);
}

SquareSet findings_all_squares(const LocatedGrid *located, const Verdict *verdict) {
    SquareSet all = {{0}};
    for (Fault fault = 0; fault < FAULTS; fault++) {
        SquareSet squares = findings_squares(located, verdict, fault);
        FOR_EACH_SQUARE (square, &squares)
            set_add(&all, square);
    }
    return all;
}
