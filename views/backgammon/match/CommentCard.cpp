#include "views/backgammon/match/CommentCard.h"

namespace parlour::backgammon {

CommentCard::CommentCard(QWidget* parent)
{
    setParent(parent);
    m_text->setObjectName("comment");
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_text->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    m_text->setAccessibleName(tr("The file's comment"));
    setLayout(column({m_text}));
    layout()->setContentsMargins(0, 0, 0, 0);
    setContentsMargins(8, 4, 3, 4);

    hide();
}

void CommentCard::showFor(const MatchModel& model, std::optional<int> event)
{
    const auto& events = model.state().events();
    const QString comment = event && *event < events.size() ? events[*event].comment : QString();
    if (comment != m_text->toPlainText())
        m_text->setPlainText(comment);
    setHidden(comment.isEmpty());
}

} // namespace parlour::backgammon
