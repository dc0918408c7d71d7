// The View menu's entries for the cut-away and for the overlay of happiness.
#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace workaday {

class CutAway;
class Document;
class MoodOverlay;
class Rival;

/// It shows the cut-away while the city has a tower, unless the user hides it or a second view needs the
/// room.
class TowerMenu : public QObject {
    Q_OBJECT
public:
    TowerMenu(QMenu& menu, Document& document, const Rival& rival, CutAway& cutAway);

private:
    void reflect();

    Document& document_;
    const Rival& rival_;
    CutAway& cutAway_;
    MoodOverlay* overlay_;
    QAction* cutAwayAction_;
    QAction* overlayAction_;
};

} // namespace workaday
