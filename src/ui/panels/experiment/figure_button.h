// Chooses one of a sweep's figures from a menu, in which the many hourly ones are folded away.
#pragma once

#include "analysis/sweep/results.h"

#include <QPushButton>

namespace workaday {

class FigureButton : public QPushButton {
    Q_OBJECT
public:
    FigureButton();

    /// The first of the favourites is the one that is shown. They head the menu.
    void display(FigureNames favourites, FigureNames all);

signals:
    void chosen(const std::string& figure);

private:
    void fillMenu();
    void addFigure(QMenu& parent, const std::string& figure, const QString& text);

    FigureNames favourites_;
    FigureNames all_;
};

} // namespace workaday
