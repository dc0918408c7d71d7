// The choice of a tool for the cut-away: a menu, and a strip that says how the chosen one is used.
#pragma once

#include "ui/panels/tower/tower_work.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;

namespace workaday {

/// It is the strip, which is hidden while there is no tool.
class TowerToolBox : public QWidget {
    Q_OBJECT
public:
    TowerToolBox(Document& document, QWidget* parent);

    /// With an entry for each tool.
    QMenu& menu() const { return *menu_; }
    TowerTool tool() const { return tool_; }
    void choose(TowerTool tool);
    /// Of place, for the tools of units.
    std::string kind() const;

signals:
    void changed();

private:
    void reflect();
    QString instructions() const;

    Document& document_;
    QMenu* menu_;
    QComboBox* kinds_;
    QLabel* hint_;
    TowerTool tool_ = TowerTool::None;
};

} // namespace workaday
