workaday_layer(base PUBLIC fmt::fmt PRIVATE TBB::tbb)
target_include_directories(workaday_base SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
