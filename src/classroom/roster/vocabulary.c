#include "classroom/roster/vocabulary.h"

#include <stddef.h>

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a long list is one text on several lines. */

static const Vocabulary english = {{
    [HEADING_FULL_NAME] = "fullname fullnames displayname lastfirst firstlast namelastfirst lastnamefirstname "
                          "firstnamelastname firstlastname lastfirstname surnameforename forenamesurname namesurname "
                          "surnamename firstnamesurname surnamefirstname sortablename",
    [HEADING_NAME] = "name names",
    [HEADING_FIRST_NAME] = "first firstname firstnames givenname givennames forename forenames christianname fname "
                           "namefirst",
    [HEADING_LAST_NAME] = "last lastname lastnames surname surnames familyname lname namelast longname",
    [HEADING_CALLED_NAME] = "preferredname preferredfirstname preferredforename chosenname knownas nickname",
    [HEADING_USERNAME] = "username usernames login loginid loginname sisloginid userprincipalname",
    [HEADING_SCHOOL_ID] = "sisuserid sisid identifier idnumber upn admissionnumber admissionno adno externkey",
    [HEADING_ID] = "id userid sourcedid",
    [HEADING_NUMBER] = "no nr n num number",
    [HEADING_EMAIL] = "email emails mail emailaddress emailaddr addressemail primaryemail schoolemail",
    [HEADING_LEVEL] = "level difficulty puzzlelevel sudokulevel difficultylevel",
    [HEADING_ROLE] = "role roles userrole type usertype membertype enrollmenttype enrolmenttype orgunitpath position "
                     "jobtitle",
    [HEADING_STATUS] = "status enrollmentstatus enrolmentstatus enrollstatus accountstatus enrollmentstate",
    [HEADING_ENABLED] = "enabled enableduser accountenabled active enrolled",
    [HEADING_OTHER] = "class group groups section form reg reggroup year yeargroup grade gradelevel homeroom house "
                      "gender sex age dob datebirth birthdate birthday date seat score points notes comments phone "
                      "address password middlename",
    [WORD_PUPIL] = "pupil pupils student students learner learners child childs children kid kids participant "
                   "participants member members studentenrollment attendee attendees presenter",
    [WORD_STAFF] = "teacher teachers editingteacher teacherenrollment taenrollment staff faculty instructor tutor "
                   "aide assistant ta administrator admin proctor owner owners manager observer designer principal "
                   "headteacher counselor counsellor coach librarian substitute organizer organiser teaching observing",
    [WORD_JOB] = "tutor aide assistant manager observer designer coach librarian substitute organizer organiser",
    [WORD_HELPER] = "helper helpers peer junior buddy monitor",
    [WORD_FAMILY] = "parent parents guardian guardians carer carers mother father mum mom dad relative contact "
                    "contacts emergency relationship",
    [WORD_ADULTS] = "teachers staff faculty owners parents guardians carers",
    [WORD_HONORIFIC] = "mr mrs ms miss mx dr prof",
    [WORD_FILLER] = "the of and s a in on per your what is legal required optional",
    [WORD_GROUP] = "class classes group groups roster pupils students children",
    [WORD_TITLE] =
        "register list year grade period week room term semester report exported printed generated "
        "downloaded updated page school primary elementary academy campus table team set section course subject "
        "name names maths math mathematics science reading spelling sudoku puzzle puzzles homework "
        "attendance boys girls continued confidential",
    [WORD_COUNTING] = "one two three four five six seven eight nine ten eleven twelve first second third fourth fifth "
                      "sixth seventh eighth",
    [WORD_TOTAL] = "total totals subtotal average averages avg median maximum minimum highest lowest stdev",
    [WORD_FIGURE] = "date due points possible sum count number mean mode range max min mark marks score scores "
                    "overall grand weight weighting standard deviation std dev percent percentage category posting "
                    "manual muted headcount out available",
    [WORD_TEST] = "test demo preview",
    [WORD_GONE] = "tobedeleted deleted inactive notactive suspended archived withdrawn left leaver dropped "
                  "transferred transferredout unenrolled notenrolled notcurrent disabled graduated offroll",
    [WORD_NO] = "false no n 0",
    [WORD_PLACEHOLDER] = "true false null none undefined unknown tbc tbd tba vacant",
    [WORD_NAME_TOO] = "child childs first last kid grade list page max min mark marks house age seat reg "
                      "dev set mail login null true none parent coach ta proctor tutor grand range mode demo",
    [WORD_SURNAME_TOO] = "mean date sum count weight",
    [WORD_BEGINNER] = "beginner",
    [WORD_EASY] = "easy",
    [WORD_MEDIUM] = "medium",
    [WORD_HARD] = "hard",
    [WORD_EXPERT] = "expert",
}};

