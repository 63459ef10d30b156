#include "model/rps/formats/GuideParser.h"

#include "model/rps/formats/PlainLines.h"

namespace parlour::rps {

GuideParser::GuideParser(TextDecoder decoder, const Bookmark& start, Listener listener)
    : m_decoder(decoder), m_at(start), m_hasRounds(start.tally.count() > 0), m_listener(std::move(listener))
{}

Result<qsizetype> GuideParser::feed(QByteArrayView bytes, More more)
{
    qsizetype done = 0;
    while (done < bytes.size()) {
        const qsizetype plain = readPlainLines(bytes.sliced(done));
        auto size = plain > 0 ? plain : readPiece(bytes.sliced(done), more);
        if (!size)
            return size;
        if (*size == 0)
            break;
        done += *size;
        m_at.offset += *size;
    }
    return done;
}

qsizetype GuideParser::readPlainLines(QByteArrayView bytes)
{
    if (m_listener || !m_hasRounds || m_at.place.column > 1 || m_decoder.isUtf16())
        return 0;
    const PlainRun run = countPlainLines({bytes.data(), static_cast<std::size_t>(bytes.size())}, m_at.tally);
    m_at.place.line += static_cast<qint64>(run.lines);
    std::vector<Round>& opening = m_findings.opening;
    const std::size_t width = run.bytes / std::max<std::size_t>(run.lines, 1);
    for (std::size_t line = 0; line < run.lines && opening.size() < Findings::mostKeptRounds; ++line) {
        const char* letters = bytes.data() + line * width;
        opening.emplace_back(static_cast<Shape>(letters[0] - 'A'), static_cast<Advice>(letters[2] - 'X'));
    }
    if (run.lines > 0) {
        m_findings.last = run.last;
        m_findings.problemsWithin = m_findings.problemCount;
    }
    return static_cast<qsizetype>(run.bytes);
}

Result<qsizetype> GuideParser::readPiece(QByteArrayView bytes, More more)
{
    // Room for the longest line and a CRLF, so that the outcome does not depend on where a buffer ends.
    const qsizetype longest = maxLineSize * m_decoder.unitSize();
    const qsizetype window = longest + 2 * m_decoder.unitSize();
    const bool isCutOff = bytes.size() >= window;
    const auto raw =
        isCutOff ? m_decoder.firstLine(bytes.first(window), More::Yes) : m_decoder.firstLine(bytes, more);
    if (raw && raw->content.size() <= longest) {
        GuideLine line = decode(raw->content);
        readItems(line);
        m_at.place = {m_at.place.line + 1, 1};
        return raw->size;
    }
    if (!raw && !isCutOff)
        return 0;

    const qsizetype size = endOfLastItem(bytes.first(longest));
    GuideLine line = decode(bytes.first(size));
    readItems(line);
    if (size == 0 || !line.isList())
        return refuse(tr("The line is longer than the limit of 4 KiB."), m_at.place);
    m_at.place.column += m_text.size();
    return size;
}

// Where to cut a long list: after the last comma or written \n that follows a round's second letter.
qsizetype GuideParser::endOfLastItem(QByteArrayView bytes) const
{
    const qsizetype unit = m_decoder.unitSize();
    qsizetype end = 0;
    bool followsRound = false;
    QChar before;
    for (qsizetype offset = 0; offset < bytes.size(); offset += unit) {
        const QChar character = m_decoder.unitAt(bytes, offset);
        const bool isEscape = before == u'\\';
        if (followsRound && (character == u',' || character == u';' || (isEscape && character == u'n')))
            end = offset + unit;
        else if (character.unicode() < 0x80 && character.isLetter() && !isEscape)
            followsRound = QStringView(u"XYZxyz").contains(character);
        before = character;
    }
    return end;
}

GuideLine GuideParser::decode(QByteArrayView piece)
{
    m_decoder.decode(piece, m_text);
    GuideLine line(m_text, m_at.place, m_at.place.column > 1);
    if (m_at.place.column == 1) {
        line.skipQuoting();
        takeLineNumber(line);
    }
    if (m_hasRounds) {
        line.dropClosingWords();
    } else {
        line.skipAssignment();
        line.skipIntroduction();
    }
    return line;
}

// Numbers that do not count up may say how often a round is played, so their lines are problems.
void GuideParser::takeLineNumber(GuideLine& line)
{
    const auto number = line.peekNumber();
    if (!m_hasRounds)
        m_firstNumber = number;
    if (!number)
        return;
    GuideLine rest = line;
    rest.skipNumber();
    if (m_hasRounds ? m_at.lineNumber == *number - 1 : !rest.isBlank())
        line = rest;
    if (m_at.lineNumber)
        m_at.lineNumber = number;
}

void GuideParser::readItems(GuideLine& line)
{
    while (const auto item = line.next()) {
        if (*item) {
            const Round round = **item;
            m_at.tally.add(round);
            m_findings.last = round;
            m_findings.problemsWithin = m_findings.problemCount;
            if (m_findings.opening.size() < Findings::mostKeptRounds)
                m_findings.opening.push_back(round);
            if (!std::exchange(m_hasRounds, true))
                m_at.lineNumber = m_firstNumber;
            if (m_listener)
                m_listener(round, m_at.place.line);
        } else if (!m_hasRounds && !GuideLine::resemblesRound(m_text)) {
            if (m_findings.titleLines++ == 0)
                m_findings.firstTitleLine = m_at.place.line;
            return;
        } else {
            takeProblem(line, item->error());
        }
    }
}

void GuideParser::takeProblem(const GuideLine& line, GuideLine::Fault fault)
{
    const bool isKept = m_findings.problemCount++ < maxProblemsKept;
    if (isKept)
        m_findings.problems.push_back({line.explain(fault), line.faultyText(), m_at.tally.count()});
    if (!isKept || GuideLine::resemblesRound(m_text))
        m_findings.problemsWithin = m_findings.problemCount;
}

} // namespace parlour::rps
