#include "views/race/RollsEditor.h"

#include "model/race/formats/RaceText.h"
#include "views/common/Painting.h"
#include "views/common/Theme.h"
#include "views/race/KidPainter.h"

#include <QScopedValueRollback>

namespace parlour::race {
namespace {

/// As many of a kid's dice as fit, around the one that is next.
class DiceStrip : public QWidget {
public:
    DiceStrip(const RaceModel& model, Kid kid) : m_model(model), m_kid(kid)
    {
        connect(&model, &RaceModel::shownChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Rolls& rolls = m_model.race().setup().rolls[m_kid];
        const int count = static_cast<int>(rolls.size());
        const int used = m_model.standings()[m_kid].rollsUsed;
        const double pitch =
            std::clamp(width() / std::max(1.0, 1.0 * count), 25.0, std::max(25.0, height() + 4.0));
        const int places = static_cast<int>((width() + 4) / pitch);
        const int shown = count <= places ? count : std::max(0, places - 2);
        const int first = std::clamp(used - shown / 2, 0, count - shown);

        QPainter painter(this);
        for (int index = first; index < first + shown; ++index) {
            painter.setOpacity(index < used ? 0.33 : 1);
            const QRectF rect((index - first) * pitch, (height() - pitch + 4) / 2, pitch - 4, pitch - 4);
            paintDie(painter, rect, rolls[index], costumeOf(m_model, m_kid).colour, Qt::white);
        }
        painter.setOpacity(1);
        painter.setPen(Theme(palette()).quietText());
        const int more = count - first - shown;
        const QString rest = count == 0 ? RollsEditor::tr("no rolls")
                             : more > 0 ? RollsEditor::tr("+%L1").arg(more)
                                        : QString();
        painter.drawText(QRectF(rect()).adjusted(shown * pitch, 0, 0, 0), Qt::AlignVCenter, rest);
    }

private:
    const RaceModel& m_model;
    Kid m_kid;
};

} // namespace

RollsEditor::RollsEditor(RaceModel& model, Kid kid)
    : m_model(model),
      m_kid(kid),
      m_dice(new DiceStrip(model, kid)),
      m_field(new CheckedField(kid == Kid::A ? "rollsA" : "rollsB")),
      m_caption(caption({}))
{
    m_edit->setObjectName(m_field->objectName() + "Edit");
    m_edit->setCheckable(true);
    setLayout(column({m_caption, row({{m_dice, 1}, {m_field, 1}, m_edit}), m_field->explanation()}, 3));

    connect(m_edit, &QPushButton::toggled, this, &RollsEditor::setEditing);
    connect(m_field, &QLineEdit::returnPressed, this, [this] { m_edit->setChecked(m_field->hasMistake()); });
    connect(m_field, &QLineEdit::textEdited, this, [this](const QString& text) {
        const QScopedValueRollback typing(m_isTyping, true);
        m_field->showResult(m_model.typeRolls(m_kid, text));
    });
    connect(&model, &RaceModel::raceChanged, this, &RollsEditor::refresh);
    setEditing(false);
}

void RollsEditor::setEditing(bool isEditing)
{
    if (!isEditing && m_field->hasFocus())
        m_edit->setFocus();
    m_dice->setVisible(!isEditing);
    m_field->setVisible(isEditing);
    m_edit->setText(isEditing ? tr("Done") : tr("Edit"));
    refresh();
    if (isEditing) {
        m_field->setFocus();
        m_field->end(false);
    }
}

void RollsEditor::refresh()
{
    const QString title = tr("%1’s dice").arg(m_model.wording().name(m_kid));
    m_caption->setText(title);
    m_field->setAccessibleName(title);
    constexpr std::ptrdiff_t mostSpoken = 100;
    const Rolls& rolls = m_model.setup().rolls[m_kid];
    m_dice->setAccessibleName(tr("%1: %2").arg(
        title,
        RaceText::write(Rolls(rolls.begin(), rolls.begin() + std::min(std::ssize(rolls), mostSpoken)))));
    m_edit->setAccessibleDescription(title);
    if (!m_isTyping)
        m_field->showText(m_edit->isChecked() ? RaceText::write(rolls) : QString());
}

} // namespace parlour::race
