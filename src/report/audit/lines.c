#include "report/audit/lines.h"

#include "base/joints.h"
#include "report/number_ranges.h"
#include "report/terms.h"

/* Where puzzles have no numbers, or those are ranges that were skipped. */
enum { MOST_NAMED_PLACES = 4, MOST_SKIPPED_RANGES = 10 };

static int compare(gint64 a, gint64 b) {
    return (a > b) - (a < b);
}

/* 0 for two that one list can name. */
static int compare_places(const AuditPlace *a, const AuditPlace *b) {
    if (!a || !b)
        return compare(a != NULL, b != NULL);
    if (a->file != b->file)
        return compare(a->file, b->file);
    int by_part = g_strcmp0(a->part, b->part);
    return by_part ? by_part : compare(!a->number, !b->number);
}

/* 0 for two that share a line. */
static int compare_findings(const void *first, const void *second) {
    const AuditFinding *a = first;
    const AuditFinding *b = second;
    int orders[] = {compare(a->at.file, b->at.file), compare(a->fault, b->fault), compare_places(&a->at, &b->at),
                    compare_places(a->other, b->other), compare(a->labelled, b->labelled)};
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++)
        if (orders[i])
            return orders[i];
    return 0;
}

static int in_order_of_telling(const void *a, const void *b) {
    int by_line = compare_findings(a, b);
    return by_line ? by_line : compare(((const AuditFinding *)a)->at.number, ((const AuditFinding *)b)->at.number);
}

GArray *audit_lines(Audit *audit) {
    g_array_sort(audit->findings, in_order_of_telling);
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(AuditLine));
    for (guint i = 0; i < audit->findings->len; i++) {
        const AuditFinding *finding = &g_array_index(audit->findings, AuditFinding, i);
        if (!i || compare_findings(finding - 1, finding))
            g_array_append_vals(lines, &(AuditLine){audit, finding, 0}, 1);
        g_array_index(lines, AuditLine, lines->len - 1).count++;
    }
    return lines;
}

long audit_line_count(AuditLine line) {
    if (line.findings->fault != AUDIT_NUMBER_SKIPPED)
        return (long)line.count;
    gint64 count = 0;
    for (guint i = 0; i < line.count; i++)
        count += line.findings[i].last_number - line.findings[i].at.number + 1;
    return (long)MIN(count, G_MAXINT);
}

/* A line being put into words. */
typedef struct {
    const Words *words;
    StringPool *pool;
    AuditLine line;
    guint named; /* of its findings; the rest are only counted */
} Telling;

typedef enum { OWN_PLACES, OTHER_PLACES } Side;

static const AuditPlace *place_at(AuditLine line, Side side, guint index) {
    return side == OWN_PLACES ? &line.findings[index].at : line.findings[index].other;
}

static GArray *numbers_of(AuditLine line, Side side, guint count) {
    GArray *numbers = g_array_sized_new(FALSE, FALSE, sizeof(int), count);
    for (guint i = 0; i < count; i++)
        g_array_append_vals(numbers, &place_at(line, side, i)->number, 1);
    return numbers;
}

static guint count_fitting(AuditLine line, Side side) {
    if (!place_at(line, side, 0))
        return line.count;
    if (!place_at(line, side, 0)->number)
        return MIN(line.count, MOST_NAMED_PLACES);
    g_autoptr(GArray) numbers = numbers_of(line, side, line.count);
    return number_ranges_fitting(numbers);
}

static const char *with_rest(const Telling *telling, const char *list, guint rest) {
    return rest ? pool_printf(telling->pool, TR_CONTEXT(telling->words, "puzzles", "%s and %u more"), list, rest)
                : list;
}

static const char *within(const Telling *telling, const char *list, const char *whole) {
    /* TRANSLATORS: some puzzles, and the file or the sheet that has them. */
    return whole ? pool_printf(telling->pool, TR_CONTEXT(telling->words, "puzzles", "%s of %s"), list, whole) : list;
}

