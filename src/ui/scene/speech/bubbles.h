// Speech bubbles over those near the camera who have just spoken.
#pragma once

#include "ui/scene/speech/bubble_layout.h"
#include "ui/scene/speech/recent_speech.h"

#include <QHash>
#include <QObject>

class QStandardItemModel;

namespace workaday {

class Document;
class Stage;

/// They depend on the record, the clock's speed and the camera alone, so a replay looks as live did.
class Bubbles : public QObject {
    Q_OBJECT
    /// With the roles `heading`, `words`, `corner`, `extent`, `tip` and `isShown`.
    Q_PROPERTY(QObject* items READ items CONSTANT)
public:
    static constexpr std::size_t kMostShown = 6;

    struct Bubble {
        PersonId speaker;
        BubbleText text;
        /// The pixel that it points at.
        QPoint tip;
        /// Null if it has found no room.
        QRect box;
    };

    explicit Bubbles(QObject* parent);

    /// Call it last in each frame. The selection's name stands over that pixel, and is left clear.
    void show(Document& document, const Stage& stage, std::optional<QPointF> nameFoot);
    /// Call it when another run starts.
    void forget();

    bool isWanted() const { return isWanted_; }
    /// It takes effect in the next frame.
    void setWanted(bool isWanted);

    /// The selected person's first, and then the nearest.
    std::span<const Bubble> all() const { return bubbles_; }
    /// Whose bubble covers the pixel, if anyone's.
    PersonId speakerAt(QPointF pixel) const;

    QObject* items() const;
    /// What the legend covers.
    Q_INVOKABLE void keepClearOf(int x, int y, int width, int height);

signals:
    void wantedChanged(bool isWanted);

private:
    void choose(const Document& document, const Stage& stage);
    BubbleText textOf(PersonId speaker, const Document& document);
    void arrange();

    bool isWanted_ = true;
    RecentSpeech speech_;
    std::vector<Bubble> bubbles_;
    /// By their heading and messages. Breaking lines is most of a bubble's cost.
    QHash<QStringList, BubbleText> texts_;
    QRect room_;
    QRect nameBox_;
    QRect legendBox_;
    QStandardItemModel* items_;
};

} // namespace workaday
