# Turns the subcommands' --help, each after a line "Command: NAME: SUMMARY", into sections of a man page.
function escaped(text) {
    sub(/^ +/, "", text)
    gsub(/\\/, "\\\\e", text)
    gsub(/-/, "\\-", text)
    return text ~ /^[.']/ ? "\\&" text : text
}

sub(/^Command: /, "") { print ".SS " escaped($0); skipping = 0; next }
/^Help options:/ { skipping = 1 }
skipping { next }
sub(/^Usage: /, "") { print "\\fB" escaped($0) "\\fR"; next }
/^$/ { paragraph = 1; next }
/^  roundblas / { print (paragraph ? ".IP" : ".br") "\n" escaped($0); paragraph = 0; next } # an example

# An option, two spaces or more, and the start of its description.
/^(  |      )-/ {
    sub(/^ +/, "")
    gap = index($0 "  ", "  ")
    print ".TP\n\\fB" escaped(substr($0, 1, gap - 1)) "\\fR"
    $0 = substr($0, gap)
    paragraph = 0
}
paragraph { print ".PP"; paragraph = 0 }
/[^ ]/ { print escaped($0) }