static const Vocabulary german = {{
    [HEADING_FULL_NAME] = "vollstandigername vollername anzeigename namevorname vornamename nachnamevorname "
                          "vornamenachname vornachname vorzuname familiennamevorname",
    [HEADING_NAME] = "name namen",
    [HEADING_FIRST_NAME] = "vorname vornamen rufname",
    [HEADING_LAST_NAME] = "nachname nachnamen familienname zuname langname",
    [HEADING_PREFIX] = "namenszusatz",
    [HEADING_USERNAME] = "benutzername anmeldename nutzername",
    [HEADING_SCHOOL_ID] = "idnummer matrikelnummer kennung externeid",
    [HEADING_NUMBER] = "nummer lfdnr",
    [HEADING_EMAIL] = "emailadresse mailadresse",
    [HEADING_LEVEL] = "schwierigkeit schwierigkeitsgrad schwierigkeitsstufe",
    [HEADING_STAGE] = "stufe niveau",
    [HEADING_ROLE] = "rolle rollen funktion typ",
    [HEADING_ENABLED] = "aktiv",
    [HEADING_OTHER] = "klasse gruppe gruppen kurs jahrgang geschlecht geburtsdatum geburtstag datum note punkte "
                      "bemerkung telefon passwort",
    [WORD_PUPIL] = "schuler schulers schulerin schulerinnen schueler schuelerin schuelerinnen sus kind kinder kindes "
                   "teilnehmer teilnehmerin teilnehmende lernende mitglied mitglieder",
    [WORD_STAFF] = "lehrer lehrers lehrerin lehrerinnen lehrkraft lehrkrafte lehrperson klassenlehrer klassenlehrerin "
                   "klassenleitung schulleitung trainer trainerin dozent dozentin besitzer organisator",
    [WORD_JOB] = "trainer trainerin organisator",
    [WORD_HELPER] = "helfer helferin",
    [WORD_FAMILY] = "eltern elternteil mutter vater erziehungsberechtigte erziehungsberechtigter "
                    "erziehungsberechtigten sorgeberechtigte ansprechpartner",
    [WORD_ADULTS] = "lehrkrafte lehrerinnen eltern erziehungsberechtigte",
    [WORD_HONORIFIC] = "herr frau",
    [WORD_FILLER] = "der des die und in innen erforderlich",
    [WORD_GROUP] = "klasse gruppe klassenliste namensliste schulerliste teilnehmerliste",
    [WORD_TITLE] = "liste schule grundschule gymnasium schuljahr halbjahr jahrgang kurs raum woche seite stand "
                   "gedruckt erstellt mathe mathematik namen tisch jungen madchen",
    [WORD_TOTAL] = "summe gesamt insgesamt gesamtzahl gesamtpunktzahl anzahl schulerzahl durchschnitt mittelwert "
                   "klassenschnitt",
    [WORD_FIGURE] = "datum punkte punktzahl mogliche erreichbare maximale hochstpunktzahl schnitt gewichtung ø",
    [WORD_TEST] = "testschuler teststudent testteilnehmer",
    [WORD_GONE] = "inaktiv nichtaktiv ausgetreten abgemeldet abgegangen ausgeschieden gesperrt geloscht",
    [WORD_NO] = "nein falsch",
    [WORD_PLACEHOLDER] = "wahr falsch unbekannt",
    [WORD_NAME_TOO] = "kind kinder schuler schueler sus lehrer mutter vater stand raum tisch wahr leicht schwer mittel",
    [WORD_BEGINNER] = "anfanger anfaenger anfangerin einsteiger sehrleicht",
    [WORD_EASY] = "leicht einfach",
    [WORD_MEDIUM] = "mittel mittelschwer",
    [WORD_HARD] = "schwer schwierig",
    [WORD_EXPERT] = "experte expertin sehrschwer",
}};

