/* Class lists as school systems export them. */
#include "roster_fixtures.h"

static void google_classroom_and_admin(void **state) {
    assert_pupils("Last Name,First Name,Email Address,Overall Grade,Quiz\n"
                  "Date,,,,12-Sep-26\n"
                  "Points,,,,10\n"
                  "Class average,,,81.2%,8.1\n"
                  "Sample,Ada,a@example.org,90%,9\n",
                  "Ada Sample <a@example.org>");
    assert_pupils("Nachname,Vorname,E-Mail-Adresse,Quiz\n"
                  "Datum,,,12.09.2026\n"
                  "Punkte,,,10\n"
                  "Kursdurchschnitt,,,8\n"
                  "Sample,Ada,a@example.org,9\n",
                  "Ada Sample <a@example.org>");
    assert_pupils("First Name [Required],Last Name [Required],Email Address [Required],Password [Required],Org Unit "
                  "Path [Required],Status [READ ONLY],Recovery Email\n"
                  "Ada,Sample,a@example.org,****,/Students/Year 5,Active,m@example.org\n"
                  "Helen,Muster,h@example.org,****,/Staff,Active,\n"
                  "Cy,Muster,c@example.org,****,/Students,Suspended,\n",
                  "Ada Sample <a@example.org>");
}

static void teams(void **state) {
    assert_pupils("Full Name,First Name,Last Name,Email Address,Assignments,Status,Points\n"
                  "Ada Sample,Ada,Sample,a@example.org,Quiz 1,Returned,9\n"
                  "Ada Sample,Ada,Sample,a@example.org,Quiz 2,Not turned in,\n",
                  "Ada Sample <a@example.org>");
    assert_pupils("DisplayName,UserPrincipalName,Role\n"
                  "Helen Muster,h@example.org,Owner\n"
                  "Ada Sample,a@example.org,Member\n",
                  "Ada Sample <a@example.org> #a@example.org");
}

static void canvas(void **state) {
    assert_pupils("Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Current Score\n"
                  ",,,,,Manual Posting,\n"
                  "    Points Possible,,,,,10.00,(read only)\n"
                  "\"Sample, Ada\",101,9001,asample,7A,8.00,80\n"
                  "\"Student, Test\",199,,5f3a,7A,,\n",
                  "Sample, Ada #9001");
}

static void moodle(void **state) {
    assert_pupils("\"First name\",Surname,\"ID number\",Institution,\"Email address\",\"Course total\"\n"
                  "Ada,Sample,S1,,a@example.org,56.00\n"
                  "\"Overall average\",,,,,56.00\n",
                  "Ada Sample <a@example.org> #S1");
    assert_pupils("First name / Last name,Email address,Roles,Groups,Status\n"
                  "Ada Sample,a@example.org,Student,No groups,Active\n"
                  "Helen Muster,h@example.org,Non-editing teacher,No groups,Active\n"
                  "Cy Muster,c@example.org,Student,No groups,Not current\n",
                  "Ada Sample <a@example.org>");
}

static void oneroster(void **state) {
    assert_pupils("sourcedId,status,enabledUser,role,username,givenName,familyName,middleName,identifier,email\n"
                  "u1,active,true,aide,h.m,Helen,Muster,,T1,\n"
                  "u2,active,true,student,ada.s,Ada,Sample,May,S1,\n"
                  "u3,tobedeleted,true,student,cy.m,Cy,Muster,,S2,\n"
                  "u4,active,false,student,di.m,Di,Muster,,S3,\n"
                  "u5,active,true,guardian,a.s,Anne,Sample,,,\n",
                  "Ada Sample #S1");
}

static void sims_and_powerschool(void **state) {
    assert_pupils("Legal Surname,Legal Forename,Preferred Forename,Reg,Gender,DOB,UPN\n"
                  "Sample,Adaline,Ada,5B,F,01/02/2016,A1\n",
                  "Adaline Sample #A1");
    assert_pupils("Student_Number,LastFirst,Grade_Level,Mother,Father\n"
                  "17,\"Sample, Ada\",5,Anne Sample,Al Sample\n",
                  "Sample, Ada #17");
}

static void untis_pronote_magister_and_danis(void **state) {
    assert_pupils("name\tlongName\tforeName\tgender\tklasse.name\texternKey\taddress.email\n"
                  "SampleAda\tSample\tAda\tw\t5b\t17\ta@example.org\n",
                  "Ada Sample <a@example.org> #17");
    assert_pupils(
        "Élèves;Encouragement/Valorisation;Né(e) le;Sexe;Adresse E-mail;Entrée;Sortie;;Classe de rattachement\n"
        "SAMPLE Ada;;12/03/2013;F;a@example.org;01/09/2024;;;6e A\n"
        "Moyenne de la classe;;;;;;;;\n",
        "SAMPLE Ada <a@example.org>");
    assert_pupils("Stamnummer;Roepnaam;Tussenvoegsel;Achternaam;Klas;Klassenmentor 1\n"
                  "17;Ada;van der;Sample;2A;Helen Muster\n"
                  "18;Ben;;Tester;2A;Helen Muster\n",
                  "Ada van der Sample #17; Ben Tester #18");
    assert_pupils("SchuelerNachname;SchuelerRufname;SchuelerId\nSample;Ada;17\n", "Ada Sample #17");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(google_classroom_and_admin),
        cmocka_unit_test(teams),
        cmocka_unit_test(canvas),
        cmocka_unit_test(moodle),
        cmocka_unit_test(oneroster),
        cmocka_unit_test(sims_and_powerschool),
        cmocka_unit_test(untis_pronote_magister_and_danis),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
