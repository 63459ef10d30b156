#pragma once

#include "model/rps/GuideModel.h"
#include "views/common/Card.h"
#include "views/common/CheckedField.h"

namespace parlour::rps {

/// Takes the total that someone's program gave, and says what it tells about that program.
class CheckPanel : public QWidget {
    Q_OBJECT

public:
    explicit CheckPanel(const GuideModel& model);

    QString answer() const { return m_field->text(); }
    void setAnswer(const QString& text) { m_field->setText(text); }

signals:
    void answerChanged();

private:
    void refresh();

    const GuideModel& m_model;
    CheckedField* m_field = new CheckedField("answer");
    MessageCard* m_summary = new MessageCard(MessageCard::Shape::Narrow);
    QBoxLayout* m_mistakes = column({});
    Label* m_guesses = paragraph({}, Tone::Plain);
};

} // namespace parlour::rps
