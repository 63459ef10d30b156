#include "model/backgammon/DrillModel.h"

#include "model/backgammon/wording/Figures.h"
#include "model/backgammon/wording/ReviewWording.h"

#include <QLocale>

namespace parlour::backgammon {

DrillModel::DrillModel(Clerk& clerk, QObject* parent) : QuizModel(parent), m_clerk(clerk)
{
    connect(this, &DrillModel::moved, this, [this] {
        if (!m_time && deedToJudge())
            m_time = Duration(m_askedAt.msecsTo(m_clerk.now()));
    });
    connect(&hint(), &HintModel::changed, this, &DrillModel::grade);
}

DrillModel::Stage DrillModel::stage() const
{
    if (m_isLooking)
        return Stage::Looking;
    if (!m_agenda.next)
        return Stage::Done;
    if (!answer())
        return Stage::Asking;
    return m_isGraded ? Stage::Answered : Stage::Judging;
}

void DrillModel::next()
{
    m_isLooking = true;
    m_outcome.reset();
    pose(game());
    m_clerk.run([today = m_clerk.today(), topic = m_topic, allowance = m_allowance, stop = m_clerk.stop()](
                    const Library& library) { return prepareAgenda(library, today, topic, allowance, stop); },
                [this, request = ++m_requests](const Agenda& agenda) {
                    if (request != m_requests)
                        return;
                    m_agenda = agenda;
                    m_isLooking = false;
                    m_isGraded = false;
                    m_time.reset();
                    m_askedAt = m_clerk.now();
                    pose(agenda.next.value_or(Game::at(Position::start())));
                });
}

void DrillModel::takeMore()
{
    m_allowance += Agenda::newInADay;
    next();
}

void DrillModel::drop()
{
    if (!m_isLooking && m_agenda.next)
        m_clerk.write([asked = *m_agenda.next](Database& database) { dropDrill(database, asked); });
    next();
}

void DrillModel::add(const Finding& finding)
{
    m_clerk.run(
        [asked = gameOf(finding), idea = mainIdeaOf(finding),
         today = m_clerk.today()](const Library& library) {
            return library.write([&](Database& database) { addDrill(database, asked, idea, today); });
        },
        [this] {
            emit m_clerk.noticed(
                {Tone::Good, tr("The position is in today’s drill."), tr("Study > Practise asks it.")});
        });
}

void DrillModel::grade()
{
    const auto cost = hint().cost();
    if (stage() != Stage::Judging || !cost)
        return;
    m_isGraded = true;
    const Recall recall = recallOf(*cost, m_time.value_or(Duration::zero()));
    m_clerk.run(
        [asked = game(), recall, today = m_clerk.today()](const Library& library) {
            return library.write(
                [&](Database& database) { return noteAnswer(database, asked, recall, today); });
        },
        [this, cost = *cost, request = m_requests](int days) {
            if (request != m_requests)
                return;
            const QString when =
                days == 1 ? tr("It comes back tomorrow.") : tr("It comes back in %n days.", nullptr, days);
            if (gradeOf(cost) == Grade::Sound)
                m_outcome = {Tone::Good, tr("Right."), when};
            else
                m_outcome = {
                    Tone::Caution,
                    tr("That costs %1 (%2).").arg(Figures::cost(cost), ReviewWording::name(gradeOf(cost))),
                    when};
            emit changed();
        });
    emit changed();
}

Scene DrillModel::scene() const
{
    Scene scene = QuizModel::scene();
    scene.viewer = game().toAct();
    return scene;
}

Message DrillModel::prompt() const
{
    switch (stage()) {
    case Stage::Looking: return {Tone::Plain, tr("Looking for the next position…")};
    case Stage::Asking: return question();
    case Stage::Done: return farewell();
    case Stage::Judging:
    case Stage::Answered: break;
    }
    return {Tone::Plain, tr("Thinking…")};
}

Message DrillModel::farewell() const
{
    if (!m_agenda.nextDay && !m_agenda.hasMore)
        return {
            Tone::Plain, tr("There is nothing to practise here."),
            tr("Your mistakes come from the matches that you play or add, under the names that are yours.")};
    const QString next =
        m_agenda.nextDay ? tr("The next position is due on %1.").arg(QLocale().toString(*m_agenda.nextDay))
                         : QString();
    return {Tone::Good, tr("That is all for today."), next};
}

std::optional<Message> DrillModel::obstacle() const
{
    if (isAsking())
        return QuizModel::obstacle();
    if (stage() == Stage::Answered)
        return Message{Tone::Caution, tr("You have answered."),
                       tr("Choose Next to go on, or press Esc to see the reason.")};
    return prompt();
}

} // namespace parlour::backgammon
