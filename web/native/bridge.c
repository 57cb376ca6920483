/*
 * Joins sheetdoku.h to JavaScript, which cannot be a C callback. web/src/engine/library.ts is the other side: it sets
 * `Module.listener`, and calls these functions. A job is cancelled by ending its worker, so every callback goes on.
 */
#include "sheetdoku.h"

#include <emscripten.h>

/* clang-format off */
EM_JS(void, tell_result, (const char *text, size_t length), {
    Module.listener.result(HEAPU8.subarray(text, text + length));
})

EM_JS(void, tell_message, (int code, int status, const char *text, const char *option), {
    Module.listener.message(code, status, UTF8ToString(text), UTF8ToString(option));
})

EM_JS(void, tell_progress, (int stage, double share), {
    Module.listener.progress(stage, share);
})

EM_JS(void, tell_file, (const char *name, const void *bytes, size_t length), {
    Module.listener.file(UTF8ToString(name), HEAPU8.slice(bytes, bytes + length));
})
/* clang-format on */

static bool on_result(const SheetdokuResult *result, void *data) {
    (void)data;
    tell_result(result->text, result->length);
    return true;
}

static bool on_message(const SheetdokuMessage *message, void *data) {
    (void)data;
    tell_message((int)message->code, (int)message->status, message->text, message->option);
    return true;
}

static bool on_progress(const SheetdokuProgress *progress, void *data) {
    (void)data;
    tell_progress((int)progress->stage, progress->share);
    return true;
}

static bool on_file(const SheetdokuFile *file, void *data) {
    (void)data;
    tell_file(file->name, file->bytes, file->length);
    return true;
}

/* Tells of a refusal as of any other error. */
static bool accepted(const SheetdokuJob *job, SheetdokuCode code) {
    if (code != SHEETDOKU_OK)
        on_message(sheetdoku_job_error(job), NULL);
    return code == SHEETDOKU_OK;
}

EMSCRIPTEN_KEEPALIVE SheetdokuJob *bridge_new(const char *name) {
    SheetdokuJob *job = sheetdoku_job_new(name);
    if (!job)
        return NULL;
    sheetdoku_job_on_result(job, on_result, NULL);
    sheetdoku_job_on_message(job, on_message, NULL);
    sheetdoku_job_on_progress(job, on_progress, NULL);
    sheetdoku_job_on_file(job, on_file, NULL);
    return job;
}

EMSCRIPTEN_KEEPALIVE void bridge_spell(SheetdokuJob *job, const char *option, const char *spelling) {
    sheetdoku_job_spell_option(job, option, spelling);
}

EMSCRIPTEN_KEEPALIVE bool bridge_set(SheetdokuJob *job, const char *option, const char *value) {
    return accepted(job, sheetdoku_job_set(job, option, value));
}

EMSCRIPTEN_KEEPALIVE bool bridge_add_input(SheetdokuJob *job, const char *name) {
    return accepted(job, sheetdoku_job_add_input(job, name));
}

EMSCRIPTEN_KEEPALIVE void bridge_provide(SheetdokuJob *job, const char *name, const void *bytes, size_t length) {
    sheetdoku_job_provide_bytes(job, name, bytes, length);
}

EMSCRIPTEN_KEEPALIVE SheetdokuStatus bridge_run(SheetdokuJob *job) {
    return sheetdoku_job_run(job);
}

EMSCRIPTEN_KEEPALIVE void bridge_free(SheetdokuJob *job) {
    sheetdoku_job_free(job);
}
