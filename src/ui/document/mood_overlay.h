// Keeps the overlay of happiness up to date, as the document's heat map.
#pragma once

#include <QElapsedTimer>
#include <QObject>

#include <memory>

namespace workaday {

class Document;
struct HeatMap;

/// A heat map from the analysis turns it off, and one that it covers comes back.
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
    void noteHeatMap();

    Document& document_;
    bool isOn_ = false;
    bool wasOnOffer_;
    std::shared_ptr<const HeatMap> covered_;
    QElapsedTimer sinceMade_;
};

} // namespace workaday
