/* What the classroom's tests share: a class, files that never reach the disk, and a language that is not English. */
#pragma once

#include "support/unit.h"

#include "classroom/class_key.h"
#include "read/source.h"

/* A key that gives each of these pupils so many easy 6x6 puzzles. The names end with NULL. */
static inline ClassKey *key_for(const char *const *names, int count) {
    ClassKey *key = class_key_new();
    Random random = random_stream(1, 0);
    g_autofree Analysis *puzzles = g_new(Analysis, count);
    for (const char *const *name = names; *name; name++) {
        for (int i = 0; i < count; i++) {
            Puzzle puzzle = puzzle_made(6, LEVEL_EASY, key->tasks->len + (guint)i);
            puzzles[i] = analysis_of(&puzzle);
            analysis_complete(&puzzles[i], ANALYSIS_LEVEL);
        }
        class_key_add_pupil(key, *name, puzzles, count, &random);
    }
    return key;
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A storage that hands its outputs over as bytes, and what it has handed over. */
typedef struct {
    Storage storage;
    GHashTable *bytes_by_name;
} TakenFiles;

static inline bool take_file(const char *name, const void *bytes, size_t length, void *data) {
    TakenFiles *taken = data;
    g_hash_table_insert(taken->bytes_by_name, g_strdup(name), g_bytes_new(bytes, length));
    return true;
}

static inline void taken_files_init(TakenFiles *taken) {
    *taken = (TakenFiles){.storage = {.take_file = take_file, .data = taken}};
    taken->bytes_by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

static inline void taken_files_clear(TakenFiles *taken) {
    storage_clear(&taken->storage);
    g_hash_table_unref(taken->bytes_by_name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TakenFiles, taken_files_clear)

/* Borrows the bytes. */
static inline Source *source_of(const char *name, const void *bytes, size_t length) {
    Source *source = source_from_input(input_from_bytes(bytes, length), name, NULL, NULL);
    assert_non_null(source);
    return source;
}

static inline Source *taken_source(const TakenFiles *taken, const char *name) {
    GBytes *bytes = g_hash_table_lookup(taken->bytes_by_name, name);
    assert_non_null(bytes);
    return source_of(name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static inline const char *in_guillemets(Sentence sentence, long count, void *data) {
    g_autofree char *text = g_strdup_printf("«%s»", sentence.plural && count != 1 ? sentence.plural : sentence.english);
    return g_intern_string(text);
}

/* A language in which every sentence is «in guillemets». */
#define FOREIGN_WORDS ((Words){.translate = in_guillemets})

/* Both replace what the cell held. The text is borrowed. */
static inline void put_text(Sheet *sheet, Address address, const char *text) {
    Cell *cell = sheet_add(sheet, address);
    cell->type = CELL_TEXT;
    cell->text = text;
    sheet_finish(sheet);
}

static inline void put_number(Sheet *sheet, Address address, double number) {
    Cell *cell = sheet_add(sheet, address);
    cell->type = CELL_NUMBER;
    cell->number = number;
    sheet_finish(sheet);
}

static inline void put_grid(Sheet *sheet, Address corner, const Grid *grid) {
    int size = grid->shape.size;
    for (int square = 0; square < size * size; square++)
        if (grid->squares[square])
            put_number(sheet, (Address){corner.row + square / size, corner.column + square % size},
                       grid->squares[square]);
}

static inline void assert_text_at(const Sheet *sheet, const char *cell_name, const char *expected) {
    Address address;
    assert_true(address_parse(cell_name, &address));
    const char *text = sheet_text(sheet, address);
    assert_string_equal(text ? text : "(no text)", expected);
}
