#pragma once

#include "model/rps/Inquiry.h"
#include "views/common/Card.h"
#include "views/common/Page.h"

namespace parlour::rps {

/// Offers the three probe guides, and takes a program's totals for them.
class ProbeCard : public Card {
    Q_OBJECT

public:
    /// `page` saves them.
    ProbeCard(Inquiry& inquiry, Page& page);

    QWidget* firstField() const { return m_firstField; }

private:
    QLayout* makeRow(Shape theirs, Inquiry& inquiry, Page& page);

    QWidget* m_firstField = nullptr;
};

} // namespace parlour::rps
