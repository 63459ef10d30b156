#pragma once

#include "views/common/Card.h"
#include "views/common/FittedLabel.h"
#include "views/race/BigDie.h"

namespace parlour::race {

/// The big die and the sentence for the moment that is shown. Its height does not depend on the words.
class StoryCard : public Card {
    Q_OBJECT

public:
    /// `buttons` stand beside the sentence, and `controls` below it.
    StoryCard(RaceModel& model, const Motion& motion, QLayout* buttons, QWidget* controls);

    bool isNews() const override { return true; }
    /// 1 is the usual size.
    void setMagnification(double factor);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    const RaceModel& m_model;
    BigDie* m_die;
    FittedLabel* m_sentence = new FittedLabel("sentence", QFont::Bold);
    FittedLabel* m_consequence = new FittedLabel("consequence", QFont::Normal);
};

} // namespace parlour::race
