workaday_layer(cli PUBLIC workaday_exchange PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(workaday_cli PRIVATE WORKADAY_VERSION="${PROJECT_VERSION}")

add_executable(workaday-cli main.cpp)
target_link_libraries(workaday-cli PRIVATE workaday_cli)
