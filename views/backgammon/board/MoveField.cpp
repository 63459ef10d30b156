#include "views/backgammon/board/MoveField.h"

#include "views/common/CheckedField.h"

namespace parlour::backgammon {

MoveField::MoveField(const char* name, BoardModel& model)
{
    auto* field = new CheckedField(name);
    field->setPlaceholderText(tr("13/9, bar/22, 6/off"));
    setFocusProxy(field);
    setLayout(column({caption(tr("Type a &move, then Enter"), field), field, field->explanation()}, 3));

    connect(field, &QLineEdit::textEdited, field, [field] { field->showResult({}); });
    connect(&model, &BoardModel::moved, field, [field] { field->showResult({}); });
    connect(field, &QLineEdit::returnPressed, field, [field, &model] {
        if (field->text().trimmed().isEmpty())
            return;
        if (const auto tried = model.type(field->text()))
            field->showText({});
        else
            field->showResult(tried);
    });
}

} // namespace parlour::backgammon
