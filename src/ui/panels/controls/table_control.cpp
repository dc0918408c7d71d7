#include "ui/panels/controls/table_control.h"

#include "base/error.h"
#include "scenario/table_files.h"
#include "ui/document/document.h"
#include "ui/document/look.h"
#include "ui/panels/labels.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QToolButton>

namespace workaday {
namespace {

constexpr qsizetype kMostLinesShown = 200;
constexpr int kLinesInSight = 7;

} // namespace

TableControl::TableControl(Document& document, Key key)
    : document_(document), key_(std::move(key)), rows_(new QPlainTextEdit), summary_(makeHint()),
      reload_(new QToolButton) {
    setObjectName(QString::fromStdString(formatKey(key_)));
    rows_->setFont(codeFont(font()));
    rows_->setReadOnly(true);
    rows_->setTabChangesFocus(true);
    rows_->setLineWrapMode(QPlainTextEdit::NoWrap);
    rows_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    rows_->setFixedHeight((kLinesInSight + 1) * rows_->fontMetrics().lineSpacing());
    summary_->setFont(smallFont(font()));
    auto* choice = new QToolButton;
    choice->setObjectName("load");
    choice->setText(tr("Load a CSV file…"));
    reload_->setObjectName("reload");
    reload_->setText(tr("Reload"));
    reload_->setToolTip(tr("Read its file again"));

    auto* buttons = new QHBoxLayout;
    for (QToolButton* button : {choice, reload_}) {
        button->setAccessibleName(button->text());
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(buttons);
    column->addWidget(rows_);
    column->addWidget(summary_);

    connect(choice, &QToolButton::clicked, this, &TableControl::choose);
    connect(reload_, &QToolButton::clicked, this, [this] { load(path()); });
    connect(&document, &Document::scenarioChanged, this, &TableControl::follow);
    follow();
}

const RuleTable& TableControl::table() const {
    return document_.scenario().tables[findNamed(document_.scenario().tables, key_[1])];
}

QString TableControl::path() const {
    return table().file.empty()
               ? QString()
               : QFileInfo(document_.path()).dir().absoluteFilePath(QString::fromStdString(table().file));
}

void TableControl::choose() {
    auto* dialog = new QFileDialog(this, tr("Load a table"),
                                   QFileInfo(path().isEmpty() ? document_.path() : path()).path(),
                                   tr("CSV files (*.csv *.tsv *.txt);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(
        dialog, &QFileDialog::fileSelected, this, [this](const QString& file) { load(chosen_ = file); },
        Qt::QueuedConnection);
    dialog->open();
}

/// A file outside the scenario's folder keeps its whole path, until saving settles where the rows go.
void TableControl::load(const QString& file) {
    const QString relative = QFileInfo(document_.path()).dir().relativeFilePath(file);
    const bool isBeside = !document_.path().isEmpty() && !relative.startsWith(QStringLiteral("../"));
    const std::string name = (isBeside ? relative : file).toStdString();
    try {
        // The user may choose a file anywhere, but a scenario can name only those in its folder.
        const std::string real = QFileInfo(file).canonicalFilePath().toStdString();
        const std::string rows = file == chosen_ && !real.empty()
                                     ? readTableFile({.file = real}, real)
                                     : readTableFile({.file = name}, document_.path().toStdString());
        document_.editTogether({{key_, rows}, {{key_[0], key_[1], "file"}, name}}, Document::Gesture::Begins);
    } catch (const InputError& error) {
        emit document_.refused(key_, QString::fromUtf8(error.what()));
    }
}

void TableControl::follow() {
    const QStringList lines = QString::fromStdString(table().rows).split('\n', Qt::SkipEmptyParts);
    if (const QString shown = lines.mid(0, kMostLinesShown).join('\n'); shown != rows_->toPlainText())
        rows_->setPlainText(shown);
    rows_->setVisible(!lines.isEmpty());
    reload_->setEnabled(!table().file.empty());
    const QString size = lines.isEmpty() ? tr("It has no rows yet.")
                         : lines.size() > kMostLinesShown
                             ? tr("The first %L1 of %L2 lines.").arg(kMostLinesShown).arg(lines.size())
                             : tr("Lines: %L1.").arg(lines.size());
    summary_->setText(size + ' ' +
                      tr("Rules read it once they declare its columns: table %1(column: type, …) from csv.")
                          .arg(QString::fromStdString(key_[1])));
}

} // namespace workaday
