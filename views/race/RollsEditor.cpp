#include "views/race/RollsEditor.h"

#include "model/race/formats/RaceText.h"
#include "views/common/Icons.h"
#include "views/race/DiceStrip.h"
#include "views/race/Portrait.h"

#include <QScopedValueRollback>

namespace parlour::race {

RollsEditor::RollsEditor(RaceModel& model, Kid kid)
    : m_model(model),
      m_kid(kid),
      m_dice(new DiceStrip(model, kid)),
      m_field(new CheckedField(qPrintable("rolls" + RaceText::letter(kid))))
{
    m_badge->setScale(1, QFont::Bold);
    m_badge->setFixedWidth(m_badge->fontMetrics().horizontalAdvance(u'W'));
    m_edit->setObjectName(m_field->objectName() + "Edit");
    m_edit->setIcon(symbolicIcon("edit"));
    m_edit->setCheckable(true);
    setLayout(column({row({new Portrait(model, kid, 1.9), m_badge, {m_dice, 1}, {m_field, 1}, m_edit}, 4),
                      m_field->explanation()},
                     3));

    connect(m_edit, &QPushButton::toggled, this, &RollsEditor::setEditing);
    connect(m_field, &QLineEdit::returnPressed, this, [this] { m_edit->setChecked(m_field->hasMistake()); });
    connect(m_field, &QLineEdit::textEdited, this, [this](const QString& text) {
        const QScopedValueRollback typing(m_isTyping, true);
        m_field->showResult(m_model.written().typeRolls(m_kid, text));
    });
    connect(&model, &RaceModel::raceChanged, this, &RollsEditor::refresh);
    connect(&model, &RaceModel::secrecyChanged, this, [this] { m_edit->setChecked(false); });
    setEditing(false);
}

void RollsEditor::setEditing(bool isEditing)
{
    if (!isEditing && m_field->hasFocus())
        focusBoardOf(this);
    m_dice->setVisible(!isEditing);
    m_field->setVisible(isEditing);
    refresh();
    if (isEditing) {
        m_field->setFocus();
        m_field->end(false);
    }
}

void RollsEditor::refresh()
{
    const Setup& setup = m_model.written().setup();
    if (parentWidget() || !setup.party.has(m_kid))
        setVisible(setup.party.has(m_kid));
    const QString& name = m_model.wording().name(m_kid);
    m_badge->setText(m_model.wording().badge(m_kid));
    m_field->setAccessibleName(tr("%1’s dice").arg(name));
    m_edit->setAccessibleName(tr("Type %1’s dice").arg(name));
    m_edit->setToolTip(tr("Type the dice"));
    if (!m_isTyping)
        m_field->showText(m_edit->isChecked() ? RaceText::write(setup.rolls[m_kid]) : QString());
}

} // namespace parlour::race
