/* Which columns of a class list are read. */
#include "roster_fixtures.h"

static void first_and_last_names_are_known_in_seven_languages(void **state) {
    assert_pupils_with_each("%s\nSample;Ada\nTester;Ben\n",
                            NAMES("Name;Vorname", "NACHNAME;VORNAME", "Familienname;Rufname", "Nom;Prénom",
                                  "NOM;PRENOM", "Nom de famille;Prénom(s)", "Nom de l'élève;Pre\u0301nom de l'élève",
                                  "Apellidos;Nombre", "Apellido(s);Nombre(s)", "Sobrenome;Nome", "Apelido;Nome próprio",
                                  "Cognome;Nome", "Achternaam;Voornaam", "Naam;Voornaam", "last_name;first_name",
                                  "Student's Last Name *;Student's First Name *", "Surname;Preferred name",
                                  "Last;First", "ＬＡＳＴ ＮＡＭＥ;ＦＩＲＳＴ ＮＡＭＥ"),
                            TWO);
}

static void whole_names_are_known_in_seven_languages(void **state) {
    assert_pupils_with_each("%s\nAda Sample\nBen Tester\n",
                            NAMES("Name", "Name:", "Schüler/in", "Schüler*innen", "Schülerinnen und Schüler",
                                  "Name des Kindes", "Schülername", "Alumno/a", "Nombre y apellidos",
                                  "Nombre del alumno", "Nom et prénom", "Élève", "Nome do aluno", "Aluno(a)",
                                  "Cognome e nome", "Nominativo", "Naam leerling", "Leerlingnaam",
                                  "Student Name (Last, First)", "What is your name?", "Child", "Students (2)",
                                  "Names of the children in 4b"),
                            TWO);
}

static void the_parts_of_a_name_are_joined_once(void **state) {
    assert_pupils("Nombre;Primer apellido;Segundo apellido\nAda;Sample;Muster\nBen;Tester;\n",
                  "Ada Sample Muster; Ben Tester");
    assert_pupils("1er Apellido;2º Apellido;Nombre\nSample;Muster;Ada\n", "Ada Sample Muster");
    assert_pupils("Nome completo;Apelido\nAda Sample;Dada\n", "Ada Sample");
    assert_pupils("Name,First name\nAda Sample,Ada\nBen Tester,Ben\n", TWO);
    assert_pupils("Name,,Level\nAda,Sample,\nBen,Tester,\n", TWO);
}

static void user_names_and_numbers_stand_in_for_names(void **state) {
    assert_pupils("username\nada.s\nben2015\n", "ada.s #ada.s; ben2015 #ben2015");
    assert_pupils("Student,Name\n17,Ada Sample\n18,Ben Tester\n", "Ada Sample #17; Ben Tester #18");
    assert_pupils("Student,Level\n17,easy\n18,\n", "17/easy #17; 18 #18");
}

static void an_unknown_heading_is_no_pupil(void **state) {
    assert_pupils("Who;Class\nAda Sample;4b\nBen Tester;4b\n", TWO);
    assert_pupils("Imię i nazwisko,Poczta\nAda Sample,a@example.org\nBen Tester,b@example.org\n", TWO);
    assert_pupils("Lp.,Uczeń\n1,Ada Sample\n2,Ben Tester\n", TWO);
}

