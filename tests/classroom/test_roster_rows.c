/* Which rows of a class list are pupils. */
#include "roster_fixtures.h"

static void staff_are_left_out_by_their_role(void **state) {
    assert_pupils("Name;Rolle\nHelen Muster;Lehrerin\nAda Sample;Schülerin\nBen Tester;Schüler\n", TWO);
    assert_pupils("Name,Kind of user\nHelen Muster,Teacher\nAda Sample,Student\nBen Tester,Student\n", TWO);
    assert_pupils("Ada Sample,Student\nHelen Muster,Teacher\nBen Tester,Student\n", TWO);
    assert_pupils("Helen Muster,Teacher\nAda Sample,Student\nBen Tester,Student\n", TWO);
}

static void staff_are_left_out_by_their_words(void **state) {
    assert_pupils("Teacher: Helen Muster\nAda Sample\nBen Tester\nAl Muster (TA)\n", TWO);
    assert_pupils("Mrs Muster\nAda Sample\nBen Tester\n", TWO);
    assert_pupils("Teachers\nHelen Muster\nStudents\nAda Sample\nBen Tester\n", TWO);
    assert_pupils("Name\nAda Sample\nBen Tester\n\nStaff\nHelen Muster\nAl Muster\nEva Muster\n", TWO);
    assert_pupils("Name,Seat\nAda Sample,1\nBen Tester,2\n\nStaff,\nName,Room\nHelen Muster,3\n", TWO);
    assert_pupils("Name,Seat\nAda Sample,1\nBen Tester,2\n\nTeacher,Phone\nHelen Muster,3\n", TWO);
    assert_pupils("Teacher:\nMrs Muster\nAda Sample\nBen Tester\n", TWO);
    assert_pupils("Teacher:\nHelen Muster\nAda Sample\n\nBen Tester\n", TWO);
    assert_pupils("Teacher,Helen Muster,Class,4b\nName,Seat\nAda Sample,1\n\nBen Tester,2\n", TWO);
    assert_pupils("No,Name\n1,Ada Sample\n2,Ben Tester\nTeacher:,Helen Muster\n", TWO);
}

static void honorifics_and_other_roles_may_be_pupils(void **state) {
    assert_pupils("Ms Sample\nMr Tester\n", "Ms Sample; Mr Tester");
    assert_pupils("Name,Level\nMrs Muster,expert\nAda Sample,\n", "Mrs Muster/expert; Ada Sample");
    assert_pupils("Name,Role\nAda Sample,Wolf\nBen Tester,Narrator\n", TWO);
}

static void totals_notes_and_error_values_are_left_out(void **state) {
    assert_pupils_with_each("Name,Score\nAda Sample,5\nBen Tester,7\n%s\n",
                            NAMES("Total,12", "TOTAL: 2,", "Total pupils,2", "Number of students: 2,", "2 students,",
                                  "Class average,6", "Average score this term,6", "Anzahl Schüler,2", "Gesamt,12",
                                  "Ø,6", "Moyenne,6", "Effectif : 2,", "Promedio del grupo,6", "Média da turma,6",
                                  "Totale alunni,2", "Aantal leerlingen,2", "Gemiddelde,6", "Mean,6\nMax,7\nMin,5",
                                  "\nMax,7\nMin,5", "Max,7\nMin,5\nAverage,6", "Printed on 12/09/2026,", "Page 1 of 2,",
                                  "12/09/2026,", "2,", ",12", "#N/A,\n#REF!,\n#NV,\n#¡VALOR!,\nErr:502,\n0,\nFALSE,",
                                  "Please hand these in by Friday.,", "Boys: 1,\nGirls: 1,", "Cy Muster (left),"),
                            TWO);
    assert_pupils("No,Name\n1,Ada Sample\n2,Ben Tester\n3,\nTotal,2\n", TWO);
    assert_pupils("Name,ID,Score\nMax,,10\nAda Sample,1,5\nBen Tester,2,7\n", "Ada Sample #1; Ben Tester #2");
    assert_pupils("First,Last,ID,Quiz\n,Points,,10\n,Threshold,,5\nAda,Sample,1,7\n", "Ada Sample #1");
    assert_pupils("First name,Last name\nAda,#N/A\n#N/A,#N/A\n", "Ada");
}

