#include "ui/panels/experiment/view_bar.h"

#include "ui/document/sweep_words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace workaday {
namespace {

using Kind = SweepView::Kind;

QComboBox* makeBox(const char* name, const QString& accessibleName) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setMinimumContentsLength(8);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QString titleOf(Kind kind, bool isGrid) {
    if (kind == Kind::Ranking)
        return ViewBar::tr("Sensitivity");
    return kind == Kind::Heat ? ViewBar::tr("Heat map")
           : isGrid           ? ViewBar::tr("Lines")
                              : ViewBar::tr("Scatter");
}

} // namespace

ViewBar::ViewBar()
    : kind_(makeBox("sweepView", tr("Chart"))), alongLabel_(new QLabel(tr("along"))),
      along_(makeBox("sweepAlong", tr("The parameter along the chart"))), acrossLabel_(new QLabel(tr("by"))),
      across_(makeBox("sweepAcross", tr("The second parameter"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    kind_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (QWidget* widget : QWidgetList{kind_, alongLabel_, along_, acrossLabel_, across_})
        row->addWidget(widget, widget == along_ || widget == across_ ? 100 : 0);
    row->addStretch(1);

    connect(kind_, &QComboBox::activated, this,
            [this] { view_ = sweepViewOf(*experiment_, static_cast<Kind>(kind_->currentData().toInt())); });
    connect(along_, &QComboBox::activated, this,
            [this](int index) { chooseAlong(static_cast<std::size_t>(index)); });
    connect(across_, &QComboBox::activated, this, [this] {
        const QVariant axis = across_->currentData();
        view_.across = axis.isValid() ? std::optional<std::size_t>(axis.toUInt()) : std::nullopt;
    });
    for (const QComboBox* box : {kind_, along_, across_})
        connect(box, &QComboBox::activated, this, [this] {
            display();
            words_ = wordsOf(view_, *experiment_);
            emit chosen(words_);
        });
}

void ViewBar::offerFor(const std::shared_ptr<const Experiment>& experiment,
                       const std::vector<std::string>& words) {
    if (experiment == experiment_ && words == words_)
        return;
    experiment_ = experiment;
    words_ = words;
    view_ = readSweepView(words, *experiment);
    display();
}

void ViewBar::chooseAlong(std::size_t axis) {
    if (view_.across == axis)
        view_.across = view_.along;
    view_.along = axis;
}

void ViewBar::display() {
    const bool isGrid = experiment_->points().empty();
    const std::vector<Variation>& variations = experiment_->variations();
    for (QComboBox* box : {kind_, along_, across_})
        box->clear();
    for (const Kind kind : sweepViewsOf(*experiment_))
        kind_->addItem(titleOf(kind, isGrid), static_cast<int>(kind));
    if (view_.kind == Kind::Lines)
        across_->addItem(tr("nothing else"));
    for (std::size_t axis = 0; axis < variations.size(); ++axis) {
        along_->addItem(SweepWords::nameOf(variations[axis].key));
        if (axis != view_.along)
            across_->addItem(SweepWords::nameOf(variations[axis].key), static_cast<int>(axis));
    }
    kind_->setCurrentIndex(kind_->findData(static_cast<int>(view_.kind)));
    along_->setCurrentIndex(static_cast<int>(view_.along));
    across_->setCurrentIndex(view_.across ? across_->findData(static_cast<int>(*view_.across)) : 0);

    const bool hasAxes = variations.size() > 1 && view_.kind != Kind::Ranking;
    setVisible(kind_->count() > 1);
    for (QWidget* widget : QWidgetList{alongLabel_, along_})
        widget->setVisible(hasAxes);
    for (QWidget* widget : QWidgetList{acrossLabel_, across_})
        widget->setVisible(hasAxes && (isGrid || view_.kind == Kind::Heat));
}

} // namespace workaday
