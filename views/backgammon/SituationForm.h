#pragma once

#include "model/backgammon/SetupModel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace parlour::backgammon {

/// The side on roll, the cube and the score of a position that is set up.
class SituationForm : public QWidget {
    Q_OBJECT

public:
    explicit SituationForm(SetupModel& model);

private:
    void refresh();
    void submit();

    SetupModel& m_model;
    QComboBox* m_onRoll = new QComboBox;
    QComboBox* m_cube = new QComboBox;
    QComboBox* m_owner = new QComboBox;
    QSpinBox* m_length = new QSpinBox;
    PerSide<QSpinBox*> m_score{{new QSpinBox, new QSpinBox}};
    QCheckBox* m_crawford = new QCheckBox(tr("Craw&ford game"));
};

} // namespace parlour::backgammon
