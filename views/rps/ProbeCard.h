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

private:
    QLayout* makeRow(Shape theirs, Inquiry& inquiry, Page& page);
};

} // namespace parlour::rps
