parlour_library(common_views common MOC HEADERS widget_headers USES common_model Qt6::Widgets Qt6::Svg)

# Everything that the window shows is inside the program.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/examples/* ${resources}/docs/*)
qt_add_resources(common_views parlour PREFIX / BASE ${resources} FILES ${bundled})

foreach(game race rps)
    parlour_library(${game}_views ${game} MOC HEADERS widget_headers USES ${game}_model common_views)
endforeach()

parlour_library(backgammon_board backgammon/board MOC HEADERS widget_headers USES backgammon_model common_views)
parlour_library(backgammon_advice backgammon/advice MOC HEADERS widget_headers USES backgammon_board)
parlour_library(backgammon_match backgammon/match MOC HEADERS widget_headers USES backgammon_advice)
parlour_library(backgammon_views backgammon MOC HEADERS widget_headers USES backgammon_match)
