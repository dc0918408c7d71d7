#include "ui/app/maps/map_dialog.h"

#include "base/projection.h"
#include "base/threads.h"
#include "scenario/map_tags.h"
#include "scenario/validation.h"
#include "ui/app/maps/crop_fields.h"
#include "ui/app/maps/kind_table.h"
#include "ui/app/maps/map_choice.h"
#include "ui/app/maps/map_preview.h"
#include "ui/app/maps/map_reading.h"
#include "ui/app/maps/report_list.h"
#include "ui/document/window_limits.h"
#include "ui/panels/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTimer>

namespace workaday {
namespace {

QPushButton* makeButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

/// Edits are in metres from the centre, which a crop moves.
void shift(std::vector<CityEdit>& edits, Vec2 by) {
    for (CityEdit& edit : edits)
        for (std::optional<Vec2>* point : {&edit.at, &edit.from, &edit.to})
            if (*point)
                **point = **point + by;
    edits = readCityEdits(formatCityEdits(edits)); // rounded, as they will be kept
}

} // namespace

MapDialog::MapDialog(Scenario scenario, Purpose purpose, QWidget& window)
    : QDialog(&window), scenario_(std::move(scenario)), purpose_(purpose), file_(makeHeading()),
      preview_(new MapPreview), edges_(new CropFields), findings_(new ReportList), kinds_(new KindTable),
      people_(new QSpinBox), cars_(new QSpinBox), side_(new QComboBox), warning_(makeWarningLabel()),
      progress_(new QProgressBar), middle_(makeButton("cropToMiddle", tr("Crop to the &middle 4 km"))) {
    setWindowTitle(purpose == Purpose::Import ? tr("Import a map") : tr("The map"));
    warning_->setObjectName("mapWarning");
    auto* tabs = new QTabWidget;
    tabs->addTab(findings_, tr("&Report"));
    tabs->addTab(kinds_, tr("&Kinds of place"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    accept_->setText(purpose == Purpose::Import ? tr("&Import") : tr("&Apply"));
    accept_->setObjectName("acceptMap");

    auto* grid = new QGridLayout(this);
    grid->addWidget(makeFileRow(), 0, 0, 1, 2);
    grid->addWidget(preview_, 1, 0);
    grid->addWidget(tabs, 1, 1);
    grid->addWidget(makeCropRow(), 2, 0, Qt::AlignTop);
    grid->addWidget(makePeopleForm(), 2, 1, Qt::AlignTop);
    grid->addWidget(warning_, 3, 0, 1, 2);
    grid->addWidget(progress_, 4, 0);
    grid->addWidget(buttons, 4, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 6);
    grid->setColumnStretch(1, 5);
    resize(QSize(1180, 700).boundedTo(window.size() - QSize(40, 40)));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(preview_, &MapPreview::cropped, this, &MapDialog::crop);
    connect(kinds_, &KindTable::edited, this, &MapDialog::change, Qt::QueuedConnection);
    connect(&errand_, &Errand::failed, this, &MapDialog::showFailure);
    auto* ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, [this] { progress_->setValue(qRound(100 * errand_.share())); });
    ticker->start(100);
    showPeople();
    read();
}

QWidget* MapDialog::makeFileRow() {
    QPushButton* choose = makeButton("chooseMap", tr("&Choose a file…"));
    connect(choose, &QPushButton::clicked, this, [this] {
        const QString path = askForMap(tr("Choose a map"), QString::fromStdString(scenario_.city.map), *this);
        if (!path.isEmpty())
            useFile(path);
    });
    auto* row = new QWidget;
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins({});
    grid->addWidget(file_, 0, 0);
    grid->addWidget(
        makeHint(tr(
            "Workaday downloads nothing. Get a neighbourhood from the Export page of openstreetmap.org, a town from "
            "extract.bbbike.org, or a region from download.geofabrik.de, and crop it here.")),
        1, 0);
    grid->addWidget(choose, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    return row;
}

QWidget* MapDialog::makeCropRow() {
    auto* row = new QWidget;
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins({});
    QPushButton* all = makeButton("wholeMap", tr("&Whole map"));
    connect(all, &QPushButton::clicked, this, [this] { crop({}); });
    connect(middle_, &QPushButton::clicked, this, [this] {
        const Projection projection(whole_.centre());
        crop({projection.earthOf({-2000, -2000}), projection.earthOf({2000, 2000})});
    });
    grid->addWidget(
        makeHint(tr("Drag on the map to crop it. Red rings mark buildings that no walk reaches.")), 0, 0, 1,
        2);
    grid->addWidget(edges_, 1, 0, 2, 1);
    grid->addWidget(all, 1, 1);
    grid->addWidget(middle_, 2, 1);
    grid->setColumnStretch(0, 1);
    connect(edges_, &CropFields::cropped, this, &MapDialog::crop);
    return row;
}

QWidget* MapDialog::makePeopleForm() {
    people_->setObjectName("mapPeople");
    people_->setRange(0, static_cast<int>(parameterOf({"people", "count"}).range.most));
    people_->setGroupSeparatorShown(true);
    people_->setToolTip(tr("Suggested by the floor area of the homes."));
    cars_->setObjectName("mapCars");
    cars_->setRange(0, 100);
    cars_->setToolTip(tr("Suggested by what the roads can take."));
    cars_->setSuffix(tr(" %"));
    side_->setObjectName("mapSide");
    side_->addItems({tr("left"), tr("right")});
    for (QSpinBox* field : {people_, cars_})
        field->setKeyboardTracking(false);
    connect(people_, &QSpinBox::valueChanged, this,
            [this](int count) { change({{"people", "count"}, static_cast<double>(count)}); });
    connect(cars_, &QSpinBox::valueChanged, this,
            [this](int share) { change({{"people", "car_share"}, share / 100.0}); });
    connect(side_, &QComboBox::activated, this,
            [this](int side) { change({{"traffic", "side"}, std::string(side == 0 ? "left" : "right")}); });
    auto* form = new QWidget;
    auto* rows = new QFormLayout(form);
    rows->setContentsMargins({});
    rows->addRow(tr("&People"), people_);
    rows->addRow(tr("Car &share"), cars_);
    rows->addRow(tr("&Drive on the"), side_);
    return form;
}

void MapDialog::useFile(const QString& path) {
    scenario_.city.map = mapPathFrom(path.toStdString(), {});
    crop(purpose_ == Purpose::Review ? cropOf(scenario_) : GeoBox());
}

void MapDialog::crop(const GeoBox& box) {
    const auto spanOf = [](double one, double other) {
        const auto [least, most] = std::minmax(one, other);
        return Span{QString::number(least, 'f', CropFields::kDecimals).toDouble(),
                    QString::number(most, 'f', CropFields::kDecimals).toDouble()};
    };
    const GeoBox onEarth = box.sharedWith({}).value_or(box);
    scenario_.city.longitudes = spanOf(onEarth.southWest.longitude, onEarth.northEast.longitude);
    scenario_.city.latitudes = spanOf(onEarth.southWest.latitude, onEarth.northEast.latitude);
    read();
}

void MapDialog::change(const Edit& edit) {
    try {
        Scenario edited = scenario_;
        applyEdit(edited, edit);
        if (const std::optional<Problem> problem =
                edited.city.map.empty() ? std::nullopt : findProblem(edited))
            throw InputError(problem->message);
        checkFitsWindow(edited);
        scenario_ = std::move(edited);
        chosen_.push_back(edit.key);
        followSuggestion();
        if (collectionOf(edit.key))
            read();
    } catch (const InputError& error) {
        warning_->setText(QString::fromUtf8(error.what()));
        kinds_->showKinds(scenario_, report_);
        showPeople();
    }
}

void MapDialog::read() {
    const CitySettings& city = scenario_.city;
    edges_->showEdges(cropOf(scenario_));
    file_->setText(city.map.empty() ? tr("Choose an OpenStreetMap extract")
                                    : QFileInfo(QString::fromStdString(city.map)).fileName());
    kinds_->showKinds(scenario_, {});
    warning_->clear();
    accept_->setEnabled(false);
    middle_->hide();
    progress_->setVisible(!city.map.empty());
    if (city.map.empty())
        return;
    const auto work = [scenario = scenario_](const Progress& progress) {
        MapReading reading;
        withThreads(coreCount(), [&] { reading = MapReading::of(scenario, progress); });
        return reading;
    };
    errand_.start(work, [this](const MapReading& reading) { take(reading); });
}

void MapDialog::take(const MapReading& reading) {
    if (reading.refusal)
        showFailure(
            tr("This is too large to import: %1. Crop it.").arg(QString::fromStdString(*reading.refusal)));
    preview_->showMap(reading.picture, whole_ = reading.area);
    edges_->showEdges(cropOf(scenario_) == GeoBox() ? reading.area : cropOf(scenario_));
    middle_->setVisible(reading.refusal.has_value());
    if (reading.refusal)
        return;
    progress_->hide();
    accept_->setEnabled(true);
    showReport(reading.report);
    if (const std::optional<GeoPoint> former = std::exchange(origin_, reading.origin);
        former && *former != reading.origin)
        shift(scenario_.cityEdits, Projection(reading.origin).groundOf(*former));
    const MapSuggestion& suggestion = suggestion_.emplace(reading.suggestion);
    followSuggestion();

    QStringList warnings;
    for (const PlaceKindId kind : report_.kinds.ids())
        if (const std::string remedy = describeStandIns(report_, scenario_, kind); !remedy.empty())
            warnings.append(QString::fromStdString(remedy));
    if (!warnings.isEmpty())
        warnings.append(tr("To change that, see Kinds of place."));
    if (!suggestion.objectionToCars.empty())
        warnings.append(
            tr("Nobody has a car, since %1.").arg(QString::fromStdString(suggestion.objectionToCars)));
    warning_->setText(warnings.join(' '));
}

void MapDialog::followSuggestion() {
    if (!suggestion_)
        return;
    const auto isChosen = [&](const Key& key) {
        return purpose_ == Purpose::Review || std::ranges::count(chosen_, key) > 0;
    };
    for (const Edit& edit : suggestion_->edits(
             isChosen({"people", "count"}) ? std::optional(scenario_.people.count) : std::nullopt))
        if (!isChosen(edit.key))
            applyEdit(scenario_, edit);
    scenario_.people.carShare = suggestion_->cars > 0 ? scenario_.people.carShare : 0;
    cars_->setEnabled(suggestion_->cars > 0);
    showPeople();
}

void MapDialog::showReport(const ImportReport& report) {
    kinds_->showKinds(scenario_, report_ = report);
    findings_->showReport(report);
}

void MapDialog::showPeople() {
    const QSignalBlocker quietPeople(people_);
    const QSignalBlocker quietCars(cars_);
    people_->setValue(scenario_.people.count);
    cars_->setValue(qRound(100 * scenario_.people.carShare));
    side_->setCurrentIndex(static_cast<int>(scenario_.traffic.side));
}

void MapDialog::showFailure(const QString& reason) {
    progress_->hide();
    preview_->showNothing();
    showReport({});
    warning_->setText(reason);
}

} // namespace workaday
