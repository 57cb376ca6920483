#include "classroom/marks/progress.h"

#include "base/joints.h"
#include "engine/kinds.h"
#include "report/terms.h"

/* The pupil's weeks so far. */
typedef struct {
    const Task *hardest; /* of the latest week that was set */
    int good_weeks;      /* in a row, at that level */
    bool is_set_last;    /* the pupil has not left */
} Streak;

bool progress_week(const Term *term, guint pupil, guint week, PupilSummary *summary) {
    int first = term_pupil_first_task(&term->pupils, pupil, week);
    if (first != NO_TASK)
        *summary = marks_summary(term_marks(term, week), (guint)first);
    return first != NO_TASK;
}

const char *progress_not_set(const Words *words) {
    /* TRANSLATORS: said of a week before a pupil came, or after they left. */
    return TR_CONTEXT(words, "status", "not set");
}

const char *progress_rule(const Words *words, StringPool *pool) {
    /* TRANSLATORS: a percentage, and a number of weeks that is more than one. */
    const char *format = TR(words, "A pupil is ready for the next level with at least %d%% right in each of their last "
                                   "%d marked weeks, at the level and size that they have now.");
    return pool_printf(pool, format, READY_PERCENT, READY_WEEKS);
}

static const Task *hardest_task(const ClassKey *key, guint first) {
    const Task *hardest = class_key_task(key, first);
    for (guint task = first; task < class_key_next_pupil(key, first); task++)
        if (class_key_task(key, task)->analysis.grade.level > hardest->analysis.grade.level)
            hardest = class_key_task(key, task);
    return hardest;
}

static bool is_same_step(const Task *one, const Task *other) {
    return one->analysis.grade.level == other->analysis.grade.level &&
           one->analysis.givens.shape.size == other->analysis.givens.shape.size;
}

static void add_to_streak(Streak *streak, const Task *hardest, const PupilSummary *summary) {
    if (streak->hardest && !is_same_step(streak->hardest, hardest))
        streak->good_weeks = 0;
    streak->hardest = hardest;
    if (pupil_summary_has_score(summary))
        streak->good_weeks = pupil_summary_percent(summary) >= READY_PERCENT ? streak->good_weeks + 1 : 0;
}

/* Small grids have only the first levels. */
static const char *next_step(const Words *words, const Task *task) {
    const Grid *givens = &task->analysis.givens;
    Level level = task->analysis.grade.level;
    if (level >= LEVEL_EXPERT)
        /* TRANSLATORS: what a pupil at the highest level is ready for. */
        return TR(words, "another kind or size");
    Request request = {.shape = givens->shape, .level = level + 1, .count = 1, .symmetry = SYMMETRY_DEFAULT};
    if (kind_of(givens)->resolve(&request).reason == REQUEST_POSSIBLE)
        return level_term(words, level + 1);
    /* TRANSLATORS: what a pupil is ready for, if their grid has no harder level. */
    return TR(words, "a larger grid");
}

/* The size is said only if it changes. */
static const char *levels_of(const Term *term, const GPtrArray *steps, StringPool *pool) {
    const Task *const *tasks = (const Task *const *)steps->pdata;
    bool has_one_size = true;
    for (guint i = 0; i < steps->len; i++)
        has_one_size &= tasks[i]->analysis.givens.shape.size == tasks[0]->analysis.givens.shape.size;
    const char *levels = NULL;
    for (guint i = 0; i < steps->len; i++) {
        const char *step = level_term(term->words, tasks[i]->analysis.grade.level);
        int size = tasks[i]->analysis.givens.shape.size;
        if (!has_one_size)
            /* TRANSLATORS: a level and a size: "easy 6x6". */
            step = pool_printf(pool, TR_CONTEXT(term->words, "level and size", "%s %s"), step,
                               size_term(term->words, pool, size));
        /* TRANSLATORS: a pupil's levels in order: "easy, then medium". */
        levels = levels ? pool_printf(pool, TR(term->words, "%s, then %s"), levels, step) : step;
    }
    return levels;
}

