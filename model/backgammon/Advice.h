#pragma once

#include "model/backgammon/HintModel.h"
#include "model/backgammon/Tutor.h"

namespace parlour::backgammon {

/// The hint and the tutor of one board.
class Advice : public QObject {
    Q_OBJECT

public:
    explicit Advice(BoardModel& board, QObject* parent = nullptr)
        : QObject(parent), m_hint(board, this), m_tutor(board, this)
    {
        connect(&m_hint, &HintModel::changed, this, &Advice::changed);
        connect(&m_tutor, &Tutor::changed, this, &Advice::changed);
    }

    HintModel& hint() { return m_hint; }
    const HintModel& hint() const { return m_hint; }
    Tutor& tutor() { return m_tutor; }
    const Tutor& tutor() const { return m_tutor; }

    /// The tutor keeps quiet while a hint is open.
    bool hasRemark() const { return !m_hint.isOpen() && m_tutor.finding(); }

signals:
    void changed();

private:
    HintModel m_hint;
    Tutor m_tutor;
};

} // namespace parlour::backgammon
