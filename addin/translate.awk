# awk -f translate.awk CATALOGUE.po... FILE: prints one of the extension's XML files in every language.
#
# An element in English has a line of its own. After it comes a copy for each catalogue that translates its text in the
# context "menu", and LibreOffice chooses among them. Building needs neither gettext nor Python, hence awk.

function as_xml(text,    xml, letter) {
    for (xml = ""; text != ""; text = substr(text, 2)) {
        letter = substr(text, 1, 1)
        if (letter == "\\") {
            text = substr(text, 2)
            letter = text ~ /^["\\]/ ? substr(text, 1, 1) : " "
        }
        xml = xml (letter == "&" ? "&amp;" : letter == "<" ? "&lt;" : letter == ">" ? "&gt;" : letter)
    }
    return xml
}

function end_entry() {
    if (entry["msgctxt"] == "menu" && entry["msgstr"] != "" && !is_fuzzy)
        translations[languages[count], as_xml(entry["msgid"])] = as_xml(entry["msgstr"])
    split("", entry)
    is_fuzzy = 0
}

function print_translations(    before, rest, english, i) {
    before = substr($0, 1, RSTART - 1)
    rest = substr($0, RSTART + RLENGTH)
    english = substr(rest, 1, index(rest, "<") - 1)
    for (i = 1; i <= count; i++)
        if ((languages[i], english) in translations)
            print before "lang=\"" languages[i] "\">" translations[languages[i], english] substr(rest, index(rest, "<"))
}

FNR == 1 || /^$/ { end_entry() }

FILENAME !~ /\.po$/ {
    print
    if (match($0, /lang="en(-US)?">/))
        print_translations()
    next
}

FNR == 1 { languages[++count] = FILENAME; gsub(/.*\/|\.po$/, "", languages[count]) }
/^#,.*fuzzy/ { is_fuzzy = 1 }
/^msg/ { field = $1 }
/^(msg|")/ { sub(/^[^"]*"/, ""); sub(/"$/, ""); entry[field] = entry[field] $0 }
