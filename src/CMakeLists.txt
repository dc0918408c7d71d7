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

# Parsing these is most of the time of compiling a file of the window. clang-tidy does without them, and so
# notices a missing include.
set(precompiled <QAbstractItemModel> <QAction> <QElapsedTimer> <QGuiApplication> <QImage> <QKeyEvent> <QLocale>
                <QPainter> <QPalette> <QTimer> <cmath> <filesystem> <map> <set> <thread> <fmt/format.h>
                [["ui/document/document.h"]] [["ui/document/look.h"]])
target_precompile_headers(workaday_document PRIVATE ${precompiled})
target_precompile_headers(workaday_models REUSE_FROM workaday_document)

list(APPEND precompiled <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QFormLayout> <QHeaderView>
                        <QLabel> <QLineEdit> <QMenu> <QPushButton> <QScrollBar> <QSpinBox> <QTableWidget> <QToolButton>)
target_precompile_headers(workaday_charts PRIVATE ${precompiled})
foreach(layer scene panels app)
    target_precompile_headers(workaday_${layer} REUSE_FROM workaday_charts)
endforeach()
set(WORKADAY_PRECOMPILED ${precompiled} PARENT_SCOPE)
