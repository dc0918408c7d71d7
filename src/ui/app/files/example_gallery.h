// File ▸ New from an example: a picture and a sentence for each, to choose from.
#pragma once

#include <QDialog>

class QListWidget;

namespace workaday {

struct ExampleCard {
    QString name;
    QString description;
    /// Null if the example has none.
    QPixmap picture;
};

/// Of every bundled example, `town` first.
QList<ExampleCard> exampleCards();

class ExampleGallery : public QDialog {
    Q_OBJECT
public:
    /// There must be a card.
    ExampleGallery(const QList<ExampleCard>& cards, QWidget& window);

    QString chosen() const;

private:
    QListWidget* list_;
};

} // namespace workaday
