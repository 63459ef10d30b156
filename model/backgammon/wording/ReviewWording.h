#pragma once

#include "model/backgammon/analysis/Finding.h"
#include "model/backgammon/analysis/Genre.h"
#include "model/backgammon/analysis/Performance.h"
#include "model/common/formats/Message.h"

#include <QCoreApplication>

namespace parlour::backgammon {

/// The words of a review: grades, ratings, and what was done.
class ReviewWording {
    Q_DECLARE_TR_FUNCTIONS(ReviewWording)

public:
    static Message explanation(const Finding& finding);

    static QString name(Grade grade);
    /// The code that programs see.
    static QString code(Grade grade);
    /// "??" for a blunder.
    static QString sign(Grade grade);
    static QString name(Band band);
    static QString name(Genre genre);
    static QString code(Genre genre);
    static Genre genreOf(const QString& code);

    /// "7.9", or a dash without decisions.
    static QString pr(const Tally& tally);
    /// "plays 6.4 · cube 15.2 · luck −1.2"
    static QString parts(const Performance& performance);
    /// "+1.2"
    static QString luck(double equity);
    /// "53: 24/21 20/15*", "dropped a double"
    static QString deed(const Choice& choice);
};

} // namespace parlour::backgammon
