#pragma once

#include "model/rps/Inquiry.h"
#include "model/rps/formats/OutputCheck.h"

namespace parlour::rps {

/// What someone's program printed for each round, compared with the open guide in the background.
class OutputModel : public QObject {
    Q_OBJECT

public:
    OutputModel(const GuideModel& guide, const Inquiry& inquiry, QObject* parent = nullptr);

    /// It is dropped when another guide is opened.
    void open(const Source& output);
    void paste(const QString& text) { open(Source::memory(tr("the pasted text"), text.toUtf8())); }
    void clear();
    bool isBusy() const { return m_worker.isBusy(); }
    QString name() const { return m_output ? m_output->name() : QString(); }
    bool hasOutput() const { return m_output.has_value(); }
    /// Whether a text that is pasted beside a comparison is meant for that. A guide has no digits.
    static bool looksLikeOutput(QStringView text);
    /// For where the numbers were taken otherwise than they were meant.
    void chooseSeries(const QString& title);
    void chooseMeaning(Meaning meaning);

    /// None without an output, and if that cannot be read.
    std::shared_ptr<const OutputReport> report() const { return m_report; }
    Message verdict() const;

signals:
    void changed();

private:
    void compare();
    void startComparing();

    const GuideModel& m_guide;
    const Inquiry& m_inquiry;
    std::optional<Source> m_output;
    OutputChoices m_choices;
    std::shared_ptr<const OutputReport> m_report;
    std::optional<InputError> m_error;
    Worker m_worker;
};

} // namespace parlour::rps