static void the_names_of_parents_and_teachers_are_not_read(void **state) {
    assert_pupils("Parent name,Student name\nAnne Sample,Ada Sample\nAl Tester,Ben Tester\n", TWO);
    assert_pupils("Parent First Name,Parent Last Name,First Name,Last Name\n"
                  "Anne,Muster,Ada,Sample\n"
                  "Al,Muster,Ben,Tester\n",
                  TWO);
    assert_pupils("First name,Last name,Child's first name,Child's last name\n"
                  "Anne,Muster,Ada,Sample\n"
                  "Al,Muster,Ben,Tester\n",
                  TWO);
    assert_pupils("First name,Last name,Student name\nAnne,Muster,Ada Sample\nAl,Muster,Ben Tester\n", TWO);
    assert_pupils("Name,Parent,First name,Last name,Email\n"
                  "Ada Sample,mother,Anne,Muster,m@example.org\n"
                  "Ben Tester,father,Al,Muster,f@example.org\n",
                  TWO);
    assert_pupils("First name,Last name,Guardian,First name,Last name\n"
                  "Ada,Sample,mother,Anne,Muster\n"
                  "Ben,Tester,father,Al,Muster\n",
                  TWO);
    assert_pupils("Student,,Parent,\n"
                  "First name,Last name,First name,Last name\n"
                  "Ada,Sample,Anne,Muster\n"
                  "Ben,Tester,Al,Muster\n",
                  TWO);
    assert_pupils("Name;Vorname;Name der Mutter;Klassenlehrer\n"
                  "Sample;Ada;Anne Muster;Frau Muster\n"
                  "Tester;Ben;Eva Muster;Frau Muster\n",
                  TWO);
    assert_pupils("Teacher,Name\nHelen Muster,Ada Sample\nHelen Muster,Ben Tester\n", TWO);
    assert_pupils("Name,Name,Level\nAda Sample,Anne Sample,\nBen Tester,Al Tester,\n", TWO);
    assert_pupils("Name,Level,,Parent,Name\n"
                  "Ada Sample,,,mother,Anne Sample\n"
                  "Ben Tester,,,father,Al Tester\n",
                  TWO);
}

static void lists_side_by_side_are_all_read(void **state) {
    assert_pupils("Name,,Name\nAda Sample,,Cy Muster\nBen Tester,,Di Muster\n", FOUR);
    assert_pupils("Name,Name\nAda Sample,Cy Muster\nBen Tester,Di Muster\n", FOUR);
    assert_pupils("Name,Seat,Name,Seat\nAda Sample,1,Cy Muster\nBen Tester,1,Di Muster\n", FOUR);
    assert_pupils("Name,Level,,Schüler\nAda Sample,,,Cy Muster\nBen Tester,,,Di Muster\n", FOUR);
    assert_pupils("Owls,,Larks\nName,,Name\nAda Sample,,Cy Muster\nBen Tester,,Di Muster\n", FOUR);
    assert_pupils("Group A,Group B\nAda Sample,Cy Muster\nBen Tester,Di Muster\n", FOUR);
    assert_pupils("Boys,Girls\nAda Sample,Cy Muster\nBen Tester,Di Muster\n", FOUR);
    assert_pupils("4a,,4b\nAda Sample,,Cy Muster\nBen Tester,,Di Muster\n", FOUR);
    assert_pupils("Ada Sample,,Cy Muster\nBen Tester,,Di Muster\n", FOUR);
    assert_pupils("No,Name,No,Name\n1,Ada Sample,3,Cy Muster\n2,Ben Tester,4,Di Muster\n", FOUR);
    assert_pupils("First,Last,,First,Last\nAda,Sample,,Cy,Muster\nBen,Tester,,Di,Muster\n", FOUR);
    assert_pupils("Ada,Sample,,Cy,Muster\nBen,Tester,,Di,Muster\n", FOUR);
    assert_pupils("Name,,\nAda Sample,,Name\nBen Tester,,Cy Muster\n,,Di Muster\n", FOUR);
    assert_pupils("Name,,Name,,Name\nAda,,Ben,,Cy\n,,Di,,\n", "Ada; Ben; Di; Cy");
    assert_pupils("Ada,easy,Cy,hard\nBen,easy,Di,hard\n", "Ada/easy; Ben/easy; Cy/hard; Di/hard");
    assert_pupils("Name,Level,,,\nAda,easy,,Cy,hard\nBen,easy,,Di,hard\n", "Ada/easy; Ben/easy; Cy/hard; Di/hard");
}

