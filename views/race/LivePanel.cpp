#include "views/race/LivePanel.h"

#include "views/common/Card.h"
#include "views/race/KidPainter.h"
#include "views/race/PlayerRow.h"

#include <QLineEdit>
#include <QShortcut>

namespace parlour::race {

LivePanel::LivePanel(RaceModel& model, TrackView& track, const Motion& motion, QWidget* odds, QWidget* turns)
    : m_model(model),
      m_track(track),
      m_pace(new LivePace(model, motion, this)),
      m_roll(makeAction(this, "rollLive", tr("&Roll"), Qt::Key_Space, [this] { m_model.roll(); })),
      m_newGame(
          makeAction(this, "newGame", tr("&New game"), QKeySequence::New, [this] { m_model.newLiveGame(); })),
      m_replay(makeAction(this, "replay", tr("Re&play"), {},
                          [this] { m_model.open(Setup(m_model.race().setup())); }))
{
    m_roll->setShortcutContext(Qt::WidgetShortcut);
    track.addAction(m_roll);
    m_replay->setToolTip(tr("Watch the finished game again"));
    m_whose->setObjectName("whoseTurn");
    m_whose->setScale(1.25, QFont::Bold);
    m_die->setAccessibleName(tr("Roll the die"));
    connect(m_die, &DieButton::clicked, m_roll, &QAction::trigger);

    auto* dice =
        new Card(column({row({m_die, {column({Cell::space(), m_whose, m_how, Cell::space()}, 2), 1}}, 10),
                         makeRealDice()},
                        4),
                 {8, 8, 8, 8});
    QBoxLayout* buttons = undoButtons(model.live().undoStack(), this, Undoing::WithoutRedo);
    buttons->addWidget(new ActionButton(m_newGame));
    buttons->addWidget(new ActionButton(m_replay));
    setLayout(column({new PlayerRow(model.live(), Kid::A),
                      new PlayerRow(model.live(), Kid::B),
                      dice,
                      buttons,
                      odds,
                      {turns, 1}}));

    // The keys go back to the game, where they would otherwise go on typing a name.
    const auto focusTrack = qOverload<>(&QWidget::setFocus);
    for (const QLineEdit* name : findChildren<QLineEdit*>())
        connect(name, &QLineEdit::returnPressed, &track, focusTrack);
    for (const DieButton* die : m_realDice + QList{m_die})
        connect(die, &DieButton::clicked, &track, focusTrack);

    connect(m_visibility, &Visibility::changed, this, &LivePanel::refresh);
    connect(&track, &TrackView::frameChanged, this, &LivePanel::refresh);
    connect(&model, &RaceModel::modeChanged, this, &LivePanel::refresh);
    refresh();
}

QLayout* LivePanel::makeRealDice()
{
    QBoxLayout* faces = row({}, 0);
    for (int pips = 1; pips <= Die::faces; ++pips) {
        auto* face = new DieButton(QString("face%1").arg(pips), Die(pips), 34);
        face->setAccessibleName(tr("The real die shows %1").arg(pips));
        // A button's own shortcut clicks only after a moment, in which the next key could overtake it.
        new QShortcut(static_cast<Qt::Key>(Qt::Key_0 + pips), face, face, &DieButton::click);
        connect(face, &DieButton::clicked, this, [this, pips] { m_model.roll(Die(pips)); });
        faces->addWidget(face);
        m_realDice << face;
    }
    return column({paragraph(tr("Or press what your own die shows"), Tone::Plain), faces}, 1);
}

void LivePanel::refresh()
{
    const Race& race = m_model.race();
    const bool isAtRest = m_model.isAtEnd() && !m_track.moment();
    const bool isLive = m_model.mode() == Mode::Live;
    const Kid kid = race.awaited().value_or(race.winner().value_or(Kid::A));
    const Player& player = m_model.live().player(kid);
    // A second press of the big die in mid-hop would roll for the other kid. What a real die shows is meant,
    // however soon.
    const bool takesRoll = m_model.roller() == Roller::Person;
    const bool isAsked = takesRoll && isAtRest;

    m_roll->setEnabled(isAsked);
    m_newGame->setEnabled(isLive && race.turnCount() > 0);
    m_replay->setEnabled(isLive && race.isFinished());
    for (DieButton* die : m_realDice + QList{m_die}) {
        const bool isOn = die == m_die ? isAsked : takesRoll;
        if (die->hasFocus() && !isOn)
            m_track.setFocus();
        die->setEnabled(isOn);
    }
    if (isLive && isAtRest) {
        for (DieButton* die : m_realDice + QList{m_die})
            die->setColour(paintOf(player.colour));
        m_whose->setText(race.awaited() ? tr("%1’s turn").arg(m_model.wording().name(kid))
                                        : m_model.wording().result(race).headline);
        m_whose->setColour(inkOf(player.colour, palette()));
        m_how->setText(howToRoll());
    }
    m_pace->setWatchedAtRest(m_visibility->isSeen() && !m_track.moment());
}

QString LivePanel::howToRoll() const
{
    switch (m_model.roller()) {
    case Roller::Person: return tr("Press the die, or Space.");
    case Roller::Itself: return tr("The die rolls by itself.");
    case Roller::Nobody: break;
    }
    return tr("Replay it, save it, or play again.");
}

} // namespace parlour::race
