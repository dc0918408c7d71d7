#include "ui/app/monkey/hands.h"

#include "ui/scene/city_view.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPointer>
#include <QQuickView>
#include <QScrollArea>
#include <QScrollBar>
#include <QtTest/QTest>

namespace workaday {
namespace {

const QStringList kNumbers{"0",   "1",    "2",     "3",  "7",  "12",  "24",
                           "0.5", "0,05", "0.999", "-1", "60", "1e9", "7:30"};
const QStringList kWords{"",        " ",           "sleep",   "hunger",  "home",        "walk",
                         "1, 2, 3", "0:1:3",       "1 08:30", "2 25:00", "<b>a</b> &b", "%1 %n {}",
                         "a.b\"c",  "Straße 食堂", "nan",     "[6, 16]", "person(P)",   "inside(P, Place)"};
const QStringList kRules{"\nodd(P) if person(P).\n",
                         "\nbroken(X if\n",
                         "# note\n",
                         "(",
                         ".",
                         "\n\n",
                         "\n08:00 work\n",
                         "per",
                         "\"",
                         "\nloop(X) if not loop(X).\n"};
constexpr std::array kKeys{Qt::Key_Space,   Qt::Key_Return,   Qt::Key_Escape, Qt::Key_Tab,
                           Qt::Key_Backtab, Qt::Key_Left,     Qt::Key_Right,  Qt::Key_Up,
                           Qt::Key_Down,    Qt::Key_Down,     Qt::Key_Home,   Qt::Key_End,
                           Qt::Key_PageUp,  Qt::Key_PageDown, Qt::Key_Delete, Qt::Key_Backspace,
                           Qt::Key_Plus,    Qt::Key_Minus,    Qt::Key_Comma,  Qt::Key_Period};

/// One touch of these could ask for millions of people, so the monkey sets them in its own way.
bool setsSize(const QWidget* widget) {
    for (; widget; widget = widget->parentWidget())
        for (const char* key : {"people.count", "city.blocks"})
            if (widget->objectName().endsWith(QLatin1String(key)))
                return true;
    return false;
}

/// Docks are not dragged, since Qt follows the real pointer for that. Their buttons float and close them.
bool isWorthUsing(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    if (!widget.isVisible() || !widget.isEnabled() || widget.size().isEmpty() || setsSize(&widget) ||
        !widget.window()->rect().intersects(
            {widget.mapTo(widget.window(), QPoint(0, 0)).x(), 0, widget.width(), 1}))
        return false;
    if (qobject_cast<const QLabel*>(&widget))
        return static_cast<const QLabel&>(widget).text().contains("href");
    if (qobject_cast<const QDockWidget*>(&widget) || qobject_cast<const QMenuBar*>(&widget) ||
        qobject_cast<const QAbstractSpinBox*>(parent))
        return false;
    return widget.focusPolicy() != Qt::NoFocus ||
           (widget.metaObject() != &QWidget::staticMetaObject && !widget.findChild<QWidget*>());
}

} // namespace

QString describe(const QWidget& widget) {
    const QWidget* named = widget.parentWidget();
    while (named && named->objectName().isEmpty())
        named = named->parentWidget();
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return QStringList{widget.metaObject()->className(), widget.objectName(),
                       button ? button->text() : widget.accessibleName(),
                       named ? "in " + named->objectName() : QString()}
        .join(' ');
}

void Hands::move() {
    const std::function<void()> motion = std::move(motions_.front());
    motions_.pop_front();
    motion();
}

void Hands::useAnyIn(QWidget& parent) {
    QList<QWidget*> widgets = parent.findChildren<QWidget*>();
    widgets.removeIf([](const QWidget* widget) { return !isWorthUsing(*widget); });
    if (!widgets.isEmpty())
        use(*chance_.among(widgets));
}

void Hands::use(QWidget& widget) {
    for (QWidget* parent = widget.parentWidget(); parent; parent = parent->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(parent))
            area->ensureWidgetVisible(&widget);
    widget.window()->activateWindow();
    const bool takesText = qobject_cast<QLineEdit*>(&widget) || qobject_cast<QAbstractSpinBox*>(&widget) ||
                           qobject_cast<QPlainTextEdit*>(&widget);
    const bool isButton = qobject_cast<QAbstractButton*>(&widget) || qobject_cast<QComboBox*>(&widget);
    if (takesText && !chance_.oneIn(5))
        return type(widget);
    switch (isButton && !chance_.oneIn(8) ? 0 : chance_.below(12)) {
    case 4:
    case 5:
    case 6: return drag(widget, Qt::LeftButton, 3);
    case 7: return drag(widget, chance_.of({Qt::RightButton, Qt::MiddleButton}), 2);
    case 8: return doubleClick(widget);
    case 9: return scroll(widget);
    case 10: return askForMenu(widget);
    case 11:
        box_.note("focus " + describe(widget));
        widget.setFocus();
        for (int count = 0; count < 3; ++count)
            pressAnyKey(widget);
        return;
    default: return drag(widget, Qt::LeftButton, 0);
    }
}

/// The window outlives a control that its own first event has deleted, and still gets the rest.
void Hands::queue(QWidget& widget, const std::function<void(QWindow&, QPoint offset)>& motion) {
    const auto* view = qobject_cast<CityView*>(&widget);
    const QPointer<QWindow> window = view ? &view->sceneWindow() : widget.window()->windowHandle();
    motions_.emplace_back([=, offset = view ? QPoint() : widget.mapTo(widget.window(), QPoint())] {
        if (window && window->isVisible())
            motion(*window, offset);
    });
}

void Hands::drag(QWidget& widget, Qt::MouseButton button, int moves) {
    const Qt::KeyboardModifiers modifiers = anyModifiers();
    QPoint at = anyPointOf(widget);
    box_.note(QStringLiteral("%1 button %2 at %3,%4 of %5")
                  .arg(moves > 0 ? "drag" : "click")
                  .arg(button)
                  .arg(at.x())
                  .arg(at.y())
                  .arg(describe(widget)));
    const auto add = [&](QTest::MouseAction action) {
        queue(widget, [=](QWindow& window, QPoint offset) {
            // QTest takes 0,0 for the middle, and warns of a point outside.
            const QPoint point(std::clamp(at.x() + offset.x(), 1, std::max(1, window.width() - 1)),
                               std::clamp(at.y() + offset.y(), 0, std::max(1, window.height() - 1)));
            QTest::mouseEvent(action, &window, action == QTest::MouseMove ? Qt::NoButton : button, modifiers,
                              point);
        });
    };
    add(QTest::MouseMove);
    add(QTest::MousePress);
    for (int count = 0; count < moves; ++count) {
        at = chance_.oneIn(2) ? anyPointOf(widget)
                              : at + QPoint(chance_.below(81) - 40, chance_.below(81) - 40);
        add(QTest::MouseMove);
        if (chance_.oneIn(15))
            press(widget,
                  chance_.of<QKeyCombination>({Qt::Key_Escape, Qt::CTRL | Qt::Key_Z, Qt::Key_Delete}));
    }
    add(QTest::MouseRelease);
}

void Hands::doubleClick(QWidget& widget) {
    box_.note("double-click " + describe(widget));
    queue(widget, [at = anyPointOf(widget)](QWindow& window, QPoint offset) {
        if (QRect(QPoint(), window.size()).contains(at + offset))
            QTest::mouseDClick(&window, Qt::LeftButton, {}, at + offset);
    });
}

void Hands::scroll(QWidget& widget) {
    box_.note("scroll " + describe(widget));
    const QPoint turn(0, chance_.of({-600, -120, 120, 600}));
    const QPoint at = anyPointOf(widget);
    queue(widget, [=, modifiers = anyModifiers()](QWindow& window, QPoint offset) {
        QWheelEvent event(at + offset, window.mapToGlobal(at + offset), {}, turn, {}, modifiers,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&window, &event);
    });
}

void Hands::askForMenu(QWidget& widget) {
    box_.note("menu of " + describe(widget));
    const QPoint at = anyPointOf(widget);
    QWidget* under = widget.childAt(at);
    QWidget* target = under ? under : &widget;
    QCoreApplication::postEvent(target,
                                new QContextMenuEvent(QContextMenuEvent::Mouse, target->mapFrom(&widget, at),
                                                      widget.mapToGlobal(at)));
}

void Hands::type(QWidget& field) {
    const bool isLong = qobject_cast<QPlainTextEdit*>(&field) != nullptr;
    const bool isNumber = qobject_cast<QAbstractSpinBox*>(&field) ? !chance_.oneIn(8) : chance_.oneIn(4);
    const QString text = chance_.among(isLong ? kRules : isNumber ? kNumbers : kWords);
    box_.note(QStringLiteral("type '%1' in %2").arg(text, describe(field)));
    field.setFocus();
    motions_.emplace_back([] {}); // for the window to become active
    press(field, Qt::CTRL | (isLong && !chance_.oneIn(10) ? Qt::Key_End : Qt::Key_A));
    motions_.emplace_back([text, target = QPointer(&field)] {
        for (const QChar letter : text)
            if (target && target->hasFocus()) {
                QKeyEvent event(QEvent::KeyPress,
                                letter == '\n' ? int{Qt::Key_Return} : letter.toUpper().unicode(), {},
                                QString(letter));
                QCoreApplication::sendEvent(target, &event);
            }
    });
    if (!chance_.oneIn(5))
        press(field, isLong ? Qt::CTRL | Qt::Key_Return : chance_.of({Qt::Key_Return, Qt::Key_Tab}));
}

void Hands::pressAnyKey(QWidget& window) {
    const int kind = chance_.below(8);
    const Qt::Key key = kind < 4   ? chance_.among(kKeys)
                        : kind < 6 ? static_cast<Qt::Key>(Qt::Key_A + chance_.below(26))
                        : kind < 7 ? static_cast<Qt::Key>(Qt::Key_0 + chance_.below(10))
                                   : static_cast<Qt::Key>(Qt::Key_F1 + chance_.below(12));
    press(window, QKeyCombination(anyModifiers(), key));
}

void Hands::press(QWidget& window, QKeyCombination key) {
    queue(*window.window(), [this, key](QWindow& handle, QPoint) {
        const QWidget* focused = QApplication::focusWidget();
        const QWidget* modal = QApplication::activeModalWidget();
        if (setsSize(focused) ||
            (modal && !QApplication::activePopupWidget() && modal->windowHandle() != &handle))
            return;
        box_.note("key " + QKeySequence(key).toString() +
                  (focused ? " to " + describe(*focused) : QString()));
        // Only the press: the window may have gone by the time that it returns.
        QTest::simulateEvent(&handle, true, key.key(), key.keyboardModifiers(),
                             key.key() < 0x80 && !key.keyboardModifiers().testFlag(Qt::ControlModifier)
                                 ? QString(QChar(static_cast<int>(key.key()))).toLower()
                                 : QString(),
                             false);
    });
    if (key.key() == Qt::Key_Space) // a button acts on its release
        queue(*window.window(), [](QWindow& handle, QPoint) { QTest::keyRelease(&handle, Qt::Key_Space); });
}

void Hands::chooseFrom(const QList<QAction*>& actions) {
    QList<QAction*> offered = actions;
    offered.removeIf([](const QAction* action) {
        return action->isSeparator() || !action->isEnabled() || !action->isVisible();
    });
    if (offered.isEmpty())
        return;
    QAction* action = chance_.among(offered);
    if (QMenu* menu = action->menu()) {
        emit menu->aboutToShow();
        return chooseFrom(menu->actions());
    }
    box_.note("choose " + action->text() + ' ' + action->objectName());
    motions_.emplace_back([chosen = QPointer(action)] {
        if (chosen)
            chosen->trigger();
    });
}

void Hands::answerPopup(QWidget& popup) {
    auto* menu = qobject_cast<QMenu*>(&popup);
    for (int count = chance_.below(menu ? menu->actions().size() : 4); count >= 0; --count)
        press(popup, menu || chance_.oneIn(2) ? Qt::Key_Down : Qt::Key_Up);
    press(popup, chance_.oneIn(5) ? Qt::Key_Escape : Qt::Key_Return);
    if (chance_.oneIn(4))
        motions_.emplace_back([open = QPointer(&popup)] {
            if (open)
                open->close();
        });
}

QPoint Hands::anyPointOf(const QWidget& widget) {
    const QRect shown = widget.visibleRegion().boundingRect();
    const QRect area = shown.isEmpty() ? widget.rect() : shown;
    if (qobject_cast<const QAbstractButton*>(&widget))
        return {area.left() + std::min(8, area.width() / 2), area.center().y()}; // a tick box's mark is there
    const int x = chance_.below(area.width());
    return area.topLeft() + QPoint(x, chance_.below(area.height()));
}

Qt::KeyboardModifiers Hands::anyModifiers() {
    return chance_.oneIn(5) ? chance_.of({Qt::ShiftModifier, Qt::ControlModifier}) : Qt::NoModifier;
}

} // namespace workaday
