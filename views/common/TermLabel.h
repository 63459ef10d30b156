#pragma once

#include "model/common/formats/Term.h"
#include "views/common/Controls.h"

namespace parlour {

/// A paragraph whose terms are underlined. Each is explained when the pointer rests on it, or when the label
/// has the focus: the arrow keys go from one to the next.
class TermLabel : public Label {
    Q_OBJECT

public:
    explicit TermLabel(Glossary glossary = {});

    void setGlossary(Glossary glossary) { m_glossary = std::move(glossary); }
    void say(const QString& text);
    const QList<Term>& terms() const { return m_terms; }
    /// Where the term at `index` begins.
    QRect placeOf(qsizetype index) const;

protected:
    bool event(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void explain(qsizetype index);

    Glossary m_glossary;
    QList<Term> m_terms;
    qsizetype m_current = 0;
};

} // namespace parlour
