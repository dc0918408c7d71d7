workaday_layer(base PUBLIC fmt::fmt)
target_include_directories(workaday_base SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
