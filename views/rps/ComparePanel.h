#pragma once

#include "model/rps/OutputModel.h"
#include "views/common/Card.h"

#include <QComboBox>

namespace parlour::rps {

/// Takes what someone's program printed for each round, and sums up where that differs.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    ComparePanel(OutputModel& output, Inquiry& inquiry);

private:
    void paste();
    void askAndOpen();
    void refresh();

    OutputModel& m_output;
    QAction* m_clear;
    MessageCard* m_verdict = new MessageCard(MessageCard::Shape::Narrow);
    Label* m_name = paragraph({}, Tone::Plain);
    Label* m_kinds = paragraph();
    QWidget* m_kindsCard;
    QComboBox* m_series = new QComboBox;
    QComboBox* m_meaning = new QComboBox;
    QWidget* m_reading;
};

} // namespace parlour::rps
