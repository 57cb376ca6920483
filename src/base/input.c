#include "base/input.h"

#include "base/platform.h"
#include "base/system_error.h"

#include <errno.h>
#include <string.h>

enum { COPY_PIECE = 1 << 16, GIB_BITS = 30 };

/* It reads from the first of `file`, `read` and `bytes` that it has. */
struct Input {
    FILE *file;
    bool owns_file;
    InputReader *read;
    void *data;
    const char *bytes;
    uint64_t position; /* in `bytes` */
    uint64_t length;
    const atomic_bool *is_cancelled;
    int failure; /* an errno, or 0 */
};

Input *input_from_file(FILE *file) {
    Input *input = g_new0(Input, 1);
    input->file = file;
    if (input_seek(input, 0, SEEK_END)) {
        input->length = (uint64_t)MAX(input_tell(input), 0);
        input_seek(input, 0, SEEK_SET);
    }
    return input;
}

Input *input_from_path(const char *path, GError **error) {
    FILE *file = platform_open_for_reading(path);
    if (!file) {
        error_set(error, FAIL_CANNOT_READ, "cannot be opened: %s. Check its name and folder.",
                  system_error_text(errno));
        return NULL;
    }
    Input *input = input_from_file(file);
    input->owns_file = true;
    return input;
}

Input *input_from_bytes(const void *bytes, size_t length) {
    return g_memdup2(&(Input){.bytes = length ? bytes : "", .length = length}, sizeof(Input));
}

Input *input_from_reader(InputReader *read, void *data, uint64_t length) {
    return g_memdup2(&(Input){.read = read, .data = data, .length = length}, sizeof(Input));
}

void input_free(Input *input) {
    if (input && input->owns_file)
        fclose(input->file);
    g_free(input);
}

void input_stop_on(Input *input, const atomic_bool *is_cancelled) {
    input->is_cancelled = is_cancelled;
}

static size_t read_from_reader(Input *input, char *buffer, size_t size) {
    size_t filled = 0;
    while (filled < size) {
        errno = 0;
        ptrdiff_t count = input->read(input->data, buffer + filled, size - filled);
        if (count < 0)
            input->failure = errno ? errno : EIO;
        if (count <= 0)
            break;
        filled += (size_t)count;
    }
    return filled;
}

size_t input_read(Input *input, void *buffer, size_t size) {
    if (input->is_cancelled && *input->is_cancelled)
        input->failure = ECANCELED;
    if (input->failure)
        return 0;
    if (input->file) {
        size_t filled = fread(buffer, 1, size, input->file);
        input->failure = ferror(input->file) ? errno : 0;
        return filled;
    }
    if (input->read)
        return read_from_reader(input, buffer, size);
    if (input->position >= input->length)
        return 0;
    size_t filled = (size_t)MIN(size, input->length - input->position);
    memcpy(buffer, input->bytes + input->position, filled);
    input->position += filled;
    return filled;
}

bool input_check(const Input *input, GError **error) {
    FailureCode code = input->failure == ECANCELED ? FAIL_CANCELLED : FAIL_CANNOT_READ;
    return !input->failure || fail(error, code, "cannot be read: %s.", system_error_text(input->failure));
}

uint64_t input_length(const Input *input) {
    return input->length;
}

bool input_seek(Input *input, int64_t offset, int origin) {
    if (input->file)
        return fseeko(input->file, (off_t)offset, origin) == 0;
    int64_t base = 0;
    if (origin != SEEK_SET)
        base = (int64_t)(origin == SEEK_END ? input->length : input->position);
    int64_t position;
    if (input->read || __builtin_add_overflow(base, offset, &position) || position < 0)
        return false;
    input->position = (uint64_t)position;
    return true;
}

int64_t input_tell(const Input *input) {
    return input->file ? (int64_t)ftello(input->file) : (int64_t)input->position;
}

static bool fail_to_copy(GError **error) {
    return fail(error, FAIL_CANNOT_READ, "it cannot be copied to the temporary folder: %s.", system_error_text(errno));
}

static bool copy_rest(Input *input, FILE *copy, uint64_t *total, uint64_t limit, GError **error) {
    g_autofree char *piece = g_malloc(COPY_PIECE);
    for (size_t count; *total <= limit && (count = input_read(input, piece, COPY_PIECE)); *total += count)
        if (fwrite(piece, 1, count, copy) != count)
            return fail_to_copy(error);
    if (*total > limit)
        return fail(error, FAIL_LIMIT, "it is larger than the limit of %d GiB.", (int)(limit >> GIB_BITS));
    return input_check(input, error) && ((fflush(copy) == 0 && !ferror(copy)) || fail_to_copy(error));
}

bool input_make_seekable(Input *input, const GString *start, uint64_t limit, GError **error) {
    if (input_seek(input, 0, SEEK_SET))
        return true;
    FILE *copy = platform_make_nameless_file();
    if (!copy)
        return fail_to_copy(error);
    uint64_t total = fwrite(start->str, 1, start->len, copy);
    if (!copy_rest(input, copy, &total, limit, error)) {
        fclose(copy);
        return false;
    }
    if (input->owns_file)
        fclose(input->file);
    *input = (Input){.file = copy, .owns_file = true, .length = total, .is_cancelled = input->is_cancelled};
    return input_seek(input, 0, SEEK_SET) || fail_to_copy(error);
}
