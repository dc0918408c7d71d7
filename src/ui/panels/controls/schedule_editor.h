// The top of a schedule's section: a choice of the day, its strip, and a note if nobody follows it.
#pragma once

#include <QWidget>

namespace workaday {

class DayStrip;
class Document;

class ScheduleEditor final : public QWidget {
    Q_OBJECT
public:
    /// It opens on the weekday of the playhead.
    ScheduleEditor(Document& document, const std::string& schedule);

    DayStrip& strip() const { return *strip_; }

private:
    DayStrip* strip_;
};

} // namespace workaday
