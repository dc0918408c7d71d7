#include "ui/panels/rules/rule_highlighter.h"

#include "ui/document/look.h"
#include "ui/panels/rules/glossary.h"
#include "ui/panels/rules/rule_tokens.h"

#include <QWidget>

namespace workaday {
namespace {

struct Inks {
    QRgb keyword;
    QRgb city;
    QRgb variable;
    QRgb value;
};
constexpr Inks kOnLight{0x1f4fbf, 0x00706b, 0x8f2d86, 0x9a5200};
constexpr Inks kOnDark{0x8ab8ff, 0x5fd3c4, 0xe9a6e0, 0xf2c078};

} // namespace

void RuleHighlighter::highlightBlock(const QString& line) {
    using enum RuleToken::Kind;
    const QPalette& palette = widget_.palette();
    const Inks& inks = palette.color(QPalette::Base).lightness() < 128 ? kOnDark : kOnLight;
    for (const RuleToken& token : tokensOf(line)) {
        const Glossary::Origin origin =
            token.kind == Name ? glossary_.originOf(token.text) : Glossary::Origin::Own;
        const bool isCalled = QStringView(line).mid(token.end()).startsWith('(');
        QTextCharFormat format;
        if (token.kind == Comment) {
            format.setForeground(mutedText(palette));
            format.setFontItalic(true);
        } else if (token.kind == Keyword) {
            format.setForeground(QColor(inks.keyword));
            format.setFontWeight(QFont::Bold);
        } else if (token.kind == Variable) {
            format.setForeground(QColor(inks.variable));
        } else if (token.kind == Text || token.kind == Number ||
                   (origin == Glossary::Origin::Scenario && !isCalled)) {
            format.setForeground(QColor(inks.value));
        } else if (origin == Glossary::Origin::City || origin == Glossary::Origin::Language) {
            format.setForeground(QColor(inks.city));
        }
        setFormat(token.start, token.end() - token.start, format);
    }
}

} // namespace workaday
