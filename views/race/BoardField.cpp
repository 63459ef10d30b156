#include "views/race/BoardField.h"

#include "model/race/formats/RaceText.h"
#include "views/common/CheckedField.h"

#include <QScopedValueRollback>

namespace parlour::race {

BoardField::BoardField(RaceModel& model)
{
    auto* field = new CheckedField("board");
    field->setToolTip(tr("> start, - plain, < back one, X miss a turn, # to start, $ finish")
                          .toHtmlEscaped()
                          .prepend("<p>"));
    connect(field, &QLineEdit::textEdited, this, [this, field, &model](const QString& text) {
        const QScopedValueRollback typing(m_isTyping, true);
        field->showResult(model.typeBoard(text));
    });
    const auto refresh = [this, field, &model] {
        if (!m_isTyping)
            field->showText(RaceText::write(model.race().board()));
    };
    connect(&model, &RaceModel::raceChanged, field, refresh);
    refresh();
    setLayout(column({caption(tr("&Board"), field), field, field->explanation()}, 3));
}

} // namespace parlour::race
