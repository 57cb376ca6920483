#include "jobs/plans/setting_table.h"

/* People think of the answers as something to have, where the flag leaves them out. */
#define ANSWERS "answers solutions"

bool setting_table_read_headings(SettingTable *table, const PlanLine *line) {
    SettingTable found = UNHEADED_SETTINGS;
    for (guint i = 0; i < line->cells->len; i++) {
        PlanCell cell = plan_line_cell(line, i);
        if (plan_text_is(cell.text, "setting settings option options flag name key einstellung ajuste reglage "
                                    "configuracao impostazione instelling "
                                    "設定 设置 الاعداد الإعداد"))
            found.name_column = cell.address.column;
        else if (plan_text_is(cell.text, "value values wert valor valeur valore waarde 値 值 القيمة"))
            found.value_column = cell.address.column;
        found.last_column = cell.address.column;
    }
    if (found.name_column == NO_COLUMN || found.value_column == NO_COLUMN)
        return false;
    *table = found;
    return true;
}

static OptionId option_called(const char *name) {
    return plan_text_is(name, ANSWERS) ? OPT_NO_ANSWERS : plan_option_called(name);
}

bool setting_table_could_hold(const PlanLine *line) {
    return plan_may_set(option_called(plan_line_cell(line, 0).text));
}

static void refuse_name(PlanFile *plan, PlanCell name, OptionId option) {
    if (plan_column_of_option(option) != PLAN_COLUMNS) {
        plan_file_refuse(plan, name, "\"%s\" is a column of the chapters, and no setting.", name.text);
    } else if (option_is_in(option,
                            OPTION_LIST(PLAN_SETTINGS, OUTPUT_OPTIONS, PICTURE_OPTIONS, OPT_JOBS, OPT_ENCODING))) {
        plan_file_refuse(plan, name, "a plan cannot set \"%s\". Delete the row, and add ‹%s› to the command.",
                         name.text, option_table[option].name);
    } else {
        g_autofree char *suggestion = plan_suggest_setting(name.text);
        /* TRANSLATORS: it may end with " Did you mean Title?" */
        plan_file_refuse(plan, name, "a book has no setting \"%s\".%s", name.text, suggestion);
    }
}

static void add_setting(PlanFile *plan, PlanSetting setting) {
    for (guint i = 0; i < plan->settings->len && !option_table[setting.option].repeats; i++) {
        const PlanSetting *earlier = &g_array_index(plan->settings, PlanSetting, i);
        if (earlier->option != setting.option)
            continue;
        if (!g_str_equal(earlier->cell.text, setting.cell.text))
            plan_file_refuse(plan, setting.cell, "%s gives ‹%s› another value. Keep one of the two.",
                             plan_cell_name(plan, earlier->cell), option_table[setting.option].name);
        return;
    }
    g_array_append_val(plan->settings, setting);
}

/* In CSV, this is what a comma outside quotation marks does to a title. */
static void remark_on_rest(const PlanLine *line, int last_column) {
    PlanCell last = plan_line_cell(line, line->cells->len - 1);
    if (last.address.column > last_column)
        plan_file_remark(line->plan, last, "it is left out, since a setting's value is one cell.");
}

static const char *switch_value(PlanCell name, const char *value) {
    /* Written as a flag, it needs no value. */
    if (!value)
        return name.text[0] == '-' ? "yes" : NULL;
    if (!plan_text_is(name.text, ANSWERS) || !plan_text_is(value, "yes no"))
        return value;
    return g_str_equal(value, "yes") ? "no" : "yes";
}

void setting_table_read_row(const SettingTable *table, const PlanLine *line) {
    bool is_headed = table->name_column != NO_COLUMN;
    int name_column = is_headed ? table->name_column : plan_line_cell(line, 0).address.column;
    int value_column = is_headed ? table->value_column : name_column + 1;
    PlanCell name = plan_line_value(line, name_column, OPTIONS);
    OptionId option = name.text ? option_called(name.text) : OPTIONS;
    bool is_setting = name.text && plan_may_set(option);
    PlanCell value = plan_line_value(line, value_column, is_setting ? option : OPTIONS);
    if (!is_setting) {
        if (name.text && value.text)
            refuse_name(line->plan, name, option);
        else
            plan_line_leave_out(line, MSG("\"%s\" is left out, since it is no setting with a value beside it."));
        return;
    }
    if (option_table[option].type == SHEETDOKU_SWITCH)
        value.text = switch_value(name, value.text);
    remark_on_rest(line, MAX(table->last_column, value_column));
    if (value.text && !(option == OPT_SYMBOLS && plan_text_is(value.text, PLAN_DIGITS)))
        add_setting(line->plan, (PlanSetting){option, value});
}
