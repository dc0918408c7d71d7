#include "support/scratch_folder.h"
#include "ui/app/graphics.h"
#include "ui/app/translations.h"

#include <gtest/gtest.h>

namespace {

/// This is also how QAbstractItemModelTester fails a test.
void failOnWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtDebugMsg && type != QtInfoMsg)
        ADD_FAILURE() << "Qt warned: " << message.toStdString();
}

} // namespace

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    // Neither the tests nor the programs that they start may touch the user's settings or unsaved work.
    const workaday::ScratchFolder home;
    qputenv("XDG_CONFIG_HOME", home.pathOf("config").c_str());
    qputenv("XDG_DATA_HOME", home.pathOf("data").c_str());
    qputenv("LANGUAGE", "en");
    const workaday::Graphics graphics = workaday::startGraphics();
    workaday::Translations english(QLocale::c());
    english.install();
    QLocale::setDefault(QLocale::c());
    qInstallMessageHandler(failOnWarning);
    return RUN_ALL_TESTS();
}
