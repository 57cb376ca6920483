/* What the tests of jobs share. */
#pragma once

#include "support/temporary_folder.h"
#include "support/transcript.h"

#include <string.h>

#define MINI_PUZZLE "1.3..4.22.4..3.1"
#define MINI_SOLUTION "1234341221434321"

/* Runs a job, whose input "in.txt" or "in.csv" holds `text`, and checks how it ends. */
static inline Transcript *job_done(const char *words, const char *text, SheetdokuStatus status) {
    Transcript *transcript = transcript_new(words);
    assert_non_null(transcript);
    if (text) {
        transcript_provide_text(transcript, "in.txt", text);
        transcript_provide_text(transcript, "in.csv", text);
    }
    assert_int_equal(sheetdoku_job_run(transcript->job), status);
    return transcript;
}

static inline int count_of(const char *text, const char *part) {
    int count = 0;
    for (const char *at = text; (at = strstr(at, part)); at += strlen(part))
        count++;
    return count;
}

static char *test_folder;

/* Makes an empty folder both the current and the temporary one, so that any file left behind shows. */
static inline int enter_empty_folder(void **state) {
    char pattern[] = "/tmp/sheetdoku-test-XXXXXX"; /* g_dir_make_tmp() would make GLib remember the usual folder */
    test_folder = g_strdup(g_mkdtemp(pattern));
    return !test_folder || !g_setenv("TMPDIR", test_folder, TRUE) || g_chdir(test_folder);
}

static inline int leave_empty_folder(void **state) {
    int failure = g_rmdir(test_folder);
    g_free(test_folder);
    return failure;
}

static inline void assert_no_files(void) {
    g_autoptr(GDir) folder = g_dir_open(test_folder, 0, NULL);
    const char *name = g_dir_read_name(folder);
    assert_string_equal(name ? name : "", "");
}
