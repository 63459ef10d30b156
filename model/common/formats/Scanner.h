#pragma once

#include "model/common/formats/InputError.h"

namespace parlour {

/// A cursor over decoded text that knows its line and column, and words what it did not expect.
class Scanner {
    Q_DECLARE_TR_FUNCTIONS(Scanner)

public:
    static constexpr QStringView quotes = u"\"'`“”‘’„";

    /// `origin` is where `text` begins in the whole.
    explicit Scanner(QStringView text = {}, TextPlace origin = {}) : m_text(text), m_origin(origin) {}

    bool atEnd() const { return m_offset >= m_text.size(); }
    /// The next character, or a null one at the end.
    QChar peek() const { return atEnd() ? QChar() : m_text[m_offset]; }
    bool atDigit() const { return peek() >= u'0' && peek() <= u'9'; }
    bool atAnyOf(QStringView characters) const { return !atEnd() && characters.contains(peek()); }
    QStringView rest() const { return m_text.sliced(m_offset); }
    qsizetype offset() const { return m_offset; }

    void advance(qsizetype count = 1) { m_offset = std::min(m_text.size(), m_offset + count); }
    /// Passes over one of `characters`, if one is next.
    bool take(QStringView characters);
    /// Passes over `word` in any letter case, if it is next.
    bool takeWord(QStringView word);
    /// Passes over blanks, line ends and any of `others`.
    void skipBlanks(QStringView others = {});
    /// Reads digits. A number too large for any purpose here stops growing at a billion.
    std::optional<int> takeNumber();
    /// Passes over the next `count` characters and returns a scanner of just those.
    Scanner takePart(qsizetype count);
    /// Passes over the rest of the line and returns a scanner of it, without the line end.
    Scanner takeLine();

    TextPlace place() const;
    /// An error at the cursor.
    std::unexpected<InputError> fail(const QString& cause) const { return refuse(cause, place()); }
    /// "Found “q”, but expected `wanted`." at the cursor.
    std::unexpected<InputError> expected(const QString& wanted) const;
    /// The same for a single character, where words do not matter.
    std::unexpected<InputError> expectedCharacter(const QString& wanted) const;

    /// `text` in quotation marks, cut short and without control characters, to go into a message.
    static QString quote(QStringView text);

private:
    std::unexpected<InputError> mismatch(QStringView found, const QString& wanted) const;
    /// Makes the cursor the origin, so that finding places stays linear over a long text.
    void rebase();

    QStringView m_text;
    TextPlace m_origin;
    qsizetype m_offset = 0;
};

} // namespace parlour
