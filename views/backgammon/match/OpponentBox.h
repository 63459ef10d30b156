#pragma once

#include "model/backgammon/engine/Level.h"

#include <QComboBox>

#include <optional>

namespace parlour::backgammon {

/// A choice between another person and the computer's levels.
class OpponentBox : public QComboBox {
    Q_OBJECT

public:
    explicit OpponentBox(const char* name);

    static QList<std::optional<Level>> choices();
    std::optional<Level> level() const { return choices().at(currentIndex()); }
    void setLevel(std::optional<Level> level) { setCurrentIndex(static_cast<int>(choices().indexOf(level))); }
};

} // namespace parlour::backgammon
