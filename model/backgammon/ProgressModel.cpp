#include "model/backgammon/ProgressModel.h"

namespace parlour::backgammon {

ProgressModel::ProgressModel(Clerk& clerk, QObject* parent) : QObject(parent), m_clerk(clerk)
{
    connect(&clerk, &Clerk::changed, this, &ProgressModel::load);
}

void ProgressModel::setShown(bool isShown)
{
    m_isShown = isShown;
    load();
}

void ProgressModel::load()
{
    if (!m_isShown)
        return;
    m_clerk.read(&Progress::of, [this](const Progress& figures) {
        m_figures = figures;
        m_genres.setRows(figures.genres);
        m_ideas.setRows(figures.ideas);
        emit changed();
    });
    setTopic(m_topic);
}

void ProgressModel::setTopic(const Topic& topic)
{
    m_clerk.read([topic](Database& database) { return mistakesAbout(database, topic); },
                 [this, topic](std::vector<Filed> filed) {
                     m_topic = topic;
                     m_filed = std::move(filed);
                     std::vector<Judged> rows;
                     std::ranges::transform(m_filed, std::back_inserter(rows), &Filed::judged);
                     m_mistakes.setRows(std::move(rows));
                     emit changed();
                 });
}

} // namespace parlour::backgammon
