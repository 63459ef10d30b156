#pragma once

#include "model/rps/GuideModel.h"
#include "model/rps/formats/AnswerCheck.h"
#include "model/rps/formats/BugFinder.h"

namespace parlour::rps {

/// The totals that someone's program gave, as they were typed, and what follows from them for the open guide.
class Inquiry : public QObject {
    Q_OBJECT

public:
    explicit Inquiry(const GuideModel& guide, QObject* parent = nullptr);

    const Claims& claims() const { return m_claims; }
    void restore(const Claims& claims);
    /// It is cleared when another guide is opened. The rest belongs to the program, and stays.
    void setAnswer(const QString& text);
    void setPart(std::optional<Part> part);
    void setProbeTotal(Shape theirs, const QString& text);

    /// Why what was typed as a total is none. An empty field has no mistake.
    static Result<void> mistakeIn(const QString& text);
    /// None without an answer.
    const std::optional<Diagnosis>& diagnosis() const { return m_diagnosis; }

    /// Whether the probes are on offer: by themselves where the diagnosis is open, and else when asked for.
    bool offersProbes() const;
    bool canAskForProbes() const { return isWrong() && !offersProbes(); }
    void askForProbes();
    /// None until the probes are on offer and all three totals are there.
    const std::optional<BugReport>& report() const { return m_report; }

    /// The most that is known.
    Message verdict() const;

signals:
    void changed();
    void partChanged();
    /// By the user.
    void edited();

private:
    bool isWrong() const { return m_diagnosis && !m_diagnosis->matches; }
    void reconsider();

    const GuideModel& m_guide;
    Claims m_claims;
    bool m_wantsProbes = false;
    std::optional<Diagnosis> m_diagnosis;
    std::optional<BugReport> m_report;
};

} // namespace parlour::rps
