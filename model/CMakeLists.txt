parlour_library(common_rules common/rules)
parlour_library(common_formats common/formats USES common_rules Qt6::Core)
parlour_library(common_model common MOC USES common_formats Qt6::Gui)

foreach(game race backgammon rps)
    parlour_library(${game}_rules ${game}/rules USES common_rules)
    parlour_library(${game}_formats ${game}/formats USES ${game}_rules common_formats)
    parlour_library(${game}_model ${game} MOC USES ${game}_formats common_model)
endforeach()

target_link_libraries(rps_formats PUBLIC hwy::hwy Threads::Threads)

parlour_library(backgammon_engine backgammon/engine USES backgammon_rules hwy::hwy)
# Vector code that is not optimised is too slow to play against, even while debugging.
target_compile_options(backgammon_engine PRIVATE $<$<AND:$<CONFIG:Debug>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
target_link_libraries(backgammon_formats PUBLIC backgammon_engine)
qt_add_resources(backgammon_formats engine PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources OPTIONS --no-compress
    FILES ${PROJECT_SOURCE_DIR}/resources/engine/player.weights)
