// The list of runs and branches, to show, compare, rename and delete them.
#pragma once

#include "ui/panels/panel.h"

class QListWidget;
class QMenu;

namespace workaday {

class RunsPanel : public Panel {
    Q_OBJECT
public:
    explicit RunsPanel(Document& document);

    /// Under the list.
    void addButton(QAction* action);
    /// Adds the entries that act on the shown run.
    void fillMenu(QMenu& menu);

protected:
    void refresh() override;

private:
    std::size_t current() const;
    void rename(std::size_t run);
    void enableActions();

    QListWidget* list_;
    QAction* show_;
    QAction* compare_;
    QAction* remove_;
};

} // namespace workaday