static void a_name_that_resembles_such_a_word_is_kept(void **state) {
    const char *const *names = NAMES(
        "Mark", "Max", "Dean", "Grade", "Page", "Summer", "Min", "Max Mark", "Mark Page", "Page Turner", "Ada Grade",
        "Lew List", "Klas Berg", "Max Power", "Joe Average", "Tom Lehrer", "Mark Parent", "Nina", "Ada Child",
        "A Child", "Pupil A", "Student 12", "Ben Easy", "Ada Null", "Null", "Nan", "Na", "Max 2", "Massimo", "Máximo",
        "Mae", "Ada Tutor", "Test Sample", "Di Last", "Page Child", "Klas Kind", "Max Mean", "Dev", "Ida", "Mia Last");
    assert_pupils_with_each("%s\nAda Sample\nBen Tester\n", names, "%s; Ada Sample; Ben Tester");
    assert_pupils_with_each("Name\nAda Sample\n%s\nBen Tester\n", names, "Ada Sample; %s; Ben Tester");
    assert_pupils_with_each("Name,Score\nAda Sample,5\nBen Tester,7\n%s,6\n", names, "Ada Sample; Ben Tester; %s");
    assert_pupils_with_each("Name,Level\n%s,easy\nTotal,\n", names, "%s/easy");
}

static void such_a_name_is_kept_beside_totals_and_headings(void **state) {
    assert_pupils("Name,Score\nAda,5\nMax,7\nTotal,12\n", "Ada; Max");
    assert_pupils("Name,Score\nPoints,10\nMax,7\nMark,3\nAda,5\n", "Max; Mark; Ada");
    assert_pupils("Name,Score\nMax,7\nMin,5\n", "Max; Min");
    assert_pupils("Last name,First name,Score\nDate,Max,3\nPage,Mark,4\nGrade,Summer,5\n",
                  "Max Date; Mark Page; Summer Grade");
    assert_pupils_in("roster.csv", "Ada,Child\nBen,Last\nMax,Grade\n", "Ada Child; Ben Last; Max Grade");
    assert_pupils_in("roster.csv", "Max,Grade\nBen,Last\n", "Max Grade; Ben Last");
    assert_pupils_in("roster.csv", "Ada,Hardy\nBen,Ward\nCy,Leicht\n", "Ada Hardy; Ben Ward; Cy Leicht");
    assert_pupils("First,Last\nAda,Class\nBen,Week\nCy,Muster\n", "Ada Class; Ben Week; Cy Muster");
    assert_pupils("Adams\nChild\nKind\nLast\n", "Adams; Child; Kind; Last");
    assert_pupils("Name,Town\nAda Sample,Nome\nBen Tester,Leeds\n", TWO);
    assert_pupils("Name\nTable 1\nTable 2\n", "Table 1; Table 2");
    assert_pupils_in("roster.txt", "Name\nHerr, Max\nSample, Ada\n", "Herr, Max; Sample, Ada");
}

static void pupils_above_a_late_header_are_kept(void **state) {
    assert_pupils("Ada Sample\nBen Tester\nName\nCy Muster\nDi Muster\n", FOUR);
    assert_pupils("Ada\nBen\n\nPupils\nCy\n", "Ada; Ben; Cy");
    assert_pupils("Class 5b\nAda Sample\nBen Tester\n\nNew students:\nCy Muster\nDi Muster\n", FOUR);
    assert_pupils("Ada Sample,easy\nName,Level\nBen Tester,\n", "Ada Sample/easy; Ben Tester");
    assert_pupils("Sample,Ada\nTester,Ben\nLast name,First name\nMuster,Cy\nMuster,Di\n", FOUR);
}

static void titles_above_the_header_are_left_out(void **state) {
    assert_pupils("Oak Hill Primary\nOwls\nName\nAda Sample\nBen Tester\n", TWO);
    assert_pupils("Owls\nName\nAda\nBen\n", "Ada; Ben");
    assert_pupils("Oak Hill\nHelen Muster\n\nName,Seat\nAda Sample,1\nBen Tester,2\n", TWO);
    assert_pupils("School,Oak Hill\n"
                  "Teacher,Helen Muster\n"
                  "Students,2\n"
                  "Room,12\n"
                  "\n"
                  "Name,Seat\n"
                  "Ada Sample,1\n"
                  "Ben Tester,2\n",
                  TWO);
    assert_pupils("Name:,Helen Muster\nOwls,Autumn\nLast name,First name\nSample,Ada\nTester,Ben\n", TWO);
}

static void headers_and_titles_may_come_again(void **state) {
    assert_pupils("Name,Seat\n"
                  "Ada Sample,1\n"
                  "Ben Tester,2\n"
                  "Page 1\n"
                  "Class 5b\n"
                  "NAME,SEAT\n"
                  "Cy Muster,3\n"
                  "Name,Seat\n"
                  "Di Muster,4\n",
                  FOUR);
    assert_pupils("Name,Seat\n"
                  "Ada Sample,1\n"
                  "Ben Tester,2\n"
                  "\n"
                  "Seat,Last name,First name\n"
                  "3,Muster,Cy\n"
                  "4,Muster,Di\n",
                  FOUR);
    assert_pupils("Group A\nAda Sample\nBen Tester\nRed group\nCy Muster\n\nGirls\nDi Muster\n", FOUR);
    assert_pupils("Klasse 4b\nAda Sample\nBen Tester\n4c\nCy Muster\nKlas 2A\nDi Muster\n", FOUR);
}