static const Vocabulary spanish = {{
    [HEADING_FULL_NAME] = "nombrecompleto nombreapellido nombreapellidos nombresapellidos apellidonombre "
                          "apellidosnombre apellidosnombres apellidonombres",
    [HEADING_NAME] = "nombre nombres",
    [HEADING_FIRST_NAME] = "primernombre nombrepila",
    [HEADING_LAST_NAME] = "apellido apellidos primerapellido apellido1 1apellido 1erapellido 1oapellido "
                          "apellidopaterno",
    [HEADING_SECOND_LAST_NAME] = "segundoapellido apellido2 2apellido 2oapellido 2doapellido apellidomaterno",
    [HEADING_USERNAME] = "usuario nombreusuario",
    [HEADING_SCHOOL_ID] = "numeroid nia matricula identificador expediente",
    [HEADING_NUMBER] = "numero codigo",
    [HEADING_EMAIL] = "correo correoelectronico direccioncorreo direccioncorreoelectronico",
    [HEADING_LEVEL] = "dificultad niveldificultad",
    [HEADING_STAGE] = "nivel",
    [HEADING_ROLE] = "rol perfil tipo cargo",
    [HEADING_STATUS] = "estado estatus situacion estadomatricula",
    [HEADING_ENABLED] = "activo",
    [HEADING_OTHER] = "clase grupo grupos curso unidad sexo edad fecha fechanacimiento nota media observaciones "
                      "telefono segundonombre",
    [WORD_PUPIL] = "alumno alumna alumnos alumnas alumnado estudiante estudiantes participante participantes miembro",
    [WORD_STAFF] = "profesor profesora profesores profesorado maestro maestra docente docentes tutora propietario "
                   "administrador gestor organizador",
    [WORD_JOB] = "tutora gestor organizador",
    [WORD_HELPER] = "ayudante",
    [WORD_FAMILY] = "padre madre padres apoderado acudiente familiar parentesco",
    [WORD_ADULTS] = "profesores profesorado docentes padres",
    [WORD_HONORIFIC] = "sr sra srta profe",
    [WORD_FILLER] = "de del la el los las y as obligatorio",
    [WORD_GROUP] = "grupo listado alumnos alumnas estudiantes",
    [WORD_TITLE] = "clase lista curso grado colegio escuela primaria aula semana trimestre pagina matematicas",
    [WORD_TOTAL] = "promedio totales",
    [WORD_FIGURE] = "fecha puntos posibles puntuacion media mediana suma nota maximo maxima minimo minima numero "
                    "general",
    [WORD_TEST] = "prueba",
    [WORD_GONE] = "inactivo inactiva baja debaja suspendido retirado retirada trasladado trasladada anulada",
    [WORD_NO] = "falso",
    [WORD_PLACEHOLDER] = "verdadero falso",
    [WORD_NAME_TOO] = "clase lista maximo maxima nia maestro general suma",
    [WORD_SURNAME_TOO] = "media mediana nota",
    [WORD_BEGINNER] = "principiante muyfacil",
    [WORD_EASY] = "facil",
    [WORD_MEDIUM] = "medio media intermedio",
    [WORD_HARD] = "dificil",
    [WORD_EXPERT] = "experto experta muydificil",
}};

