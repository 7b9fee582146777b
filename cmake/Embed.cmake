# greenroom_embed(TARGET NAME FILE)
#
# Compiles FILE into TARGET as `std::span<const unsigned char> gr::embedded::NAME()`, which its user declares.
if(CMAKE_SCRIPT_MODE_FILE)
    file(READ ${INPUT} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    file(WRITE ${OUTPUT} "#include <span>
namespace gr::embedded {
std::span<const unsigned char> ${NAME}() {
    alignas(16) static const unsigned char bytes[] = {${bytes}};
    return bytes;
}
}
")
    return()
endif()

function(greenroom_embed target name file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
    add_custom_command(
        OUTPUT ${source} DEPENDS ${file} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${source}
                -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    target_sources(${target} PRIVATE ${source})
endfunction()
