#pragma once

#include "model/backgammon/Clerk.h"
#include "model/backgammon/MistakeListModel.h"
#include "model/backgammon/ShareListModel.h"

namespace parlour::backgammon {

/// The figures of the progress page, and the mistakes behind the row that is chosen.
class ProgressModel : public QObject {
    Q_OBJECT

public:
    explicit ProgressModel(Clerk& clerk, QObject* parent = nullptr);

    /// The figures are read only while they are shown.
    void setShown(bool isShown);
    /// None until they have been read.
    const std::optional<Progress>& figures() const { return m_figures; }
    ShareListModel& genres() { return m_genres; }
    ShareListModel& ideas() { return m_ideas; }

    const Topic& topic() const { return m_topic; }
    void setTopic(const Topic& topic);
    MistakeListModel& mistakes() { return m_mistakes; }
    const Filed& mistakeAt(int row) const { return m_filed.at(row); }

signals:
    void changed();

private:
    void load();

    Clerk& m_clerk;
    bool m_isShown = false;
    std::optional<Progress> m_figures;
    Topic m_topic;
    std::vector<Filed> m_filed;
    ShareListModel m_genres{ShareListModel::Of::Genres, this};
    ShareListModel m_ideas{ShareListModel::Of::Ideas, this};
    MistakeListModel m_mistakes{this};
};

} // namespace parlour::backgammon