static const Vocabulary french = {{
    [HEADING_FULL_NAME] = "nomcomplet nomprenom nomprenoms nomsprenoms prenomnom",
    [HEADING_NAME] = "nom noms",
    [HEADING_FIRST_NAME] = "prenom prenoms prenom1 prenomusuel",
    [HEADING_LAST_NAME] = "nomfamille",
    [HEADING_USERNAME] = "identifiant nomutilisateur",
    [HEADING_SCHOOL_ID] = "ine matricule numeroidentification",
    [HEADING_EMAIL] = "courriel adressecourriel adresseemail adressemail adresseelectronique",
    [HEADING_LEVEL] = "difficulte niveaudifficulte",
    [HEADING_STAGE] = "niveau",
    [HEADING_ROLE] = "profil fonction",
    [HEADING_STATUS] = "statut etat",
    [HEADING_ENABLED] = "actif",
    [HEADING_OTHER] = "classe groupe groupes sexe nele datenaissance moyenne remarques telephone",
    [WORD_PUPIL] = "eleve eleves etudiant etudiante etudiants enfant enfants apprenant apprenants membre",
    [WORD_STAFF] = "enseignant enseignante enseignants professeur professeure professeurs prof proprietaire "
                   "administrateur gestionnaire organisateur",
    [WORD_JOB] = "gestionnaire organisateur responsable tuteur",
    [WORD_FAMILY] = "mere pere responsable responsables tuteur",
    [WORD_ADULTS] = "enseignants professeurs responsables",
    [WORD_HONORIFIC] = "mme mlle madame monsieur",
    [WORD_FILLER] = "de du des d l la et e obligatoire",
    [WORD_GROUP] = "groupe eleves etudiants",
    [WORD_TITLE] = "classe liste ecole college lycee annee salle semaine imprime edite mathematiques garcons filles",
    [WORD_TOTAL] = "moyenne moyennes effectif totaux",
    [WORD_FIGURE] = "somme nombre bareme coefficient coef possibles mediane note generale",
    [WORD_GONE] = "inactif sorti sortie radie radiee suspendu parti partie",
    [WORD_NO] = "non faux",
    [WORD_PLACEHOLDER] = "vrai faux",
    [WORD_NAME_TOO] = "ine nele salle mere pere faux moyen",
    [WORD_SURNAME_TOO] = "note",
    [WORD_BEGINNER] = "debutant debutante tresfacile",
    [WORD_EASY] = "facile",
    [WORD_MEDIUM] = "moyen intermediaire",
    [WORD_HARD] = "difficile",
    [WORD_EXPERT] = "tresdifficile",
}};

static const Vocabulary portuguese = {{
    [HEADING_FULL_NAME] = "nomecompleto nomesobrenome nomeapelido",
    [HEADING_NAME] = "nome nomes",
    [HEADING_FIRST_NAME] = "primeironome nomeproprio",
    [HEADING_LAST_NAME] = "sobrenome sobrenomes apelido apelidos ultimonome",
    [HEADING_USERNAME] = "utilizador nomeutilizador nomeusuario",
    [HEADING_SCHOOL_ID] = "numeroidentificacao processo noprocesso",
    [HEADING_EMAIL] = "enderecoemail correioeletronico",
    [HEADING_LEVEL] = "dificuldade niveldificuldade",
    [HEADING_ROLE] = "papel papeis funcao",
    [HEADING_STATUS] = "situacao",
    [HEADING_ENABLED] = "ativo",
    [HEADING_OTHER] = "turma ano serie idade data datanascimento observacoes telefone",
    [WORD_PUPIL] = "aluno aluna alunos alunas estudante estudantes crianca membro",
    [WORD_STAFF] = "professor professora professores coordenador coordenadora",
    [WORD_JOB] = "coordenador coordenadora responsavel encarregado encarregada",
    [WORD_HELPER] = "ajudante",
    [WORD_FAMILY] = "pai pais responsavel responsaveis encarregado encarregada",
    [WORD_ADULTS] = "professores responsaveis",
    [WORD_HONORIFIC] = "profa",
    [WORD_FILLER] = "de do da dos das e obrigatorio",
    [WORD_GROUP] = "turma alunos alunas estudantes",
    [WORD_TITLE] = "escola ano serie chamada matematica",
    [WORD_TOTAL] = "totais",
    [WORD_FIGURE] = "data pontos possiveis pontuacao soma geral",
    [WORD_TEST] = "teste",
    [WORD_GONE] = "inativo inativa transferido transferida desistente cancelado cancelada suspenso",
    [WORD_NO] = "nao",
    [WORD_PLACEHOLDER] = "verdadeiro",
    [WORD_NAME_TOO] = "pai pais aluna soma",
    [WORD_BEGINNER] = "iniciante muitofacil",
    [WORD_EXPERT] = "especialista perito muitodificil",
}};

