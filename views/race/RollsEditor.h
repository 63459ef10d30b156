#pragma once

#include "model/race/RaceModel.h"
#include "views/common/CheckedField.h"

namespace parlour::race {

/// One kid's rolls: a row of dice in which the used ones fade, or a field to type them.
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
    QPushButton* m_edit = new QPushButton;
    Label* m_caption;
    bool m_isTyping = false;
};

} // namespace parlour::race
