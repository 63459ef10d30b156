#pragma once

#include "model/race/RaceModel.h"
#include "views/common/CheckedField.h"

namespace parlour::race {

/// One kid's rolls: a row of dice, or a field to type them. It is hidden while the kid does not race.
class RollsEditor : public QWidget {
    Q_OBJECT

public:
    RollsEditor(RaceModel& model, Kid kid);

private:
    void setEditing(bool isEditing);
    void refresh();

    RaceModel& m_model;
    Kid m_kid;
    QWidget* m_dice;
    CheckedField* m_field;
    Label* m_badge = new Label;
    QPushButton* m_edit = new QPushButton;
    bool m_isTyping = false;
};

} // namespace parlour::race
