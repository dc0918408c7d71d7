// The real window, driven by mouse and keyboard events.
#pragma once

#include "support/scenes.h"
#include "support/scratch_folder.h"
#include "support/waiting.h"
#include "ui/app/main_window.h"
#include "ui/charts/plot.h"
#include "ui/panels/person_rows.h"
#include "ui/scene/city_view.h"
#include "ui/scene/stage.h"

#include <QDockWidget>
#include <QLabel>
#include <QSettings>
#include <QtTest/QTest>

namespace workaday {

class Window : public testing::Test {
protected:
    void open(const std::vector<std::string>& settings = {}, QSize size = {1920, 1080}) {
        window.reset();
        document = std::make_unique<Document>(town(settings));
        window = std::make_unique<MainWindow>(*document, MainWindow::Setup{"town", &remembered, size});
        window->show();
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
    }

    template <typename Widget>
    static Widget& find(const QObject& parent, const QString& name = {}) {
        auto* found = parent.findChild<Widget*>(name);
        if (!found)
            throw std::logic_error("the window has no " + name.toStdString());
        return *found;
    }
    QDockWidget& dock(const char* name) const { return find<QDockWidget>(*window, name); }
    PersonRows& rowsOf(const char* name) const { return find<PersonRows>(dock(name)); }
    const PlotContent& chart(const char* name) const { return find<Plot>(*window, name).content(); }
    QString clock() const { return find<QLabel>(*window, "clock").text(); }
    Stage& stage() const { return window->view().stage(); }

    static void clickRow(QTableView& table, int row) {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, 0)).center());
    }
    static void drag(QWidget& widget, QPoint from, QPoint to) {
        QTest::mousePress(&widget, Qt::LeftButton, {}, from);
        QTest::mouseMove(&widget, (from + to) / 2);
        QTest::mouseMove(&widget, to);
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
    }
    void press(Qt::Key key) const { QTest::keyClick(&window->view(), key); }

    Figure figureOf(PersonId person) const {
        for (const Figure& figure : stage().crowd().figures())
            if (figure.person == person)
                return figure;
        throw std::logic_error("the person is not drawn");
    }

    double metresFromCamera(PersonId person) const {
        window->view().settleCamera();
        return (stage().eye() - lift(figureOf(person).position, 0)).length();
    }
    int brightnessOfView() const {
        const QImage picture = window->view().picture();
        return qGray(picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
    }

    ScratchFolder folder;
    QSettings remembered{QString::fromStdString(folder.pathOf("settings.ini")), QSettings::IniFormat};
    std::unique_ptr<Document> document;
    std::unique_ptr<MainWindow> window;
};

} // namespace workaday
