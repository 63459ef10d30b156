parlour_library(common_views common MOC USES common_model Qt6::Widgets Qt6::Svg)

# Everything that the window shows is inside the program.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/examples/* ${resources}/docs/*)
qt_add_resources(common_views parlour PREFIX / BASE ${resources} FILES ${bundled})

foreach(game race backgammon rps)
    parlour_library(${game}_views ${game} MOC USES ${game}_model common_views)
endforeach()
