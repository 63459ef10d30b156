#include "views/race/ExperimentCard.h"

#include "model/race/formats/OddsWording.h"
#include "views/common/Theme.h"
#include "views/race/LengthsChart.h"
#include "views/race/WinnersChart.h"

#include <QApplication>

namespace parlour::race {

ExperimentCard::ExperimentCard(const RaceModel& race, const OddsModel& odds, Experiment& experiment,
                               QLayout* buttons)
    : m_race(race),
      m_odds(odds),
      m_experiment(experiment),
      m_stop(makeAction(this, "stopRun", tr("S&top"), {}, [&experiment] { experiment.stop(); })),
      m_charts(boxed(
          row({{new WinnersChart(race, odds, experiment), 1}, {new LengthsChart(odds, experiment), 1}}, 20)))
{
    QBoxLayout* head = row({new Label(tr("Run games:"))}, 4);
    for (const int games : Experiment::sizes) {
        m_runs << makeAction(this, qPrintable(QString("run%1").arg(games)),
                             tr("Run %Ln Games", nullptr, games), {},
                             [&experiment, games] { experiment.run(games); });
        m_runs.last()->setIconText(games == 1'000'000 ? tr("A million") : QLocale().toString(games));
        head->addWidget(new ActionButton(m_runs.last()));
    }
    head->addWidget(new ActionButton(m_stop));
    head->addStretch(1);

    m_obstacle->setObjectName("obstacle");
    m_summary->setObjectName("tally");
    m_summary->setMinimumWidth(1);
    setContentsMargins(12, 8, 10, 6);
    setLayout(column({head, {m_charts, 1}, {m_obstacle, 1}, row({{m_summary, 1}, buttons})}, 4));
    setMagnification(1);
    connect(&experiment, &Experiment::changed, this, &ExperimentCard::refresh);
    refresh();
}

void ExperimentCard::setMagnification(double factor)
{
    setFont(Theme::scaled(QApplication::font(), factor));
    m_charts->setFont(Theme::scaled(QApplication::font(), 0.92 * factor));
    // The same whatever it shows, so that the board stays put while it is painted on.
    setMinimumHeight(13 * fontMetrics().height());
}

void ExperimentCard::refresh()
{
    for (std::size_t index = 0; index < Experiment::sizes.size(); ++index) {
        QAction* run = m_runs[static_cast<qsizetype>(index)];
        run->setEnabled(m_experiment.canRun(Experiment::sizes[index]));
        run->setToolTip(run->isEnabled() || !m_odds.odds()
                            ? run->text()
                            : tr("So many games would take too long on this board"));
    }
    m_stop->setEnabled(m_experiment.isRunning());

    const Kid first = m_race.race().party().starter();
    const QString starter =
        first == Kid::A ? QString() : tr("%1 rolls first.").arg(m_race.wording().name(first));
    const auto obstacle = m_odds.obstacle();
    m_charts->setVisible(!obstacle);
    m_obstacle->setVisible(obstacle.has_value());
    m_obstacle->setMessage(obstacle.value_or(Message()));
    if (const Odds* odds = m_odds.odds(); !odds)
        m_summary->setText(obstacle ? QString() : tr("Working it out…"));
    else if (m_experiment.tally().games == 0)
        m_summary->setText((OddsWording::mean(*odds) + u' ' + starter).trimmed());
    else
        m_summary->setText(OddsWording::comparison(m_experiment.tally(), *odds));
}

} // namespace parlour::race