static void other_columns_are_no_second_list(void **state) {
    assert_pupils("First name,,Last name\nAda,,Sample\nBen,,Tester\n", TWO);
    assert_pupils("Ada,,Sample\nBen,,Tester\n", TWO);
    assert_pupils("Name,Seat,,Name,Score\nAda Sample,1,,Ben Tester,9\nBen Tester,2,,Ada Sample,8\n", TWO);
    assert_pupils("Name,Level,,Level,Pupils\nAda,easy,,easy,1\nBen,hard,,hard,1\n", "Ada/easy; Ben/hard");
}

static void levels_are_read_however_they_are_written(void **state) {
    assert_pupils("Name,Level\nAda,easy.\nBen,Hard!\n", "Ada/easy; Ben/hard");
    assert_pupils("Name,Level\nAda,ｅａｓｙ\nBen,ＨＡＲＤ\n", "Ada/easy; Ben/hard");
    assert_pupils("Name,Schwierigkeit\nAda,leicht\nBen,Schwer\n", "Ada/easy; Ben/hard");
    assert_pupils("Name,Niveau\nAda,Facile\nBen,difficile\n", "Ada/easy; Ben/hard");
    assert_pupils("Name,Nivel\nAda,fácil\nBen,DIFÍCIL\n", "Ada/easy; Ben/hard");
    assert_pupils("Name,Deze week\nAda,makkelijk\nBen,moeilijk\n", "Ada/easy; Ben/hard");
    assert_pupils("Name,\nAda,easy\nBen,hard\n", "Ada/easy; Ben/hard");
    assert_pupils("Name,Level\nAda,-\nBen,sehr schwer\n", "Ada; Ben/expert");
}

static void other_words_under_another_heading_are_no_levels(void **state) {
    assert_pupils("Name,Niveau\nAda,B1\nBen,A2\n", "Ada; Ben");
    assert_pupils("Name,Mathe\nAda,mittel\nBen,gut\nCy,mittel\n", "Ada; Ben; Cy");
}

static void misspelt_levels_are_refused_under_any_heading(void **state) {
    assert_refused("roster.csv", "Name,This week\nAda,esay\nBen,meduim\n", FAIL_CONTENT,
                   "row 2 has the level \"esay\"");
    assert_refused("roster.csv", "Name,This week\nAda,Begginer\nBen,\n", FAIL_CONTENT, "row 2 has the level");
    assert_refused("roster.csv", "Name,This week\nAda,easy\nBen,hrad\nCy,expret\nDi,medum\n", FAIL_CONTENT,
                   "row 3 has the level");
    assert_refused("roster.csv", "Name,Sudoku\nAda,eazy\nBen,meedium\nCy,tricky\n", FAIL_CONTENT,
                   "row 2 has the level");
    assert_refused("roster.csv", "Ada,esay\nBen,hrad\n", FAIL_CONTENT, "row 1 has the level");
    assert_refused("roster.csv", "Ada,easy\nBen,tricky\nCy,tough\n", FAIL_CONTENT, "row 2 has the level");
    assert_refused("roster.csv", "Name,Level\nAda,3\n", FAIL_CONTENT, "row 2 has the level");
}

static void columns_that_cannot_be_told_apart_are_refused(void **state) {
    assert_refused("roster.csv", "Ada,Sample,Owls\nBen,Tester,Larks\n", FAIL_CONTENT, "it has several");
    assert_refused("roster.csv", "Ada Sample,Cy Muster\nBen Tester,Di Muster\n", FAIL_CONTENT, "it has several");
    assert_refused("roster.csv", "Imię,Nazwisko,Email\nAda,Sample,a@example.org\nBen,Tester,b@example.org\n",
                   FAIL_CONTENT, "it has several");
    assert_refused("roster.csv", "Email,Class\na@example.org,4b\n", FAIL_CONTENT, "it holds no names");
    assert_refused("roster.csv", "Parent name,Phone\nAnne Sample,1\nAl Tester,2\n", FAIL_CONTENT, "it holds no");
    assert_refused("roster.csv", "Name,Role\nHelen Muster,Teacher\n", FAIL_CONTENT, "it holds no pupils");
}

