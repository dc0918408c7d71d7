#include "ui/app/exports/format_dialog.h"

#include "base/error.h"
#include "city/atlas.h"
#include "record/file/run_reader.h"
#include "ui/app/exports/time_field.h"
#include "ui/panels/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace workaday {
namespace {

QDoubleSpinBox* makeNumberBox(const char* name, double least, double most, int decimals, double value,
                              const QString& suffix) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setValue(value);
    box->setSuffix(suffix);
    return box;
}

QString contentsOf(RunFormat format) {
    switch (format) {
    case RunFormat::GeoJson:
        return FormatDialog::tr("Buildings, places with their visits, streets with their flows, and trips.");
    case RunFormat::Kepler: return FormatDialog::tr("Trips that move through time, for its trip layer.");
    case RunFormat::Matsim: return FormatDialog::tr("The network, and a plan for each person.");
    case RunFormat::Sumo:
        return FormatDialog::tr("Roads and footways, the cars' trips, and people's walks and stops.");
    case RunFormat::Csv: break;
    }
    return FormatDialog::tr("People, places, events, trips, activities and hours.");
}

} // namespace

FormatDialog::FormatDialog(Period recorded, Time playhead, const World& world, GeoPoint origin,
                           RunFormat format, QWidget& window)
    : QDialog(&window), recorded_(recorded), playhead_(playhead), people_(world.population().size()),
      isMap_(world.city().atlas != nullptr), origin_(origin), form_(new QFormLayout(this)),
      format_(new QComboBox), contents_(makeHint()), from_(makeTimeField("from", recorded.from)),
      to_(makeTimeField("to", playhead)), sample_(makeNumberBox("sample", 0.01, 100, 2, 100, tr(" %"))),
      latitude_(makeNumberBox("latitude", -kMostAnchorLatitude, kMostAnchorLatitude, 6, origin.latitude,
                              tr("° north"))),
      longitude_(makeNumberBox("longitude", -kMostAnchorLongitude, kMostAnchorLongitude, 6, origin.longitude,
                               tr("° east"))),
      outcome_(makeHint()), shownOrigin_{longitude_->value(), latitude_->value()} {
    setWindowTitle(tr("The run for another program"));
    const std::pair<QString, RunFormat> formats[] = {
        {tr("GeoJSON, for QGIS and web maps"), RunFormat::GeoJson},
        {tr("kepler.gl"), RunFormat::Kepler},
        {tr("MATSim"), RunFormat::Matsim},
        {tr("SUMO"), RunFormat::Sumo},
        {tr("Six CSV files"), RunFormat::Csv}};
    for (const auto& [text, its] : formats)
        format_->addItem(text, static_cast<int>(its));
    format_->setCurrentIndex(format_->findData(static_cast<int>(format)));
    format_->setObjectName("format");
    outcome_->setObjectName("outcome");
    sample_->setToolTip(tr("The same people are chosen in every format"));
    latitude_->setToolTip(tr("Of the city's centre; south is negative. It is kept in the scenario"));
    longitude_->setToolTip(tr("Of the city's centre; west is negative. It is kept in the scenario"));
    for (const auto& [label, lines] : {std::pair{contents_, 2}, {outcome_, 3}}) {
        label->setAlignment(Qt::AlignTop);
        label->setFixedSize(20 * fontMetrics().height(), lines * fontMetrics().lineSpacing() + 2);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Choose a folder…"));
    form_->setSizeConstraint(QLayout::SetFixedSize);
    form_->addRow(tr("For&mat"), format_);
    form_->addRow(QString(), contents_);
    form_->addRow(tr("&From day and time"), from_);
    form_->addRow(tr("&To day and time"), to_);
    form_->addRow(tr("&Sample of people"), sample_);
    form_->addRow(tr("L&atitude"), latitude_);
    form_->addRow(tr("L&ongitude"), longitude_);
    form_->addRow(QString(), outcome_);
    form_->addRow(buttons);
    for (QDoubleSpinBox* box : {latitude_, longitude_})
        form_->setRowVisible(box, !isMap_);

    for (const QLineEdit* field : {from_, to_})
        connect(field, &QLineEdit::textChanged, this, &FormatDialog::review);
    connect(sample_, &QDoubleSpinBox::valueChanged, this, &FormatDialog::review);
    connect(format_, &QComboBox::currentIndexChanged, this, &FormatDialog::review);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    review();
}

ExportPlan FormatDialog::plan() const {
    const Time from =
        readTimeIn(tr("From").toStdString(), from_->text().toStdString(), recorded_.from, recorded_.to);
    const std::string end = to_->text().toStdString();
    // The field has no seconds, and the playhead does.
    const Time to = end == formatTime(playhead_) && from <= playhead_
                        ? playhead_
                        : readTimeIn(tr("To").toStdString(), end, from, recorded_.to);
    return {
        .format = static_cast<RunFormat>(format_->currentData().toInt()),
        .period = {from, to},
        .share = sample_->value() / 100,
        .origin = {longitude_->value() == shownOrigin_.longitude ? origin_.longitude : longitude_->value(),
                   latitude_->value() == shownOrigin_.latitude ? origin_.latitude : latitude_->value()}};
}

std::vector<Edit> FormatDialog::anchorEdits() const {
    std::vector<Edit> edits;
    if (latitude_->value() != shownOrigin_.latitude)
        edits.push_back({{"anchor", "latitude"}, latitude_->value()});
    if (longitude_->value() != shownOrigin_.longitude)
        edits.push_back({{"anchor", "longitude"}, longitude_->value()});
    return edits;
}

void FormatDialog::review() {
    const auto format = static_cast<RunFormat>(format_->currentData().toInt());
    contents_->setText(contentsOf(format));
    for (QDoubleSpinBox* box : {latitude_, longitude_})
        box->setEnabled(format != RunFormat::Csv);
    QPushButton* accept = findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    try {
        const ExportPlan chosen = plan();
        QString words = chosen.period.isEmpty()
                            ? tr("The period is empty, so there will be no trips.")
                            : (chosen.share < 1 ? tr("About %L1 of the people, over %L2 h.")
                                                : tr("Everyone (%L1), over %L2 h."))
                                  .arg(qRound(chosen.share * static_cast<double>(people_)))
                                  .arg(countOf(chosen.period.length(), kHour), 0, 'f', 1);
        if (isMap_)
            words += '\n' + tr("The files say: %1 (ODbL).").arg(QString::fromUtf8(kMapCredit));
        outcome_->setText(words);
        accept->setEnabled(true);
    } catch (const InputError& error) {
        outcome_->setText(QString::fromUtf8(error.what()));
        accept->setEnabled(false);
    }
}

} // namespace workaday
