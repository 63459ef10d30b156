#include "views/race/BoardField.h"

#include "model/race/formats/RaceText.h"
#include "views/common/CheckedField.h"

#include <QScopedValueRollback>

namespace parlour::race {

BoardField::BoardField(RaceModel& model)
{
    auto* field = new CheckedField("board");
    field->setToolTip(
        tr("> start, - plain, < back one, X miss a turn, # to start, + spring, * roll again, $ finish")
            .toHtmlEscaped()
            .prepend("<p>"));
    connect(field, &QLineEdit::textEdited, this, [this, field, &model](const QString& text) {
        const QScopedValueRollback typing(m_isTyping, true);
        field->showResult(model.written().typeBoard(text));
    });
    auto* added = paragraph(tr("Dice were added, so that it can be finished."), Tone::Plain);
    added->setObjectName("addedDice");
    setLayout(column({row({caption(tr("&Board"), field), {field, 1}}), field->explanation(), added}, 3));

    const auto refresh = [this, field, added, &model] {
        added->setVisible(model.mode() == Mode::Watch && model.written().hasAddedDice() &&
                          model.race().isFinished());
        if (!m_isTyping)
            field->showText(RaceText::write(model.race().board()));
    };
    connect(&model, &RaceModel::raceChanged, field, refresh);
    refresh();
}

} // namespace parlour::race
