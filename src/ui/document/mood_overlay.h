// Keeps the overlay of happiness up to date, as the document's mood map.
#pragma once

#include <QElapsedTimer>
#include <QObject>

namespace workaday {

class Document;

class MoodOverlay : public QObject {
    Q_OBJECT
public:
    MoodOverlay(Document& document, QObject* parent);

    /// Whether the moment's people can be unhappy at all.
    bool isOnOffer() const;
    bool isOn() const { return isOn_; }
    void setOn(bool isOn);

signals:
    /// Being on, or on offer.
    void changed();

private:
    void refresh();

    Document& document_;
    bool isOn_ = false;
    bool wasOnOffer_;
    QElapsedTimer sinceMade_;
};

} // namespace workaday
