#pragma once

#include "model/backgammon/record/Problem.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// Says what is wrong with the record of a match.
class ProblemWording {
    Q_DECLARE_TR_FUNCTIONS(ProblemWording)

public:
    explicit ProblemWording(PerSide<QString> names) : m_names(std::move(names)) {}

    QString cause(const Problem& problem) const;
    /// "Game 2, line 31: …"
    QString located(const Problem& problem) const;

private:
    PerSide<QString> m_names;
};

} // namespace parlour::backgammon
