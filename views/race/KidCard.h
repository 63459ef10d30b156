#pragma once

#include "model/race/RaceModel.h"
#include "views/common/Card.h"

namespace parlour::race {

/// A kid in a live game: their face, name and stars, and what they are doing. It is hidden while they do not
/// race.
class KidCard : public Card {
    Q_OBJECT

public:
    KidCard(RaceModel& model, Kid kid);

    /// Shows the kid's settings in place of their name.
    void setEditing(bool isEditing);

protected:
    QColor hue() const override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    const RaceModel& m_model;
    Kid m_kid;
    Label* m_name = new Label;
    Label* m_doing = caption({});
    Label* m_stars = new Label;
    QWidget* m_summary;
    QWidget* m_settings;
};

} // namespace parlour::race
