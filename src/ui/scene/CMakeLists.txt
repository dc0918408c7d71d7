workaday_layer(scene PUBLIC workaday_models Qt6::Quick3D Qt6::Widgets)
# qml/CMakeLists.txt registers this folder's types with QML.
qt_extract_metatypes(workaday_scene)
