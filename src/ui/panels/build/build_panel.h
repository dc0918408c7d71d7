// The Build dock: the palette of tools, the chosen tool's options, and when the next edits are in force.
#pragma once

#include "ui/panels/build/tools.h"
#include "ui/panels/panel.h"

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace workaday {

class Builder;
class PeriodBox;

class BuildPanel : public Panel {
    Q_OBJECT
public:
    BuildPanel(Document& document, Builder& builder);

    /// One for each tool, in order.
    const QList<QAction*>& toolActions() const { return actions_; }

private:
    void refresh() override;
    QWidget* makePalette(Tool first, Tool last) const;
    QWidget* makeOptions();
    void showTool();
    void passOptions();

    Builder& builder_;
    QList<ToolCard> cards_ = toolCards();
    QList<QAction*> actions_;
    QLabel* firstSteps_;
    QLabel* hint_;
    QFormLayout* options_ = nullptr;
    QComboBox* kind_;
    QSpinBox* spaces_;
    QComboBox* closedTo_;
    QSpinBox* speed_;
    QComboBox* rank_;
    QWidget* place_;
    PeriodBox* period_;
};

} // namespace workaday