static const Vocabulary italian = {{
    [HEADING_FULL_NAME] = "nominativo cognomenome nomecognome",
    [HEADING_LAST_NAME] = "cognome cognomi",
    [HEADING_USERNAME] = "utente nomeutente",
    [HEADING_SCHOOL_ID] = "matricola codiceidentificativo",
    [HEADING_EMAIL] = "indirizzoemail postaelettronica",
    [HEADING_LEVEL] = "difficolta livellodifficolta",
    [HEADING_STAGE] = "livello",
    [HEADING_ROLE] = "ruolo ruoli",
    [HEADING_STATUS] = "stato",
    [HEADING_ENABLED] = "attivo",
    [HEADING_OTHER] = "sezione gruppo gruppi sesso datanascita voto",
    [WORD_PUPIL] = "alunno alunna alunni alunne studente studentessa studenti allievo allieva allievi partecipante",
    [WORD_STAFF] = "insegnante insegnanti docenti professore professoressa proprietario amministratore",
    [WORD_HELPER] = "aiutante",
    [WORD_FAMILY] = "genitore genitori tutore",
    [WORD_ADULTS] = "insegnanti docenti genitori",
    [WORD_HONORIFIC] = "sig",
    [WORD_FILLER] = "di del dell della dello degli e obbligatorio",
    [WORD_GROUP] = "gruppo elenco alunni studenti",
    [WORD_TITLE] = "scuola anno sezione settimana",
    [WORD_TOTAL] = "totale totali",
    [WORD_FIGURE] = "punti possibili punteggio somma massimo voto",
    [WORD_TEST] = "prova",
    [WORD_GONE] = "inattivo inattiva ritirato ritirata trasferito trasferita sospeso",
    [WORD_NAME_TOO] = "anno massimo prova somma alunno alunni allievi",
    [WORD_BEGINNER] = "moltofacile",
    [WORD_EXPERT] = "esperto esperta moltodifficile",
}};

static const Vocabulary dutch = {{
    [HEADING_FULL_NAME] = "volledigenaam weergavenaam voorachternaam voornaamachternaam achternaamvoornaam "
                          "naamvoornaam",
    [HEADING_NAME] = "naam",
    [HEADING_FIRST_NAME] = "voornaam voornamen roepnaam",
    [HEADING_LAST_NAME] = "achternaam familienaam",
    [HEADING_CALLED_NAME] = "voorletters",
    [HEADING_PREFIX] = "tussenvoegsel tussenvoegsels tussenv voorvoegsel voorvoegsels tv",
    [HEADING_USERNAME] = "gebruikersnaam inlognaam",
    [HEADING_SCHOOL_ID] = "stamnummer stamnr llnr",
    [HEADING_EMAIL] = "emailadres mailadres",
    [HEADING_LEVEL] = "moeilijkheid moeilijkheidsgraad",
    [HEADING_ROLE] = "functie",
    [HEADING_ENABLED] = "actief",
    [HEADING_OTHER] = "klas stamklas groep groepen leerjaar geslacht geboortedatum cijfer opmerking telefoon",
    [WORD_PUPIL] = "leerling leerlingen studenten kinderen deelnemer deelnemers cursist lid",
    [WORD_STAFF] = "docent docenten leraar lerares leraren leerkracht leerkrachten mentor klassenmentor medewerker "
                   "eigenaar beheerder",
    [WORD_JOB] = "mentor beheerder",
    [WORD_HELPER] = "hulpje",
    [WORD_FAMILY] = "ouder ouders moeder vader verzorger verzorgers voogd",
    [WORD_ADULTS] = "docenten leraren leerkrachten ouders",
    [WORD_HONORIFIC] = "dhr mevr mw meneer mevrouw juf meester",
    [WORD_FILLER] = "van de het en verplicht",
    [WORD_GROUP] = "groep klassenlijst leerlingenlijst namenlijst leerlingen",
    [WORD_TITLE] = "klas lijst basisschool schooljaar leerjaar rekenen wiskunde jongens meisjes",
    [WORD_TOTAL] = "totaal gemiddelde aantal",
    [WORD_FIGURE] = "punten mogelijke som weging cijfer",
    [WORD_TEST] = "testleerling testcursist",
    [WORD_GONE] = "inactief nietactief uitgeschreven vertrokken geschorst",
    [WORD_NO] = "nee onwaar",
    [WORD_PLACEHOLDER] = "waar onwaar onbekend",
    [WORD_NAME_TOO] = "klas som lid mentor vader",
    [WORD_EASY] = "makkelijk gemakkelijk eenvoudig",
    [WORD_MEDIUM] = "gemiddeld",
    [WORD_HARD] = "moeilijk",
    [WORD_EXPERT] = "zeermoeilijk",
}};

/* NOLINTEND(bugprone-suspicious-missing-comma) */

const Vocabulary *const roster_vocabularies[] = {&english,    &german,  &spanish, &french,
                                                 &portuguese, &italian, &dutch,   NULL};
