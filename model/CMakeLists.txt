parlour_library(common_rules common/rules)
parlour_library(common_formats common/formats HEADERS hot_headers USES common_rules Qt6::Core ICU::uc ICU::i18n)
parlour_library(common_model common MOC HEADERS core_headers USES common_formats Qt6::Gui)

foreach(game race rps)
    parlour_library(${game}_rules ${game}/rules USES common_rules)
    parlour_library(${game}_formats ${game}/formats HEADERS hot_headers USES ${game}_rules common_formats)
    parlour_library(${game}_model ${game} MOC HEADERS core_headers USES ${game}_formats common_model)
endforeach()
target_link_libraries(rps_formats PUBLIC hwy::hwy Threads::Threads)

parlour_library(backgammon_rules backgammon/rules USES common_rules)
parlour_library(backgammon_engine backgammon/engine USES backgammon_rules hwy::hwy Threads::Threads)
parlour_library(backgammon_record backgammon/record HEADERS hot_headers USES backgammon_rules Qt6::Core)
parlour_library(backgammon_analysis backgammon/analysis HEADERS core_headers USES backgammon_record backgammon_engine)
parlour_library(backgammon_formats backgammon/formats HEADERS hot_headers USES backgammon_analysis common_formats ZLIB::ZLIB)
parlour_library(backgammon_wording backgammon/wording HEADERS core_headers USES backgammon_formats)
parlour_library(backgammon_library backgammon/library HEADERS core_headers USES backgammon_wording Qt6::Sql)
parlour_library(backgammon_model backgammon MOC HEADERS core_headers USES backgammon_library common_model)

# A search that is not optimised is too slow to play against, even while debugging.
foreach(target backgammon_rules backgammon_engine)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Debug>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
endforeach()
qt_add_resources(backgammon_formats engine PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources OPTIONS --no-compress
    FILES ${PROJECT_SOURCE_DIR}/resources/engine/player.weights ${PROJECT_SOURCE_DIR}/resources/engine/starter-drills.txt)

file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.json)
qt_add_resources(backgammon_model lessons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${lessons})

parlour_vector_sources(backgammon/engine/Vectors.cpp rps/formats/PlainLines.cpp)
