#include "workbook/self_test/shapes.h"

#include "base/words.h"

#define NUMBER(value) \
    { NULL, value }
#define TEXT(value) \
    { value, 0 }

/* A finished grid with two of its digits as text, and a row of all that a player might leave in one. */
#define GRID "Data!A1:D4"
#define ENTRIES "Data!A6:F6"
#define PRIMES "Data!A8:D8"
#define PRODUCTS "Data!A9:D9"
#define BLANK "Data!B6"

/* For each square of GRID, its place from 1 to 16, and a bit for its digit. */
#define PLACES "((ROW(" GRID ")-ROW(Data!A1))*4+COLUMN(" GRID ")-COLUMN(Data!A1)+1)"
#define BITS "2^FIND(TRIM(" GRID "),\"1234\")"

#define TWICE(text) text text
#define SIXTEEN_TIMES(text) TWICE(TWICE(TWICE(TWICE(text))))

const ExampleCell example_cells[] = {
    {"A1", NUMBER(1), NULL},    {"B1", NUMBER(2), NULL},    {"C1", NUMBER(3), NULL},      {"D1", NUMBER(4), NULL},
    {"A2", NUMBER(3), NULL},    {"B2", TEXT(" 4 "), NULL},  {"C2", NUMBER(1), NULL},      {"D2", NUMBER(2), NULL},
    {"A3", NUMBER(2), NULL},    {"B3", NUMBER(1), NULL},    {"C3", NUMBER(4), NULL},      {"D3", TEXT("3"), NULL},
    {"A4", NUMBER(4), NULL},    {"B4", NUMBER(3), NULL},    {"C4", NUMBER(2), NULL},      {"D4", NUMBER(1), NULL},
    {"A6", NUMBER(3), NULL},    {"C6", TEXT(" 3"), NULL},   {"D6", TEXT("?"), NULL},      {"E6", TEXT("*"), NULL},
    {"F6", TEXT(""), "\"\""},   {"A8", NUMBER(2), NULL},    {"B8", NUMBER(3), NULL},      {"C8", NUMBER(5), NULL},
    {"D8", NUMBER(7), NULL},    {"A9", NUMBER(30), NULL},   {"B9", NUMBER(210), NULL},    {"C9", NUMBER(6), NULL},
    {"D9", NUMBER(42), NULL},   {"A11", NUMBER(30), NULL},  {"B11", TEXT("1 2 3"), NULL}, {"A12", NUMBER(6), NULL},
    {"B12", TEXT("1 2"), NULL}, {"A13", NUMBER(1), NULL},   {"B13", TEXT(""), "\"\""},    {"A15", TEXT("５"), NULL},
    {"B15", TEXT("🐘"), NULL},   {"C15", TEXT("Zoë"), NULL}, {"D15", TEXT("1 2"), NULL},
};
const int example_cell_count = G_N_ELEMENTS(example_cells);

