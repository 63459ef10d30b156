#include "model/backgammon/StudyModel.h"

#include <algorithm>

namespace parlour::backgammon {

StudyModel::StudyModel(const MatchModel& match, ReviewModel& review, QObject* parent)
    : QuizModel(parent), m_match(match), m_review(review)
{
    connect(&match, &MatchModel::eventsChanged, this, [this](bool isSameMatch) {
        if (!isSameMatch)
            m_isNewMatch = true;
    });
    connect(&review, &ReviewModel::changed, this, &StudyModel::followReview);
}

void StudyModel::enter(const QString& ownName)
{
    if (std::exchange(m_isNewMatch, false)) {
        const bool isRed = !ownName.isEmpty() && m_match.state().names()[Side::Red] == ownName;
        m_side = lonePerson(m_match.seats()).value_or(isRed ? Side::Red : Side::White);
    }
    m_isEntered = true;
    if (m_match.hasBegun())
        m_review.start();
    followReview();
}

void StudyModel::leave()
{
    m_isEntered = false;
    hint().setLookingDeeper(false);
}

void StudyModel::setSide(Side side)
{
    m_side = side;
    m_event.reset();
    followReview();
}

void StudyModel::followReview()
{
    const std::vector<Note>& notes = m_review.notes();
    std::vector<Judged> own = mistakesIn(m_match.state().match(), notes);
    std::erase_if(own, [this](const Judged& each) { return each.choice.game.toAct() != m_side; });
    std::ranges::stable_sort(own, std::greater(), &Judged::cost);
    m_mistakes.setRows(std::move(own));

    if (m_event && *m_event < std::ssize(notes))
        emit changed();
    else if (m_isEntered && m_mistakes.rowCount() > 0)
        showMistake(0);
    else
        show(std::nullopt, std::nullopt);
}

std::optional<int> StudyModel::shownMistake() const
{
    const auto& rows = m_mistakes.rows();
    const auto found = std::ranges::find_if(rows, [this](const Judged& each) {
        return m_shown && each.event == m_shown->event && each.choice == m_shown->choice;
    });
    return found == rows.end() ? std::nullopt : std::optional(static_cast<int>(found - rows.begin()));
}

void StudyModel::showMistake(int row)
{
    const Judged mistake = m_mistakes.rows().at(row);
    show(mistake.event, mistake);
}

void StudyModel::showMistake(const Judged& mistake)
{
    for (int row = 0; row < m_mistakes.rowCount(); ++row) {
        const Judged& each = m_mistakes.rows()[row];
        if (each.event == mistake.event && each.choice.isPlay() == mistake.choice.isPlay())
            showMistake(row);
    }
}

std::vector<Judged> StudyModel::stopsAt(int event) const
{
    std::vector<Judged> stops = choicesAt(m_match.state().match(), event, m_review.notes().at(event));
    if (m_match.state().events()[event].kind == Event::Kind::Play)
        std::erase_if(stops, [](const Judged& each) {
            return !each.choice.isPlay() && gradeOf(each.cost) == Grade::Sound;
        });
    return stops;
}

void StudyModel::showEvent(int event)
{
    if (event >= std::ssize(m_review.notes()))
        return;
    const std::vector<Judged> stops = stopsAt(event);
    show(event, stops.empty() ? std::nullopt : std::optional(std::ranges::max(stops, {}, &Judged::cost)));
}

void StudyModel::show(std::optional<int> event, const std::optional<Judged>& judged)
{
    m_event = event;
    m_shown = judged;
    m_isTrying = false;
    if (judged)
        pose(judged->choice.game);
    else
        pose(event ? m_match.state().events()[*event].game : m_match.state().game());
}

void StudyModel::setListing(Listing listing)
{
    m_listing = listing;
    emit changed();
}

std::optional<int> StudyModel::neighbour(Direction direction) const
{
    const bool isByMistake = m_listing == Listing::Mistakes;
    const int count = isByMistake ? m_mistakes.rowCount() : static_cast<int>(m_review.notes().size());
    const int next =
        (isByMistake ? shownMistake() : m_event).value_or(-1) + (direction == Direction::Forward ? 1 : -1);
    return next >= 0 && next < count ? std::optional(next) : std::nullopt;
}

std::optional<Judged> StudyModel::neighbourInTheTurn(Direction direction) const
{
    if (m_listing != Listing::Turns || !m_shown)
        return std::nullopt;
    const Judged last =
        direction == Direction::Forward ? stopsAt(m_shown->event).back() : stopsAt(m_shown->event).front();
    return last.choice == m_shown->choice ? std::nullopt : std::optional(last);
}

void StudyModel::step(Direction direction)
{
    const auto next = neighbour(direction);
    if (const auto other = neighbourInTheTurn(direction)) {
        show(other->event, other);
    } else if (next && m_listing == Listing::Mistakes) {
        showMistake(*next);
    } else if (next) {
        const std::vector<Judged> stops = stopsAt(*next);
        if (stops.empty())
            show(next, std::nullopt);
        else
            show(next, direction == Direction::Forward ? stops.front() : stops.back());
    }
}

void StudyModel::tryAgain()
{
    m_isTrying = canTry();
    pose(game());
}

void StudyModel::showAnswer()
{
    m_isTrying = false;
    pose(game());
}

std::optional<Choice::Deed> StudyModel::deedToJudge() const
{
    if (!m_shown)
        return std::nullopt;
    return m_isTrying ? answer() : m_shown->choice.deed;
}

Scene StudyModel::scene() const
{
    Scene scene = ExerciseModel::scene();
    scene.viewer = m_side;
    if (m_event && !m_isTrying && !preview() && game().roll)
        scene.arrows = {m_match.state().events()[*m_event].steps};
    return scene;
}

Message StudyModel::prompt() const
{
    if (isAsking())
        return question();
    if (m_shown)
        return {Tone::Plain, tr("Thinking…")};
    if (m_event)
        return wording().describe(m_match.state().events()[*m_event]);
    if (!m_match.hasBegun())
        return {Tone::Plain, tr("There is no match to study yet."),
                tr("Play one or open one, and its mistakes appear here, each with its reason.")};
    if (m_review.isBusy())
        return {Tone::Plain, tr("Reviewing the match…"),
                tr("Every play and every cube decision is looked at.")};
    if (!m_review.isComplete())
        return {Tone::Plain, tr("The review was cancelled."), tr("Choose Review to start it again.")};
    if (m_review.performances()[m_side].all().decisions == 0)
        return {Tone::Plain, tr("%1 has had nothing to decide in this match.").arg(wording().name(m_side)),
                tr("The matches that you have reviewed before are under Matches.")};
    return {Tone::Good, tr("%1 has made no mistake.").arg(wording().name(m_side)),
            tr("All turns has every decision, with its candidates.")};
}

std::optional<Message> StudyModel::obstacle() const
{
    if (isAsking())
        return ExerciseModel::obstacle();
    if (!canTry())
        return prompt();
    return Message{Tone::Caution, tr("This has been decided already."),
                   tr("Choose “Try it again” to decide it yourself, or press Esc to see the reason.")};
}

} // namespace parlour::backgammon
