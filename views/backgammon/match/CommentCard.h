#pragma once

#include "model/backgammon/MatchModel.h"
#include "views/common/Card.h"

#include <QPlainTextEdit>

namespace parlour::backgammon {

/// What a file's author says about the turn that is shown. It is there only if they say something.
class CommentCard : public Card {
    Q_OBJECT

public:
    explicit CommentCard(QWidget* parent);

    void showFor(const MatchModel& model, std::optional<int> event);

private:
    QPlainTextEdit* m_text = new QPlainTextEdit;
};

} // namespace parlour::backgammon
