workaday_layer(scenario PUBLIC workaday_rules PRIVATE tomlplusplus::tomlplusplus)

# The examples are compiled in, so that neither program looks for files of its own.
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${examples})
# The town is listed first.
list(PREPEND examples ${PROJECT_SOURCE_DIR}/resources/examples/town.toml)
list(REMOVE_DUPLICATES examples)
set(entries "")
foreach(example IN LISTS examples)
    get_filename_component(name ${example} NAME_WE)
    file(READ ${example} text)
    string(APPEND entries "Example{\"${name}\", R\"toml(${text})toml\"},\n")
endforeach()
file(CONFIGURE OUTPUT examples.inc CONTENT "@entries@" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/map-model.toml)
file(READ ${PROJECT_SOURCE_DIR}/resources/map-model.toml text)
file(CONFIGURE OUTPUT map_model.inc CONTENT "R\"toml(@text@)toml\"\n" @ONLY)
target_include_directories(workaday_scenario PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# They run once, and are slow to optimise.
if(NOT MSVC)
    file(GLOB declarations *_parameters.cpp)
    set_property(SOURCE ${declarations} PROPERTY COMPILE_OPTIONS -O0)
endif()
