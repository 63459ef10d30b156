#include "model/rps/Inquiry.h"

namespace parlour::rps {

Inquiry::Inquiry(const GuideModel& guide, QObject* parent) : QObject(parent), m_guide(guide)
{
    connect(&guide, &GuideModel::changed, this, &Inquiry::reconsider);
    connect(&guide, &GuideModel::anotherOpened, this, [this] { setAnswer({}); });
    connect(this, &Inquiry::edited, this, &Inquiry::reconsider);
}

void Inquiry::restore(const Claims& claims)
{
    m_claims = claims;
    m_wantsProbes = !std::ranges::all_of(claims.probeTotals, &QString::isEmpty);
    reconsider();
    emit partChanged();
}

void Inquiry::setAnswer(const QString& text)
{
    m_claims.answer = text;
    m_wantsProbes = false;
    emit edited();
}

void Inquiry::setPart(std::optional<Part> part)
{
    m_claims.part = part;
    emit edited();
    emit partChanged();
}

void Inquiry::setProbeTotal(Shape theirs, const QString& text)
{
    m_claims.probeTotals[theirs] = text;
    m_wantsProbes = true;
    emit edited();
}

Result<void> Inquiry::mistakeIn(const QString& text)
{
    const auto total = AnswerCheck::readAnswer(text);
    return total || text.trimmed().isEmpty() ? Result<void>() : errorOf(total);
}

bool Inquiry::offersProbes() const
{
    return isWrong() && (m_diagnosis->isOpen() || m_wantsProbes);
}

void Inquiry::askForProbes()
{
    m_wantsProbes = true;
    reconsider();
}

void Inquiry::reconsider()
{
    m_diagnosis.reset();
    m_report.reset();
    const auto answer = AnswerCheck::readAnswer(m_claims.answer);
    if (answer)
        m_diagnosis = AnswerCheck::diagnose(m_guide.guide(), *answer, m_claims.part);

    ProbeTotals totals;
    bool hasAll = offersProbes();
    for (const Shape theirs : allShapes) {
        const auto total = AnswerCheck::readAnswer(m_claims.probeTotals[theirs]);
        hasAll = hasAll && total;
        totals[theirs] = total.value_or(0);
    }
    if (hasAll)
        m_report = BugFinder::find(m_guide.guide(), *answer, totals, m_claims.part);
    emit changed();
}

Message Inquiry::verdict() const
{
    if (m_report)
        return m_report->summary;
    if (m_diagnosis)
        return m_diagnosis->summary;
    return {Tone::Plain, tr("Was your answer refused?"),
            tr("Type it here, and Parlour looks for the bug behind it.")};
}

} // namespace parlour::rps