/* "3, 17–20", or the places of puzzles that have no numbers. The other side has as many, in the same order. */
static const char *list_of(const Telling *telling, Side side) {
    AuditLine line = telling->line;
    const AuditPlace *first = place_at(line, side, 0);
    const char *list = NULL;
    if (first->number) {
        g_autoptr(GArray) numbers = numbers_of(line, side, telling->named);
        g_autofree char *ranges = number_ranges(telling->words, numbers, numbers->len);
        list = pool_printf(telling->pool, "%s", ranges);
    }
    for (guint i = 0; !first->number && i < telling->named; i++)
        list = join_texts(telling->words, telling->pool, JOINT_COMMA, list, place_at(line, side, i)->place);
    list = within(telling, with_rest(telling, list, line.count - telling->named), first->number ? first->part : NULL);
    bool is_elsewhere = first->file != line.findings->at.file;
    return within(telling, list, is_elsewhere ? line.audit->files->pdata[first->file] : NULL);
}

static const char *skipped_list(const Telling *telling) {
    AuditLine line = telling->line;
    const char *list = NULL;
    AuditLine named = {line.audit, line.findings, MIN(line.count, MOST_SKIPPED_RANGES)};
    for (const AuditFinding *gap = named.findings; gap < named.findings + named.count; gap++) {
        const char *range = number_range(telling->words, telling->pool, gap->at.number, gap->last_number);
        list = join_texts(telling->words, telling->pool, JOINT_COMMA, list, range);
    }
    guint rest = (guint)(audit_line_count(line) - audit_line_count(named));
    return within(telling, with_rest(telling, list, rest), line.findings->at.part);
}

static const char *subject_of(const Telling *telling) {
    const Words *words = telling->words;
    const AuditFinding *first = telling->line.findings;
    long count = audit_line_count(telling->line);
    const char *list = first->fault == AUDIT_NUMBER_SKIPPED ? skipped_list(telling) : list_of(telling, OWN_PLACES);
    if (first->fault == AUDIT_NUMBER_SKIPPED || first->fault == AUDIT_NUMBER_TWICE)
        /* TRANSLATORS: here and in the next four, a list such as "3, 17–20", or of places such as "line 7". */
        return pool_printf(telling->pool, TR_PLURAL(words, "Number %s", "Numbers %s", count), list);
    if (first->fault == AUDIT_STRAY_ANSWER && first->at.number)
        return pool_printf(telling->pool, TR_PLURAL(words, "Answer %s", "Answers %s", count), list);
    if (first->fault == AUDIT_STRAY_ANSWER)
        return pool_printf(telling->pool, TR_PLURAL(words, "The answer at %s", "The answers at %s", count), list);
    if (first->at.number)
        return pool_printf(telling->pool, TR_PLURAL(words, "Puzzle %s", "Puzzles %s", count), list);
    return pool_printf(telling->pool, TR_PLURAL(words, "The puzzle at %s", "The puzzles at %s", count), list);
}

static const char *levels_found(const Telling *telling) {
    bool is_found[LEVEL_COUNT] = {false};
    for (guint i = 0; i < telling->line.count; i++)
        is_found[telling->line.findings[i].level] = true;
    const char *terms[LEVEL_COUNT];
    int count = 0;
    for (Level level = 0; level < LEVEL_COUNT; level++)
        if (is_found[level])
            terms[count++] = level_term(telling->words, level);
    return join_list(telling->words, telling->pool, JOINT_OR, terms, count);
}

