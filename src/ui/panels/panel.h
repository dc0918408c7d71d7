// A widget that shows the document's moment, and does no work while its dock is closed.
#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace workaday {

class Panel : public QWidget {
    Q_OBJECT
public:
    explicit Panel(Document& document, QWidget* parent = nullptr);

protected:
    virtual void refresh() = 0;
    /// These stop the run if a part of the record that is in a file cannot be read.
    void refreshNow();
    void refreshIfSeen();
    Document& document() const { return document_; }

    void showEvent(QShowEvent* event) override;

private:
    Document& document_;
};

} // namespace workaday
