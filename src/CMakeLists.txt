# Makes the calling folder the static library workaday_NAME, from every source file in and below it.
function(workaday_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(workaday_${name} STATIC ${sources})
    target_include_directories(workaday_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(workaday_${name} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
endfunction()

# A folder includes only folders above it in this list; tests/layers_test.cpp holds that.
add_subdirectory(base)
add_subdirectory(rules)
add_subdirectory(scenario)
add_subdirectory(city)
add_subdirectory(citygen)
add_subdirectory(routing)
add_subdirectory(mind)
add_subdirectory(traffic)
add_subdirectory(record)
add_subdirectory(sim)
add_subdirectory(analysis)
add_subdirectory(exchange)
add_subdirectory(cli)

set(CMAKE_AUTOMOC ON)
add_subdirectory(ui/document)
add_subdirectory(ui/models)
add_subdirectory(ui/scene)
add_subdirectory(ui/charts)
add_subdirectory(ui/panels)
add_subdirectory(ui/app)

# Parsing these is half the time of compiling a file of the window. clang-tidy does without them, and so
# notices a missing include.
set(precompiled <QAbstractItemModel> <QAction> <QGuiApplication> <QKeyEvent> <QPainter> <QPalette> <QTimer>
                <QUndoStack> <bitset> <deque> <span> <thread> <variant>)
set(WORKADAY_PRECOMPILED ${precompiled} PARENT_SCOPE)
target_precompile_headers(workaday_document PRIVATE ${precompiled})
foreach(layer models scene charts panels app)
    target_precompile_headers(workaday_${layer} REUSE_FROM workaday_document)
endforeach()
