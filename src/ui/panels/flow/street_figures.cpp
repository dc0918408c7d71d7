#include "ui/panels/flow/street_figures.h"

#include "ui/document/document.h"
#include "ui/panels/labels.h"
#include "ui/panels/text_table.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace workaday {
namespace {

QString vehiclesHeading(Vec2 way) {
    if (std::abs(way.x) > std::abs(way.y))
        return way.x > 0 ? StreetFigures::tr("Vehicles east") : StreetFigures::tr("Vehicles west");
    return way.y > 0 ? StreetFigures::tr("Vehicles north") : StreetFigures::tr("Vehicles south");
}

} // namespace

StreetFigures::StreetFigures(Document& document)
    : document_(document), name_(makeHeading()),
      table_(new TextTable("streetTraffic", tr("The street's traffic"))), note_(makeHint()) {
    name_->setObjectName("streetName");
    note_->setObjectName("streetNote");
    table_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 4);
    layout->setSpacing(3);
    for (QWidget* widget : QWidgetList{name_, table_, note_})
        layout->addWidget(widget);
    connect(&document, &Document::runStarted, this, &StreetFigures::forget);
    connect(&counter_, &Errand::freed, this, [this] { refresh(estimate_); });
    connect(&counter_, &Errand::failed, &document.playback(), &Playback::stopAfterFailure);
}

void StreetFigures::forget() {
    counter_.cancel();
    asked_ = {};
    estimated_.reset();
    counted_.reset();
}

void StreetFigures::refresh(const std::shared_ptr<const FlowEstimate>& estimate) {
    if (estimate != estimate_)
        estimated_.reset();
    estimate_ = estimate;
    const City& city = document_.moment().world().city();
    const std::optional<Vec2> point = document_.selection().street;
    const std::optional<Stretch> stretch = point ? stretchAt(city, *point) : std::nullopt;
    table_->setVisible(stretch.has_value());
    if (!stretch) {
        forget();
        name_->setText(tr("No street is selected"));
        note_->setText(tr("Click one in the view to see its estimate beside the traffic that was counted."));
        return;
    }
    name_->setText(QString::fromStdString(city.streets[stretch->street].name));
    const Cordon cordon = Cordon::across(*stretch, city);
    if (cordon != asked_.cordon)
        forget();
    if (estimate_ && !estimated_)
        estimated_ = estimatedAt(cordon, *estimate_);
    const Time end = floorTo(document_.moment().time(), kBinLength);
    count({cordon, {std::max(end - kHour, ceilTo(document_.record().start(), kMinute)), end}});
    fill(cordon);
}

void StreetFigures::count(const Question& question) {
    if (question == asked_ || counter_.postpone())
        return;
    asked_ = question;
    if (question.period.isEmpty())
        return counted_.reset();
    counter_.start(
        [question, record = document_.record()](const Progress& progress) {
            return countedAt(question.cordon, record, question.period, progress);
        },
        [this, question](const StreetTraffic& traffic) {
            counted_ = traffic;
            countedOver_ = question.period;
            fill(question.cordon);
        });
}

void StreetFigures::fill(const Cordon& cordon) {
    const auto rowOf = [&](const QString& heading, double StreetTraffic::* figure) {
        QStringList row{heading};
        for (const std::optional<StreetTraffic>& traffic : {estimated_, counted_})
            row.append(traffic ? QLocale().toString(qRound((*traffic).*figure)) : QStringLiteral("–"));
        return row;
    };
    QList<QStringList> rows{rowOf(tr("Walkers"), &StreetTraffic::walkers)};
    if (document_.moment().world().roadMap())
        rows += {rowOf(vehiclesHeading(cordon.onward), &StreetTraffic::onward),
                 rowOf(vehiclesHeading(-cordon.onward), &StreetTraffic::back)};
    table_->fill({tr("An hour"), tr("Estimate"), tr("Counted")}, rows);
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() +
                           table_->verticalHeader()->length());

    if (counted_)
        note_->setText(tr("The estimate is of the peak hour. Counted from %1 to %2.")
                           .arg(Wording::dayAndClock(countedOver_.from), Wording::clock(countedOver_.to)));
    else
        note_->setText(counter_.isBusy()
                           ? tr("The estimate is of the peak hour. Counting…")
                           : tr("The estimate is of the peak hour. Let the clock run for a count."));
}

} // namespace workaday
