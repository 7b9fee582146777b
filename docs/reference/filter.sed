# What Doxygen reads in place of a header, line for line.

# It lists, and checks, only the macros and C functions of a file that has this mark.
1s|^|/** @file */ |

# It takes a friend that lacks the word `class` for a member.
/^ *friend [A-Za-z:]*;$/s/.*//

# These all mean the same, so the headers do not say it.
/operator\(==\|<=>\)(.*) const = default;/s|^|/** Compares every member. */|
/^ *\(constexpr \)\?[A-Za-z]*(\([A-Za-z]*\)&&\( other\)\?)\( noexcept\)\?[ ;]/s|^|/** Takes over from the other. */|
/operator=([A-Za-z]*&&\( other\)\?)/s|^|/** Takes over from the other. */|