const FormulaShape formula_shapes[] = {
    /* Arithmetic and logic. */
    {TR_LATER("Order of operations"), "2+3*4^2/8-1+(-3)", NUMBER(4)},
    {TR_LATER("Comparisons"), "(1<2)+(2<=2)*2+(2>3)*4+(3>=3)*8+(1<>1)*16+(1=1)*32+(0-1=-1)*64", NUMBER(107)},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("AND and OR"), "IF(AND(1<2,OR(2<1,1)),1,0)+IF(OR(0),2,0)+IF(IF(1,FALSE,TRUE),4,0)", NUMBER(1)},
    {TR_LATER("An error in the branch not taken"), "IF(Data!A1=1,5,1/0)", NUMBER(5)},
    {TR_LATER("Errors are caught"), "IFERROR(FIND(\"x\",\"abc\"),7)+ISNUMBER(1/0)", NUMBER(7)},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("CHOOSE"), "CHOOSE(Data!B1+1,\"a\",\"b\",\"c\")", TEXT("c")},
    {TR_LATER("Negative numbers round down"), "MOD(-1,9)*10+INT(-2.5)", NUMBER(77)},
    {TR_LATER("Shuffling with 14 digits"), "MOD(9999990*9999990+9999990*7+1234567,9999991)", NUMBER(1234561)},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("RANK"), "RANK(Data!D9," PRODUCTS ",1)", NUMBER(3)},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("SUM, MIN and MAX"), "SUM(" PRIMES ")*100+MIN(" PRIMES ")*10+MAX(" PRIMES ")", NUMBER(1727)},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("GCD of a large quotient"), "GCD(223092870/N(Data!D8),7429*7)", NUMBER(7429)},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("GCD of ranges"), "GCD(" PRODUCTS ")*100+GCD(105,Data!A9:B9,Data!B9:B9)", NUMBER(615)},
    {TR_LATER("The clock"), "IF(AND(ISNUMBER(NOW()),NOW()>36526),1,0)", NUMBER(1)},
    {TR_LATER("Minutes and seconds"), "INT(3725/60)&\":\"&MID(100+MOD(INT(3725/86400*86400+0.5),60),2,2)",
     TEXT("62:05")},
    /* Numbers, texts and blanks. */
    {TR_LATER("Text as a number"), "MID(\"407\",3,1)*1+MID(\"08\",1,2)*10", NUMBER(87)},
    {TR_LATER("A number as text"), "12/4&\"|\"&223092870&\"|\"&TRIM(Data!C1)", TEXT("3|223092870|3")},
    {TR_LATER("The text 3 is not the number 3"), "(Data!D3=3)+ISNUMBER(Data!D3)*2+(Data!D3=\"3\")*4", NUMBER(4)},
    {TR_LATER("A blank is empty text"), "(" BLANK "=\"\")+(TRIM(" BLANK ")=\"\")*2+ISNUMBER(" BLANK ")*4", NUMBER(3)},
    {TR_LATER("Empty text is not a number"), "ISNUMBER(Data!F6)+(Data!F6=\"\")*2+COUNT(Data!F6:F6)*4", NUMBER(2)},
    {TR_LATER("A mark that changes nothing"), "\"a\"&T(N(\"sheetdoku\"))&N(\"sheetdoku\")", TEXT("a0")},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("COUNT and COUNTA"), "COUNT(" ENTRIES ")*10+COUNTA(Data!A6:E6)", NUMBER(14)},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("COUNTIF"), "COUNTIF(" GRID ",1)*10+COUNTIF(Data!A6:B6,0)", NUMBER(40)},
    /* Text. */
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("TRIM"), "\"[\"&TRIM(\"  1   2 \")&\"]\"", TEXT("[1 2]")},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("FIND minds case, and has no wildcards"), "FIND(\"?\",\"ab?\")&FIND(\"*\",\"a*\")&FIND(\"A\",\"aA\")",
     TEXT("322")},
    {TR_LATER("An entry is no wildcard"), "(Data!D6=\"3\")+(Data!E6=\"3\")+EXACT(Data!A6,\"?\")+EXACT(Data!D6,\"?\")*4",
     NUMBER(4)},
    {TR_LATER("Counting a digit"), "LEN(\"12131\")-LEN(SUBSTITUTE(\"12131\",\"1\",\"\"))", NUMBER(3)},
    {TR_LATER("Reading past the end"), "\"[\"&MID(\"abc\",3,5)&MID(\"abc\",9,1)&LEFT(\"\",1)&\"]\"", TEXT("[c]")},
    {TR_LATER("Tabs and line breaks"),
     "\"[\"&TRIM(SUBSTITUTE(SUBSTITUTE(CHAR(9)&5&CHAR(10),CHAR(9),\" \"),CHAR(10),\" \"))&\"]\"", TEXT("[5]")},
    {TR_LATER("Names with accents"), "EXACT(UPPER(Data!C15),\"ZOË\")+EXACT(\"a\",\"A\")*2", NUMBER(1)},
    {TR_LATER("Full-width digits"), "FIND(\"|\"&UPPER(TRIM(Data!A15)),\"|5|５\")", NUMBER(3)},
    {TR_LATER("Emoji as symbols"), "MID(\"1|🐱 2|🐘\",FIND(\"|\"&Data!B15,\"1|🐱 2|🐘\")-1,1)*1", NUMBER(2)},
    /* Places. */
    {TR_LATER("A cell's own row and column"), "COLUMN()*10+(ROW()>1)", NUMBER(41)},
    {TR_LATER("The size of a range"), "ROWS(Data!$A$1:C2)*10+COLUMNS(Data!$A$1:C2)", NUMBER(23)},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("INDEX on another sheet"), "INDEX('Data'!$A$1:$D$4,ROW(Data!A3),COLUMN(Data!C$200))", NUMBER(4)},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("INDEX down a column"), "INDEX(Data!A1:A4,2)", NUMBER(3)},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("INDEX of a blank"), "\"[\"&INDEX(" ENTRIES ",1,2)&\"]\"", TEXT("[]")},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("MATCH"), "MATCH(6," PRODUCTS ",0)*10+IFERROR(MATCH(7," PRODUCTS ",0),9)", NUMBER(39)},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("VLOOKUP"), "VLOOKUP(6,Data!A11:B13,2,0)&\"|\"&VLOOKUP(1,Data!A11:B13,2,0)", TEXT("1 2|")},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("ADDRESS"), "ADDRESS(5,28,4)", TEXT("AB5")},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("HYPERLINK"), "HYPERLINK(\"#'Data'!A1\",\"Data\")", TEXT("Data")},
    /* Whole ranges at once, as the grids of books and copies need. */
    {TR_LATER("Text functions over a range"), "SUMPRODUCT(--(LEN(TRIM(" GRID "))=1))", NUMBER(16)},
    {TR_LATER("Repeats in a row"), "SUMPRODUCT(--ISNUMBER(1/(TRIM(" ENTRIES ")=TRIM(Data!A6))))", NUMBER(2)},
    {TR_LATER("Repeats in a box"), "SUMPRODUCT(--ISNUMBER(1/(TRIM(OFFSET(Data!A1,0,1,2,2))=\"4\")))", NUMBER(1)},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("A range moved by OFFSET"), "SUMPRODUCT(TRIM(OFFSET(Data!A1:B1,1,0))*1)", NUMBER(7)},
    {TR_LATER("Givens from a text"),
     "SUMPRODUCT(--(TRIM(" GRID ")=MID(\"1000040000030001\"," PLACES "-MIN(ROW(" GRID "))+1,1)))", NUMBER(4)},
    {TR_LATER("Codes from a text"), "SUMPRODUCT(CODE(MID(\"0000111122223333\"," PLACES ",1))-48)", NUMBER(24)},
    {TR_LATER("Entries looked up at once"),
     "SUMPRODUCT(MOD((FIND(\"|\"&SUBSTITUTE(UPPER(TRIM(" ENTRIES ")),\"?\",\"1\")&\"  \",\"|1  |2  |3  |4  |\"&"
     "SUBSTITUTE(UPPER(TRIM(" ENTRIES ")),\"?\",\"1\")&\"  \")+3)/4,5))",
     NUMBER(7)},
    {TR_LATER("Pencil marks"), "SUMPRODUCT(ISNUMBER(FIND(LEFT(Data!A1:A4,1),Data!D15))*1)", NUMBER(2)},
    /* TRANSLATORS: names a test. Words in capitals are spreadsheet functions: keep them. */
    {TR_LATER("FIND with an array"), "SUMPRODUCT(ISNUMBER(FIND({1,2,3},Data!D15))*1)", NUMBER(2)},
    {TR_LATER("Arithmetic over a range"), "SUMPRODUCT(" PRIMES "*INT(2^(MOD(" PRODUCTS ",7)-1)))", NUMBER(164)},
    {TR_LATER("A range against an array"), "SUMPRODUCT(--(TRIM(Data!A1:B2)*1={1,0;3,4}))", NUMBER(3)},
    {TR_LATER("Full rows"), "SUMPRODUCT(--(MMULT(" BITS ",{1;1;1;1})=30))", NUMBER(4)},
    {TR_LATER("Full boxes"), "SUMPRODUCT(--(MMULT(MMULT({1,1,0,0;0,0,1,1}," BITS "),{1,0;1,0;0,1;0,1})=30))",
     NUMBER(4)},
    {TR_LATER("Full regions"), "SUMPRODUCT(--(FREQUENCY((ROW(" GRID ")-1)*4+TRIM(" GRID ")," PLACES ")>0))",
     NUMBER(16)},
    {TR_LATER("A deep formula"), SIXTEEN_TIMES("IF(0,0,IF(1,") "Data!D1" SIXTEEN_TIMES(",0))"), NUMBER(4)},
};
const int formula_shape_count = G_N_ELEMENTS(formula_shapes);
