#include "views/rps/TypePanel.h"

#include "views/common/Card.h"
#include "views/common/Theme.h"

#include <QScopedValueRollback>

namespace parlour::rps {

TypePanel::TypePanel(GuideModel& model) : m_model(model)
{
    m_editor->setObjectName("guideText");
    m_editor->setFont(Theme::code(font()));
    m_editor->setFrameShape(QFrame::NoFrame);
    m_editor->setTabChangesFocus(true);
    m_editor->setLayoutDirection(Qt::LeftToRight);
    m_editor->setPlaceholderText("A Y");
    m_editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_editor->setMinimumHeight(4 * fontMetrics().height());
    m_note->setObjectName("typingNote");
    setLayout(column({caption(tr("One &round on each line"), m_editor),
                      {new Card(column({m_editor}), {6, 6, 3, 6}), 1},
                      m_note},
                     3));

    connect(m_editor, &QPlainTextEdit::textChanged, this, &TypePanel::takeText);
    connect(&model, &GuideModel::changed, this, &TypePanel::showGuide);
}

void TypePanel::takeText()
{
    const QScopedValueRollback typing(m_isTyping, true);
    const auto typed = m_model.type(m_editor->toPlainText());
    m_note->setTone(Tone::Bad);
    m_note->setText(typed ? QString()
                          : tr("%1 The totals are still those from before.").arg(typed.error().cause()));
    m_note->setVisible(!typed);
    m_shown = m_model.share();
}

void TypePanel::showGuide()
{
    if (m_isTyping || !isVisible() || m_shown.lock() == m_model.share())
        return;
    m_shown = m_model.share();
    const auto text = m_model.editableText();
    const QSignalBlocker quiet(m_editor);
    m_editor->setPlainText(text.value_or(QString()));
    m_note->setTone(Tone::Plain);
    m_note->setText(tr("This guide is too large to edit here. Typing begins a new one."));
    m_note->setVisible(!text);
}

void TypePanel::showEvent(QShowEvent*)
{
    showGuide();
}

} // namespace parlour::rps
