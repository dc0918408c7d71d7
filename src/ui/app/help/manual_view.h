// Shows one page of the manual, follows its links, and remembers the way back.
#pragma once

#include <QTextBrowser>
#include <QTimer>

namespace workaday {

/// QTextBrowser's own history is not used, because it scrolls before a page can be styled.
class ManualView : public QTextBrowser {
    Q_OBJECT
public:
    ManualView();

    /// The URL may be relative to this page, and name a heading. One outside the manual goes to the desktop.
    void go(const QUrl& link);
    /// −1 goes back and +1 forward, to where the page was left.
    void step(int direction);
    bool canStep(int direction) const;
    /// With no heading.
    QUrl page() const { return document()->baseUrl(); }

signals:
    void moved();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Visit {
        QUrl page;
        int scroll = 0;
    };

    void load(const QUrl& url);
    void fit();
    void scrollTo(int position);

    QList<Visit> visits_;
    qsizetype current_ = -1;
    QTimer refit_;
};

} // namespace workaday
