/* The PO format: what is read, what is refused and at which line, and that what is written reads back. */
#include "support/assertions.h"

#include "language/po_file.h"

#include <string.h>

static GArray *read_text(const char *text, GError **error) {
    g_autoptr(GBytes) file = g_bytes_new_static(text, strlen(text));
    return po_file_read(file, error);
}

static const PoEntry *entry_at(const GArray *entries, guint index) {
    assert_true(entries && index < entries->len);
    return &g_array_index(entries, PoEntry, index);
}

static void an_entry_has_its_context_forms_and_line(void **state) {
    g_autoptr(GArray) entries = read_text("# a comment\n"
                                          "msgctxt \"level\"\n"
                                          "msgid \"Easy\"\n"
                                          "msgstr \"\"\n"
                                          "  \"a \\\"b\\\"\\n\"\n"
                                          "\"\\\\c\"\n"
                                          "msgid \"%d square\"\n"
                                          "msgid_plural \"%d squares\"\n"
                                          "msgstr[0] \"pole\"\n"
                                          "msgstr[1] \"pola\"",
                                          NULL);
    const PoEntry *first = entry_at(entries, 0), *second = entry_at(entries, 1);
    assert_string_equal(first->context, "level");
    assert_string_equal(first->forms[0], "a \"b\"\n\\c");
    assert_int_equal(first->line, 4);
    assert_null(second->context);
    assert_string_equal(second->plural, "%d squares");
    assert_int_equal(second->form_count, 2);
    assert_string_equal(second->forms[1], "pola");
    assert_int_equal(second->line, 9);
}

static void a_draft_is_only_the_entry_below_its_flag(void **state) {
    g_autoptr(GArray) entries = read_text("#, fuzzy, c-format\n#| msgid \"old\"\nmsgid \"a\"\nmsgstr \"1\"\n"
                                          "msgid \"b\"\nmsgstr \"2\"\n\n"
                                          "#, fuzzy\n#~ msgid \"gone\"\n#~ msgstr \"3\"\n\n"
                                          "msgid \"c\"\nmsgstr \"4\"\n",
                                          NULL);
    assert_true(entry_at(entries, 0)->is_fuzzy);
    assert_false(entry_at(entries, 1)->is_fuzzy);
    assert_false(entry_at(entries, 2)->is_fuzzy);
    assert_int_equal(entries->len, 3);
}

static void a_fault_names_its_line(void **state) {
    static const char *const faults[][2] = {
        {"msgid \"a\"\nmsgstr \"b", "line 2: the closing quotation mark is missing"},
        {"msgid \"a\"\nmsgstr \"b\\", "line 2: a backslash must"},
        {"msgid \"a\"\nmsgstr \"b\\x\"", "line 2: a backslash must"},
        {"msgid \"a\"\nmsgstr “b”", "line 2: the text must stand between straight"},
        {"msgid \"a\"\nmsgstr \"b\"c\"", "line 2: text follows"},
        {"\n\nmsgstr \"b\"", "line 3: msgstr has no msgid"},
        {"msgid \"a\"\nmsgstr \"b\"\nmsgstr \"c\"", "line 3: msgstr has no msgid"},
        {"msgid \"a\"\nmsgid \"b\"", "line 2: the sentence before this one has no msgstr"},
        {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"c\"", "line 3: msgstr[0] must come here"},
        {"Easy = Leicht", "line 1: the line must begin with"},
        {"msgid \"a\"", "line 1: the file ends before"},
        {"msgid \"a\"\nmsgstr \"\xe9\"", "line 2 is not UTF-8"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(read_text(faults[i][0], &error));
        if (!g_str_has_prefix(error->message, faults[i][1]))
            fail_msg("\"%s\" does not begin \"%s\"", error->message, faults[i][1]);
    }
}

static void a_headers_field_is_found_by_its_whole_name(void **state) {
    PoEntry header = {.forms = {"Language-Team: none\nlanguage:  pl \nPlural-Forms: \n"}};
    assert_new_text(po_header_field(&header, "Language"), "pl");
    assert_null(po_header_field(&header, "Plural-Forms"));
    assert_null(po_header_field(&header, "Lang"));
}

static void what_is_written_reads_back(void **state) {
    PoEntry entry = {
        .context = "a \"b\"", .english = "one\\\ntwo\n", .plural = "many", .forms = {"一", "\n"}, .form_count = 2};
    g_autoptr(GString) file = g_string_new("");
    po_file_append(file, &entry, "a comment", "c-format");
    g_autoptr(GArray) entries = read_text(file->str, NULL);
    const PoEntry *read = entry_at(entries, 0);
    assert_string_equal(read->context, entry.context);
    assert_string_equal(read->english, entry.english);
    assert_string_equal(read->forms[0], entry.forms[0]);
    assert_string_equal(read->forms[1], entry.forms[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_has_its_context_forms_and_line),
        cmocka_unit_test(a_draft_is_only_the_entry_below_its_flag),
        cmocka_unit_test(a_fault_names_its_line),
        cmocka_unit_test(a_headers_field_is_found_by_its_whole_name),
        cmocka_unit_test(what_is_written_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
