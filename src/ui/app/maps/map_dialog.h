// Previews a map, lets the user crop it and say what its tags mean, and shows what the import made of it.
#pragma once

#include "citygen/map/suggestion.h"
#include "scenario/edit.h"
#include "ui/document/errand.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QProgressBar;
class QSpinBox;

namespace workaday {

class CropFields;
class KindTable;
class MapPreview;
class ReportList;
struct MapReading;

class MapDialog : public QDialog {
    Q_OBJECT
public:
    /// A new import takes the head count, the cars and the side that the map suggests, until the user sets
    /// them.
    enum class Purpose : std::uint8_t { Import, Review };

    MapDialog(Scenario scenario, Purpose purpose, QWidget& window);

    /// Once it is accepted, this can run.
    const Scenario& scenario() const { return scenario_; }
    void useFile(const QString& path);
    /// Of the city that the scenario's edits were made in. They keep their places on Earth.
    void setOrigin(GeoPoint origin) { origin_ = origin; }

private:
    QWidget* makeFileRow();
    QWidget* makeCropRow();
    QWidget* makePeopleForm();
    void crop(const GeoBox& box);
    void change(const Edit& edit);
    void read();
    void take(const MapReading& reading);
    void followSuggestion();
    void showReport(const ImportReport& report);
    void showPeople();
    void showFailure(const QString& reason);

    Scenario scenario_;
    Purpose purpose_;
    /// The keys that the user has set.
    std::vector<Key> chosen_;
    std::optional<MapSuggestion> suggestion_;
    ImportReport report_;
    std::optional<GeoPoint> origin_;
    Errand errand_{this};
    QLabel* file_;
    MapPreview* preview_;
    CropFields* edges_;
    ReportList* findings_;
    KindTable* kinds_;
    QSpinBox* people_;
    QSpinBox* cars_;
    QComboBox* side_;
    QLabel* warning_;
    QProgressBar* progress_;
    QPushButton* middle_;
    QPushButton* accept_ = nullptr;
    /// Of a map that is too large.
    GeoBox whole_;
};

} // namespace workaday