static void a_name_beside_that_of_the_pupil_is_an_adults_or_is_asked_about(void **state) {
    assert_pupils("Pupil,Name,Relationship\nAda Sample,Al Sample,Father\nBen Tester,Eva Tester,Mother\n", TWO);
    assert_pupils("Name,Relationship,Child\nAl Sample,Father,Ada Sample\nEva Tester,Mother,Ben Tester\n", TWO);
    assert_pupils("Student,Name\nada.s,Ada Sample\nben.t,Ben Tester\n", TWO);
    assert_pupils("Name,Member\nAda Sample,Yes\nBen Tester,No\n", TWO);
    assert_pupils("Name,Child\nAda Sample,Ada\nBen Tester,Ben\n", TWO);
    assert_refused("roster.csv", "Student,Name\nAda Sample,Al Sample\nBen Tester,Eva Tester\n", FAIL_CONTENT,
                   "columns B (\"Name\") and A (\"Student\") hold different names.");
    assert_refused("roster.csv", "First name,Last name,Child\nAl,Sample,Ada\nEva,Tester,Ben\n", FAIL_CONTENT,
                   "columns A (\"First name\") and C (\"Child\") hold different names.");
}

static void captions_above_the_header_say_whose_names_they_are(void **state) {
    assert_pupils_with_each(
        "%s\nFirst name,Last name,First name,Last name\nAl,Muster,Ada,Sample\nEva,Muster,Ben,Tester\n",
        NAMES("Parent,,Student,", "Parent/Guardian 1,,Pupil details,", "Teacher,,Child,", "Mutter,,Kind,"), TWO);
    assert_pupils(
        "Mother,,Child,\nName,Email,Name,Class\nEva Muster,e@example.org,Ada Sample,5b\nAnne Muster,,Ben Tester,5b\n",
        TWO);
    assert_says("Mother,Child\nName,Name\nEva Muster,Ada Sample\n",
                "row 1 (\"Child\") was left out, since it stands above");
    assert_pupils("Parent,,Student\nFirst name,Last name,Name\nAl,Muster,Ada Sample\nEva,Muster,Ben Tester\n", TWO);
    assert_pupils("Student,Teacher\nName,Name\nAda Sample,Al Muster\nBen Tester,Eva Muster\n", TWO);
    assert_pupils("Teacher,Helen Muster\nFirst name,Last name\nAda,Sample\nBen,Tester\n", TWO);
}

static void a_whole_name_stands_in_for_missing_parts(void **state) {
    assert_pupils("Name,First name,Last name\nAda Sample,Ada,Sample\nBen Tester,,\n", TWO);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_and_last_names_are_known_in_seven_languages),
        cmocka_unit_test(whole_names_are_known_in_seven_languages),
        cmocka_unit_test(the_parts_of_a_name_are_joined_once),
        cmocka_unit_test(user_names_and_numbers_stand_in_for_names),
        cmocka_unit_test(an_unknown_heading_is_no_pupil),
        cmocka_unit_test(the_names_of_parents_and_teachers_are_not_read),
        cmocka_unit_test(lists_side_by_side_are_all_read),
        cmocka_unit_test(other_columns_are_no_second_list),
        cmocka_unit_test(levels_are_read_however_they_are_written),
        cmocka_unit_test(other_words_under_another_heading_are_no_levels),
        cmocka_unit_test(misspelt_levels_are_refused_under_any_heading),
        cmocka_unit_test(columns_that_cannot_be_told_apart_are_refused),
        cmocka_unit_test(a_name_beside_that_of_the_pupil_is_an_adults_or_is_asked_about),
        cmocka_unit_test(captions_above_the_header_say_whose_names_they_are),
        cmocka_unit_test(a_whole_name_stands_in_for_missing_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
