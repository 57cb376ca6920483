/* Bytes in: from a file, from memory, or from the caller's own function. Readers see no difference. */
#pragma once

#include "base/error.h"

#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>

typedef struct Input Input;

/* Fills the start of `buffer` and returns how much: 0 at the end, or less than 0 for a failure. */
typedef ptrdiff_t InputReader(void *data, void *buffer, size_t size);

/* Messages leave naming the file to the caller. */
Input *input_from_path(const char *path, GError **error);

/* Each borrows what it is given. `length` is 0 if it is not known. */
Input *input_from_file(FILE *file);
Input *input_from_bytes(const void *bytes, size_t length);
Input *input_from_reader(InputReader *read, void *data, uint64_t length);

void input_free(Input *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Input, input_free)

/* Reading fails from the moment that this flag is set. */
void input_stop_on(Input *input, const atomic_bool *is_cancelled);

/* Gives less than `size` only at the end, or after a failure that input_check() then reports. */
size_t input_read(Input *input, void *buffer, size_t size);
bool input_check(const Input *input, GError **error);

/* In bytes; 0 if it is not known. */
uint64_t input_length(const Input *input);

/* As fseek() and ftell(). */
bool input_seek(Input *input, int64_t offset, int origin);
int64_t input_tell(const Input *input);

/*
 * Makes sure that an input can seek. One that cannot is copied to a nameless temporary file: `start`, which is all
 * that was read so far, and then the rest, up to `limit` bytes.
 */
bool input_make_seekable(Input *input, const GString *start, uint64_t limit, GError **error);
