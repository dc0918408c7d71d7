#include "ui/app/graphics.h"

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
    const workaday::Graphics graphics = workaday::startGraphics();
    QLocale::setDefault(QLocale::c());
    qInstallMessageHandler(failOnWarning);
    return RUN_ALL_TESTS();
}
