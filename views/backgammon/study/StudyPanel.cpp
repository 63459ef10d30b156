#include "views/backgammon/study/StudyPanel.h"

#include "model/backgammon/wording/Names.h"
#include "views/backgammon/advice/CandidatePane.h"
#include "views/backgammon/advice/RatingCard.h"
#include "views/backgammon/match/CommentCard.h"
#include "views/backgammon/match/EventList.h"
#include "views/backgammon/study/CourseChart.h"
#include "views/backgammon/study/CubeButtons.h"
#include "views/common/ModeSwitch.h"
#include "views/common/Style.h"

#include <QProgressBar>
#include <QRadioButton>

namespace parlour::backgammon {

StudyPanel::StudyPanel(PageModel& page)
    : m_match(page.match()),
      m_review(page.review()),
      m_study(page.study()),
      m_candidates(new CandidatePane("candidates", m_study.hint())),
      m_previous(makeAction(this, "previous", tr("&Previous"), tr("Alt+Left"),
                            [this] { m_study.step(Direction::Backward); })),
      m_next(makeAction(this, "next", tr("&Next"), tr("Alt+Right"),
                        [this] { m_study.step(Direction::Forward); })),
      m_tryAgain(makeAction(this, "tryAgain", {}, tr("Ctrl+R"), [this] {
          if (m_study.isAsking())
              m_study.showAnswer();
          else
              m_study.tryAgain();
      }))
{
    m_next->setShortcuts({m_next->shortcut(), tr("Ctrl+M")});
    // It keeps its room while the answer is hidden, so that the lists stay where they are.
    m_candidates->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_candidates->setMinimumHeight(7 * fontMetrics().height());
    auto* comment = new CommentCard(this);
    auto* next = new ActionButton(m_next);
    Style::setVariant(next, Style::Variant::Primary);
    QWidget* findings = boxed(column({makeRatings(),
                                      {makeLists(), 1},
                                      comment,
                                      {m_candidates, 1},
                                      row({new ActionButton(m_previous), next})}));
    QBoxLayout* layout = column({makeProgress(), {findings, 1}});
    layout->addStretch();
    setLayout(layout);

    const auto refresh = [this, findings, comment] {
        comment->showFor(m_match, m_study.isAsking() ? std::nullopt : m_study.shownEvent());
        findings->setVisible(!m_review.notes().empty());
        m_previous->setEnabled(m_study.canStep(Direction::Backward));
        m_next->setEnabled(m_study.canStep(Direction::Forward));
        m_tryAgain->setEnabled(m_study.canTry());
        m_tryAgain->setText(m_study.isAsking() ? tr("&Show the answer") : tr("&Try it again"));
    };
    connect(&m_study, &StudyModel::changed, this, refresh);
    refresh();
}

QWidget* StudyPanel::makeButtons(const QList<QAction*>& more)
{
    QWidget* onAnswer = boxed(
        row({new ActionButton(m_candidates->deeperAction()), new MenuButton("studyMore", tr("More"), more)}));
    QWidget* buttons =
        boxed(row({new ActionButton(m_tryAgain), new CubeButtons(m_study, this), onAnswer, Cell::space()}));
    // Its buttons come and go, and must not widen the window.
    buttons->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&m_study, &StudyModel::changed, onAnswer,
            [this, onAnswer] { onAnswer->setHidden(m_study.isAsking()); });
    return buttons;
}

QWidget* StudyPanel::makeRatings()
{
    const PerSide<QRadioButton*> players{{new QRadioButton, new QRadioButton}};
    for (const Side side : bothSides) {
        players[side]->setObjectName(side == Side::White ? "studyWhite" : "studyRed");
        players[side]->setToolTip(tr("Show this player’s mistakes, from their side of the board"));
        connect(players[side], &QRadioButton::clicked, this, [this, side] { m_study.setSide(side); });
        const auto refresh = [this, side, player = players[side]] {
            const QString name = m_match.wording().name(side).replace(u'&', "&&");
            player->setText(name == Names::of(side) ? name : tr("%1: %2").arg(Names::of(side), name));
            player->setChecked(m_study.side() == side);
        };
        connect(&m_study, &StudyModel::changed, this, refresh);
        refresh();
    }
    auto* card = new RatingCard(m_review, {{players[Side::White], players[Side::Red]}});
    card->layout()->addWidget(new CourseChart(m_match, m_review, m_study));
    return card;
}

QWidget* StudyPanel::makeProgress()
{
    auto* bar = new QProgressBar;
    bar->setObjectName("reviewProgress");
    bar->setAccessibleName(tr("Reviewing the match"));
    bar->setValue(0);
    connect(&m_review, &ReviewModel::progressed, bar, &QProgressBar::setValue);
    QAction* toggle = makeAction(this, "toggleReview", {}, {}, [this] {
        if (m_review.isBusy())
            m_review.cancel();
        else
            m_review.start();
    });
    QWidget* progress = boxed(row({{bar, 1}, new ActionButton(toggle)}));
    progress->setParent(this);
    const auto refresh = [this, bar, toggle, progress] {
        progress->setVisible(m_match.hasBegun() && !m_review.isComplete());
        bar->setVisible(m_review.isBusy());
        toggle->setText(m_review.isBusy() ? tr("Cancel") : tr("Review"));
    };
    connect(&m_study, &StudyModel::changed, this, refresh);
    refresh();
    return progress;
}

QWidget* StudyPanel::makeLists()
{
    auto* mistakes = new RowList("mistakes", &m_study.mistakes());
    mistakes->setAccessibleName(tr("Mistakes, worst first"));
    mistakes->setPlaceholder(tr("No mistakes."));
    mistakes->stretch(MistakeListModel::DeedColumn);
    connect(mistakes, &RowList::chosen, &m_study, qOverload<int>(&StudyModel::showMistake));
    auto* turns = new EventList("allTurns", m_match, m_review);
    connect(turns, &RowList::chosen, &m_study, &StudyModel::showEvent);

    auto* tabs = new ModeSwitch("studyLists");
    tabs->addMode({}, mistakes->onCard());
    tabs->addMode(tr("All turns"), turns->onCard());
    connect(tabs, &ModeSwitch::chosen, this,
            [this](int index) { m_study.setListing(static_cast<StudyModel::Listing>(index)); });
    const auto refresh = [this, tabs, mistakes, turns] {
        tabs->setTitle(0, tr("Mistakes (%1)").arg(m_study.mistakes().rowCount()));
        mistakes->follow(m_study.shownMistake().value_or(-1));
        turns->follow(m_study.shownEvent().value_or(-1));
    };
    connect(&m_study, &StudyModel::changed, this, refresh);
    refresh();
    return tabs;
}

} // namespace parlour::backgammon
