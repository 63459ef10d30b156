#pragma once

#include "model/backgammon/HintModel.h"
#include "views/common/RowList.h"

namespace parlour::backgammon {

/// A hint's table of plays or of the cube, and what its figures rest on.
class CandidatePane : public QWidget {
    Q_OBJECT

public:
    CandidatePane(const char* name, HintModel& hint);

    RowList* list() const { return m_list; }
    QAction* deeperAction() const { return m_deepen; }

private:
    RowList* m_list;
    QAction* m_deepen;
};

} // namespace parlour::backgammon