/* `distinction` is what tells the pupil from a namesake in some week; or NULL. */
static const char *notes_of(const Term *term, const TermPupil *pupil, const char *distinction, StringPool *pool) {
    const Words *words = term->words;
    const char *notes = distinction ? pupil_summary_distinction(distinction, words, pool) : NULL;
    if (pupil->former_name)
        notes = join_texts(words, pool, JOINT_CLAUSES, notes,
                           /* TRANSLATORS: %s is a pupil's name in an earlier week. */
                           pool_printf(pool, TR(words, "was called %s"), pupil->former_name));
    if (pupil->may_have_other_row)
        notes = join_texts(words, pool, JOINT_CLAUSES, notes,
                           TR(words, "not joined to other weeks of this name, since no identifier or email shows that "
                                     "it is the same pupil"));
    if (pupil->has_name_in_other_class)
        notes = join_texts(words, pool, JOINT_CLAUSES, notes,
                           TR(words, "not joined to a pupil of this name in another class, since no identifier or "
                                     "email shows that it is the same pupil"));
    /* TRANSLATORS: %s is another pupil's name. */
    const char *format = TR(words, "not joined to %s, who has the same email, since it may be a parent's");
    if (pupil->email_sharer)
        notes = join_texts(words, pool, JOINT_CLAUSES, notes, pool_printf(pool, format, pupil->email_sharer));
    return notes ? notes : "";
}

Progress progress_of(const Term *term, guint pupil, StringPool *pool) {
    Progress progress = {0};
    Streak streak = {0};
    g_autoptr(GPtrArray) steps = g_ptr_array_new();
    const char *distinction = NULL;
    bool is_flawless = true;
    for (guint week = 0; week < term->weeks->len; week++) {
        PupilSummary summary;
        streak.is_set_last = progress_week(term, pupil, week, &summary);
        if (!streak.is_set_last)
            continue;
        const Task *hardest =
            hardest_task(term_marks(term, week)->key, (guint)term_pupil_first_task(&term->pupils, pupil, week));
        if (!streak.hardest || !is_same_step(streak.hardest, hardest))
            g_ptr_array_add(steps, (void *)hardest);
        add_to_streak(&streak, hardest, &summary);
        distinction = summary.distinction ? summary.distinction : distinction;
        if (pupil_summary_has_score(&summary)) {
            progress.weeks_marked++;
            progress.average += pupil_summary_share(&summary);
            is_flawless &= summary.correct == summary.total;
        }
    }
    progress.average = share_as_shown(progress.average / MAX(progress.weeks_marked, 1), is_flawless);
    progress.levels = levels_of(term, steps, pool);
    if (streak.is_set_last && streak.good_weeks >= READY_WEEKS)
        progress.ready_for = next_step(term->words, streak.hardest);
    progress.notes = notes_of(term, term_pupil(&term->pupils, pupil), distinction, pool);
    return progress;
}

static const char *week_clause(const Term *term, guint pupil, guint week, StringPool *pool) {
    const Words *words = term->words;
    PupilSummary summary;
    const char *result = progress_not_set(words);
    if (progress_week(term, pupil, week, &summary))
        result = pupil_summary_has_score(&summary)
                     ? pool_printf(pool, TR_CONTEXT(words, "percentage", "%d%%"), pupil_summary_percent(&summary))
                     : work_status_term(words, summary.status);
    /* TRANSLATORS: a week's name, and a percentage or a status. */
    return pool_printf(pool, TR_CONTEXT(words, "week and result", "%s %s"), term_marks(term, week)->week, result);
}

const char *progress_sentence(const Term *term, guint pupil, StringPool *pool) {
    const Words *words = term->words;
    Progress progress = progress_of(term, pupil, pool);
    const char *weeks = NULL;
    for (guint week = 0; week < term->weeks->len; week++)
        weeks = join_texts(words, pool, JOINT_COMMA, weeks, week_clause(term, pupil, week, pool));
    /* TRANSLATORS: a pupil's name, and their result in each week. */
    const char *text = pool_printf(pool, TR(words, "Term: %s: %s"), term_pupil(&term->pupils, pupil)->name, weeks);
    if (progress.weeks_marked)
        text = join_texts(words, pool, JOINT_CLAUSES, text,
                          pool_printf(pool, TR(words, "average %d%%"), share_percent(progress.average)));
    if (progress.ready_for)
        text = join_texts(words, pool, JOINT_CLAUSES, text,
                          /* TRANSLATORS: %s is a level, or such as "a larger grid". */
                          pool_printf(pool, TR(words, "ready for %s"), progress.ready_for));
    return join_texts(words, pool, JOINT_CLAUSES, text, *progress.notes ? progress.notes : NULL);
}
