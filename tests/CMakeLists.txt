if(PARLOUR_FUZZ)
    add_subdirectory(fuzz)
    return()
endif()

find_package(Qt6 6.4 QUIET COMPONENTS Test)
if(NOT TARGET Qt6::Test)
    message(NOTICE "Qt Test was not found: the tests are left out.")
    return()
endif()
find_package(rapidcheck QUIET)

function(parlour_test_program name source headers)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    parlour_use_headers(${name} ${headers})
    parlour_warnings(${name})
    # From Qt 6.8, the QTRY_ macros narrow a duration in Qt's own code.
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
        target_compile_options(${name} PRIVATE -Wno-conversion)
    endif()
endfunction()

# Optimising a test's own code would take longer than running it does.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
parlour_headers(test_headers USES Qt6::Widgets Qt6::Test OPTIONS ${unoptimised}
    HEADERS ${widget_headers} <QClipboard> <QDir> <QProcess> <QSignalSpy> <QTemporaryDir> <QTest> <random> support/BoardHand.h)
parlour_library(test_support support HEADERS widget_headers USES app_gui Qt6::Test)
target_compile_definitions(test_support PUBLIC
    PARLOUR_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PARLOUR_BIN_DIR="$<TARGET_FILE_DIR:parlour-cli>")
add_dependencies(test_support parlour parlour-cli)

if(PARLOUR_SANITIZE)
    set(timeout 900)
    # Clang's fake stacks and long traces slow the tests that search.
    set(asan_options detect_stack_use_after_return=0:malloc_context_size=8)
else()
    set(timeout 120)
endif()

file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/moc)

# Every file named …Test.cpp is a test program. Those named …PropertyTest.cpp use RapidCheck.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *Test.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    if(name MATCHES "PropertyTest$" AND NOT TARGET rapidcheck)
        message(NOTICE "RapidCheck was not found: ${name} is left out.")
        continue()
    endif()
    if(name STREQUAL PseudoTranslationTest AND NOT LUPDATE)
        message(NOTICE "lupdate was not found: ${name} is left out.")
        continue()
    endif()
    parlour_test_program(${name} ${source} test_headers app_cli $<TARGET_NAME_IF_EXISTS:rapidcheck>)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    set(moc ${CMAKE_CURRENT_BINARY_DIR}/moc/${name}.moc)
    add_custom_command(OUTPUT ${moc} COMMAND Qt6::moc -i ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${moc} DEPENDS ${source})
    target_sources(${name} PRIVATE ${moc})
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/moc)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT ${timeout}
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;RC_PARAMS=seed=1 max_success=200;ASAN_OPTIONS=${asan_options}")
endforeach()

target_sources(CorpusTest PRIVATE fuzz/Readers.cpp)
target_sources(SynthesisTest PRIVATE ${PROJECT_SOURCE_DIR}/app/sound/Synthesis.cpp)
target_link_libraries(TrainingTest PRIVATE app_trainer)

find_program(GNUBG gnubg PATHS /usr/games)
if(NOT GNUBG)
    message(NOTICE "GNU Backgammon was not found: importing matches into it is left out.")
    set(GNUBG "")
endif()
target_compile_definitions(GnubgImportTest PRIVATE PARLOUR_GNUBG="${GNUBG}")

# Every C++ file in benchmarks/ is a program in bin/. They are built with the tests, and run by hand.
if(NOT PARLOUR_SANITIZE)
    file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
endif()
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    parlour_test_program(${name} ${source} hot_headers)
endforeach()

include(Lint.cmake)
parlour_lint_together(${tests} ${benchmarks})

if(LUPDATE)
    target_compile_definitions(PseudoTranslationTest PRIVATE PARLOUR_LUPDATE="${LUPDATE}")
endif()

# Tests that are scripts around the desktop's own tools. The sanitizers' build is not what gets packaged.
function(parlour_script_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "NEEDS;COMMAND")
    foreach(tool IN LISTS arg_NEEDS)
        find_program(found_${tool} ${tool})
        if(NOT found_${tool})
            message(NOTICE "${tool} was not found: ${name} is left out.")
            return()
        endif()
    endforeach()
    add_test(NAME ${name} COMMAND ${arg_COMMAND})
    set_tests_properties(${name} PROPERTIES TIMEOUT ${timeout} ENVIRONMENT LC_ALL=C.UTF-8)
endfunction()

if(NOT PARLOUR_SANITIZE)
    parlour_script_test(PackagingTest NEEDS appstreamcli desktop-file-validate update-mime-database gio mandoc dpkg-shlibdeps file
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/validate ${PROJECT_BINARY_DIR})
endif()

execute_process(COMMAND /usr/bin/python3 -c "import pyatspi" RESULT_VARIABLE lacks_pyatspi OUTPUT_QUIET ERROR_QUIET)
if(lacks_pyatspi)
    message(NOTICE "pyatspi was not found: ScreenReaderTest is left out.")
else()
    parlour_script_test(ScreenReaderTest NEEDS xvfb-run dbus-run-session
        COMMAND xvfb-run -a -s "-screen 0 1280x800x24 -noreset" dbus-run-session -- /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/app/gui/screen_reader.py $<TARGET_FILE:parlour>)
endif()
