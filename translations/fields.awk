# Prints the source of each finished message in a catalogue whose translation has other fields than it has.
BEGIN { RS = "</message>" }

function inside(text, tag) {
    sub("^.*<" tag "( [^>]*)?>", "", text)
    sub("</" tag ">.*$", "", text)
    return text
}

# Counts them in `found`: %1, %L1 and %n in the window; in the core {} by its position, with any format.
function note_fields(text, found, field, position, numbered) {
    while (match(text, is_core ? "[{][{]|[{]([^{}]|[{][0-9][}])*[}]" : "%L?([0-9]|n)")) {
        field = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        if (field ~ /^[{][:}]/)
            field = "{" (position++) substr(field, 2)
        else if (field ~ /^[{][0-9]/)
            numbered = 1
        found[field]++
    }
    if (position && numbered)
        found["both {} and {0}"]++
}

# A plural form may spell its number out.
function differs(source, translation, wanted, given, field) {
    note_fields(source, wanted)
    note_fields(translation, given)
    for (field in given)
        if (!(field in wanted))
            return 1
    for (field in wanted)
        if (!(field in given) && field !~ /^%L?n$/)
            return 1
    return 0
}

/<name>/ { is_core = inside($0, "name") == "Core" }

/<source>/ && !/<translation type=/ {
    source = inside($0, "source")
    count = split(inside($0, "translation"), forms, "</numerusform>")
    for (form = 1; form <= (count > 1 ? count - 1 : 1); form++)
        if (differs(source, forms[form])) {
            print "  " source
            next
        }
}
