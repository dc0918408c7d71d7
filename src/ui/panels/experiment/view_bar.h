// Chooses the chart of a sweep, and the parameters on its axes.
#pragma once

#include "ui/charts/sweep_view.h"

#include <QWidget>

#include <memory>

class QComboBox;
class QLabel;

namespace workaday {

/// It shows only the boxes in which there is something to choose.
class ViewBar : public QWidget {
    Q_OBJECT
public:
    ViewBar();

    /// The words are as in `experiment.chart`.
    void offerFor(const std::shared_ptr<const Experiment>& experiment, const std::vector<std::string>& words);
    const SweepView& view() const { return view_; }

signals:
    void chosen(const std::vector<std::string>& words);

private:
    void display();
    /// Taking the parameter of the other axis swaps the two.
    void chooseAlong(std::size_t axis);

    std::shared_ptr<const Experiment> experiment_;
    SweepView view_;
    std::vector<std::string> words_;
    QComboBox* kind_;
    QLabel* alongLabel_;
    QComboBox* along_;
    QLabel* acrossLabel_;
    QComboBox* across_;
};

} // namespace workaday
