#include "base/alloc.h"
#include "base/rng.h"
#include "base/text.h"
#include "classroom/list_words.h"
#include "classroom/roster.h"
#include "support/embedded.h"
#include "support/rosters.h"
#include "support/suite.h"

#include <stdlib.h>

#define CLEAN "Zoë Ng|7C|007\nDahl, Ole|7C|008\n"

/* The pupils as lines of name|class|ID, or else the error. */
static void assert_reads(const char *text, const char *class_name, const char *expected)
{
    struct error error;
    struct text seen = {0};
    struct roster roster;
    const bool read = roster_read(text, class_name, &roster, &error);
    for (size_t i = 0; i < roster.count; i++) {
        const struct pupil *pupil = &roster.items[i].pupil;
        text_add(&seen, "%s|%s|%s\n", pupil->name, pupil->class_name, pupil->student_id);
    }
    if (read)
        ck_assert_str_eq(text_string(&seen), expected);
    else
        assert_contains(error.text, expected);
    text_free(&seen);
    free(roster.items);
}

START_TEST(every_way_of_saving_a_list_gives_the_same_pupils)
{
    static const char *const lists[] = {
        "Name,Class,ID\nZoë Ng,7C,007\n\"Dahl, Ole\",7C,008",
        "NAME;CLASS;ID\nZoë Ng;7C;007\nDahl, Ole;7C;008\n",
        "id\tnotes\tform\tstudent\n007\t\t7C\tZoë Ng\n008\tx\t7C\tDahl, Ole\n",
        "sep=|\nFull name|Group|Student ID\nZoë Ng|7C|007\nDahl, Ole|7C|008\n",
        "Students;;\nYear 7, autumn;;\n;;\nName;Class;ID\n\nZoë Ng;7C;007\n;;\nDahl, Ole;7C;008\n",
        "#,Name ,Class,ID,,\n1,  Zoë \u00a0Ng ,7C,=\"007\",,\n2,\"Dahl,\nOle\",7C,'008\nTotal,2\n",
        "Name,Class,ID\nZoe\u0308 Ng,7C,007\nName,Class,ID\n# left in May\n\"Dahl, Ole\",7C,008\n",
        ",Name,Form,Class,ID\n,Zoë Ng,7X,7C,007\n,\"Dahl, Ole\",7Y,7C,008\n",
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        assert_reads(lists[i], NULL, CLEAN);
}
END_TEST

START_TEST(names_may_come_in_parts_or_alone)
{
    assert_reads("Surname,First name,Class\nNg,Zoë,7C\n", NULL, "Zoë Ng|7C|\n");
    assert_reads("Name,Surname,Class\nZoë,Ng,7C\n", "Set 1", "Zoë Ng|Set 1|\n");
    assert_reads("Full name,Surname,Class\nZoë Ng,Ng,7C\n", NULL, "Zoë Ng|7C|\n");
    assert_reads("Student,First name,Last name\n007,Zoë,Ng\n", "7C", "Zoë Ng|7C|\n");
    assert_reads("Students\n\nName\nZoë Ng\n", "7C", "Zoë Ng|7C|\n");
    assert_reads("Zoë Ng\n\nDahl, Ole\n", "7C", "Zoë Ng|7C|\nDahl, Ole|7C|\n");
    assert_reads("7C\nName\nZoë Ng\nDahl, Ole\n", "7C", "Zoë Ng|7C|\nDahl, Ole|7C|\n");
}
END_TEST

START_TEST(what_is_ambiguous_is_refused_with_its_line)
{
    assert_reads("Name,Class\nZoë Ng,7C\n\nDahl, Ole,7C\n", NULL, "line 4: there are more cells");
    assert_reads("Name,Class\n\"Zoë Ng,7C\nOle,7C\n", NULL, "line 2: a quotation mark");
    assert_reads("Name,Class\nZoë Ng,\n", NULL, "line 2: no class");
    assert_reads("Name,Class\n,7C\n", NULL, "line 2: a name cannot be empty");
    assert_reads("Name,Class,Name\nZoë,7C,Ng\n", NULL, "line 1: the columns");
    assert_reads("Name,ID\nZoë,1.23E+11\n", "7C", "line 2: the spreadsheet has rounded");
    assert_reads("Zoë Ng,7C,007\n", "7C", "line 1: there are several columns");
    assert_reads("Zoë,Ng\nOle,Dahl\n", "7C", "line 1: there are several columns");
    assert_reads("Zoë\tNg\nOle\tDahl\n", "7C", "line 1: there are several columns");
    assert_reads("Class 7C\nZoë Ng\n", "7C", "line 1: \"Class 7C\" may not be a name");
    assert_reads("Name,Class\nZo\033[2Jë,7C\n", NULL, "line 2: a name must be printable");
    assert_reads("Name,Class\n", NULL, "no pupils");
}
END_TEST

START_TEST(school_systems_layouts_give_only_their_pupils)
{
    static const char *const lists[][2] = {
        {"Student,ID,SIS User ID,Section,Quiz (4)\n,,,,Manual Posting\n  Points Possible,,,,9\n"
         "\"Ng, Zoë\",5,S1,7C,3\n\"Student, Test\",6,,7C,\n",
         "Ng, Zoë|7C|5\n"},
        {"Last Name,First Name,Email Address,Quiz\nDate,,,3 May\nPoints,,,10\nClass average,,,7\n"
         "Date,Zoë,z@example.org,7\n",
         "Zoë Date|7C|\n"},
        {"First name,Last name,ID number,Roles,Status\nZoë,Ng,5,Student,Active\n"
         "Al,Ray,6,Non-editing teacher,Active\nBo,Li,7,Student,Suspended\n",
         "Zoë Ng|7C|5\n"},
        {"OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#005,Ng,Zoë,#\n",
         "Zoë Ng|7C|005\n"},
        {"Name,ID\nZoë Ng,#5\n", "Zoë Ng|7C|#5\n"},
        {"Student_Number\tLastFirst\tEnroll_Status\n5\tNg, Zoë\t0\n6\tLi, Bo\t2\n",
         "Ng, Zoë|7C|5\n"},
        {"sourcedId,status,role,givenName,familyName,identifier\na,,student,Zoë,Ng,5\n"
         "b,,parent,Al,Ng,\nc,tobedeleted,student,Bo,Li,6\n",
         "Zoë Ng|7C|5\n"},
        {"SIS ID,School SIS ID,First Name,Last Name,Status\n5,1,Zoë,Ng,Active\n", "Zoë Ng|7C|5\n"},
        {"Student_id,Student_number,Last_name,First_name\nx,5,Ng,Zoë\n", "Zoë Ng|7C|5\n"},
        {"Élève;Né(e) le\n\"NG Zoë\";\"\"\n\"Moyenne de la classe\";\"\"\n", "NG Zoë|7C|\n"},
        {"Name,Role\nZoë Ng,Student\nAl Ray,Teacher\nMax,Student\n", "Zoë Ng|7C|\nMax|7C|\n"},
        {"Name,Mark\nZoë Ng,4\nAverage mark,4\n1 pupils\nPrinted 3 May\n", "Zoë Ng|7C|\n"},
        {"First name,Surname,Role\nNia,Set,Student\n", "Nia Set|7C|\n"},
        {"Test Student\n", "Test Student|7C|\n"},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        assert_reads(lists[i][0], "7C", lists[i][1]);
}
END_TEST

START_TEST(half_a_name_is_never_kept)
{
    static const char *const lists[] = {"Name;Vorname\nNg;Zoë\n",
                                        "NOM;PRENOM\nNg;Zoë\n",
                                        "Apellidos;Nombre\nNg;Zoë\n",
                                        "Name,First name\nZoë Ng,Zoë\n",
                                        "Name,Surname\nZoë Ng,Ng\n",
                                        "Name,Preferred name\nZoë Ng,Zo\n",
                                        "Name,Nachname,Vorname\nz1,Ng,Zoë\n"};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        assert_reads(lists[i], "7C", "Zoë Ng|7C|\n");
    assert_reads("Nombre,Primer apellido,Segundo apellido,Grupo\nAna,Gil,Paz,1B\n", NULL,
                 "Ana Gil Paz|1B|\n");
    assert_reads("Name,Gender\nZoë,Female\n", "7C", "Zoë|7C|\n");
    assert_reads("Surname,Age,Known as\nNg,12,Zoë\n", "7C", "line 1: \"Surname\" may hold half");
    assert_reads("Name,Imię\nNg,Zoë\n", "7C", "line 1: \"Name\" may hold half");
    assert_reads("Name,,Class\nZoë,Ng,7C\n", NULL, "once each has a heading");
}
END_TEST

START_TEST(an_unknown_layout_is_refused_with_its_headings)
{
    assert_reads("Lijst\nNaam;Klas\n\"Ng, Zoë\";\"\"\n", "7C",
                 "\"Naam\", \"Klas\". If those are headings");
    assert_reads("Who,Kind\nZoë Ng,Student\nAl Ray,Teacher\n", "7C", "\"Who\", \"Kind\"");
    assert_reads("Name,Klas\nZoë Ng,7C\n", NULL,
                 "\"Name\", \"Klas\". If one of those is the class");
    assert_reads("Name;Class\n\"Zoë Ng;7C\n", NULL, "line 2: a quotation mark");
}
END_TEST

#define ONE_OF(rng, choices) (choices)[rng_below(rng, COUNT_OF(choices))]

START_TEST(columns_in_any_order_and_rows_of_any_kind_give_the_same_pupils)
{
    static const char *const names[][2] = {{"First name", "Surname"},
                                           {"Vorname", "Name"},
                                           {"Prénom", "Nom"},
                                           {"Nombre", "Apellidos"},
                                           {"givenName", "familyName"}};
    static const char *const strangers[][6] = {{"", "Average", "", "", "", "7"},
                                               {"Al", "Ray", "7C", "T1", "Teacher", ""},
                                               {"", "", "", "", "", "out of 10"}};
    struct rng rng = rng_from_seed("lists", "test");
    for (int trial = 0; trial < 300; trial++) {
        const char *const *name = ONE_OF(&rng, names);
        const char *const *rows[] = {
            (const char *const[]){name[0], name[1], "Class", "ID", "Role", "Quiz"},
            (const char *const[]){"Zoë", "Ng", "7C", "007", "Student", "4"},
            ONE_OF(&rng, strangers), (const char *const[]){"Ole", "van Dahl", "7D", "008", "", ""}};
        const char delimiter = ",;\t"[rng_below(&rng, 3)];
        const int start = rng_below(&rng, 6);
        const int step = rng_below(&rng, 2) ? 1 : 5;
        struct text list = {0};
        text_add(&list, "%s", rng_below(&rng, 2) ? "Students\n\n" : "");
        for (size_t row = 0; row < COUNT_OF(rows); row++)
            for (int i = 0; i < 6; i++) {
                const char *quote = rng_below(&rng, 2) ? "\"" : "";
                text_add(&list, "%s%s%s%c", quote, rows[row][(start + i * step) % 6], quote,
                         i < 5 ? delimiter : '\n');
            }
        assert_reads(list.bytes, NULL, "Zoë Ng|7C|007\nOle van Dahl|7D|008\n");
        text_free(&list);
    }
}
END_TEST

START_TEST(any_text_is_refused_or_gives_tidy_pupils)
{
    static const char *const bits[] = {
        "Name",  "Nom", "Vorname", "Surname", "Student", "ID",   "Class", "Role",
        "Total", "Zoë", "Ng",      "7",       ",",       ",",    ";",     "\t",
        "\n",    "\n",  "\"",      " ",       "#",       "sep=", "\033",  "Name,ID\n"};
    struct rng rng = rng_from_seed("noise", "test");
    int accepted = 0;
    for (int trial = 0; trial < 1500; trial++) {
        struct text noise = {0};
        for (int i = rng_between(&rng, 0, 14); i > 0; i--)
            text_add(&noise, "%s", ONE_OF(&rng, bits));
        const struct roster_choices choices = {
            "7C", {trial % 5 ? NULL : "Nom,ID", trial % 7 ? NULL : "7", NULL}};
        struct roster roster;
        struct text account = {0};
        struct error error = {{0}};
        const bool read = roster_read_as(text_string(&noise), &choices, &roster, &account, &error);
        ck_assert(read ? roster.count > 0 && account.length > 0 : *error.text != '\0');
        accepted += read;
        for (size_t i = 0; i < roster.count; i++) {
            char tidy[NAME_BYTES];
            ck_assert(name_tidy(roster.items[i].pupil.name, tidy, NULL));
            ck_assert_str_eq(tidy, roster.items[i].pupil.name);
        }
        free(roster.items);
        text_free(&account);
        text_free(&noise);
    }
    ck_assert_int_gt(accepted, 100);
}
END_TEST

START_TEST(the_words_of_lists_are_compiled_in)
{
    json_t *words = list_words_data();
    assert_embeds(words, "classroom/list_words");
    json_decref(words);
}
END_TEST

TEST_SUITE("roster", the_words_of_lists_are_compiled_in,
           every_way_of_saving_a_list_gives_the_same_pupils, names_may_come_in_parts_or_alone,
           what_is_ambiguous_is_refused_with_its_line,
           school_systems_layouts_give_only_their_pupils, half_a_name_is_never_kept,
           an_unknown_layout_is_refused_with_its_headings,
           columns_in_any_order_and_rows_of_any_kind_give_the_same_pupils,
           any_text_is_refused_or_gives_tidy_pupils)
