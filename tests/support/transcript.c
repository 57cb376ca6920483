#include "support/transcript.h"

#include <string.h>

static bool keep_result(const SheetdokuResult *result, void *results) {
    g_string_append_len(results, result->text, (gssize)result->length);
    return true;
}

static bool keep_message(const SheetdokuMessage *message, void *messages) {
    SheetdokuMessage kept = {message->code, message->status, g_strdup(message->text), g_intern_string(message->option)};
    g_array_append_val(messages, kept);
    return true;
}

static bool keep_file(const SheetdokuFile *file, void *files) {
    g_hash_table_insert(files, g_strdup(file->name), g_bytes_new(file->bytes, file->length));
    return true;
}

static void clear_message(void *message) {
    g_free((char *)((SheetdokuMessage *)message)->text);
}

static SheetdokuCode apply_word(SheetdokuJob *job, const char *word) {
    g_auto(GStrv) halves = g_strsplit(word, "=", 2);
    return halves[1] ? sheetdoku_job_set(job, halves[0], halves[1]) : sheetdoku_job_add_input(job, word);
}

Transcript *transcript_new(const char *words) {
    g_auto(GStrv) list = g_strsplit(words, " ", 0);
    g_autoptr(Transcript) transcript = g_new(Transcript, 1);
    *transcript =
        (Transcript){sheetdoku_job_new(list[0]), g_string_new(""), g_array_new(FALSE, FALSE, sizeof(SheetdokuMessage)),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref)};
    g_array_set_clear_func(transcript->messages, clear_message);
    if (!transcript->job)
        return NULL;
    for (char **word = list + 1; *word; word++)
        if (apply_word(transcript->job, *word) != SHEETDOKU_OK)
            return NULL;
    sheetdoku_job_on_result(transcript->job, keep_result, transcript->results);
    sheetdoku_job_on_message(transcript->job, keep_message, transcript->messages);
    sheetdoku_job_on_file(transcript->job, keep_file, transcript->files);
    return g_steal_pointer(&transcript);
}

void transcript_free(Transcript *transcript) {
    sheetdoku_job_free(transcript->job);
    g_string_free(transcript->results, TRUE);
    g_array_unref(transcript->messages);
    g_hash_table_unref(transcript->files);
    g_free(transcript);
}

void transcript_provide(Transcript *transcript, const char *name, GBytes *bytes) {
    sheetdoku_job_provide_bytes(transcript->job, name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void transcript_provide_text(Transcript *transcript, const char *name, const char *text) {
    sheetdoku_job_provide_bytes(transcript->job, name, text, strlen(text));
}

const SheetdokuMessage *transcript_message(const Transcript *transcript, SheetdokuCode code) {
    for (guint i = 0; i < transcript->messages->len; i++)
        if (g_array_index(transcript->messages, SheetdokuMessage, i).code == code)
            return &g_array_index(transcript->messages, SheetdokuMessage, i);
    return NULL;
}

GBytes *transcript_file(const Transcript *transcript, const char *name) {
    return g_hash_table_lookup(transcript->files, name);
}
