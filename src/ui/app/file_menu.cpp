#include "ui/app/file_menu.h"

#include "scenario/examples.h"
#include "ui/app/message.h"
#include "ui/document/scenario_file.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSettings>

namespace workaday {
namespace {

constexpr qsizetype kMostRecent = 8;
constexpr const char* kRecentKey = "recentFiles";

QString fileFilter() {
    return FileMenu::tr("Scenarios (*.toml);;All files (*)");
}

/// A field hands over what was typed in it when it loses the focus, which a shortcut does not take.
void finishTyping() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

} // namespace

FileMenu::FileMenu(ScenarioFile& file, QSettings* settings, QWidget& window)
    : QMenu(tr("&File"), &window), file_(file), settings_(settings), window_(window) {
    QMenu* fromExample = addMenu(tr("&New from an example"));
    for (const Example& example : examples()) {
        const QString name = QString::fromStdString(std::string(example.name));
        fromExample->addAction(name, this, [this, name] { open(name); });
    }
    addAction(tr("&Open…"), QKeySequence::Open, this, &FileMenu::chooseAndOpen);
    QMenu* recent = addMenu(tr("Open &recent"));
    connect(this, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    addSeparator();
    addAction(tr("&Save"), QKeySequence::Save, this, &FileMenu::save);
    addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &FileMenu::chooseAndSave);
    addSeparator();
    addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);

    connect(&file, &ScenarioFile::changedOnDisk, this, &FileMenu::offerToReload);
    rememberPath();
}

void FileMenu::open(const QString& nameOrPath) {
    if (mayDiscard())
        attempt(tr("The scenario cannot be opened."), [&] { file_.open(nameOrPath); });
}

bool FileMenu::mayDiscard() {
    finishTyping();
    if (!file_.isModified())
        return true;
    const int answer = makeMessage(window_, tr("Save your changes to %1?").arg(file_.name()), {},
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel)
                           ->exec();
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

void FileMenu::chooseAndOpen() {
    const QString folder = QFileInfo(recentPaths().value(0)).path();
    if (const QString path =
            QFileDialog::getOpenFileName(&window_, tr("Open a scenario"), folder, fileFilter());
        !path.isEmpty())
        open(path);
}

bool FileMenu::save() {
    finishTyping();
    if (file_.path().isEmpty())
        return chooseAndSave();
    return attempt(tr("The scenario cannot be saved."), [&] { file_.saveAs(file_.path()); });
}

bool FileMenu::chooseAndSave() {
    QFileDialog dialog(&window_, tr("Save the scenario"), {}, fileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("toml"));
    dialog.selectFile(file_.path().isEmpty() ? tr("my %1.toml").arg(file_.name()) : file_.path());
    return dialog.exec() == QDialog::Accepted && attempt(tr("The scenario cannot be saved."), [&] {
               file_.saveAs(dialog.selectedFiles().front());
           });
}

void FileMenu::offerToReload() {
    if (isOfferingReload_)
        return;
    const QScopedValueRollback offering(isOfferingReload_, true);
    const QString consequence = file_.hasEdits()
                                    ? tr("Reloading it loses your unsaved changes and starts a new run.")
                                    : tr("Reloading it starts a new run.");
    QMessageBox* question = makeMessage(window_, tr("Another program has changed %1.").arg(file_.name()),
                                        consequence, QMessageBox::Yes | QMessageBox::No);
    question->button(QMessageBox::Yes)->setText(tr("&Reload"));
    question->button(QMessageBox::No)->setText(tr("&Keep mine"));
    question->setDefaultButton(QMessageBox::No); // it can open under someone who is typing
    if (question->exec() == QMessageBox::Yes)
        attempt(tr("The scenario cannot be opened."), [&] { file_.open(QString(file_.path())); });
}

bool FileMenu::attempt(const QString& failure, const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        makeMessage(window_, failure, QString::fromUtf8(error.what()))->open();
        return false;
    }
    rememberPath();
    return true;
}

QStringList FileMenu::recentPaths() const {
    return settings_ ? settings_->value(kRecentKey).toStringList() : QStringList();
}

void FileMenu::rememberPath() {
    if (!settings_ || file_.path().isEmpty())
        return;
    QStringList paths = QStringList{file_.path()} + recentPaths();
    paths.removeDuplicates();
    settings_->setValue(kRecentKey, paths.mid(0, kMostRecent));
}

void FileMenu::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentPaths())
        menu.addAction(QString(path).replace('&', QStringLiteral("&&")), this, [this, path] { open(path); });
    menu.setEnabled(!menu.isEmpty());
}

} // namespace workaday
