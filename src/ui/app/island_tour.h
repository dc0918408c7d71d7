// Shows, in place of the view, how the run's island was made: one stage after another.
#pragma once

#include "citygen/island/island.h"

#include <QTimeLine>
#include <QWidget>

class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;

namespace workaday {

class CityView;
class Document;
class IslandSketch;

/// It goes on by itself until the user steps, and ends with the camera descending on the city.
class IslandTour : public QWidget {
    Q_OBJECT
public:
    /// It adds its entry to the menu. `replaced` holds the view, and is hidden while this is shown.
    IslandTour(QMenu& menu, Document& document, CityView& view, QWidget& replaced);

protected:
    bool event(QEvent* event) override;

private:
    struct Step {
        IslandStage stage;
        IslandPlan plan;
    };

    static std::pair<QString, QString> nameAndSentenceOf(IslandStage stage);
    void begin();
    void showStep(std::size_t step);
    void showShare(double share);
    void goOn();
    void leave();

    Document& document_;
    CityView& view_;
    QWidget& replaced_;
    IslandSketch* sketch_;
    QLabel* heading_;
    QLabel* sentence_;
    QProgressBar* progress_;
    QPushButton* previous_;
    QPushButton* next_;
    QTimeLine clock_;
    std::vector<Step> steps_;
    std::size_t step_ = 0;
    bool goesOnByItself_ = true;
};

} // namespace workaday
