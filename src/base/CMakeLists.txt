workaday_layer(base PUBLIC fmt::fmt PRIVATE TBB::tbb ${GEOGRAPHICLIB_LIBRARY} ${GEOS_LIBRARY})
target_include_directories(workaday_base SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

# The sanitizer cannot see oneTBB's library hand tasks over, so the one file that uses it is left unwatched and
# reports each fork and join itself.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    set_source_files_properties(threads.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread
                                                       COMPILE_DEFINITIONS WORKADAY_THREAD_SANITIZER)
endif()
