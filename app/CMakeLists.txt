add_compile_definitions(PARLOUR_VERSION="${PROJECT_VERSION}")

# Each program is a library, which the tests use too, and a main().
function(parlour_program target folder library)
    get_target_property(sources ${library} SOURCES)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    set_target_properties(${library} PROPERTIES SOURCES "${sources}")
    add_executable(${target} ${folder}/main.cpp)
    target_link_libraries(${target} PRIVATE ${library})
    parlour_warnings(${target})
    get_target_property(headers ${library} PRECOMPILE_HEADERS_REUSE_FROM)
    parlour_use_headers(${target} ${headers})
endfunction()

parlour_library(app_cli cli HEADERS core_headers USES race_formats backgammon_library rps_formats)
parlour_program(parlour-cli cli app_cli)

parlour_library(app_gui gui MOC HEADERS widget_headers USES race_views backgammon_views rps_views)
parlour_program(parlour gui app_gui)
set_target_properties(parlour PROPERTIES WIN32_EXECUTABLE ON)

# The window starts this program for its sounds. It lies in the same place in the build as when it is installed.
if(TARGET Qt6::Multimedia)
    parlour_library(app_sound sound HEADERS hot_headers USES race_rules Qt6::Core)
    parlour_program(parlour-sound sound app_sound)
    target_link_libraries(parlour-sound PRIVATE Qt6::Multimedia Threads::Threads)
    set_target_properties(parlour-sound PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/parlour)
    add_dependencies(parlour parlour-sound)
    install(TARGETS parlour-sound DESTINATION libexec/parlour)
else()
    message(NOTICE "Qt Multimedia was not found: the race will be silent.")
endif()

# Not installed.
parlour_library(app_trainer trainer HEADERS hot_headers USES backgammon_formats common_model Threads::Threads)
parlour_vector_sources(trainer/Gradients.cpp)
parlour_program(parlour-trainer trainer app_trainer)
