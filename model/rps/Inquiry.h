#pragma once

#include "model/rps/GuideModel.h"
#include "model/rps/formats/AnswerCheck.h"
#include "model/rps/formats/BugFinder.h"

namespace parlour::rps {

/// Something to show under the verdict.
struct Exhibit {
    QString text;
    std::optional<ScoreTable> table;
    Part part;
};

/// The totals that someone's program gave, as they were typed, and what follows from them for the open guide.
class Inquiry : public QObject {
    Q_OBJECT

public:
    explicit Inquiry(const GuideModel& guide, QObject* parent = nullptr);

    const Claims& claims() const { return m_claims; }
    void restore(const Claims& claims);
    /// The totals are cleared when another guide is opened.
    void setAnswer(const QString& text);
    void setPart(std::optional<Part> part);
    void setProbeTotal(Shape theirs, const QString& text);

    /// Why what was typed as a total is none. An empty field has no mistake.
    static Result<void> mistakeIn(const QString& text);

    /// Whether the probes are on offer: by themselves where the diagnosis is open, and else when asked for.
    bool offersProbes() const;
    bool canAskForProbes() const { return isWrong() && !offersProbes(); }
    void askForProbes();
    /// Whether the verdict rests on the probes.
    bool hasReport() const { return m_report.has_value(); }

    /// The most that is known.
    Message verdict() const;
    std::vector<Exhibit> exhibits() const;
    QStringList guesses() const;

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
    /// Totals from before the answer was typed may be another program's, and count only if they prove it.
    bool m_areProbesCurrent = false;
    std::optional<Diagnosis> m_diagnosis;
    std::optional<BugReport> m_report;
};

} // namespace parlour::rps
