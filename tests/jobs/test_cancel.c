/* Any callback can cancel any job, which then says no more and leaves nothing behind. */
#include "jobs/jobs.h"

#define THREE_PUZZLES MINI_PUZZLE "\n" MINI_PUZZLE "\n" MINI_PUZZLE "\n"

static bool refuse_result(const SheetdokuResult *result, void *calls) {
    ++*(int *)calls;
    return false;
}

static bool refuse_message(const SheetdokuMessage *message, void *calls) {
    return refuse_result(NULL, calls);
}

static bool refuse_grid(const SheetdokuGrid *grid, void *calls) {
    return refuse_result(NULL, calls);
}

static bool refuse_file(const SheetdokuFile *file, void *calls) {
    return refuse_result(NULL, calls);
}

static bool refuse_progress(const SheetdokuProgress *progress, void *calls) {
    return refuse_result(NULL, calls);
}

static bool refuse_saving(const SheetdokuProgress *progress, void *calls) {
    return progress->stage != SHEETDOKU_SAVING || refuse_result(NULL, calls);
}

typedef enum { BY_RESULT, BY_MESSAGE, BY_GRID, BY_FILE, BY_PROGRESS, BY_SAVING } Canceller;

/* Outputs go to the disk unless it is their callback that cancels. */
static void assert_cancels(const char *words, Canceller canceller) {
    int calls = 0;
    g_autoptr(Transcript) run = transcript_new(words);
    transcript_provide_text(run, "in.txt", THREE_PUZZLES);
    transcript_provide_text(run, "full.txt", MINI_SOLUTION "\n" MINI_SOLUTION "\n");
    transcript_provide_text(run, "pupils.txt", "Ada\nBen\n");
    sheetdoku_job_on_file(run->job, canceller == BY_FILE ? refuse_file : NULL, &calls);
    if (canceller == BY_RESULT)
        sheetdoku_job_on_result(run->job, refuse_result, &calls);
    if (canceller == BY_MESSAGE)
        sheetdoku_job_on_message(run->job, refuse_message, &calls);
    if (canceller == BY_GRID)
        sheetdoku_job_on_grid(run->job, refuse_grid, &calls);
    if (canceller == BY_PROGRESS || canceller == BY_SAVING)
        sheetdoku_job_on_progress(run->job, canceller == BY_SAVING ? refuse_saving : refuse_progress, &calls);
    SheetdokuStatus status = sheetdoku_job_run(run->job);
    if (status != SHEETDOKU_CANCELLED || calls != 1 || transcript_message(run, SHEETDOKU_NOTE_WROTE))
        fail_msg("\"%s\" ends with %d after %d calls", words, status, calls);
    assert_int_equal(sheetdoku_job_error(run->job)->code, SHEETDOKU_ERROR_CANCELLED);
    assert_no_files();
}

static void a_result_cancels(void **state) {
    static const char *const jobs[] = {"generate count=100000000",
                                       "solve in.txt",
                                       "grade in.txt",
                                       "check in.txt output=a.xlsx",
                                       "hint in.txt puzzle=1 all=yes",
                                       "locate in.txt",
                                       "convert in.txt",
                                       "shuffle in.txt count=5",
                                       "mask full.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++)
        assert_cancels(jobs[i], BY_RESULT);
}

static void progress_cancels(void **state) {
    static const char *const jobs[] = {"generate count=100000 output=a.xlsx output=a.pdf", "solve in.txt output=a.xlsx",
                                       "convert in.txt output=a.pdf", "template mini output=a.xlsx",
                                       "class pupils.txt output=week"};
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++)
        assert_cancels(jobs[i], BY_PROGRESS);
    assert_cancels("generate output=a.xlsx output=a.pdf output=a.csv", BY_SAVING);
}

static void a_message_a_grid_or_a_file_cancels(void **state) {
    assert_cancels("check absent.txt nowhere.txt in.txt output=copies", BY_MESSAGE);
    assert_cancels("generate count=100000000", BY_MESSAGE);
    assert_cancels("solve in.txt pretty=yes", BY_GRID);
    assert_cancels("generate output=a.xlsx output=a.pdf", BY_FILE);
    assert_cancels("class pupils.txt output=week", BY_FILE);
}

static void a_job_cancelled_beforehand_does_nothing(void **state) {
    g_autoptr(Transcript) run = transcript_new("generate");
    sheetdoku_job_cancel(run->job);
    assert_int_equal(sheetdoku_job_run(run->job), SHEETDOKU_CANCELLED);
    assert_int_equal(run->results->len + run->messages->len, 0);
}

static bool abandon_job(const SheetdokuProgress *progress, void *job) {
    sheetdoku_job_abandon(job);
    assert_no_files();
    return true;
}

static void abandoning_removes_unfinished_outputs_at_once(void **state) {
    g_autoptr(Transcript) run = transcript_new("generate count=1000 output=a.xlsx output=a.txt");
    sheetdoku_job_on_file(run->job, NULL, NULL);
    sheetdoku_job_on_progress(run->job, abandon_job, run->job);
    assert_int_equal(sheetdoku_job_run(run->job), SHEETDOKU_CANCELLED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_result_cancels),
        cmocka_unit_test(progress_cancels),
        cmocka_unit_test(a_message_a_grid_or_a_file_cancels),
        cmocka_unit_test(a_job_cancelled_beforehand_does_nothing),
        cmocka_unit_test(abandoning_removes_unfinished_outputs_at_once),
    };
    return cmocka_run_group_tests(tests, enter_empty_folder, leave_empty_folder);
}
