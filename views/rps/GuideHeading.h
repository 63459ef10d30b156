#pragma once

#include "model/rps/GuideModel.h"

#include <QWidget>

namespace parlour::rps {

/// Names the guide that the totals belong to. For a sample, it invites the user to open their own.
class GuideHeading : public QWidget {
    Q_OBJECT

public:
    explicit GuideHeading(const GuideModel& model);

signals:
    void openRequested();
};

} // namespace parlour::rps
