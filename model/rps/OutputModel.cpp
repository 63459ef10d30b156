#include "model/rps/OutputModel.h"

namespace parlour::rps {

OutputModel::OutputModel(const GuideModel& guide, const Inquiry& inquiry, QObject* parent)
    : QObject(parent), m_guide(guide), m_inquiry(inquiry)
{
    connect(&guide, &GuideModel::anotherOpened, this, &OutputModel::clear);
    connect(&guide, &GuideModel::changed, this, &OutputModel::compare);
    connect(&inquiry, &Inquiry::partChanged, this, &OutputModel::compare);
}

void OutputModel::open(const Source& output)
{
    m_output = output;
    m_choices = {};
    compare();
}

void OutputModel::clear()
{
    m_output.reset();
    compare();
}

bool OutputModel::looksLikeOutput(QStringView text)
{
    return std::ranges::any_of(text.left(4096), [](QChar character) { return character.isDigit(); });
}

void OutputModel::chooseSeries(const QString& title)
{
    m_choices = {.series = title};
    compare();
}

void OutputModel::chooseMeaning(Meaning meaning)
{
    if (m_report)
        m_choices.series = m_report->series;
    m_choices.meaning = meaning;
    compare();
}

void OutputModel::compare()
{
    if (!m_output && !m_report && !m_error && !m_worker.isBusy())
        return;
    m_worker.cancel();
    m_report.reset();
    m_error.reset();
    if (m_output)
        startComparing();
    emit changed();
}

void OutputModel::startComparing()
{
    m_choices.part = m_inquiry.claims().part;
    const auto work = [output = *m_output, guide = m_guide.share(), choices = m_choices](const Task& task) {
        return OutputCheck::compare(output, *guide, choices, task);
    };
    m_worker.run(work, [this](Result<OutputReport> report) {
        if (report)
            m_report = std::make_shared<const OutputReport>(std::move(*report));
        else
            m_error = report.error();
        emit changed();
    });
}

Message OutputModel::verdict() const
{
    if (m_report)
        return m_report->summary;
    if (m_error)
        return {Tone::Bad, tr("Cannot compare %1").arg(m_error->where()), m_error->cause()};
    if (m_output)
        return {Tone::Plain, tr("Comparing…")};
    return {Tone::Plain, tr("Where does it first go wrong?"),
            tr("Have your program print each round’s score, or the running total, and paste or open it here. "
               "Words "
               "around the numbers do no harm.")};
}

} // namespace parlour::rps
