#include "model/rps/Inquiry.h"

namespace parlour::rps {

Inquiry::Inquiry(const GuideModel& guide, QObject* parent) : QObject(parent), m_guide(guide)
{
    connect(&guide, &GuideModel::changed, this, &Inquiry::reconsider);
    connect(&guide, &GuideModel::anotherOpened, this, [this] {
        m_claims.probeTotals = {};
        setAnswer({});
    });
    connect(this, &Inquiry::edited, this, &Inquiry::reconsider);
}

void Inquiry::restore(const Claims& claims)
{
    m_claims = claims;
    m_areProbesCurrent = true;
    m_wantsProbes = !std::ranges::all_of(claims.probeTotals, &QString::isEmpty);
    reconsider();
    emit partChanged();
}

void Inquiry::setAnswer(const QString& text)
{
    m_claims.answer = text;
    m_areProbesCurrent = false;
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
    m_areProbesCurrent = true;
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
    if (hasAll) {
        const BugReport report = BugFinder::find(m_guide.guide(), *answer, totals, m_claims.part);
        if (report.outweighs(*m_diagnosis) && (m_areProbesCurrent || report.isProved))
            m_report = report;
    }
    emit changed();
}

std::vector<Exhibit> Inquiry::exhibits() const
{
    if (m_report && m_report->hasCredibleScores())
        return {{m_report->title(), m_report->theory->table, m_report->part}};
    if (m_report || !isWrong())
        return {};
    std::vector<Exhibit> shown;
    for (const Mistake& mistake : m_diagnosis->mistakes) {
        // The tables of several would push the way to tell them apart out of sight.
        if (m_diagnosis->isOpen())
            shown.push_back({AnswerCheck::sentence(mistake), std::nullopt, mistake.part});
        else if (mistake.table)
            shown.push_back({tr("The scores that this mistake gives"), mistake.table, mistake.part});
    }
    return shown;
}

QStringList Inquiry::guesses() const
{
    QStringList sentences;
    if (m_diagnosis && m_diagnosis->isOpen() && !(m_report && m_report->isProved))
        std::ranges::transform(m_diagnosis->guesses, std::back_inserter(sentences), AnswerCheck::sentence);
    return sentences;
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
