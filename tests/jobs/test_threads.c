/* Jobs run at once in one process, and each gives what it gives alone. `make threads` runs this under TSan. */
#include "jobs/jobs.h"

#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

static void *set_a_number(void *start) {
    pthread_barrier_wait(start);
    SheetdokuJob *job = sheetdoku_job_new("generate");
    if (sheetdoku_job_set(job, "count", "12") != SHEETDOKU_OK)
        _exit(EXIT_FAILURE);
    sheetdoku_job_free(job);
    return NULL;
}

/* Only the first number of a process is at risk, so this test runs first, and tries in many new processes. */
static void threads_may_set_their_first_numbers_at_once(void **state) {
    enum { PROCESSES = 500, THREADS = 4 };
    for (int attempt = 0; attempt < PROCESSES; attempt++) {
        pid_t child = fork();
        if (child == 0) {
            pthread_barrier_t start;
            pthread_barrier_init(&start, NULL, THREADS);
            pthread_t threads[THREADS];
            for (int i = 0; i < THREADS; i++)
                pthread_create(&threads[i], NULL, set_a_number, &start);
            for (int i = 0; i < THREADS; i++)
                pthread_join(threads[i], NULL);
            _exit(EXIT_SUCCESS);
        }
        int status;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_int_equal(status, 0);
    }
}

/* Writes books, then reads, judges and patches the workbook. */
typedef struct {
    const char *generate;
    pthread_barrier_t *start; /* or NULL */
    GString *outcome;
} Worker;

static void note_outcome(Worker *worker, Transcript *run) {
    if (worker->start)
        pthread_barrier_wait(worker->start);
    SheetdokuStatus status = sheetdoku_job_run(run->job);
    g_string_append_printf(worker->outcome, "status %d, %u files\n%s", status, g_hash_table_size(run->files),
                           run->results->str);
}

static void *work(void *data) {
    Worker *worker = data;
    worker->outcome = g_string_new("");
    g_autoptr(Transcript) made = transcript_new(worker->generate);
    note_outcome(worker, made);
    static const char *const readers[] = {"check in.xlsx output=copy.xlsx json=yes jobs=2", "grade in.xlsx jobs=2",
                                          "hint in.xlsx puzzle=2 all=yes"};
    for (size_t i = 0; i < G_N_ELEMENTS(readers); i++) {
        g_autoptr(Transcript) read = transcript_new(readers[i]);
        if (transcript_file(made, "a.xlsx"))
            transcript_provide(read, "in.xlsx", transcript_file(made, "a.xlsx"));
        note_outcome(worker, read);
    }
    return NULL;
}

/* The two run first, so that they also meet in whatever the libraries set up on first use. */
static void two_jobs_at_once_give_what_each_gives_alone(void **state) {
    pthread_barrier_t start;
    pthread_barrier_init(&start, NULL, 2);
    Worker workers[] = {
        {"generate count=12 seed=1 level=hard jobs=2 json=yes output=a.xlsx output=a.pdf", &start},
        {"generate count=12 seed=2 kind=doppelblock layout=play jobs=2 json=yes output=a.xlsx output=a.pdf", &start}};
    pthread_t threads[2];
    for (int i = 0; i < 2; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, work, &workers[i]), 0);
    for (int i = 0; i < 2; i++)
        pthread_join(threads[i], NULL);
    pthread_barrier_destroy(&start);
    for (int i = 0; i < 2; i++) {
        Worker alone = {workers[i].generate};
        work(&alone);
        assert_int_equal(count_of(alone.outcome->str, "status 0,"), 4);
        assert_string_equal(workers[i].outcome->str, alone.outcome->str);
        g_string_free(alone.outcome, TRUE);
        g_string_free(workers[i].outcome, TRUE);
    }
    assert_no_files();
}

typedef struct {
    SheetdokuJob *job;
    pthread_barrier_t under_way;
    bool has_begun;
    SheetdokuStatus status;
} EndlessJob;

static bool wait_at_first_result(const SheetdokuResult *result, void *data) {
    EndlessJob *endless = data;
    if (!endless->has_begun)
        pthread_barrier_wait(&endless->under_way);
    endless->has_begun = true;
    return true;
}

static void *run_endless(void *data) {
    EndlessJob *endless = data;
    endless->status = sheetdoku_job_run(endless->job);
    return NULL;
}

static void another_thread_cancels_one_job_and_no_other(void **state) {
    g_autoptr(Transcript) run = transcript_new("generate count=100000000 jobs=2 json=yes output=a.txt");
    g_autoptr(Transcript) other = transcript_new("solve in.txt");
    transcript_provide_text(other, "in.txt", MINI_PUZZLE);
    EndlessJob endless = {.job = run->job};
    pthread_barrier_init(&endless.under_way, NULL, 2);
    sheetdoku_job_on_result(run->job, wait_at_first_result, &endless);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, run_endless, &endless), 0);
    pthread_barrier_wait(&endless.under_way);

    sheetdoku_job_cancel(run->job);
    SheetdokuStatus other_status = sheetdoku_job_run(other->job);
    pthread_join(thread, NULL);
    pthread_barrier_destroy(&endless.under_way);
    assert_int_equal(endless.status, SHEETDOKU_CANCELLED);
    assert_int_equal(g_hash_table_size(run->files), 0);
    assert_int_equal(other_status, SHEETDOKU_DONE);
    assert_string_equal(other->results->str, MINI_SOLUTION "\n");
    assert_no_files();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_may_set_their_first_numbers_at_once),
        cmocka_unit_test(two_jobs_at_once_give_what_each_gives_alone),
        cmocka_unit_test(another_thread_cancels_one_job_and_no_other),
    };
    return cmocka_run_group_tests(tests, enter_empty_folder, leave_empty_folder);
}
