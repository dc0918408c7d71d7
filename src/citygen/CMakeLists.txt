workaday_layer(citygen PUBLIC workaday_city PRIVATE BZip2::BZip2 EXPAT::EXPAT Threads::Threads ZLIB::ZLIB)
target_include_directories(workaday_citygen SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR})
