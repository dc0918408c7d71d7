#include "ui/app/help/manual_style.h"

#include "ui/app/help/manual_pages.h"
#include "ui/document/look.h"

#include <QFontDatabase>
#include <QImage>
#include <QPalette>
#include <QTextCursor>
#include <QTextTable>

namespace workaday {
namespace {

constexpr int kCellPadding = 5;
constexpr int kParagraphGap = 9;

struct Stretch {
    QTextCursor text;
    QTextCharFormat format;
};

/// Gathered first, since changing a format cuts the fragments anew.
QList<Stretch> stretchesOf(QTextDocument& page) {
    QList<Stretch> stretches;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            QTextCursor text(&page);
            text.setPosition(part.fragment().position());
            text.setPosition(text.position() + part.fragment().length(), QTextCursor::KeepAnchor);
            stretches.append({text, part.fragment().charFormat()});
        }
    }
    return stretches;
}

bool isCode(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void styleBlock(const QTextBlock& block, const QPalette& palette) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(2 * kParagraphGap);
        format.setBottomMargin(kParagraphGap);
    } else if (isCode(block)) {
        format.setBackground(palette.window());
        format.setNonBreakableLines(false); // or one long line would make the whole page scroll sideways
        format.setTopMargin(isCode(block.previous()) ? 0 : kParagraphGap);
        format.setBottomMargin(isCode(block.next()) ? 0 : kParagraphGap);
    } else if (!cursor.currentTable()) {
        const int gap = block.textList() ? kParagraphGap / 2 : kParagraphGap;
        format.setTopMargin(gap);
        format.setBottomMargin(gap);
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

void styleTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(ruleColour(palette));
    format.setCellSpacing(0);
    format.setCellPadding(kCellPadding);
    format.setTopMargin(kParagraphGap);
    format.setBottomMargin(kParagraphGap);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell cell = table.cellAt(0, column);
        QTextCharFormat heading = cell.format();
        heading.setBackground(palette.window());
        cell.setFormat(heading);
    }
}

void anchorHeadings(QTextDocument& page) {
    QHash<QString, int> uses;
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        const QString name = anchorFor(block.text());
        const int earlier = uses[name]++;
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({earlier == 0 ? name : name + '-' + QString::number(earlier)});
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
}

} // namespace

void styleManualPage(QTextDocument& page, const QPalette& palette) {
    QTextCursor whole(&page);
    whole.beginEditBlock(); // so that it is laid out once
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
        styleBlock(block, palette);
    for (QTextFrame* frame : page.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, palette);
    for (Stretch& stretch : stretchesOf(page)) {
        if (!stretch.format.anchorHref().isEmpty())
            stretch.format.setForeground(palette.link());
        // Qt gives code the size of the desktop's fixed font, whatever the text round it has.
        if (stretch.format.fontFixedPitch() || isCode(stretch.text.block())) {
            stretch.format.clearProperty(QTextFormat::FontPointSize);
            stretch.format.clearProperty(QTextFormat::FontPixelSize);
            stretch.format.setFontFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
        }
        stretch.text.setCharFormat(stretch.format);
    }
    anchorHeadings(page);
    whole.endEditBlock();
}

void fitPictures(QTextDocument& page, int width, double pixelRatio) {
    QTextCursor whole(&page);
    whole.beginEditBlock();
    for (Stretch& stretch : stretchesOf(page)) {
        if (!stretch.format.isImageFormat())
            continue;
        QTextImageFormat format = stretch.format.toImageFormat();
        const QUrl url = page.baseUrl().resolved(QUrl(format.name()));
        const QImage original(resourceOf(url));
        if (original.isNull())
            continue;
        const QTextTable* table = stretch.text.currentTable();
        const int room = table ? width / table->columns() - 2 * kCellPadding - 4 : width;
        const int shown = std::clamp(room, 1, original.width());
        // Qt would scale it as it paints, with no filter.
        page.addResource(QTextDocument::ImageResource, url,
                         original.scaledToWidth(qRound(shown * pixelRatio), Qt::SmoothTransformation));
        format.setName(url.toString());
        format.setWidth(shown);
        format.setHeight(1.0 * shown * original.height() / original.width());
        stretch.text.setCharFormat(format);
    }
    whole.endEditBlock();
}

} // namespace workaday
