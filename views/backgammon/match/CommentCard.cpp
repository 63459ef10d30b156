#include "views/backgammon/match/CommentCard.h"

#include <QPlainTextEdit>

namespace parlour::backgammon {

CommentCard::CommentCard(const MatchModel& model, QWidget* parent)
{
    setParent(parent);
    auto* text = new QPlainTextEdit;
    text->setObjectName("comment");
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setFrameShape(QFrame::NoFrame);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    text->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    text->setAccessibleName(tr("The file's comment"));
    setLayout(column({text}));
    layout()->setContentsMargins(0, 0, 0, 0);
    setContentsMargins(8, 4, 3, 4);

    const auto refresh = [this, text, &model] {
        const auto shown = model.shownEvent();
        const QString comment = shown ? model.state().events()[*shown].comment : QString();
        if (comment != text->toPlainText())
            text->setPlainText(comment);
        setHidden(comment.isEmpty());
    };
    connect(&model, &MatchModel::changed, this, refresh);
    refresh();
}

} // namespace parlour::backgammon
