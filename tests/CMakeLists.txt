find_package(GTest REQUIRED)
include(GoogleTest)

add_library(workaday_test_support STATIC support/scenes.cpp)
target_include_directories(workaday_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(workaday_test_support PUBLIC workaday_sim)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
list(FILTER tests EXCLUDE REGEX "/tests/ui/")
add_executable(workaday-tests ${tests})
target_compile_definitions(workaday-tests PRIVATE WORKADAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(workaday-tests PRIVATE workaday_cli workaday_test_support nlohmann_json::nlohmann_json
                                             GTest::gmock GTest::gtest_main)
gtest_discover_tests(workaday-tests DISCOVERY_MODE PRE_TEST)
