find_package(GTest REQUIRED)
include(GoogleTest)

add_library(workaday_test_support STATIC support/direct_fair.cpp support/frank_wolfe.cpp support/scenes.cpp)
target_include_directories(workaday_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(workaday_test_support PUBLIC workaday_sim)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
list(FILTER tests EXCLUDE REGEX "/tests/ui/")
add_executable(workaday-tests ${tests})
target_precompile_headers(workaday-tests PRIVATE <gmock/gmock.h> <filesystem> <fstream> <fmt/format.h>
                                                 [["sim/run.h"]] [["support/scenes.h"]])
target_compile_definitions(workaday-tests PRIVATE WORKADAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(workaday-tests PRIVATE workaday_cli workaday_test_support nlohmann_json::nlohmann_json
                                             SQLite::SQLite3 GTest::gmock GTest::gtest_main)
add_dependencies(workaday-tests workaday-cli)
set_property(SOURCE cli/sweep_test.cpp PROPERTY COMPILE_DEFINITIONS WORKADAY_CLI_PROGRAM="$<TARGET_FILE:workaday-cli>")
gtest_discover_tests(workaday-tests DISCOVERY_MODE PRE_TEST)

find_package(Qt6 REQUIRED COMPONENTS Test)
file(GLOB_RECURSE ui_tests CONFIGURE_DEPENDS ui/*.cpp)
qt_add_translation(test_catalogue ui/app/workaday_eo.ts OPTIONS -silent)
add_executable(workaday-ui-tests ${ui_tests} ${test_catalogue})
add_dependencies(workaday-ui-tests workaday)
target_precompile_headers(workaday-ui-tests PRIVATE ${WORKADAY_PRECOMPILED} <gmock/gmock.h>
                                                    [["support/workspace_fixture.h"]])
target_compile_definitions(workaday-ui-tests PRIVATE WORKADAY_PROGRAM="$<TARGET_FILE:workaday>")
set_property(SOURCE ui/app/help_test.cpp PROPERTY COMPILE_DEFINITIONS WORKADAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_property(SOURCE ui/app/translations_test.cpp
             PROPERTY COMPILE_DEFINITIONS WORKADAY_TEST_CATALOGUES="${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(workaday-ui-tests PRIVATE workaday_app workaday_test_support Qt6::Test GTest::gmock)

# They start a display of their own, and with no window manager there the window has exactly the size asked for.
find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    set(own_display ${XVFB_RUN} -a -s "-screen 0 1920x1080x24")
endif()
add_test(NAME Ui COMMAND ${own_display} $<TARGET_FILE:workaday-ui-tests> --gtest_brief=1)
# Mesa and fontconfig never free what they set up.
set_tests_properties(Ui PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=xcb;QT_SCALE_FACTOR=1;ASAN_OPTIONS=detect_leaks=0")
# It is over a hundred tests in one.
set_tests_properties(Ui PROPERTIES TIMEOUT 1800)

add_test(NAME Catalogues COMMAND ${PROJECT_SOURCE_DIR}/translations/refresh --check)

find_package(benchmark REQUIRED)
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(workaday-bench ${benchmarks})
target_link_libraries(workaday-bench PRIVATE workaday_app workaday_cli workaday_test_support nlohmann_json::nlohmann_json
                                             benchmark::benchmark)

# Tests spend their time in the product's code, and their own is slow to optimise.
if(NOT MSVC)
    target_compile_options(workaday-tests PRIVATE -O0)
    target_compile_options(workaday-ui-tests PRIVATE -O0)
endif()
