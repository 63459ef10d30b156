#include "views/race/RacePage.h"

#include "model/race/formats/RaceFile.h"
#include "model/race/formats/RaceText.h"
#include "views/common/CellDelegate.h"
#include "views/common/Icons.h"
#include "views/common/RowList.h"
#include "views/common/Theme.h"
#include "views/race/KidPainter.h"
#include "views/race/NarrationCard.h"
#include "views/race/ResultCard.h"
#include "views/race/RollsEditor.h"
#include "views/race/TransportBar.h"

#include <QScopedValueRollback>

namespace parlour::race {
namespace {

class TurnDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

protected:
    QColor textColour(const QPalette& palette, const QModelIndex& index) const override
    {
        const QVariant kid = index.data(TurnListModel::kidRole);
        return kid.isValid() ? kidTextColour(kid.value<Kid>(), palette)
                             : CellDelegate::textColour(palette, index);
    }
};

} // namespace

RacePage::RacePage(const Motion& motion, const DiceSource& dice)
    : m_model(new RaceModel(dice, this)),
      m_track(new TrackView(*m_model, motion)),
      m_playback(new Playback(*m_model, *m_track, motion, this)),
      m_newDice(
          makeAction(this, "newDice", tr("&New Dice"), tr("Ctrl+R"), [this] { m_model->rollNewDice(); })),
      m_hideResult(makeAction(this, "hideResult", tr("&Hide the Result"), tr("Ctrl+H"), [] {}))
{
    m_newDice->setIconText(tr("New dice"));
    m_hideResult->setCheckable(true);
    m_hideResult->setIcon(symbolicIcon("hide"));
    m_hideResult->setIconVisibleInMenu(false);
    setFocusProxy(m_track);

    auto* narration = new NarrationCard(*m_model, *m_track, new TransportBar(*m_model, *m_playback));
    arrange(column({{m_track, 1}, narration}, Theme::gap),
            column({makeBoardField(),
                    new RollsEditor(*m_model, Kid::A),
                    new RollsEditor(*m_model, Kid::B),
                    new ActionButton(m_newDice),
                    new ResultCard(*m_model, *m_track, m_hideResult),
                    {makeTurnList(), 1}},
                   8));

    connect(m_model, &RaceModel::opened, this, &RacePage::start);
    connect(m_model, &RaceModel::shownChanged, this, &RacePage::showProgress);
    connect(m_hideResult, &QAction::toggled, this, &RacePage::showProgress);
    examples().first().open();
    m_model->undoStack().clear();
}

QLayout* RacePage::makeBoardField()
{
    auto* field = new CheckedField("board");
    field->setToolTip(tr("> start, - plain, < back one, X miss a turn, # to start, $ finish")
                          .toHtmlEscaped()
                          .prepend("<p>"));
    connect(field, &QLineEdit::textEdited, this, [this, field](const QString& text) {
        const QScopedValueRollback typing(m_isTyping, true);
        field->showResult(m_model->typeBoard(text));
    });
    connect(m_model, &RaceModel::raceChanged, field, [this, field] {
        if (!m_isTyping)
            field->showText(RaceText::write(m_model->race().board()));
    });
    return column({caption(tr("&Board"), field), field, field->explanation()}, 3);
}

QWidget* RacePage::makeTurnList()
{
    auto* turns = new TurnListModel(*m_model, this);
    auto* list = new RowList("turns", turns);
    list->setAccessibleName(tr("Turns"));
    list->setItemDelegate(new TurnDelegate(list));
    list->setPlaceholder(tr("The turns appear here."));
    connect(m_hideResult, &QAction::toggled, turns, &TurnListModel::setSecretive);
    connect(m_model, &RaceModel::shownChanged, list, [list](int shown) { list->follow(shown - 1); });
    connect(list, &RowList::chosen, this, [this](int row) { m_playback->jumpTo(row + 1); });
    return list->onCard();
}

QList<Example> RacePage::examples()
{
    const auto example = [this](const QString& file, const QString& title) {
        return Example{title, [=, this] {
                           m_model->open(
                               parseSource(exampleFile("race/" + file, title), RaceFile::read).value().value);
                       }};
    };
    return {example("first.race", tr("The first race")), example("tie.race", tr("A slippery tie")),
            example("out-of-rolls.race", tr("The rolls run out")),
            example("sleepy.race", tr("Sleepy hollow")), example("long.race", tr("The long way round"))};
}

Document RacePage::document() const
{
    const bool hasMistake = std::ranges::any_of(findChildren<CheckedField*>(), &CheckedField::hasMistake);
    return {tr("race") + ".race", tr("Races (*.race)"), textWriter(clipboardText()),
            hasMistake ? tr("What you typed has a mistake, so the file holds the race as it last was right.") : QString()};
}

QString RacePage::clipboardText() const
{
    return RaceFile::write(m_model->race().setup());
}

QList<QAction*> RacePage::actionsFor(Menu menu) const
{
    const auto& playback = m_playback->actions();
    if (menu == Menu::Game)
        return {playback.play, playback.forward, playback.back, playback.restart, playback.end, m_newDice};
    return menu == Menu::View ? QList{m_hideResult} : QList<QAction*>();
}

void RacePage::start()
{
    m_playsWhenShown = !isVisible();
    if (isVisible())
        m_playback->play();
}

void RacePage::showProgress()
{
    const Race& race = m_model->race();
    const int shown = m_model->shown();
    const QString round =
        shown == 0 ? tr("At the start") : tr("Round %L1").arg(race.turns()[shown - 1].round);
    const QString turn = m_hideResult->isChecked() ? tr("turn %L1").arg(shown)
                                                   : tr("turn %L1 of %L2").arg(shown).arg(race.turnCount());
    setStatus(round + " · " + turn + " · " + tr("%Ln squares", nullptr, race.board().size()));
}

void RacePage::showEvent(QShowEvent*)
{
    if (std::exchange(m_playsWhenShown, false))
        m_playback->play();
}

void RacePage::hideEvent(QHideEvent*)
{
    m_playsWhenShown = m_playback->isPlaying() && !m_model->isAtEnd();
    m_playback->pause();
}

} // namespace parlour::race
