workaday_layer(app PUBLIC workaday_panels workaday_qml workaday_qmlplugin PRIVATE CLI11::CLI11)
target_compile_definitions(workaday_app PRIVATE WORKADAY_VERSION="${PROJECT_VERSION}")

# Compiles in the files that match the patterns. Each set is compiled apart, since pictures are slow.
function(workaday_resources name prefix base)
    list(TRANSFORM ARGN PREPEND ${base}/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(workaday_app ${name} PREFIX ${prefix} BASE ${base} FILES ${files})
endfunction()
workaday_resources(example_pictures /examples ${PROJECT_SOURCE_DIR}/resources/examples *.jpg)
workaday_resources(manual_pages /manual ${PROJECT_SOURCE_DIR} README.md LICENSE docs/*.md resources/examples/*.toml)
workaday_resources(manual_pictures /manual ${PROJECT_SOURCE_DIR} docs/pictures/*.png docs/pictures/*.jpg)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/workaday_*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent -nounfinished)
qt_add_resources(workaday_app catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_executable(workaday main.cpp)
set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
qt_add_resources(workaday icon PREFIX / BASE ${icons} FILES ${icons}/workaday.svg)
target_link_libraries(workaday PRIVATE workaday_app)
