#include "ui/panels/fit/day_page.h"

#include "ui/charts/fit_charts.h"
#include "ui/charts/fit_plot.h"
#include "ui/document/fit_drawing.h"
#include "ui/document/fit_search.h"
#include "ui/document/fit_target.h"
#include "ui/panels/controls/fields.h"
#include "ui/panels/fit/draw_dialog.h"
#include "ui/panels/fit/fit_controls.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QStackedWidget>

namespace workaday {

DayPage::DayPage(Document& document, FitTarget& target, FitSearch& search)
    : document_(document), target_(target), search_(search), pages_(new QStackedWidget),
      empty_(makeEmptyState({})), plot_(new FitPlot), pen_(makeChoice("fitPen")),
      shown_(makeChoice("fitShown", {tr("Show the fitted day"), tr("Show the day before the fit")})) {
    empty_->setObjectName("fitEmpty");
    pages_->addWidget(empty_);
    pages_->addWidget(makeChartPage());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeCommands());
    layout->addWidget(pages_, 1);

    connect(&target, &FitTarget::changed, this, &DayPage::follow);
    connect(&search, &FitSearch::changed, this, &DayPage::follow);
    connect(&search, &FitSearch::progressed, this, &DayPage::redraw);
    connect(&search, &FitSearch::finished, shown_, [this] { shown_->setCurrentIndex(0); });
    connect(&search, &FitSearch::measured, this, &DayPage::beginDrawing);
    connect(plot_, &FitPlot::stroked, this, &DayPage::draw);
    for (const QComboBox* box : {pen_, shown_})
        connect(box, &QComboBox::currentIndexChanged, this, &DayPage::redraw);
    follow();
}

QLayout* DayPage::makeCommands() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 3, 6, 4);
    row->setSpacing(4);
    QLabel* heading = makeHeading(tr("Target"));
    heading->setWordWrap(false);
    row->addWidget(heading);
    addCommand(*this, *row,
               {"openTarget", tr("&Open a target…"), tr("Open…"), tr("Read a survey from a CSV file")},
               [this] { askForFile(); });
    addCommand(*this, *row,
               {"pasteTarget", tr("&Paste a target"), tr("Paste"),
                tr("Take a table that was copied from a spreadsheet, with its headings")},
               [this] { paste(); });
    draw_ =
        addCommand(*this, *row, {"drawTarget", tr("&Draw a target…"), tr("Draw…"), tr("Draw a day by hand")},
                   [this] { askWhatToDraw(); });
    save_ = addCommand(*this, *row,
                       {"saveTarget", tr("&Save the target…"), tr("Save…"), tr("Write the target as CSV")},
                       [this] { askWhereToSave(); });
    clear_ = addCommand(
        *this, *row,
        {"clearTarget", tr("C&lear the target"), tr("Clear"), tr("Take the target out of the scenario")},
        [this] { target_.clear(); });
    row->addStretch();
    return row;
}

QWidget* DayPage::makeChartPage() {
    plot_->setObjectName("fitDay");
    pen_->setAccessibleName(tr("Activity to draw"));
    pen_->setToolTip(tr("Choose an activity, and drag on the chart to draw its share"));
    shown_->setAccessibleName(tr("Simulated day to show"));
    QSizePolicy policy = shown_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    shown_->setSizePolicy(policy);
    auto* page = new QWidget;
    layOutUnderHeader(*page, QBoxLayout::LeftToRight, {pen_, shown_}, plot_);
    return page;
}

void DayPage::open(const QString& path) {
    emit attempted();
    pen_->setCurrentIndex(0);
    folder_ = QFileInfo(path).path();
    target_.open(path);
}

void DayPage::paste() {
    emit attempted();
    pen_->setCurrentIndex(0);
    target_.paste(QGuiApplication::clipboard()->text());
}

