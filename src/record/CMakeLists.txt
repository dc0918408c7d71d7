workaday_layer(record PUBLIC workaday_mind PRIVATE SQLite::SQLite3 zstd::libzstd_shared)
