#include "ui/panels/scenario_panel.h"

#include "ui/document/document.h"
#include "ui/panels/labels.h"
#include "ui/panels/layouts.h"
#include "ui/panels/parameter_row.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

namespace workaday {
namespace {

QToolButton* makeGroupHeading(const Key& group) {
    const QString title =
        group.empty() ? ScenarioPanel::tr("general")
                      : QString::fromStdString(group.size() == 1 ? group[0] : group[0] + " › " + group[1]);
    auto* heading = new QToolButton;
    heading->setObjectName(QString::fromStdString("group:" + formatKey(group)));
    heading->setText(QString(title).replace('&', QStringLiteral("&&")));
    heading->setCheckable(true);
    heading->setAutoRaise(true);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setIconSize({10, 10});
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return heading;
}

} // namespace

ScenarioPanel::ScenarioPanel(Document& document)
    : document_(document), search_(new QLineEdit), changedOnly_(new QCheckBox(tr("Changed only"))),
      area_(new QScrollArea) {
    search_->setPlaceholderText(tr("Search parameters"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    changedOnly_->setToolTip(tr("Show only what differs from the town"));
    changedOnly_->setFocusPolicy(Qt::TabFocus);
    area_->setWidgetResizable(true);
    area_->setFrameShape(QFrame::NoFrame);
    area_->setFocusPolicy(Qt::NoFocus);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area_->setMinimumWidth(fontMetrics().horizontalAdvance(QString(24, '0')));
    layOutUnderHeader(*this, QBoxLayout::TopToBottom, {search_, changedOnly_}, area_);

    connect(search_, &QLineEdit::textChanged, this, &ScenarioPanel::applyFilter);
    connect(changedOnly_, &QCheckBox::toggled, this, &ScenarioPanel::applyFilter);
    connect(&document, &Document::scenarioChanged, this, [this] {
        if (changedOnly_->isChecked())
            applyFilter();
    });
    connect(&document, &Document::scenarioReplaced, this, &ScenarioPanel::build);
    build();
}

void ScenarioPanel::build() {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    groups_.clear();
    std::optional<Key> lastGroup;
    for (const Key& key : keysOf(document_.scenario())) {
        if (std::exchange(lastGroup, groupOf(key)) != groupOf(key)) {
            groups_.push_back({makeGroupHeading(groupOf(key)), {}});
            column->addWidget(groups_.back().heading);
            connect(groups_.back().heading, &QToolButton::toggled, this, &ScenarioPanel::applyFilter);
        }
        groups_.back().rows.push_back(new ParameterRow(document_, key));
        column->addWidget(groups_.back().rows.back());
    }
    nothingFound_ = makeHint(tr("No parameter fits."));
    nothingFound_->setMargin(8);
    column->addWidget(nothingFound_);
    column->addStretch();
    applyFilter();
    area_->setWidget(content);
}

/// While there is a filter, every group that has a match is open.
void ScenarioPanel::applyFilter() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    const bool isFiltered = !words.isEmpty() || changedOnly_->isChecked();
    bool isAnyFound = false;
    for (const Group& group : groups_) {
        const bool isOpen = isFiltered || group.heading->isChecked();
        bool isFound = false;
        for (ParameterRow* row : group.rows) {
            const bool isInUse = row->isAncestorOf(focusWidget()); // a drag may pass through the default
            const bool fits =
                row->matches(words) && (!changedOnly_->isChecked() || row->differsFromDefault() || isInUse);
            row->setVisible(fits && isOpen);
            isFound = isFound || fits;
        }
        group.heading->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        group.heading->setVisible(isFound);
        isAnyFound = isAnyFound || isFound;
    }
    nothingFound_->setVisible(!isAnyFound);
}

} // namespace workaday
