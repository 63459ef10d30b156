#pragma once

#include "model/rps/Inquiry.h"

#include <QComboBox>

namespace parlour::rps {

/// Says which part the user's program is for.
class PartBox : public QComboBox {
    Q_OBJECT

public:
    explicit PartBox(Inquiry& inquiry);
};

} // namespace parlour::rps
