# Linting a program takes ten seconds for Qt's headers alone, so .ci/lint reads all of these as one unit, each in a
# namespace of its own. The unit is never built.
function(parlour_lint_together)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/lint)
    set(includes "")
    foreach(source IN LISTS ARGN)
        file(STRINGS ${source} lines REGEX "^#include")
        list(FILTER lines EXCLUDE REGEX "\\.moc")
        list(APPEND includes ${lines})
        cmake_path(GET source STEM name)
        file(CONFIGURE OUTPUT ${folder}/${name}.moc CONTENT "")
    endforeach()
    list(REMOVE_DUPLICATES includes)
    list(JOIN includes "\n" includes)
    file(CONFIGURE OUTPUT ${folder}/Includes.h CONTENT "${includes}\n")

    add_library(linted_programs OBJECT EXCLUDE_FROM_ALL ${ARGN})
    target_link_libraries(linted_programs PRIVATE test_support)
    target_include_directories(linted_programs PRIVATE ${folder})
    target_compile_options(linted_programs PRIVATE -include ${folder}/Includes.h)
    target_compile_definitions(linted_programs PRIVATE PARLOUR_GNUBG="" PARLOUR_LUPDATE="")
    set_target_properties(linted_programs PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 UNITY_BUILD_UNIQUE_ID PROGRAM
        UNITY_BUILD_CODE_BEFORE_INCLUDE "namespace PROGRAM {" UNITY_BUILD_CODE_AFTER_INCLUDE "}")
endfunction()
