#pragma once

#include "model/backgammon/analysis/Finding.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// A decision as players post it: the XGID, a diagram, the candidates and the verdict, for a font of fixed
/// width.
class ForumText {
    Q_DECLARE_TR_FUNCTIONS(ForumText)

public:
    /// `verdict` is about one of `candidates`, unless it is about the cube. `made` is what the player did, if
    /// anything.
    static QString of(const Finding& verdict, std::span<const PlayFinding> candidates,
                      const std::optional<Choice::Deed>& made);
    /// "Match to 5 · White 1, Red 2 · cube centred · Red to play 5-3"
    static QString situation(const Game& game);

private:
    static QString chosen(const QString& deed, double cost);
    static QStringList plays(std::span<const PlayFinding> candidates);
    static QStringList cube(const CubeCritique& critique);
};

} // namespace parlour::backgammon
