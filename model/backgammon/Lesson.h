#pragma once

#include "model/backgammon/analysis/Choice.h"
#include "model/common/formats/InputError.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// One small task of Learn to play. The format is in resources/docs/development.md.
struct Lesson {
    Q_DECLARE_TR_FUNCTIONS(Lesson)

public:
    enum class Goal : std::uint8_t { OneMove, AnyPlay, Stack, Hit, NoBlot, AllHome, Win, Double, Take, Drop };

    /// The texts are translated.
    QString title;
    QString text;
    QString task;
    QString praise;
    /// For an answer that is legal and misses the goal.
    QString nudge;
    Game game;
    Goal goal;
    /// Of a stack.
    Point point = {};
    int height = 0;

    static Result<Lesson> read(const QByteArray& bytes);
    /// Those that are built in, in order.
    static std::vector<Lesson> shipped();

    bool isMetBy(const Choice::Deed& deed) const;
};

} // namespace parlour::backgammon
