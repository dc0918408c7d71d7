# Qt's materials cannot include a file, so lighting.glsl is put in front of each fragment shader here.
file(GLOB vertex_shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} shaders/*.vert)
file(GLOB fragment_shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} shaders/*.frag)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS shaders/lighting.glsl ${fragment_shaders})
file(READ shaders/lighting.glsl lighting)
set(whole_shaders "")
foreach(shader IN LISTS fragment_shaders)
    file(READ ${shader} body)
    file(CONFIGURE OUTPUT ${shader} CONTENT "@lighting@@body@" @ONLY)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${shader} PROPERTIES QT_RESOURCE_ALIAS ${shader})
    list(APPEND whole_shaders ${CMAKE_CURRENT_BINARY_DIR}/${shader})
endforeach()

set(CMAKE_AUTOMOC ON)
qt_add_library(workaday_qml STATIC)
qt_add_qml_module(workaday_qml
    URI Workaday
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    NO_CACHEGEN
    DEPENDENCIES QtQuick QtQuick3D
    QML_FILES CityScene.qml CityModels.qml CityMaterial.qml LightMaps.qml Legend.qml Caption.qml OptionTag.qml HeatKey.qml
              MoodKey.qml LaneKey.qml Ribbons.qml TrafficModels.qml SketchModel.qml SketchKey.qml PointerNote.qml
              Bubble.qml BubbleTail.qml Sights.qml
    RESOURCES ${vertex_shaders} ${whole_shaders}
    SOURCES qml_types.h)
target_link_libraries(workaday_qml PUBLIC workaday_scene)
