#pragma once

#include <QObject>

class QWidget;

namespace parlour {

/// Tells when a widget comes into view or leaves it, as it also does when its window is minimised.
class Visibility : public QObject {
    Q_OBJECT

public:
    /// It belongs to `widget`.
    explicit Visibility(QWidget* widget);

    bool isSeen() const { return m_isSeen; }
    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void changed(bool isSeen);

private:
    bool m_isSeen;
};

} // namespace parlour
