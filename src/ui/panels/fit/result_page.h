// What a fit has found: its error, what it would change, and the button that applies that.
#pragma once

#include <QWidget>

class QLabel;

namespace workaday {

class Document;
class FitSearch;
class Plot;
class TextTable;

class ResultPage : public QWidget {
    Q_OBJECT
public:
    ResultPage(Document& document, const FitSearch& search);

signals:
    void refused(const QString& reason);

private:
    void follow();
    void drawErrors();
    void offerToApply();
    void apply();

    Document& document_;
    const FitSearch& search_;
    QLabel* headline_;
    QLabel* detail_;
    TextTable* changes_;
    Plot* errors_;
    QLabel* state_;
    QAction* apply_ = nullptr;
};

} // namespace workaday
