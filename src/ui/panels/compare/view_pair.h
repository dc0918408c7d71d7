// The view of the shown run, and beside it the rival's while there is one, with one camera.
#pragma once

#include <QWidget>

class QGridLayout;

namespace workaday {

class CityView;
class Document;
class Rival;

class ViewPair : public QWidget {
    Q_OBJECT
public:
    ViewPair(Document& document, const Rival& rival);

    CityView& view() const { return *view_; }
    /// Null while there is no rival.
    CityView* twin() const { return twin_; }

private:
    void followRival();

    const Rival& rival_;
    QGridLayout* grid_;
    CityView* view_;
    CityView* twin_ = nullptr;
    QWidgetList headings_;
};

} // namespace workaday
