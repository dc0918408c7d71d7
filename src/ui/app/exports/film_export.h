// Exports a span of time from the view, as numbered frames or as a video.
#pragma once

namespace workaday {

class CityView;
class Document;
class ExportDesk;

/// Asks what and where, and then draws frame after frame behind a progress dialog. Drawing must be on the GUI
/// thread and moves the playhead, which is put back afterwards.
void exportFilm(Document& document, CityView& view, ExportDesk& desk);

} // namespace workaday
