/*
 * Checks the workbook named in its argument, and prints each verdict. docs/library.md explains it.
 *
 *     cc check.c -o check $(pkg-config --cflags --libs sheetdoku)
 */
#include <sheetdoku.h>
#include <stdio.h>

static bool print_verdict(const SheetdokuResult *result, void *stream) {
    return fwrite(result->text, 1, result->length, stream) == result->length;
}

static bool print_message(const SheetdokuMessage *message, void *stream) {
    fprintf(stream, "%s\n", message->text);
    return true;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s WORKBOOK\n", argv[0]);
        return SHEETDOKU_FAILED;
    }
    SheetdokuJob *job = sheetdoku_job_new("check");
    sheetdoku_job_add_input(job, argv[1]);
    sheetdoku_job_on_result(job, print_verdict, stdout);
    sheetdoku_job_on_message(job, print_message, stderr);
    SheetdokuStatus status = sheetdoku_job_run(job);
    sheetdoku_job_free(job);
    return (int)status;
}
