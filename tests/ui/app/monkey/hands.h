// Clicks, drags and types at random. The events enter where the window system's do, so that shortcuts, grabs
// and modal dialogs treat them as a user's.
#pragma once

#include "ui/app/monkey/black_box.h"
#include "ui/app/monkey/chance.h"

#include <QWidget>

#include <functional>

class QMenu;

namespace workaday {

class Hands {
public:
    Hands(Chance& chance, BlackBox& box) : chance_(chance), box_(box) {}

    /// A gesture is a queue of motions, since any of them can open a dialog and not return until it closes.
    bool isBusy() const { return !motions_.empty(); }
    void move();

    /// Uses one of the controls that are showing within it.
    void useAnyIn(QWidget& parent);
    void use(QWidget& widget);
    /// To whatever has the focus in that window.
    void pressAnyKey(QWidget& window);
    void press(QWidget& window, QKeyCombination key);
    /// Goes down through any submenus to an entry.
    void chooseFrom(const QList<QAction*>& actions);
    /// An open menu or list.
    void answerPopup(QWidget& popup);

private:
    void drag(QWidget& widget, Qt::MouseButton button, int moves);
    void doubleClick(QWidget& widget);
    void scroll(QWidget& widget);
    void askForMenu(QWidget& widget);
    void type(QWidget& field);
    QPoint anyPointOf(const QWidget& widget);
    Qt::KeyboardModifiers anyModifiers();
    void queue(QWidget& widget, const std::function<void(QWindow&, QPoint offset)>& motion);

    Chance& chance_;
    BlackBox& box_;
    std::deque<std::function<void()>> motions_;
};

/// Its class and names, and those of the nearest parent that has any.
QString describe(const QWidget& widget);

} // namespace workaday
