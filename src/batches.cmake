# Most of the time of compiling or linting a file goes on its headers, so neighbours in a folder share that work.
# Their private names must therefore differ. A file with compiler options of its own stays by itself.
function(workaday_batch target most)
    if(NOT WORKADAY_BATCHES)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC takes each file of a batch for a header.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} folder)
        math(EXPR batch "(0${files_in_${folder}}) / ${most}")
        math(EXPR files_in_${folder} "0${files_in_${folder}} + 1")
        set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${folder}_${batch})
    endforeach()
endfunction()
