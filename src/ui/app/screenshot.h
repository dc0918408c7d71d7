// `workaday --screenshot`: a picture of the window or the view, made without showing either.
#pragma once

#include "ui/app/launch_options.h"

namespace workaday {

class Document;

/// Waits for the document to reach the time that it is seeking. Throws std::runtime_error, leaving any file
/// at that path as it was.
void saveScreenshot(Document& document, const LaunchOptions& options);

} // namespace workaday
