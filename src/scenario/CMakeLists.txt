workaday_layer(scenario PUBLIC workaday_rules PRIVATE tomlplusplus::tomlplusplus)

# Writes FOLDER.inc from the scenarios in resources/FOLDER, with any that are named after it first.
# They are compiled in, so that neither program looks for files of its own.
function(compile_in folder)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*.toml)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/${folder}/)
    list(PREPEND files ${ARGN})
    list(REMOVE_DUPLICATES files)
    set(entries "")
    foreach(file IN LISTS files)
        get_filename_component(name ${file} NAME_WE)
        file(READ ${file} text)
        string(APPEND entries "Example{\"${name}\", R\"toml(${text})toml\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${folder}.inc CONTENT "@entries@" @ONLY)
endfunction()

compile_in(examples town.toml)
compile_in(experiments)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/map-model.toml)
file(READ ${PROJECT_SOURCE_DIR}/resources/map-model.toml text)
file(CONFIGURE OUTPUT map_model.inc CONTENT "R\"toml(@text@)toml\"\n" @ONLY)
target_include_directories(workaday_scenario PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# They run once, and are slow to optimise.
if(NOT MSVC)
    file(GLOB declarations *_parameters.cpp)
    set_property(SOURCE ${declarations} PROPERTY COMPILE_OPTIONS -O0)
endif()