/* For a finding that names another puzzle. */
static const char *likeness_clause(const Telling *telling) {
    const Words *words = telling->words;
    const AuditFinding *first = telling->line.findings;
    const char *others = list_of(telling, OTHER_PLACES);
    switch (first->fault) {
    case AUDIT_WRONG_ANSWER:
        /* TRANSLATORS: here and in the next three, the numbers or places of other puzzles. */
        return pool_printf(telling->pool, TR(words, "wrong answer, which solves %s instead"), others);
    case AUDIT_REPEAT:
        return pool_printf(telling->pool, TR(words, "the same as %s"), others);
    case AUDIT_DISGUISED_REPEAT:
        return pool_printf(telling->pool, TR(words, "the same as %s, in disguise"), others);
    case AUDIT_SHARED_SOLUTION:
        return pool_printf(telling->pool, TR(words, "the same solution as %s, perhaps shuffled"), others);
    default:
        if (first->other->file == first->at.file)
            return TR(words, "used twice");
        /* TRANSLATORS: the name of another file. */
        return pool_printf(telling->pool, TR(words, "used in %s too"),
                           (const char *)telling->line.audit->files->pdata[first->other->file]);
    }
}

static const char *clause_of(const Telling *telling) {
    static const char *const clauses[AUDIT_FAULTS] = {
        /* TRANSLATORS: this and its like follow "Puzzle 3:" or "Puzzles 3, 7–9:", so they must suit one or many. */
        [AUDIT_UNREADABLE] = TR_CONTEXT_LATER("audit", "squares that cannot be read"),
        [AUDIT_NO_SOLUTION] = TR_CONTEXT_LATER("audit", "no solution"),
        [AUDIT_SEVERAL_SOLUTIONS] = TR_CONTEXT_LATER("audit", "several solutions"),
        [AUDIT_UNDECIDED] = TR_CONTEXT_LATER("audit", "too open to tell how many solutions there are"),
        [AUDIT_WRONG_ANSWER] = TR_CONTEXT_LATER("audit", "wrong answer"),
        [AUDIT_MISNUMBERED_ANSWER] = TR_CONTEXT_LATER("audit", "the answer is printed with another number"),
        [AUDIT_NO_ANSWER] = TR_CONTEXT_LATER("audit", "no answer"),
        /* TRANSLATORS: it follows "Answer 3:", which belongs to none. */
        [AUDIT_STRAY_ANSWER] = TR_CONTEXT_LATER("audit", "no puzzle"),
        /* TRANSLATORS: it follows "Number 3:" or "Numbers 3–5:". */
        [AUDIT_NUMBER_SKIPPED] = TR_CONTEXT_LATER("audit", "skipped"),
    };
    const Words *words = telling->words;
    const AuditFinding *first = telling->line.findings;
    if (first->other)
        return likeness_clause(telling);
    if (first->fault == AUDIT_WRONG_LEVEL)
        /* TRANSLATORS: a level, and one or more others. */
        return pool_printf(telling->pool, TR(words, "labelled %s, but graded %s"), level_term(words, first->labelled),
                           levels_found(telling));
    if (first->fault == AUDIT_OWN_SCALE)
        return pool_printf(telling->pool, TR(words, "labelled %s and graded %s, which fits this book's own scale"),
                           level_term(words, first->labelled), levels_found(telling));
    return TR_CONTEXT(words, "audit", clauses[first->fault]);
}

const char *audit_line_text(const Words *words, AuditLine line) {
    StringPool *pool = line.audit->pool;
    const AuditFinding *first = line.findings;
    if (first->fault == AUDIT_NO_ANSWERS)
        return TR(words, "There are no answers at all");
    if (first->fault == AUDIT_BARE_LIST)
        return TR(words, "A plain list, so its answers are not missed");
    if (first->fault == AUDIT_NOT_READ)
        /* TRANSLATORS: how many places, and what was wrong with the first. */
        return pool_printf(pool,
                           TR_PLURAL(words, "%u place could not be read: %s",
                                     "%u places could not be read. The first: %s", (long)line.count),
                           line.count, first->remark);
    Telling telling = {words, pool, line, MIN(count_fitting(line, OWN_PLACES), count_fitting(line, OTHER_PLACES))};
    /* TRANSLATORS: some puzzles, and what is wrong with them. */
    return pool_printf(pool, TR_CONTEXT(words, "audit", "%s: %s"), subject_of(&telling), clause_of(&telling));
}
