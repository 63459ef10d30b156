#pragma once

#include "model/backgammon/Scene.h"
#include "model/common/formats/InputError.h"
#include "model/common/formats/Message.h"

#include <QObject>

namespace parlour::backgammon {

/// A move that was tried, and how it was judged.
struct Attempt {
    bool isValid = false;
    QString move;
    QString verdict;
    Message message;

    bool operator==(const Attempt&) const = default;
};

/// A board on which stones are picked up and moved. Subclasses own the turn and keep its history.
class BoardModel : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual Turn turn() const = 0;
    virtual Scene scene() const;
    /// The last verdict, or else what to do next.
    Message message() const { return m_message.value_or(prompt()); }

    /// Takes up the stone at `from`. One that cannot move is taken too, so that the move can be tried.
    void pickUp(Point from);
    void putDown();
    /// Tries to move the stone that is held.
    void moveTo(Point to);
    /// Tries written moves. An error means that the text is no notation.
    Result<void> type(const QString& text);

signals:
    void changed();
    /// These two follow `changed`.
    void moved(const parlour::backgammon::Transition& transition);
    void refused(parlour::backgammon::Move move);
    void judged(const parlour::backgammon::Attempt& attempt);

protected:
    virtual Message prompt() const = 0;
    /// Makes valid steps part of the turn, and calls `turnChanged`.
    virtual void commit(const Steps& steps) = 0;
    /// Clears the marks and the verdict, which belonged to the turn as it was.
    void turnChanged(const Transition& transition);
    void say(const Message& message);

private:
    void accept(const Steps& steps);
    void reject(std::span<const Move> moves, const Refusal& refusal);

    /// The marks that lie over the turn.
    Scene m_marks;
    std::optional<Message> m_message;
};

} // namespace parlour::backgammon
