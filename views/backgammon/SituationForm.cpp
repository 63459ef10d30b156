#include "views/backgammon/SituationForm.h"

#include "model/backgammon/wording/Names.h"
#include "views/common/Controls.h"

#include <QSignalBlocker>

#include <bit>

namespace parlour::backgammon {

SituationForm::SituationForm(SetupModel& model) : m_model(model)
{
    constexpr int mostPoints = 9999;
    m_onRoll->setObjectName("onRoll");
    m_cube->setObjectName("cubeValue");
    m_owner->setObjectName("cubeOwner");
    m_length->setObjectName("setupLength");
    m_crawford->setObjectName("crawford");
    m_length->setSpecialValueText(tr("Money"));
    for (int exponent = 0; exponent <= Cube::largestExponent; ++exponent)
        m_cube->addItem(QString::number(1 << exponent));
    for (const Side side : bothSides) {
        m_onRoll->addItem(Names::of(side));
        m_owner->addItem(Names::of(side));
        m_score[side]->setObjectName(side == Side::White ? "whitePoints" : "redPoints");
    }
    m_owner->setPlaceholderText(tr("Nobody"));

    for (QComboBox* box : {m_onRoll, m_cube, m_owner})
        connect(box, &QComboBox::activated, this, &SituationForm::submit);
    for (QSpinBox* box : {m_length, m_score[Side::White], m_score[Side::Red]}) {
        box->setMaximum(mostPoints);
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &SituationForm::submit);
    }
    connect(m_crawford, &QCheckBox::clicked, this, &SituationForm::submit);

    const auto field = [](const QString& title, QWidget* widget) {
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        Label* label = caption(title, widget);
        label->setMinimumWidth(1);
        return Cell(column({label, widget}, 3), 1);
    };
    setLayout(column(
        {row({field(tr("On &roll"), m_onRoll), field(tr("C&ube"), m_cube), field(tr("&Owner"), m_owner)}),
         row({field(tr("&Match to"), m_length), field(tr("White &has"), m_score[Side::White]),
              field(tr("Re&d has"), m_score[Side::Red])}),
         m_crawford}));
    connect(&model, &SetupModel::changed, this, &SituationForm::refresh);
    refresh();
}

void SituationForm::refresh()
{
    const Situation& situation = m_model.situation();
    const auto show = [](QSpinBox* box, int value) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    };
    m_onRoll->setCurrentIndex(static_cast<int>(situation.onRoll));
    m_cube->setCurrentIndex(std::countr_zero(static_cast<unsigned>(situation.cube.value)));
    m_cube->setEnabled(!situation.isCrawford);
    m_owner->setCurrentIndex(situation.cube.owner ? static_cast<int>(*situation.cube.owner) : -1);
    m_owner->setEnabled(situation.cube.value > 1);
    show(m_length, situation.length.value_or(0));
    for (const Side side : bothSides)
        show(m_score[side], situation.score[side]);
    m_crawford->setChecked(situation.isCrawford);
    m_crawford->setEnabled(situation.canBeCrawford());
}

void SituationForm::submit()
{
    Situation situation{.onRoll = bothSides.at(m_onRoll->currentIndex()),
                        .cube = {1 << m_cube->currentIndex()},
                        .score = {{m_score[Side::White]->value(), m_score[Side::Red]->value()}},
                        .isCrawford = m_crawford->isChecked()};
    if (m_owner->currentIndex() >= 0)
        situation.cube.owner = bothSides.at(m_owner->currentIndex());
    if (m_length->value() > 0)
        situation.length = m_length->value();
    m_model.setSituation(situation);
}

} // namespace parlour::backgammon
