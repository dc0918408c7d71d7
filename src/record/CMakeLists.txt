workaday_layer(record PUBLIC workaday_mind workaday_traffic PRIVATE SQLite::SQLite3 zstd::libzstd_shared)
set_property(SOURCE file/run_writer.cpp PROPERTY COMPILE_DEFINITIONS WORKADAY_VERSION="${PROJECT_VERSION}")
