// Edit > Copy, for whichever table or field has the focus.
#pragma once

#include <QAction>
#include <QPointer>

class QMenu;

namespace workaday {

class CopyAction : public QAction {
    Q_OBJECT
public:
    /// Adds itself to the menu.
    explicit CopyAction(QMenu& menu);

private:
    /// What would copy the selection, or nothing if there is none.
    std::function<void()> copier() const;

    /// A menu that is opened by keyboard takes the focus, so this is what had it before.
    QPointer<QWidget> focused_;
};

} // namespace workaday
