#pragma once

#include "model/rps/formats/KnownMistakes.h"
#include "views/common/Card.h"

namespace parlour::rps {

/// A mistake in a sentence, with the score table that it leads to.
class MistakeCard : public Card {
    Q_OBJECT

public:
    explicit MistakeCard(const Mistake& mistake);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Mistake m_mistake;
    /// Keeps the table's place in the layout, and speaks for it.
    QWidget* m_table = new QWidget;
};

} // namespace parlour::rps
