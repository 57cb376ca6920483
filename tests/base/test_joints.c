/* Lists, ranges and sizes are read in their order in either direction. Pango says where each part comes to stand. */
#include "support/assertions.h"

#include "base/joints.h"

#include <pango/pangocairo.h>
#include <string.h>

static const Words right_to_left = {.is_right_to_left = true};

static bool stands_left_of(const char *text, const char *left, const char *right) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    PangoLayout *layout = pango_layout_new(context);
    pango_layout_set_text(layout, text, -1);
    PangoRectangle first, second;
    pango_layout_index_to_pos(layout, (int)(strstr(text, left) - text), &first);
    pango_layout_index_to_pos(layout, (int)(strstr(text, right) - text), &second);
    g_object_unref(layout);
    g_object_unref(context);
    return first.x < second.x;
}

static void english_has_no_marks(void **state) {
    g_autoptr(StringPool) pool = pool_new();
    const char *items[] = {"B2", "C4", size_term(&english_words, pool, 9)};
    assert_string_equal(join_list(&english_words, pool, JOINT_OR, items, 3), "B2, C4 or 9x9");
}

static void a_list_runs_from_the_right_and_each_item_from_the_left(void **state) {
    g_autoptr(StringPool) pool = pool_new();
    const char *items[] = {"B2:J10", "C4", "7", left_to_right(&right_to_left, pool, "35–69")};
    const char *list = join_list(&right_to_left, pool, JOINT_COMMA, items, 4);
    const char *from_the_left[] = {"35", "69", "7", "C4", "B2", "J10"};
    for (size_t i = 1; i < G_N_ELEMENTS(from_the_left); i++)
        assert_true(stands_left_of(list, from_the_left[i - 1], from_the_left[i]));
}

static void a_sum_keeps_its_order_after_arabic(void **state) {
    g_autoptr(StringPool) pool = pool_new();
    assert_false(stands_left_of("لغز 45 − 3", "45", "3"));
    assert_true(stands_left_of(pool_printf(pool, "لغز %s", left_to_right(&right_to_left, pool, "45 − 3")), "45", "3"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(english_has_no_marks),
        cmocka_unit_test(a_list_runs_from_the_right_and_each_item_from_the_left),
        cmocka_unit_test(a_sum_keeps_its_order_after_arabic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