void DayPage::askForFile() {
    auto* dialog = new QFileDialog(this, tr("Open a target"),
                                   folder_.isEmpty() ? QFileInfo(document_.path()).path() : folder_,
                                   tr("CSV files (*.csv *.tsv *.txt);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &DayPage::open);
    dialog->open();
}

void DayPage::askWhereToSave() {
    auto* dialog = new QFileDialog(this, tr("Save the target"),
                                   folder_.isEmpty() ? QFileInfo(document_.path()).path() : folder_,
                                   tr("CSV files (*.csv)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QStringLiteral("csv"));
    dialog->selectFile(tr("target") + QStringLiteral(".csv"));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        emit attempted();
        folder_ = QFileInfo(path).path();
        target_.save(path);
    });
    dialog->open();
}

void DayPage::askWhatToDraw() {
    auto* dialog = new DrawDialog(document_.scenario(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        emit attempted();
        if (dialog->startsFromCity())
            search_.measure(dialog->shape());
        else
            beginDrawing(dialog->shape());
    });
    dialog->open();
}

void DayPage::beginDrawing(const DayTable& table) {
    target_.replace(tr("starting to draw a target"), table);
    pen_->setCurrentIndex(std::min(1, pen_->count() - 1));
}

void DayPage::draw(QPointF from, QPointF to, bool continuesDrag) {
    const auto column = static_cast<std::size_t>(pen_->currentIndex() - 1);
    DayTable stroked = target_.table();
    if (!continuesDrag || !haveSameShape(stroked, *beforeDrag_))
        beforeDrag_ = std::make_shared<const DayTable>(stroked);
    drawStroke(stroked, column, from, to);
    // From the start of the drag, so that the others come back when the pen does.
    DayTable table = *beforeDrag_;
    for (std::size_t row = 0; row < table.times.size(); ++row)
        if (const double share = stroked.columns[column].shares[row];
            share != table.columns[column].shares[row])
            setShare(table, column, row, share);
    target_.retouch(table, continuesDrag ? Document::Gesture::Continues : Document::Gesture::Begins);
}

void DayPage::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void DayPage::follow() {
    const bool isIdle = search_.stage() == FitSearch::Stage::Idle;
    draw_->setEnabled(isIdle);
    save_->setEnabled(!target_.text().empty());
    clear_->setEnabled(!target_.text().empty());
    empty_->setText(
        target_.problem().isEmpty()
            ? tr("A fit tunes the city's parameters until its day looks like a real one.\n\n"
                 "It needs a target: a column of times, and for each activity the share of people who are "
                 "doing it.\nOpen or drop a CSV file, paste a table from a spreadsheet, or draw a day.\n\n"
                 "The manual's page on fitting (Help ▸ Manual) lists where time-use surveys are published.")
            : tr("The scenario's target cannot be read.\n\n%1\n\nUndo what broke it, or save it, correct the "
                 "file and open that.")
                  .arg(target_.problem()));
    pages_->setCurrentIndex(target_.isUsable() ? 1 : 0);

    QStringList pens{tr("Drawing: off")};
    for (const DayTable::Column& column : target_.table().columns)
        pens.append(tr("Drawing: %1").arg(QString::fromStdString(column.name)));
    {
        const QSignalBlocker blocker(pen_);
        setChoices(*pen_, pens);
    }
    const FitOutcome* outcome = search_.outcome();
    shown_->setVisible(outcome && haveSameShape(outcome->after, target_.table()));
    redraw();
}

void DayPage::redraw() {
    plot_->setHasPen(pen_->currentIndex() > 0);
    if (!target_.isUsable())
        return plot_->setContent({});
    if (!isVisible())
        return;
    const auto [day, remark] = simulation();
    const int pen = pen_->currentIndex();
    PlotContent content = FitCharts::day(target_.table(), day, document_.scenario(),
                                         pen > 0 ? std::optional<std::size_t>(pen - 1) : std::nullopt);
    content.remark = remark;
    plot_->setContent(std::move(content));
}

/// There is always a remark, so that the chart stays where it is under the pen.
std::pair<const DayTable*, QString> DayPage::simulation() const {
    const FitAccount* account = search_.account();
    const FitOutcome* outcome = search_.outcome();
    const bool isBefore = shown_->currentIndex() == 1;
    const DayTable* day = !account   ? nullptr
                          : !outcome ? &account->progress.day
                          : isBefore ? &outcome->before
                                     : &outcome->after;
    if (!day || !haveSameShape(*day, target_.table()))
        return {nullptr, pen_->currentIndex() > 0
                             ? tr("Drag to draw the share. The others give way if they must.")
                             : tr("A fit draws the simulation beside the target.")};
    if (account->scenario.fit.target != target_.text())
        return {day, tr("The target has changed since this fit began.")};
    if (!outcome)
        return {day, tr("Error so far: %L1 points").arg(account->progress.error, 0, 'f', 2)};
    return {day, isBefore ? tr("Error before the fit: %L1 points").arg(outcome->errorBefore, 0, 'f', 2)
                          : tr("Error after the fit: %L1 points").arg(outcome->errorAfter, 0, 'f', 2)};
}

} // namespace workaday
