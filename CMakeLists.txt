cmake_minimum_required(VERSION 3.25)
project(Parlour VERSION 0.1.0 DESCRIPTION "Three small games that always say why" LANGUAGES CXX)

option(PARLOUR_TESTS "Build the tests and benchmarks" ON)
option(PARLOUR_WERROR "Treat the compiler's warnings as errors" OFF)
option(PARLOUR_UNITY "Compile each folder as one unit: a quicker first build, and slower ones after small changes" ON)
option(PARLOUR_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(PARLOUR_FUZZ "Build the libFuzzer targets; needs Clang and PARLOUR_SANITIZE" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# -O2, as distributions build. At -O3, GCC 12 reports faults in std::vector that are not there.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Sql Svg OPTIONAL_COMPONENTS Multimedia)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(hwy 1.0 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)
# -fPIC for programs too, where CMake would give -fPIE: they share precompiled headers with the libraries.
add_compile_options($<IF:$<CXX_COMPILER_ID:MSVC>,/utf-8,-fPIC>)

if(PARLOUR_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
        $<$<BOOL:${PARLOUR_FUZZ}>:-fsanitize=fuzzer-no-link>)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

function(parlour_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion
            -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
            $<IF:$<CXX_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow>)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${PARLOUR_WERROR})
endfunction()

# Most of a build would go on reading the same headers again, so those are precompiled, and each folder is
# compiled as one unit. Names in the unnamed namespaces of one folder must therefore differ.
function(parlour_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;HEADERS;OPTIONS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${arg_USES})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
    target_compile_options(${name} PRIVATE ${arg_OPTIONS})
    set_target_properties(${name} PROPERTIES PARLOUR_OPTIONS "${arg_OPTIONS}")
    parlour_warnings(${name})
endfunction()

# GCC 14 takes precompiled headers only at the level of optimisation that they were made at.
function(parlour_use_headers target headers)
    target_precompile_headers(${target} REUSE_FROM ${headers})
    get_target_property(options ${headers} PARLOUR_OPTIONS)
    target_compile_options(${target} PRIVATE ${options})
endfunction()

set(standard_headers <algorithm> <chrono> <cmath> <functional> <memory> <optional> <ranges> <span> <stop_token> <vector>)
set(core_headers ${standard_headers} <QAbstractTableModel> <QCoreApplication> <QFileInfo> <QJsonObject> <QRegularExpression> <QThreadPool> <QTimer>)
set(widget_headers ${core_headers} <QAbstractItemView> <QApplication> <QBoxLayout> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QUndoStack>)
# A folder with long loops of its own takes hot_headers, or none. The others spend their time in those or in Qt,
# and build in two thirds of the time at -O1.
set(lightly_optimised $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
parlour_headers(hot_headers USES Qt6::Core HEADERS ${standard_headers} <QCoreApplication> <QRegularExpression>)
parlour_headers(core_headers USES Qt6::Core HEADERS ${core_headers} OPTIONS ${lightly_optimised})
parlour_headers(widget_headers USES Qt6::Widgets HEADERS ${widget_headers} OPTIONS ${lightly_optimised})

# AUTOMOC has moc read all of Qt's headers for each of ours, and compiles its output apart from the folder's unit.
# That is a fifth of the build. Here moc reads our header alone, and writes nothing if it finds no Q_OBJECT.
function(parlour_moc target)
    get_target_property(headers ${target} SOURCES)
    list(FILTER headers INCLUDE REGEX "\\.h$")
    qt_wrap_cpp(outputs ${headers} OPTIONS --no-notes)
    # As a part of the library, moc would wait for all that the library uses, and the folders would be built in turn.
    add_custom_target(${target}_moc DEPENDS ${outputs})
    add_dependencies(${target} ${target}_moc)

    list(TRANSFORM outputs REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE includes)
    string(JOIN "" includes ${includes})
    file(CONFIGURE OUTPUT moc_${target}.cpp CONTENT "${includes}")
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/moc_${target}.cpp)
endfunction()

# One library for each folder: parlour_library(race_formats race/formats HEADERS hot_headers USES race_rules).
# MOC marks a folder that has QObjects.
function(parlour_library target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "MOC" "HEADERS" "USES")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${arg_USES})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${PARLOUR_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    if(arg_MOC)
        parlour_moc(${target})
    endif()
    if(arg_HEADERS)
        parlour_use_headers(${target} ${arg_HEADERS})
    endif()
    parlour_warnings(${target})
endfunction()

# Highway's sources include themselves once for each instruction set. They are optimised in any build: without
# that, under the address sanitizer, Clang 19 misaligns AVX-512 arguments on the stack.
function(parlour_vector_sources)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
        COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O2>)
endfunction()

# Ninja starts work in this order, and the window's unit is too long to be left until last.
add_subdirectory(app)
add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(resources)

if(PARLOUR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
