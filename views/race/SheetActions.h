#pragma once

#include "model/race/RaceModel.h"
#include "views/common/Page.h"

#include <QAction>

class QPrinter;

namespace parlour::race {

/// The actions that put the board on paper, or in a file to be printed.
class SheetActions : public QObject {
    Q_OBJECT

public:
    SheetActions(const RaceModel& model, Page& page);

    QAction* printAction() const { return m_print; }
    QList<QAction*> exportActions() const { return m_exports; }

private:
    void askAndPrint();
    void print(const std::shared_ptr<QPrinter>& printer);

    const RaceModel& m_model;
    Page& m_page;
    QAction* m_print;
    QList<QAction*> m_exports;
    Worker m_printing;
};

} // namespace parlour::race
