#include "ui/panels/places_table.h"

#include "ui/document/document.h"

#include <QHeaderView>

namespace workaday {
namespace {

/// The data of the occupancy chart has them all.
constexpr std::size_t kMostListed = 200;

} // namespace

PlacesTable::PlacesTable(Document& document) : TextTable("places", tr("Places")), document_(document) {
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        if (column >= Mean)
            sortedBy_ = column;
        clearSelection();
        list();
        scrollToTop();
    });
    for (const auto picked : {&PlacesTable::cellClicked, &PlacesTable::cellActivated})
        connect(this, picked, this,
                [this](int row) { document_.select({.place = listed_[static_cast<std::size_t>(row)]}); });
}

void PlacesTable::setFigures(std::shared_ptr<const Survey> survey, std::shared_ptr<const Ledger> ledger) {
    survey_ = std::move(survey);
    ledger_ = std::move(ledger);
    list();
}

double PlacesTable::figureOf(PlaceId place) const {
    switch (sortedBy_) {
    case Mean: return survey_->occupancy[place].mean;
    case Peak: return static_cast<double>(survey_->occupancy[place].peak);
    case Refusals: return static_cast<double>(ledger_->at(place).refusals);
    case Takings: return static_cast<double>(ledger_->at(place).takings);
    default: return static_cast<double>(ledger_->at(place).patronage);
    }
}

void PlacesTable::list() {
    listed_.clear();
    if (!ledger_)
        return fill({}, {});
    for (const PlaceId place : survey_->occupancy.ids())
        if (!survey_->world->city().places[place].isGone())
            listed_.push_back(place);
    std::ranges::stable_sort(listed_, std::greater(), [this](PlaceId place) { return figureOf(place); });
    const bool isCut = listed_.size() > kMostListed;
    listed_.resize(std::min(listed_.size(), kMostListed));

    const Wording wording(*document_.wording(), survey_->world);
    const QLocale locale;
    QList<QStringList> rows;
    for (const PlaceId place : listed_) {
        const auto [patronage, refusals, takings] = ledger_->at(place);
        rows.append({wording.titleWithFateOf(place), wording.kindOf(place),
                     locale.toString(survey_->occupancy[place].mean, 'f', 1),
                     locale.toString(qulonglong{survey_->occupancy[place].peak}),
                     locale.toString(qulonglong{patronage}), locale.toString(qulonglong{refusals}),
                     Wording::money(takings)});
    }
    QStringList headings{isCut ? tr("Place (the first %L1)").arg(kMostListed) : tr("Place"),
                         tr("Kind"),
                         tr("Mean"),
                         tr("Peak"),
                         tr("Patronage"),
                         tr("Refusals"),
                         tr("Takings")};
    headings[sortedBy_] = tr("▾ %1").arg(headings[sortedBy_]);
    fill(headings, rows);
}

} // namespace workaday
