#pragma once

#include "model/common/formats/InputError.h"
#include "views/common/Controls.h"

#include <QLineEdit>

namespace parlour {

/// A line of text that marks a mistake where it stands.
class CheckedField : public QLineEdit {
    Q_OBJECT

public:
    explicit CheckedField(const char* name);

    /// The label that gives the cause. It has to be put in a layout, and shows only while there is a mistake.
    Label* explanation() const { return m_explanation; }
    bool hasMistake() const { return m_column.has_value(); }

    void showResult(const Result<void>& result);
    /// Replaces the text with one that is right.
    void showText(const QString& text);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Whether `key` would do nothing useful here, and means something to the window.
    bool isForWindow(const QKeyEvent& key) const;

    Label* m_explanation = paragraph({}, Tone::Bad);
    std::optional<qsizetype> m_column;
};

} // namespace parlour
