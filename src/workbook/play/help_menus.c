#include "workbook/play/help_menus.h"

#include "model/palette.h"
#include "workbook/formula.h"
#include "workbook/legal_text.h"
#include "workbook/menu.h"
#include "workbook/play/controls.h"

/* A number format has room for 127 bytes. */
enum { LONGEST_IN_NUMBER_FORMAT = 40 };

/* Conflicts show even when help is off, so the menu starts there, and a choice's place in it is its Help. */
static const char *const help_choices[] = {
    /* TRANSLATORS: no help. A choice in a dropdown, of about 20 letters at most. The choices must differ. */
    [HELP_CONFLICTS] = TR_CONTEXT_LATER("help menu", "Off"),
    /* TRANSLATORS: what each row and column lacks. A choice in a dropdown, of about 20 letters at most. The choices
       must differ. */
    [HELP_MISSING] = TR_CONTEXT_LATER("help menu", "Missing digits"),
    /* TRANSLATORS: the digits that each square could still hold. A choice in a dropdown, of about 20 letters at most.
       The choices must differ. */
    [HELP_OPTIONS] = TR_CONTEXT_LATER("help menu", "Options"),
    /* TRANSLATORS: of digits with no place left. A choice in a dropdown, of about 20 letters at most. The choices must
       differ. */
    [HELP_WARNINGS] = TR_CONTEXT_LATER("help menu", "Warnings"),
    /* TRANSLATORS: the next move. A choice in a dropdown, of about 20 letters at most. The choices must differ. */
    [HELP_HINTS] = TR_CONTEXT_LATER("help menu", "Hints"),
    /* TRANSLATORS: those that differ from the solution. A choice in a dropdown, of about 20 letters at most. The
       choices must differ. */
    [HELP_WRONG] = TR_CONTEXT_LATER("help menu", "Wrong entries"),
};

/* Lists the choices in a helper column, makes `menu` offer them, and returns the list. */
static Range offer_choices(PlaySheet *play, Address menu, const char *const *choices, int count) {
    Address top = play_take_helpers(play, 1);
    for (int i = 0; i < count; i++)
        canvas_put_text(play->sheet, address_plus(top, i, 0), choices[i], PLAIN_FORMAT);
    Range list = range_at(top, count, 1);
    canvas_put_text(play->sheet, menu, choices[0], control_format());
    canvas_add_menu_of_cells(play->sheet, menu, list);
    return list;
}

static void add_help_menu(PlaySheet *play) {
    const char *choices[G_N_ELEMENTS(help_choices) + 1] = {0};
    int count = 0;
    for (Help help = HELP_CONFLICTS; help <= play->style.most_help; help++)
        if (help != HELP_MISSING || play_can_list_missing(play))
            choices[count++] = TR_CONTEXT(play->words, "help menu", help_choices[help]);
    menu_choices(play->pool, choices);
    /* TRANSLATORS: the label of a control. It shrinks if it has more than about 12 letters. */
    Address menu = play_add_control(play, TR_CONTEXT(play->words, "control", "Help"), "Help");
    Range list = offer_choices(play, menu, choices, count);
    play->help_menu = menu;
    if (play->earlier_help)
        canvas_put_formula(play->sheet, menu, play->earlier_help, control_format());
    play->chosen_help = address_plus(range_corner(list), count, 0);
    const char *place = pool_printf(play->pool, "IFERROR(MATCH(%s,%s,0),%d)", play_cell_ref(play, menu),
                                    play_range_ref(play, list), HELP_CONFLICTS);
    if (!play_can_list_missing(play))
        place = pool_printf(play->pool, "%s+IF(%s>=%d,1,0)", place, place, HELP_MISSING);
    play_put_helper(play, play->chosen_help, place);
}

/* A choice that was made for another game reveals nothing, and says so where a rule can have a number format. */
static void add_reveal_menu(PlaySheet *play) {
    StringPool *pool = play->pool;
    /* TRANSLATORS: what to reveal. A choice in a dropdown, of about 20 letters at most. The choices must differ. */
    const char *nothing = TR_CONTEXT(play->words, "reveal menu", "Nothing");
    /* TRANSLATORS: what to reveal. A choice in a dropdown, of about 20 letters at most. The choices must differ. */
    const char *choices[] = {nothing, TR_CONTEXT(play->words, "reveal menu", "Whole solution"), NULL};
    menu_choices(pool, choices);
    /* TRANSLATORS: a verb, as the label of a control. It shrinks if it has more than about 12 letters. */
    Address menu = play_add_control(play, TR_CONTEXT(play->words, "control", "Reveal"), "Reveal");
    Range list = offer_choices(play, menu, choices, G_N_ELEMENTS(choices) - 1);
    Address whole = {list.bottom, list.left};
    play->revealed = address_plus(whole, 1, 0);
    play_put_helper(play, play->revealed,
                    pool_printf(pool, "IF(%s=%s,1,0)", play_cell_ref(play, menu), play_cell_ref(play, whole)));
    if (!play->game_name)
        return;
    play_put_helper(play, whole, play_for_this_game(play, formula_quoted(pool, choices[1])));
    g_autofree char *shown = g_strdelimit(legal_shortened(choices[0], LONGEST_IN_NUMBER_FORMAT), "\"", '\'');
    writer_add_rule(play->sheet->writer, play->sheet->worksheet, range_at(menu, 1, 1),
                    pool_printf(pool, "%s=0", play_cell_ref(play, play->revealed)), (Highlight){.ink = INK_GIVEN},
                    pool_printf(pool, ";;;\"%s\"", shown));
}

void play_add_help_menus(PlaySheet *play) {
    if (play_offers(play, HELP_MISSING))
        add_help_menu(play);
    if (play_has_solution(play))
        add_reveal_menu(play);
}
