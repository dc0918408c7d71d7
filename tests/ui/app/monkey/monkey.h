// A user who does anything at all in the real window, and waits for nothing.
#pragma once

#include "ui/app/main_window.h"
#include "ui/app/monkey/hands.h"
#include "ui/app/monkey/playground.h"
#include "ui/document/document.h"

#include <QEventLoop>
#include <QPointer>
#include <QSettings>

class QDialog;
class QFileDialog;
class QMessageBox;

namespace workaday {

/// The seed fixes its choices, but not how far the window's threads have come when it makes them.
class Monkey {
public:
    struct Tally {
        int actions = 0;
        int dialogs = 0;
        int windows = 0;
        int edits = 0;
    };

    Monkey(int seed, bool isVerbose) : box_(seed, isVerbose), chance_(seed), hands_(chance_, box_) {}

    /// It opens one window after another, and stops early once the test has failed.
    Tally play(int actions);

private:
    /// Where a step is under way, which may be waiting for a dialog.
    struct Level {
        int loopDepth;
        const QWidget* dialog;
    };

    void visit();
    void step();
    void act();
    void leave();
    void actInWindow();
    void startWork();
    void useFiles();
    void arrange();
    void trigger(const QString& name);
    void answer(QDialog& dialog);
    void answerMessage(QMessageBox& message);
    void chooseFile(QFileDialog& dialog);

    BlackBox box_;
    Chance chance_;
    Hands hands_;
    Playground playground_;
    QSettings settings_{playground_.pathOf("out/settings.ini"), QSettings::IniFormat};
    std::unique_ptr<Document> document_;
    std::unique_ptr<MainWindow> window_;
    QEventLoop* loop_ = nullptr;
    std::vector<Level> levels_;
    Tally tally_;
    int lastOfVisit_ = 0;
    int lastOfAll_ = 0;
};

} // namespace workaday
