parlour_library(common_views common MOC HEADERS widget_headers USES common_model Qt6::Widgets Qt6::Svg)

# Everything that the window shows is inside the program.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/examples/* ${resources}/docs/*)
qt_add_resources(common_views parlour PREFIX / BASE ${resources} FILES ${bundled})

parlour_library(race_board race/board MOC HEADERS widget_headers USES race_model common_views)
parlour_library(race_views race MOC HEADERS widget_headers USES race_board Qt6::PrintSupport)

parlour_library(rps_views rps MOC HEADERS widget_headers USES rps_model common_views)

parlour_library(backgammon_board backgammon/board MOC HEADERS widget_headers USES backgammon_model common_views)
parlour_library(backgammon_advice backgammon/advice MOC HEADERS widget_headers USES backgammon_board)
parlour_library(backgammon_match backgammon/match MOC HEADERS widget_headers USES backgammon_advice)
parlour_library(backgammon_study backgammon/study MOC HEADERS widget_headers USES backgammon_match)
parlour_library(backgammon_library_views backgammon/library MOC HEADERS widget_headers USES backgammon_study)
parlour_library(backgammon_views backgammon MOC HEADERS widget_headers USES backgammon_library_views)
