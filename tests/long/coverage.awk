# Reads the excuses, and then gcov's listings. A branch is taken if any listing of its line says so.
# An excuse names a function and some of the line's code; a code of * excuses the whole function.
function is_excused(name, code,    i) {
    for (i = 1; i <= excuses; i++) {
        if (excused_in[i] == name && (excused[i] == "*" || index(code, excused[i]))) {
            is_used[i] = 1
            return 1
        }
    }
    return 0
}

NR == FNR { if ($0 !~ /^#/) { excused_in[++excuses] = $1; excused[excuses] = $2 }; next }
/^ *-: *0:Source:/ { file = $0; sub(/.*Source:/, "", file); next }
/^function / { split($0, words, " "); name = words[2]; next }
/^call / || file !~ pinned { next }
/^branch / {
    branch = file ":" line ":" nth++
    if (!(branch in taken)) { order[++total] = branch; within[branch] = name; text[branch] = code }
    taken[branch] += $0 !~ /taken 0|never executed/
    next
}
{ split($0, parts, ":"); line = parts[2] + 0; nth = 0; code = $0; sub(/^[^:]*:[^:]*: */, "", code) }

END {
    for (each = 1; each <= total; each++) {
        branch = order[each]
        count += taken[branch] > 0
        if (!taken[branch] && !is_excused(within[branch], text[branch]) &&
            !told[within[branch] text[branch]]++) {
            print "never taken, in " within[branch] ": " text[branch]
            failed = 1
        }
    }
    for (each = 1; each <= excuses; each++) {
        if (!is_used[each]) {
            print "this excuse is not needed: " excused_in[each] ": " excused[each]
            failed = 1
        }
    }
    print count " of " total " branches taken"
    exit failed || total == 0
}
