#include "views/race/LivePanel.h"

#include "model/race/Narrator.h"
#include "views/common/Fold.h"
#include "views/race/KidCard.h"
#include "views/race/OddsBar.h"
#include "views/race/RealDice.h"
#include "views/race/TurnList.h"

#include <QCheckBox>
#include <QLineEdit>

namespace parlour::race {

LivePanel::LivePanel(RaceModel& model, const OddsModel& odds, const KidCount& kidCount, QWidget& board)
    : m_model(model),
      m_die(makeAction(this, "pressDie", {}, Qt::Key_Space, [&model] { model.pressDie(); })),
      m_hop(makeAction(this, "hop", tr("&Hop One Square"), Qt::Key_Right,
                       [&model] { model.playhead().countOn(); })),
      m_newGame(
          makeAction(this, "newGame", tr("&New game"), QKeySequence::New, [&model] { model.newLiveGame(); })),
      m_replay(makeAction(this, "replay", tr("Re&play"), {}, [&model] { model.replay(); })),
      m_clearStars(
          makeAction(this, "clearStars", tr("Clear the &Stars"), {}, [&model] { model.live().clearStars(); }))
{
    for (QAction* action : {m_die, m_hop})
        action->setAutoRepeat(false);
    m_replay->setToolTip(tr("Watch the finished game again"));
    m_clearStars->setIconText(tr("Clear the stars"));

    QBoxLayout* buttons = undoButtons(model.live().undoStack(), this, Undoing::WithoutRedo);
    buttons->addWidget(new ActionButton(m_newGame));
    buttons->addWidget(new ActionButton(m_replay));
    QLayout* kids = makeKids(kidCount, board);
    QWidget* counting = makeCountingSwitch();
    auto* realDice = new Fold("realDice", tr("Use a real die"), new RealDice(model, board));
    auto* turns = new Fold("turnsSoFar", tr("Turns so far"), (new TurnList(model))->onCard());
    setLayout(column({kids, counting, new OddsBar(model, odds),
                      column({realDice, {turns, 1000}, Cell::space()}, 0), buttons}));
    static_cast<QBoxLayout*>(layout())->setStretch(3, 1);

    connect(&model.playhead(), &Playhead::changed, this, &LivePanel::refresh);
    refresh();
}

QLayout* LivePanel::makeKids(const KidCount& kidCount, QWidget& board)
{
    auto* edit = new QPushButton(tr("Edit kids"));
    edit->setObjectName("editKids");
    edit->setCheckable(true);
    edit->setFocusPolicy(Qt::TabFocus);
    QBoxLayout* kids = column({}, 5);
    for (const Kid kid : allKids) {
        auto* card = new KidCard(m_model, kid);
        kids->addWidget(card);
        connect(edit, &QPushButton::toggled, card, &KidCard::setEditing);
        // The keys go back to the game, where they would otherwise go on typing a name.
        connect(card->findChild<QLineEdit*>(), &QLineEdit::returnPressed, &board,
                qOverload<>(&QWidget::setFocus));
    }
    connect(edit, &QPushButton::toggled, this,
            [this, &board](bool isEditing) { (isEditing ? findChild<QLineEdit*>() : &board)->setFocus(); });
    auto* clearStars = new ActionButton(m_clearStars);
    clearStars->hide();
    connect(edit, &QPushButton::toggled, clearStars, &QWidget::setVisible);
    kids->addLayout(row({{kidCount.buttons(), 1}, {edit, 1}}));
    kids->addWidget(clearStars);
    return kids;
}

QWidget* LivePanel::makeCountingSwitch()
{
    auto* box = new QCheckBox(tr("&Count it yourself"));
    box->setObjectName("countByHand");
    box->setToolTip(tr("Move your kid a square at a time after each roll"));
    box->setChecked(m_model.live().countsByHand());
    connect(box, &QCheckBox::clicked, &m_model.live(), &LiveGame::setCountsByHand);
    connect(&m_model.live(), &LiveGame::playersChanged, box,
            [this, box] { box->setChecked(m_model.live().countsByHand()); });
    return box;
}

void LivePanel::refresh()
{
    const Playhead& playhead = m_model.playhead();
    // It stays enabled in mid-hop, or Space would press whichever button has the focus.
    m_die->setText(Narrator(m_model).dieJob());
    m_hop->setEnabled(playhead.awaitsCount());
    m_newGame->setEnabled(m_model.race().turnCount() > 0);
    m_replay->setEnabled(playhead.isOver());
    m_clearStars->setEnabled(
        std::ranges::any_of(allKids, [this](Kid kid) { return m_model.starsOf(kid) > 0; }));
}

} // namespace parlour::race
