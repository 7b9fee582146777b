greenroom_add_tests(fsm LINK greenroom::fsm SOURCES hero_test.cpp machine_test.cpp mistakes.cpp model_test.cpp)

# The compiler has to name the culprit and say what is wrong. GCC does so in that order, and Clang in the other.
function(add_mistake mistake culprit words)
    string(TOUPPER ${mistake} macro)
    add_test(NAME fsm.explains_${mistake}
             COMMAND ${CMAKE_CXX_COMPILER} -std=c++23 -fsyntax-only -I${PROJECT_SOURCE_DIR}/include -D${macro}
                     ${CMAKE_CURRENT_SOURCE_DIR}/mistakes.cpp)
    set(named "check_[a-z]+[^\n]*${culprit}")
    set(explained "assertion failed[^\n]*fsm: ${words}")
    set_tests_properties(fsm.explains_${mistake} PROPERTIES PASS_REGULAR_EXPRESSION
                                                            "${named}.*${explained};${explained}.*${named}")
endfunction()

if(NOT MSVC)
    add_mistake(unreachable Ajar "this state is unreachable")
    add_mistake(twice Shut "this state, or its name, is in the chart twice")
    add_mistake(unknown_target Ajar "this state is not in the chart")
    add_mistake(unknown_event Kick "the chart has no rule for this event")
    add_mistake(changing_guard Door "this parameter must be const")
    add_mistake(inactive_data Open "this parameter is not the context")
endif()
