#pragma once

#include "views/common/Controls.h"

namespace parlour {

/// A label that takes the room it is given, whatever it says, and writes as large as fits.
class FittedLabel : public Label {
    Q_OBJECT

public:
    FittedLabel(const char* name, QFont::Weight weight);

    void say(const QString& text);
    /// The most that the letters may be, relative to the application's font.
    void setLargest(double factor);
    bool hasHeightForWidth() const override { return false; }

protected:
    void resizeEvent(QResizeEvent*) override { fit(); }

private:
    void fit();

    QFont::Weight m_weight;
    double m_largest = 1;
};

} // namespace parlour
