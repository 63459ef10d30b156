#pragma once

#include <QHeaderView>

namespace parlour::rps {

/// The table's column titles, with each part's name above its columns.
class RoundHeader : public QHeaderView {
    Q_OBJECT

public:
    explicit RoundHeader(QWidget* parent);

    QFont titleFont() const;

protected:
    QSize sectionSizeFromContents(int column) const override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace parlour::rps
