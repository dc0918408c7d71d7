workaday_layer(app PUBLIC workaday_panels workaday_qml workaday_qmlplugin PRIVATE CLI11::CLI11)
target_compile_definitions(workaday_app PRIVATE WORKADAY_VERSION="${PROJECT_VERSION}")

add_executable(workaday main.cpp)
set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
qt_add_resources(workaday icon PREFIX / BASE ${icons} FILES ${icons}/workaday.svg)
target_link_libraries(workaday PRIVATE workaday_app)
