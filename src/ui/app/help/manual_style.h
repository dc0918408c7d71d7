// Makes a page that Qt has read from Markdown pleasant to read.
#pragma once

class QPalette;
class QTextDocument;

namespace workaday {

/// Spaces the text, rules the tables, shades the code and gives each heading its anchor.
void styleManualPage(QTextDocument& page, const QPalette& palette);

/// Shrinks each picture to the page's width, or to its column's share of it. The page needs its base URL.
void fitPictures(QTextDocument& page, int width, double pixelRatio);

} // namespace workaday
