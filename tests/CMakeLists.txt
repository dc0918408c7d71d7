find_package(GTest REQUIRED)
include(GoogleTest)

add_library(workaday_test_support STATIC support/direct_fair.cpp support/frank_wolfe.cpp support/scenes.cpp)
target_include_directories(workaday_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(workaday_test_support INTERFACE WORKADAY_SANITIZED=$<BOOL:${WORKADAY_SANITIZE}>)
target_link_libraries(workaday_test_support PUBLIC workaday_sim)

add_library(workaday_fuzzing STATIC fuzz/fuzz_targets.cpp fuzz/run_fuzzing.cpp)
target_include_directories(workaday_fuzzing PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(workaday_fuzzing PRIVATE WORKADAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(workaday_fuzzing PRIVATE $<$<CXX_COMPILER_ID:GNU>:-O0>)
target_link_libraries(workaday_fuzzing PUBLIC workaday_exchange PRIVATE zstd::libzstd_shared)
# It is compiled in every build, so that it is checked, and linked only where there is libFuzzer.
add_library(workaday_fuzz_main OBJECT fuzz/main.cpp)
target_link_libraries(workaday_fuzz_main PUBLIC workaday_fuzzing)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(workaday-fuzz)
    target_link_libraries(workaday-fuzz PRIVATE workaday_fuzz_main)
    target_link_options(workaday-fuzz PRIVATE -fsanitize=fuzzer)
endif()

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
list(FILTER tests EXCLUDE REGEX "/tests/ui/")
add_executable(workaday-tests ${tests})
workaday_batch(workaday-tests 8)
target_compile_definitions(workaday-tests PRIVATE WORKADAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(workaday-tests PRIVATE workaday_cli workaday_fuzzing workaday_test_support
                                             nlohmann_json::nlohmann_json SQLite::SQLite3 GTest::gmock GTest::gtest_main)
add_dependencies(workaday-tests workaday-cli)
target_compile_definitions(workaday-tests PRIVATE WORKADAY_CLI_PROGRAM="$<TARGET_FILE:workaday-cli>")
gtest_discover_tests(workaday-tests DISCOVERY_MODE PRE_TEST)

find_package(Qt6 REQUIRED COMPONENTS Test)
file(GLOB_RECURSE ui_tests CONFIGURE_DEPENDS ui/*.cpp)
qt_add_translation(test_catalogue ui/app/workaday_eo.ts OPTIONS -silent)
add_executable(workaday-ui-tests ${ui_tests} ${test_catalogue})
add_dependencies(workaday-ui-tests workaday)
workaday_batch(workaday-ui-tests 8)
target_compile_definitions(workaday-ui-tests PRIVATE WORKADAY_PROGRAM="$<TARGET_FILE:workaday>")
target_compile_definitions(workaday-ui-tests PRIVATE WORKADAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_definitions(workaday-ui-tests PRIVATE WORKADAY_TEST_CATALOGUES="${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(workaday-ui-tests PRIVATE workaday_app workaday_test_support Qt6::Test GTest::gmock)

# They start a display of their own, and with no window manager there the window has exactly the size asked for.
find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    set(own_display ${XVFB_RUN} -a -s "-screen 0 1920x1080x24")
endif()
add_test(NAME Ui COMMAND ${own_display} $<TARGET_FILE:workaday-ui-tests> --gtest_brief=1)
# Mesa and fontconfig never free what they set up.
set_tests_properties(Ui PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=xcb;QT_SCALE_FACTOR=1;ASAN_OPTIONS=detect_leaks=0")
# It is hundreds of tests in one, so it starts first.
set_tests_properties(Ui PROPERTIES TIMEOUT 1800 COST 1000)

add_test(NAME ManualCommands COMMAND ${own_display} ${CMAKE_CURRENT_SOURCE_DIR}/manual-commands $<TARGET_FILE_DIR:workaday>)
set_tests_properties(ManualCommands PROPERTIES TIMEOUT 1800 ENVIRONMENT "QT_QPA_PLATFORM=xcb;ASAN_OPTIONS=detect_leaks=0")

add_test(NAME Catalogues COMMAND ${PROJECT_SOURCE_DIR}/translations/refresh --check)

# It takes the manual's pictures for ./dev pictures, and is no test.
file(GLOB scenes CONFIGURE_DEPENDS pictures/*.cpp)
add_executable(workaday-pictures ${scenes} ui/main.cpp)
workaday_batch(workaday-pictures 8)
target_compile_definitions(workaday-pictures PRIVATE WORKADAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(workaday-pictures PRIVATE workaday_app workaday_test_support Qt6::Test GTest::gmock)

find_package(benchmark REQUIRED)
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(workaday-bench ${benchmarks})
workaday_batch(workaday-bench 15)
target_link_libraries(workaday-bench PRIVATE workaday_app workaday_cli workaday_test_support nlohmann_json::nlohmann_json
                                             benchmark::benchmark)

# Tests spend their time in the product's code, and their own is slow to optimise.
if(NOT MSVC)
    target_compile_options(workaday-tests PRIVATE -O0)
    target_compile_options(workaday-ui-tests PRIVATE -O0)
    target_compile_options(workaday-pictures PRIVATE -O0)
endif()
