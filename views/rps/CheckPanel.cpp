#include "views/rps/CheckPanel.h"

#include "model/rps/formats/AnswerCheck.h"
#include "views/rps/MistakeCard.h"

namespace parlour::rps {

CheckPanel::CheckPanel(const GuideModel& model) : m_model(model)
{
    m_summary->setObjectName("diagnosis");
    m_guesses->setObjectName("guesses");
    setLayout(column(
        {column({caption(tr("The total that your &program gave"), m_field), m_field, m_field->explanation()},
                3),
         m_summary, m_mistakes, m_guesses, Cell::space()}));
    connect(m_field, &QLineEdit::textChanged, this, &CheckPanel::refresh);
    connect(m_field, &QLineEdit::textChanged, this, &CheckPanel::answerChanged);
    connect(&model, &GuideModel::changed, this, &CheckPanel::refresh);
}

void CheckPanel::refresh()
{
    qDeleteAll(findChildren<MistakeCard*>());
    const auto answer = AnswerCheck::readAnswer(m_field->text());
    m_field->showResult(answer || m_field->text().trimmed().isEmpty() ? Result<void>() : errorOf(answer));
    const Message invitation{Tone::Plain, tr("Was your answer refused?"),
                             tr("Type it, and Parlour looks for the mistake behind it.")};
    const Diagnosis diagnosis =
        answer ? AnswerCheck::diagnose(m_model.guide(), *answer) : Diagnosis{.summary = invitation};

    m_summary->setMessage(diagnosis.summary);
    for (const Mistake& mistake : diagnosis.mistakes)
        m_mistakes->addWidget(new MistakeCard(mistake));
    QStringList guesses{tr("Only a guess, one mistyped score:")};
    std::ranges::transform(diagnosis.guesses, std::back_inserter(guesses), AnswerCheck::sentence);
    m_guesses->setText(guesses.join(u'\n'));
    m_guesses->setVisible(!diagnosis.guesses.empty());
}

} // namespace parlour::rps
