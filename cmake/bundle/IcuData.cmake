# Reads a little-endian number of four bytes from hexadecimal text.
function(number_at result hex byte)
    math(EXPR at "${byte} * 2")
    string(SUBSTRING "${hex}" ${at} 8 digits)
    string(REGEX REPLACE "(..)(..)(..)(..)" "0x\\4\\3\\2\\1" digits ${digits})
    math(EXPR number ${digits})
    set(${result} ${number} PARENT_SCOPE)
endfunction()

# Whether a game can reach an item of ICU's data, such as lang/fr_CA.res. Every language keeps its numbers, plurals and
# line breaks; only the game's own keep their names, currencies, units and numbers in words.
function(is_reached result item languages)
    set(${result} TRUE PARENT_SCOPE)
    if(item MATCHES "^(coll|translit)/|\\.(cfu|cnv|spp)$|^unames|cjdict")
        set(${result} FALSE PARENT_SCOPE)
    elseif(item MATCHES "^(curr|lang|rbnf|region|unit|zone)/([a-z][a-z][a-z]?)[_.]")
        if(NOT CMAKE_MATCH_2 IN_LIST languages AND NOT item MATCHES "res_index")
            set(${result} FALSE PARENT_SCOPE)
        endif()
    endif()
endfunction()

# Writes a copy of ICU's data library with only what the game can reach, which is a fifth of it. The data is a header,
# a count, that many pairs of offsets (of a name and of an item), the names and the items.
function(trim_icu_data library copy)
    set(languages en zh no) # Greenroom's own, and the parent of both kinds of Norwegian
    file(GLOB tables RELATIVE ${FOLDER}/assets/${GAME}/strings ${FOLDER}/assets/${GAME}/strings/*)
    string(TOLOWER "${tables}" tables)
    list(TRANSFORM tables REPLACE "[-_.].*" "")
    list(APPEND languages ${tables})

    file(READ ${library} hex HEX LIMIT 65536)
    string(FIND ${hex} "da271400000000000200436d6e44" magic) # of a little-endian archive, after the header's size
    if(magic LESS 0)
        message(FATAL_ERROR "${library} does not hold ICU's data in the form that is known here.")
    endif()
    math(EXPR start "${magic} / 2 - 2")
    number_at(header_size ${hex} ${start})
    math(EXPR header_size "${header_size} & 0xffff")
    math(EXPR table "${start} + ${header_size}")
    number_at(count ${hex} ${table})

    math(EXPR pairs_at "${table} + 4")
    math(EXPR pairs_size "${count} * 8")
    file(READ ${library} pairs HEX OFFSET ${pairs_at} LIMIT ${pairs_size})
    string(REGEX MATCHALL "................" pairs ${pairs})
    file(STRINGS ${library} names REGEX "^icudt[0-9]+l/" LIMIT_COUNT ${count} LIMIT_INPUT 1000000)

    # An item ends where the next begins. The last, whose end is not recorded, is followed by the library's own tables.
    list(POP_FRONT pairs pair)
    number_at(from ${pair} 4)
    set(kept 0)
    foreach(name next IN ZIP_LISTS names pairs)
        set(size "")
        math(EXPR skip "${table} + ${from}")
        if(next)
            number_at(to ${next} 4)
            math(EXPR size "${to} - ${from}")
            string(PREPEND size ", ")
            set(from ${to})
        endif()
        string(REGEX REPLACE "^icudt[0-9]+l/" "" item ${name})
        is_reached(reached ${item} "${languages}")
        if(reached)
            math(EXPR kept "${kept} + 1")
            string(APPEND offsets ".long name${kept} - table, item${kept} - table\n")
            string(APPEND texts "name${kept}: .asciz \"${name}\"\n")
            string(APPEND items ".balign 16\nitem${kept}: .incbin \"${library}\", ${skip}${size}\n")
        endif()
    endforeach()

    list(GET names 0 first)
    string(REGEX REPLACE "l/.*" _dat symbol ${first})
    cmake_path(GET copy FILENAME soname)
    file(WRITE ${copy}.s ".section .rodata\n.globl ${symbol}\n.type ${symbol}, %object\n.balign 16\n"
                         "${symbol}: .incbin \"${library}\", ${start}, ${header_size}\n"
                         "table: .long ${kept}\n${offsets}${texts}${items}")
    run(${CXX} -shared -nostdlib -s -Wl,-soname,${soname},-z,noexecstack -o ${copy} ${copy}.s)
    file(RPATH_REMOVE FILE ${copy})
    file(REMOVE ${copy}.s)
endfunction()
