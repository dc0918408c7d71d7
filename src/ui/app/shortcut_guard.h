// Shares keys between the window's shortcuts and the control that has the focus.
#pragma once

#include <QObject>

namespace workaday {

/// An open menu or list keeps every key, and Space chooses from a list as Enter does. A closed list that Tab
/// has reached keeps letters. A button keeps Space, and a search field with text in it is cleared by Esc. A
/// number field gives Space up, since it could only blank the number, and a field that is not being typed in
/// gives up undo and redo, as does an editor that has nothing of its own to undo or redo.
class ShortcutGuard : public QObject {
public:
    explicit ShortcutGuard(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace workaday