static void a_job_in_class_makes_no_adult(void **state) {
    const char *const *jobs = NAMES("Materials manager", "Librarian", "Teacher's helper", "Peer tutor", "Assistant",
                                    "Student Librarian", "Responsable du tableau", "Ayudante del profesor");
    assert_pupils_with_each("Name,Role\nAda Sample,Timekeeper\nBen Tester,%s\n", jobs, TWO);
    assert_pupils_with_each("Name,Role\nAda Sample,\nBen Tester,%s\nHelen Muster,Teacher\n", jobs, TWO);
    assert_pupils_with_each("Name,Level,Role\nAda,easy,Student\nBen,hard,%s\n", jobs, "Ada/easy; Ben/hard");
    assert_pupils("Name,Role\nAda Sample,Student\nBen Tester,Student Assistant\nAl Muster,Student teacher\n", TWO);
    assert_pupils("Name,Role\nAda Sample,Student\nBen Tester,Student\nAl Muster,Librarian\n", TWO);
    assert_pupils("Name,Role\nAl Muster,Organizer\nAda Sample,Attendee\nBen Tester,Presenter\n", TWO);
    assert_pupils("Name,Org Unit Path\nAda Sample,/Students\nBen Tester,/Staff children/Students\n", TWO);
    assert_pupils("Name,Level,Role\nAda,easy,Wolf\nBen,hard,Father\n", "Ada/easy; Ben/hard");
    assert_pupils("Name,Level,Role\nAda,easy,Student\nAl,hard,Teacher\n", "Ada/easy");
    assert_says("Name,Level,Role\nAda,easy,\nAl,hard,Teacher\n", "row 3 (\"Al\") was read as a pupil.");
    assert_says("Ada\nBen (librarian)\n", "row 2 (\"Ben (librarian)\") was read as a pupil.");
}

static void a_pupil_with_several_rows_is_read_once(void **state) {
    assert_pupils("Name,Email,ID\nAda,a@example.org,1\n\nName,Email\nAda,A@example.org\n", "Ada <a@example.org> #1");
    assert_pupils("Name,ID\nAda Sample,1\nSAMPLE Ada,1\n", "Ada Sample #1");
    assert_pupils("Name,ID,Email,Level\nAda,1,,hard\nAda,1,a@example.org,\n", "Ada/hard #1");
    assert_pupils("Name,ID,Email\nAda,1,a@example.org\nAda,2,a@example.org\n",
                  "Ada <a@example.org> #1; Ada <a@example.org> #2");
    assert_pupils("2. Participants\nName,Email,Participant ID (UPN),Role\nAl Muster,m@example.org,m,Organizer\n"
                  "Ada Sample,a@example.org,a,Attendee\n\n3. In-Meeting Activities\nName,Email,Role\n"
                  "Al Muster,m@example.org,Organizer\nAda Sample,a@example.org,Attendee\n",
                  "Ada Sample <a@example.org> #a");
}

static void a_row_that_may_repeat_a_pupil_is_named(void **state) {
    assert_says("Name,Email\nAda,a@example.org\nAda,\n", "row 3 (\"Ada\") has the name of an earlier row");
    assert_says("Name,ID,Level\nAda,1,easy\nAda,1,hard\n", "row 3 (\"Ada\") has the name of an earlier row");
    assert_says("Ada Sample\nSample Ada\n", "row 2 (\"Sample Ada\") has the name of an earlier row");
    assert_says("Name,ID\nBen,2\nBenjamin,2\n", "row 3 (\"Benjamin\") has the identifier of an earlier row");
    assert_says("Name,Email\nSam,o@example.org\nAda,o@example.org\nSam,o@example.org\n",
                "row 4 (\"Sam\") has the name of an earlier row");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(staff_are_left_out_by_their_role),
        cmocka_unit_test(staff_are_left_out_by_their_words),
        cmocka_unit_test(honorifics_and_other_roles_may_be_pupils),
        cmocka_unit_test(totals_notes_and_error_values_are_left_out),
        cmocka_unit_test(a_name_that_resembles_such_a_word_is_kept),
        cmocka_unit_test(such_a_name_is_kept_beside_totals_and_headings),
        cmocka_unit_test(pupils_above_a_late_header_are_kept),
        cmocka_unit_test(titles_above_the_header_are_left_out),
        cmocka_unit_test(headers_and_titles_may_come_again),
        cmocka_unit_test(a_job_in_class_makes_no_adult),
        cmocka_unit_test(a_pupil_with_several_rows_is_read_once),
        cmocka_unit_test(a_row_that_may_repeat_a_pupil_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
