#pragma once

#include "model/backgammon/analysis/Argument.h"

#include <QCoreApplication>

#include <optional>

namespace parlour::backgammon {

/// Puts one argument into words, for the player who had the choice.
class ArgumentWording {
    Q_DECLARE_TR_FUNCTIONS(ArgumentWording)

public:
    /// `opponent` is as the better play leaves it.
    ArgumentWording(Argument argument, QString worsePlay, const Shape& opponent);

    /// "Keep your anchor"
    QString advice() const;
    QString sentence() const;
    /// "keeps your anchor on point 20", to follow a weightier reason. None if it takes more words to be of
    /// use.
    std::optional<QString> clause() const;

    /// What is on the argument's points, in a word or two, to mark them with.
    static QString label(const Argument& argument);
    /// One word.
    static QString name(Idea idea);
    /// The code that programs see, such as "bear-off".
    static QString code(Idea idea);
    static Idea ideaOf(const QString& code);

private:
    QString filled(const char* text) const;

    Argument m_argument;
    QString m_worsePlay;
    Shape m_opponent;
};

} // namespace parlour::backgammon
