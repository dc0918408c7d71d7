#include "ui/panels/experiment/figure_button.h"

#include "ui/document/sweep_words.h"
#include "ui/panels/labels.h"

#include <QMenu>

namespace workaday {
namespace {

constexpr int kWidestTextInLines = 24;

/// Nothing for a figure that stands by itself.
QString groupOf(const QString& figure) {
    const QMap<QString, QString> groups{{"shares", FigureButton::tr("Shares of the day")},
                                        {"hourly", FigureButton::tr("Shares hour by hour")},
                                        {"places", FigureButton::tr("Places")},
                                        {"traffic", FigureButton::tr("Traffic")},
                                        {"lifts", FigureButton::tr("Lifts")},
                                        {"happiness", FigureButton::tr("Happiness")},
                                        {"tallies", FigureButton::tr("Tallies")},
                                        {"city", FigureButton::tr("The city")},
                                        {"people", FigureButton::tr("The city")}};
    return groups.value(figure.section('.', 0, 0));
}

QMenu& submenuOf(QMenu& parent, const QString& title) {
    for (QMenu* known : parent.findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
        if (known->title() == title)
            return *known;
    return *parent.addMenu(title);
}

} // namespace

FigureButton::FigureButton() {
    setObjectName("sweepFigure");
    setAccessibleName(tr("Figure"));
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &FigureButton::fillMenu);
}

void FigureButton::display(FigureNames favourites, FigureNames all) {
    favourites_ = std::move(favourites);
    all_ = std::move(all);
    const QString title =
        favourites_.empty() ? tr("No figure yet") : SweepWords::figureTitle(favourites_.front());
    setText(withoutMnemonic(
        fontMetrics().elidedText(title, Qt::ElideRight, kWidestTextInLines * fontMetrics().height())));
    setEnabled(!favourites_.empty());
}

void FigureButton::fillMenu() {
    qDeleteAll(menu()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu()->clear();
    for (const std::string& figure : favourites_)
        addFigure(*menu(), figure, SweepWords::figureTitle(figure));
    menu()->addSeparator();
    for (const std::string& figure : all_) {
        const QString name = QString::fromStdString(figure);
        const QString group = groupOf(name);
        QMenu& parent = submenuOf(*menu(), group.isEmpty() ? tr("Trips and events") : group);
        if (figure.starts_with("hourly."))
            addFigure(submenuOf(parent, withoutMnemonic(name.section('.', 1, -2))), figure,
                      tr("From %1:00").arg(name.section('.', -1)));
        else
            addFigure(parent, figure, SweepWords::figureTitle(figure));
    }
}

void FigureButton::addFigure(QMenu& parent, const std::string& figure, const QString& text) {
    QAction* action = parent.addAction(withoutMnemonic(text), this, [this, figure] { emit chosen(figure); });
    action->setObjectName("figure:" + QString::fromStdString(figure));
    action->setCheckable(true);
    action->setChecked(!favourites_.empty() && figure == favourites_.front());
}

} // namespace workaday
