#pragma once

#include "model/rps/GuideModel.h"
#include "views/common/Controls.h"

#include <QPlainTextEdit>

namespace parlour::rps {

/// The guide as text, to be typed or changed without a file.
class TypePanel : public QWidget {
    Q_OBJECT

public:
    explicit TypePanel(GuideModel& model);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void takeText();
    void showGuide();

    GuideModel& m_model;
    QPlainTextEdit* m_editor = new QPlainTextEdit;
    Label* m_note = paragraph();
    /// The guide that the text belongs to.
    std::weak_ptr<const Guide> m_shown;
    bool m_isTyping = false;
};

} // namespace parlour::rps
