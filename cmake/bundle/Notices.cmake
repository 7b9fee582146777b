# What is compiled into a game or cut for it, and so has no file among its libraries.
set(built_in asio cli11 entt font-ttf-ibm-plex-sans font-ttf-noto-cjk freetype nlohmann_json)

# Copies the licence texts of the conda package that a record of conda-meta describes, and lists it in `index`.
function(add_notice folder record what)
    file(READ ${record} package)
    foreach(key name version license extracted_package_dir)
        string(JSON ${key} GET "${package}" ${key})
    endforeach()
    cmake_path(GET record PARENT_PATH meta)
    string(REGEX MATCHALL "share/licenses/[^\"]+" texts "${package}")
    list(TRANSFORM texts PREPEND ${meta}/../)
    file(GLOB_RECURSE cached ${extracted_package_dir}/info/licenses/*)
    if(cached OR texts)
        file(COPY ${cached} ${texts} DESTINATION ${folder}/${name} NO_SOURCE_PERMISSIONS)
    elseif(NOT name MATCHES "^libfreetype") # whose texts are in the package freetype
        message(WARNING "The licence of ${name} (${license}) is no longer in conda's cache. Add its text with SHIP.")
    endif()
    set(index ${index} "${name} ${version} (${what}): ${license}" PARENT_SCOPE)
endfunction()

# Writes the licences of the libraries, and of what is built in, to a folder, with README.txt as their index.
function(write_notices folder libraries)
    cmake_path(SET ours NORMALIZE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../LICENSE)
    file(COPY ${ours} DESTINATION ${folder}/greenroom)
    set(index "greenroom (built in): MIT")

    foreach(library IN LISTS libraries)
        file(REAL_PATH ${library} real)
        cmake_path(GET real PARENT_PATH lib)
        file(GLOB found ${lib}/../conda-meta/*.json)
        list(APPEND records ${found})
    endforeach()
    list(REMOVE_DUPLICATES records)
    list(TRANSFORM libraries REPLACE ".*/" "")

    list(JOIN built_in | built_in)
    foreach(record IN LISTS records)
        file(READ ${record} package)
        if(record MATCHES "/(${built_in})-[0-9][^/]*$")
            add_notice(${folder} ${record} "built in")
        endif()
        set(owned "")
        foreach(library IN LISTS libraries)
            string(FIND "${package}" "\"lib/${library}\"" at)
            if(at GREATER_EQUAL 0)
                list(APPEND owned ${library})
            endif()
        endforeach()
        if(owned)
            list(REMOVE_ITEM libraries ${owned})
            list(JOIN owned ", " owned)
            add_notice(${folder} ${record} "${owned}")
        endif()
    endforeach()
    if(libraries OR NOT records)
        message(WARNING "Licences are found only for conda's packages. Add those of the others with SHIP. ${libraries}")
    endif()

    list(SORT index)
    list(JOIN index "\n" index)
    file(WRITE ${folder}/README.txt "\
This game contains the work of others. Each licence is in the folder of that name.

${index}

Portions of this software are copyright (c) The FreeType Project (freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.

The shared libraries are conda-forge's builds, whose recipes at conda-forge.org name their source code. They are
stripped of symbols, ICU's data is cut down, and nothing else is changed. You may replace any with a build of your own.
")
endfunction()
