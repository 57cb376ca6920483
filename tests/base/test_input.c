/* Bytes in, from memory, a path or a function; and those bytes as text. */
#include "support/assertions.h"
#include "support/temporary_folder.h"

#include "base/text.h"

#include <errno.h>
#include <string.h>

#define DIGITS "0123456789"

enum { NO_LIMIT = 1 << 30 };

/* Gives its text three bytes at a time, as a pipe might, and then ends or fails. */
typedef struct {
    const char *rest;
    bool fails;
    int number; /* the errno of that failure */
} SlowReader;

static ptrdiff_t read_slowly(void *data, void *buffer, size_t size) {
    SlowReader *reader = data;
    size_t count = strnlen(reader->rest, MIN(size, 3));
    if (!count && reader->fails) {
        errno = reader->number;
        return -1;
    }
    memcpy(buffer, reader->rest, count);
    reader->rest += count;
    return (ptrdiff_t)count;
}

static void assert_reads(Input *input, size_t size, const char *wanted) {
    char *buffer = g_malloc0(size + 1);
    assert_int_equal(input_read(input, buffer, size), strlen(wanted));
    assert_new_text(buffer, wanted);
}

static void assert_is_seekable_digits(Input *input) {
    assert_int_equal(input_length(input), 10);
    assert_reads(input, 4, "0123");
    assert_int_equal(input_tell(input), 4);
    assert_true(input_seek(input, 2, SEEK_CUR));
    assert_reads(input, 100, "6789");
    assert_reads(input, 100, "");
    assert_true(input_seek(input, -3, SEEK_END));
    assert_reads(input, 1, "7");
    assert_false(input_seek(input, -1, SEEK_SET));
    assert_int_equal(input_tell(input), 8);
    assert_true(input_seek(input, 50, SEEK_SET));
    assert_reads(input, 1, "");
    assert_true(input_check(input, NULL));
}

static void bytes_and_a_path_read_alike(void **state) {
    g_autoptr(Input) bytes = input_from_bytes(DIGITS "beyond", 10);
    assert_is_seekable_digits(bytes);
    assert_true(g_file_set_contents(path_in(*state, "digits"), DIGITS, -1, NULL));
    g_autoptr(Input) file = input_from_path(path_in(*state, "digits"), NULL);
    assert_is_seekable_digits(file);
}

static void an_open_file_is_only_borrowed(void **state) {
    FILE *file = tmpfile();
    fputs(DIGITS, file);
    Input *input = input_from_file(file);
    assert_is_seekable_digits(input);
    input_free(input);
    rewind(file);
    assert_int_equal(fgetc(file), '0');
    fclose(file);
}

static void no_bytes_are_an_empty_input(void **state) {
    g_autoptr(Input) input = input_from_bytes(NULL, 0);
    assert_reads(input, 4, "");
    assert_true(input_check(input, NULL));
}

static void a_seek_does_not_overflow(void **state) {
    g_autoptr(Input) input = input_from_bytes(DIGITS, 10);
    assert_false(input_seek(input, INT64_MAX, SEEK_END));
    assert_int_equal(input_tell(input), 0);
}

static void a_missing_file_and_a_folder_cannot_be_read(void **state) {
    GError *error = NULL;
    assert_null(input_from_path(path_in(*state, "missing"), &error));
    assert_failure(&error, FAIL_CANNOT_READ, NULL,
                   "cannot be opened: No such file or directory. Check its name and folder.");
    g_autoptr(Input) folder = input_from_path(*state, NULL);
    assert_reads(folder, 1, "");
    assert_false(input_check(folder, &error));
    assert_failure(&error, FAIL_CANNOT_READ, NULL, "cannot be read: Is a directory.");
}

static void a_reader_is_asked_until_the_buffer_is_full(void **state) {
    SlowReader reader = {DIGITS};
    g_autoptr(Input) input = input_from_reader(read_slowly, &reader, 0);
    assert_reads(input, 8, "01234567");
    assert_false(input_seek(input, 0, SEEK_SET));
    assert_reads(input, 8, "89");
    assert_true(input_check(input, NULL));
}

static void assert_reader_fails(int number, const char *message) {
    SlowReader reader = {"0123", true, number};
    g_autoptr(Input) input = input_from_reader(read_slowly, &reader, 0);
    assert_reads(input, 8, "0123");
    reader.rest = "more";
    assert_reads(input, 8, "");
    GError *error = NULL;
    assert_false(input_check(input, &error));
    assert_failure(&error, FAIL_CANNOT_READ, NULL, message);
}

static void a_failed_reader_stays_failed(void **state) {
    assert_reader_fails(EACCES, "cannot be read: Permission denied.");
    assert_reader_fails(0, "cannot be read: Input/output error.");
}

