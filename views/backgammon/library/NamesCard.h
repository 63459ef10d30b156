#pragma once

#include "model/backgammon/LibraryModel.h"
#include "views/common/Card.h"

#include <QListWidget>

namespace parlour::backgammon {

/// Asks which names are the person's. It opens by itself until that has been answered once.
class NamesCard : public Card {
    Q_OBJECT

public:
    NamesCard(LibraryModel& library, QWidget* parent);

    void ask();

private:
    /// Keeps the ticks that have been made.
    void fill();
    QStringList ticked() const;

    LibraryModel& m_library;
    QListWidget* m_names = new QListWidget;
    Qt::CheckState m_stateAtPress = Qt::Unchecked;
};

} // namespace parlour::backgammon
