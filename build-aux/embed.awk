# Usage: LC_ALL=C awk -v name=NAME -f embed.awk NAME.json
# Prints the file as the C function NAME_data, so that the program needs no files beside it. That is
# one call of json_pack, which starts up three times as fast as parsing the text would. A test holds
# each result against its file.
function add(code, argument) {
    format = format code
    if (argument != "")
        arguments = arguments ",\n" argument
}

{
    for (rest = $0; match(rest, /"([^"\\]|\\.)*"|[][{}]|[-+.0-9a-zE]+/); ) {
        token = substr(rest, RSTART, RLENGTH)
        rest = substr(rest, RSTART + RLENGTH)
        if (token ~ /^"/) {
            gsub(/\\u001b/, "\\033", token) # C has no \u for a control character
            add("s", token)
        } else if (token ~ /^[][{}]/) {
            add(token, "")
        } else if (token == "null") {
            add("n", "")
        } else {
            add(token ~ /^[tf]/ ? "b" : token ~ /[.eE]/ ? "f" : "i", token)
        }
    }
}

END {
    print "#include <jansson.h>\n#include <stdbool.h>"
    print "json_t *" name "_data(void)\n{\nreturn json_pack(\"" format "\"" arguments ");\n}"
}
