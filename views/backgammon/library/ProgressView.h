#pragma once

#include "model/backgammon/ProgressModel.h"
#include "model/common/formats/Message.h"

#include <QWidget>

namespace parlour::backgammon {

/// The person's PR, its course, and where their equity goes. A row that is chosen becomes the model's topic.
class ProgressView : public QWidget {
    Q_OBJECT

public:
    explicit ProgressView(ProgressModel& progress);

private:
    QWidget* makeTable(const char* name, const QString& title, ShareListModel& shares);
    Message headline() const;

    ProgressModel& m_progress;
};

} // namespace parlour::backgammon
