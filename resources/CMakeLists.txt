# What is installed beside the two programs, the package, and the template for translators.
include(GNUInstallDirs)

set(id app.parlour.Parlour)
install(TARGETS parlour parlour-cli)

set(PARLOUR_HOMEPAGE "" CACHE STRING "A web address for the AppStream file")
if(PARLOUR_HOMEPAGE)
    set(homepage "<url type=\"homepage\">${PARLOUR_HOMEPAGE}</url>")
endif()
configure_file(linux/${id}.metainfo.xml.in ${id}.metainfo.xml @ONLY)

if(UNIX AND NOT APPLE)
    set(share ${CMAKE_INSTALL_DATADIR})
    install(FILES linux/${id}.desktop DESTINATION ${share}/applications)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${id}.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES linux/${id}.xml DESTINATION ${share}/mime/packages)
    install(FILES linux/parlour.6 linux/parlour-cli.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(FILES icons/parlour.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
    foreach(size 48 128)
        install(FILES linux/icon-${size}.png DESTINATION ${share}/icons/hicolor/${size}x${size}/apps RENAME ${id}.png)
    endforeach()
endif()

# lupdate reads no JSON, so it is given the lessons' texts as C++.
file(GLOB lessons CONFIGURE_DEPENDS lessons/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lessons})
foreach(lesson IN LISTS lessons)
    file(STRINGS ${lesson} lines REGEX "^ *\"(title|text|task|praise|nudge)\":" ENCODING UTF-8)
    foreach(line IN LISTS lines)
        string(REGEX REPLACE "^[^:]*: (\".*\"),?$" "QT_TRANSLATE_NOOP(\"Lesson\", \\1)\n" marked "${line}")
        string(APPEND lesson_texts "${marked}")
    endforeach()
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/lesson-texts.cpp "${lesson_texts}")

find_program(LUPDATE lupdate HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} NO_DEFAULT_PATH)
if(LUPDATE)
    add_custom_target(translation-template
        COMMAND ${LUPDATE} -silent -I . app model views ${PROJECT_BINARY_DIR}/lesson-texts.cpp
            -ts ${PROJECT_BINARY_DIR}/parlour.ts
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()

set(CPACK_PACKAGE_NAME parlour)
set(CPACK_PACKAGE_CONTACT "The Parlour developers")
set(CPACK_PACKAGE_DESCRIPTION "Watch kids race on a board, try backgammon moves and play matches,
and total a rock-paper-scissors strategy guide.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded as plugins or looked up by name, so no tool finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, fonts-dejavu-core | fonts-noto-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info")
include(CPack)