static void reading_stops_once_cancelled(void **state) {
    atomic_bool is_cancelled = false;
    g_autoptr(Input) input = input_from_bytes(DIGITS, 10);
    input_stop_on(input, &is_cancelled);
    assert_reads(input, 2, "01");
    is_cancelled = true;
    assert_reads(input, 2, "");
    GError *error = NULL;
    assert_false(input_check(input, &error));
    assert_failure(&error, FAIL_CANCELLED, NULL, NULL);
}

/* Reads the first four bytes, as whoever looks for a file's type does. */
static bool make_seekable(Input *input, uint64_t limit, GError **error) {
    g_autoptr(GString) start = g_string_new("0123");
    assert_reads(input, 4, start->str);
    return input_make_seekable(input, start, limit, error);
}

static void any_input_can_be_made_seekable(void **state) {
    SlowReader reader = {DIGITS};
    g_autoptr(Input) from_reader = input_from_reader(read_slowly, &reader, 0);
    assert_true(make_seekable(from_reader, 10, NULL));
    assert_is_seekable_digits(from_reader);
    g_autoptr(Input) from_bytes = input_from_bytes(DIGITS, 10);
    assert_true(make_seekable(from_bytes, NO_LIMIT, NULL));
    assert_is_seekable_digits(from_bytes);
}

static void the_copy_stops_at_its_limit_or_at_a_failure(void **state) {
    GError *error = NULL;
    SlowReader too_long = {DIGITS};
    g_autoptr(Input) first = input_from_reader(read_slowly, &too_long, 0);
    assert_false(make_seekable(first, 9, &error));
    assert_failure(&error, FAIL_LIMIT, NULL, NULL);
    SlowReader failing = {DIGITS, true, EIO};
    g_autoptr(Input) second = input_from_reader(read_slowly, &failing, 0);
    assert_false(make_seekable(second, NO_LIMIT, &error));
    assert_failure(&error, FAIL_CANNOT_READ, NULL, NULL);
}

/* To be freed; NULL after a failure. */
static char *text_of(const char *bytes, size_t length, const char *encoding, GError **error) {
    g_autoptr(Input) input = input_from_bytes(bytes, length);
    g_auto(Text) text;
    if (!text_open(&text, input, encoding, error))
        return NULL;
    while (!text.has_ended)
        if (!text_read_more(&text, error))
            return NULL;
    return g_strdup(text.text->str);
}

#define TEXT_OF(literal, encoding, error) text_of(literal, sizeof(literal) - 1, encoding, error)

static void text_comes_as_utf8_without_a_byte_order_mark(void **state) {
    assert_new_text(TEXT_OF("", NULL, NULL), "");
    assert_new_text(TEXT_OF("\xef\xbb\xbfZoë", NULL, NULL), "Zoë");
    assert_new_text(TEXT_OF("Zo\xeb \x80", "windows-1252", NULL), "Zoë €");
    assert_new_text(TEXT_OF("\xff\xfeZ\0o\0\xeb\0", "UTF-16", NULL), "Zoë");
}

static void a_character_may_lie_across_two_pieces(void **state) {
    g_autofree char *start = g_strnfill(TEXT_PIECE - 1, 'a');
    g_autofree char *bytes = g_strconcat(start, "€ end", NULL);
    assert_new_text(text_of(bytes, strlen(bytes), NULL, NULL), bytes);
}

static void a_wrong_encoding_names_the_option(void **state) {
    GError *error = NULL;
    assert_null(TEXT_OF("Zo\xeb and Al", NULL, &error));
    assert_failure(&error, FAIL_ENCODING, "encoding", NULL);
    assert_null(TEXT_OF("cut short \xe2\x82", NULL, &error));
    assert_failure(&error, FAIL_ENCODING, "encoding", NULL);
    assert_null(TEXT_OF("a\0b", NULL, &error));
    assert_failure(&error, FAIL_ENCODING, "encoding", NULL);
    assert_null(TEXT_OF("a", "runes", &error));
    assert_failure(&error, FAIL_USAGE, "encoding",
                   "‹encoding› runes is not known. Try windows-1252, ISO-8859-1 or UTF-16.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_in_folder(bytes_and_a_path_read_alike),
        cmocka_unit_test(an_open_file_is_only_borrowed),
        cmocka_unit_test(no_bytes_are_an_empty_input),
        cmocka_unit_test(a_seek_does_not_overflow),
        test_in_folder(a_missing_file_and_a_folder_cannot_be_read),
        cmocka_unit_test(a_reader_is_asked_until_the_buffer_is_full),
        cmocka_unit_test(a_failed_reader_stays_failed),
        cmocka_unit_test(reading_stops_once_cancelled),
        cmocka_unit_test(any_input_can_be_made_seekable),
        cmocka_unit_test(the_copy_stops_at_its_limit_or_at_a_failure),
        cmocka_unit_test(text_comes_as_utf8_without_a_byte_order_mark),
        cmocka_unit_test(a_character_may_lie_across_two_pieces),
        cmocka_unit_test(a_wrong_encoding_names_the_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
