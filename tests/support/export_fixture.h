// The window, with a user who answers the questions of an export.
#pragma once

#include "support/csv_reading.h"
#include "support/window_fixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QStatusBar>

namespace workaday {

class Exporting : public Window {
protected:
    QAction& action(const QString& name) const { return find<QAction>(*window, name); }

    /// Chooses the menu entry, and types the name of a file or folder of the scratch folder when asked where.
    void beginExport(const QString& name, const std::string& target) {
        QTimer user;
        QObject::connect(&user, &QTimer::timeout, [&] {
            QWidget* modal = QApplication::activeModalWidget();
            if (auto* dialog = qobject_cast<QFileDialog*>(modal)) {
                auto& field = find<QLineEdit>(*dialog, "fileNameEdit");
                suggestedName = field.text();
                field.setText(QString::fromStdString(folder.pathOf(target)));
                static_cast<QDialog*>(dialog)->accept();
            } else if (auto* other = qobject_cast<QDialog*>(modal)) {
                answerOther(*other);
            }
        });
        user.start(10);
        action(name).trigger();
    }
    [[nodiscard]] bool exportsEnd() const {
        return eventually([&] { return !action("cancelExports").isEnabled(); });
    }
    /// Returns the path.
    std::string exportTo(const QString& name, const std::string& target) {
        beginExport(name, target);
        EXPECT_TRUE(exportsEnd());
        return folder.pathOf(target);
    }
    QString news() const { return window->statusBar()->currentMessage(); }

    /// For any dialog but the file's.
    std::function<void(QDialog&)> answerOther = [](QDialog& dialog) {
        ADD_FAILURE() << "an unexpected " << dialog.metaObject()->className();
        dialog.reject();
    };
    QString suggestedName;
};

} // namespace workaday
