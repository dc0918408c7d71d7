#include "ui/panels/compare/people_page.h"

#include "ui/charts/axes.h"
#include "ui/charts/person_chart.h"
#include "ui/document/rival.h"
#include "ui/panels/layouts.h"
#include "ui/panels/linked_plot.h"
#include "ui/panels/text_table.h"

#include <QComboBox>
#include <QLocale>

namespace workaday {
namespace {

constexpr std::size_t kMostListed = 50;

} // namespace

PeoplePage::PeoplePage(Document& document, const Rival& rival)
    : Panel(document), rival_(rival), measure_(new QComboBox), direction_(new QComboBox),
      table_(new TextTable("changedPeople", tr("Those who changed the most"))),
      days_{makeLinkedPlot(document, "otherDay"), makeLinkedPlot(document, "shownDay")} {
    measure_->setAccessibleName(tr("What people are ranked by"));
    measure_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    measure_->setMinimumContentsLength(14);
    direction_->setAccessibleName(tr("Which end of the ranking"));
    direction_->addItems({tr("Gained most"), tr("Lost most")});
    direction_->setToolTip(tr("In the shown run. A gain is lower needs, or more time."));
    auto* ranking = new QWidget;
    layOutUnderHeader(*ranking, QBoxLayout::LeftToRight, {direction_, measure_}, table_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeRowOf({ranking, days_[0], days_[1]}));

    for (const QComboBox* box : {measure_, direction_})
        connect(box, &QComboBox::activated, this, &PeoplePage::listPeople);
    for (const Errand& tracer : tracers_)
        connect(&tracer, &Errand::failed, &document.playback(), &Playback::stopAfterFailure);
    const auto pick = [this](int row) {
        if (row >= 0 && static_cast<std::size_t>(row) < listed_.size())
            this->document().select({.person = listed_[row]});
    };
    connect(table_, &TextTable::cellClicked, this, pick);
    connect(table_, &TextTable::currentCellChanged, this, pick);
    connect(&document, &Document::selectionChanged, this, &PeoplePage::refreshIfSeen);
}

void PeoplePage::show(std::shared_ptr<const Comparison> comparison, const std::array<QString, 2>& names) {
    comparison_ = std::move(comparison);
    for (Errand& tracer : tracers_)
        tracer.cancel();
    names_ = names;
    drawn_.reset();
    listed_.clear();
    if (!comparison_)
        return;
    QStringList labels;
    for (const Comparison::Measure& measure : comparison_->measures)
        labels.append(QString::fromStdString(measure.label));
    setChoices(*measure_, labels);
    listPeople();
}

void PeoplePage::refresh() {
    showDays();
    for (Plot* day : days_)
        day->movePlayhead(hoursOf(document().moment().time()));
}

void PeoplePage::listPeople() {
    if (!comparison_)
        return;
    const Comparison::Measure& measure = comparison_->measures[measure_->currentIndex()];
    const bool wantsRises = (direction_->currentIndex() == 0) == measure.isTime;
    listed_ = measure.mostChanged(wantsRises, kMostListed);

    const auto cell = [&](double value) {
        return measure.isTime ? tr("%L1 h").arg(value, 0, 'f', 1) : QLocale().toString(value, 'f', 3);
    };
    QList<QStringList> rows;
    for (const PersonId person : listed_)
        rows.append({document().wording()->nameAt(document().moment(), person),
                     cell(measure.values[0][person]), cell(measure.values[1][person]),
                     (wantsRises ? "+" : "−") + cell(std::abs(measure.changeOf(person)))});
    if (rows.isEmpty())
        rows.append({tr("Nobody"), {}, {}, {}});
    const QSignalBlocker notTheUsersChoice(table_);
    table_->fill({comparison_->hasSamePeople ? tr("Person") : tr("⚠ Not the same people"), names_[0],
                  names_[1], tr("Change")},
                 rows);
    refreshIfSeen();
}

/// Until someone is selected, it shows whoever heads the list.
void PeoplePage::showDays() {
    if (!comparison_ || !rival_.document())
        return;
    PersonId person = document().selection().person;
    if (!person && !listed_.empty())
        person = listed_.front();
    const std::pair wanted(person, pieceHolding(comparison_->period, kDay, document().moment().time()));
    if (std::exchange(drawn_, wanted) == wanted)
        return;
    for (const std::size_t side : {0U, 1U}) {
        const Document& run = side == 0 ? *rival_.document() : document();
        Plot* plot = days_[side];
        if (!person || person.index() >= run.moment().world().population().size()) {
            tracers_[side].cancel();
            plot->setContent({.title = person ? tr("%1 has no such person").arg(names_[side])
                                              : tr("Select someone to see their two days")});
            continue;
        }
        tracers_[side].startIfLong(
            isSlowToTrace(run.moment().world()),
            [record = run.record(), wording = run.wording(), wanted](const Progress&) {
                return personChart(record, wanted.second, *wording, wanted.first);
            },
            [plot, title = tr("%1 in %2").arg(run.wording()->nameAt(run.moment(), person), names_[side])](
                PlotContent content) {
                content.title = title;
                plot->setContent(std::move(content));
            });
    }
}

} // namespace workaday
