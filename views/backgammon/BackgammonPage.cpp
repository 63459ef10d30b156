#include "views/backgammon/BackgammonPage.h"

#include "model/backgammon/formats/PositionText.h"
#include "views/common/Card.h"
#include "views/common/Theme.h"

namespace parlour::backgammon {

BackgammonPage::BackgammonPage(const Motion& motion, const DiceSource&)
    : m_trial(new TrialModel(this)), m_panel(new TrialPanel(*m_trial))
{
    auto* board = new BoardView(motion);
    board->setModel(m_trial);
    setFocusProxy(board);
    auto* verdict = new MessageCard;
    verdict->setObjectName("verdict");
    verdict->reserveLines(2);
    arrange(column({{board, 1}, verdict}, Theme::gap), column({m_panel}));

    const auto refresh = [this, verdict] {
        verdict->setMessage(m_trial->message());
        const Position position = m_trial->turn().position();
        setStatus(tr("Pips: White %1, Red %2").arg(position.pips(Side::White)).arg(position.pips(Side::Red)));
    };
    connect(m_trial, &BoardModel::changed, this, refresh);
    refresh();
}

void BackgammonPage::load(const Source& source)
{
    m_loader.load(
        source, [](const Source& file, const Task&) { return parseSource(file, PositionText::read); },
        [this](const Position& position) { m_trial->open(Turn(position)); });
}

QList<Example> BackgammonPage::examples()
{
    const auto example = [this](const QString& title, const QString& file, const QString& move = {}) {
        return Example{title, [=, this] {
                           m_trial->open(Turn(parseSource(exampleFile("backgammon/" + file + ".txt", title),
                                                          PositionText::read)
                                                  .value()
                                                  .value));
                           if (!move.isEmpty())
                               m_trial->type(move).value();
                       }};
    };
    return {example(tr("The start"), "start"),
            example(tr("Blots to hit"), "blots"),
            example(tr("Bearing off"), "bearing-off"),
            {},
            example(tr("Why not? The point is blocked"), "start", "24/19"),
            example(tr("Why not? The bar comes first"), "on-the-bar", "13/9"),
            example(tr("Why not? Not all stones are home"), "almost-home", "4/off"),
            example(tr("Why not? The wrong direction"), "start", "8/11"),
            example(tr("Why not? Too far for one die"), "start", "13/5"),
            example(tr("Why not? No stone there"), "start", "12/9")};
}

Document BackgammonPage::document() const
{
    return {tr("position") + ".txt", tr("Positions (*.txt)"), textWriter(clipboardText() + u'\n')};
}

QString BackgammonPage::clipboardText() const
{
    return PositionText::write(m_trial->turn().position());
}

QList<QAction*> BackgammonPage::actionsFor(Menu menu) const
{
    return menu == Menu::Game ? m_panel->gameActions() : QList<QAction*>();
}

} // namespace parlour::backgammon
