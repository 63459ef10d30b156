#include "views/backgammon/match/MatchPanel.h"

#include "views/backgammon/advice/RatingCard.h"
#include "views/backgammon/board/MoveField.h"
#include "views/backgammon/match/CommentCard.h"
#include "views/backgammon/match/EventList.h"
#include "views/backgammon/match/NewMatchForm.h"
#include "views/backgammon/match/OpponentBox.h"
#include "views/backgammon/match/ScoreCard.h"
#include "views/common/CheckedField.h"
#include "views/common/Style.h"
#include "views/common/Visibility.h"

#include <QScrollBar>

namespace parlour::backgammon {

MatchPanel::MatchPanel(PageModel& page, const HabitActions& habits)
    : m_model(page.match()),
      m_actions(new MatchActions(page, this)),
      m_newMatch(makeAction(this, "newMatch", tr("&New match…"), QKeySequence::New,
                            [this] {
                                setCurrentIndex(1);
                                currentWidget()->setFocus();
                            })),
      m_review(makeAction(this, "review", tr("Re&view"), {}, [&page] { page.setMode(Mode::Study); })),
      m_advice(new AdvicePane(page.matchAdvice(), habits.tutor, makeRecord(page.review())))
{
    m_review->setToolTip(tr("Look for mistakes in the match so far"));
    auto* proceed = new ActionButton(m_actions->proceed);
    Style::setVariant(proceed, Style::Variant::Primary);
    auto* more =
        new MenuButton("more", tr("More"),
                       m_actions->resignations + QList{separator(this), m_actions->opponent, habits.quickPlay,
                                                       habits.tutor, habits.strictness, m_actions->realDice});
    auto* history = undoButtons(m_model.undoStack(), this);
    history->addWidget(new ActionButton(m_advice->hintAction()));

    auto* move = new MoveField("matchMove", m_model);
    auto* dice = makeDiceField();
    const auto refresh = [this, move, dice] {
        QWidget* wanted = move;
        QWidget* unwanted = dice;
        if (m_model.hasRealDice() && m_model.awaitsRoll())
            std::swap(wanted, unwanted);
        wanted->setVisible(m_model.awaiting() != Awaiting::NextMatch);
        if (unwanted->hasFocus())
            wanted->setFocus();
        unwanted->hide();
        m_review->setEnabled(m_model.hasBegun());
    };
    connect(&m_model, &MatchModel::changed, this, refresh);

    addWidget(boxed(column({new ScoreCard(m_model),
                            makeSummary(page.review()),
                            row({{proceed, 1}, {new ActionButton(m_actions->alternative), 1}, more}),
                            move,
                            dice,
                            history,
                            makeOpponentRow(page),
                            {m_advice, 1}})));
    connect(new Visibility(widget(0)), &Visibility::changed, &page.pace(), &MatchPace::setWatched);
    refresh();

    auto* form = new NewMatchForm(page);
    addWidget(boxed(column({form, Cell::space()})));
    widget(1)->setFocusProxy(form);
    connect(form, &NewMatchForm::closed, this, [this] { setCurrentIndex(0); });
    connect(&m_model, &MatchModel::eventsChanged, this, [this] { setCurrentIndex(0); });
}

QWidget* MatchPanel::makeSummary(const ReviewModel& review)
{
    const PerSide<Label*> names{{new Label, new Label}};
    auto* summary = new RatingCard(review, {{names[Side::White], names[Side::Red]}});
    summary->setObjectName("summary");
    summary->setParent(this);
    const auto refresh = [this, names, summary, &review] {
        for (const Side side : bothSides)
            names[side]->setText(m_model.wording().name(side));
        summary->setVisible(m_model.awaiting() == Awaiting::NextMatch && review.isComplete());
    };
    connect(&m_model, &MatchModel::changed, summary, refresh);
    connect(&review, &ReviewModel::changed, summary, refresh);
    refresh();
    return summary;
}

QWidget* MatchPanel::makeDiceField()
{
    auto* field = new CheckedField("realRoll");
    field->setPlaceholderText("31");
    connect(field, &QLineEdit::textEdited, field, [field] { field->showResult({}); });
    connect(field, &QLineEdit::returnPressed, this, [this, field] {
        if (const auto typed = m_model.typeDice(field->text()))
            field->showText({});
        else
            field->showResult(typed);
    });
    QWidget* box =
        boxed(column({caption(tr("Type the &dice, then Enter"), field), field, field->explanation()}, 3));
    box->setFocusProxy(field);
    return box;
}

// It is there until a turn has been played. After that the choice is under More.
QWidget* MatchPanel::makeOpponentRow(PageModel& page)
{
    auto* box = new OpponentBox("opponent");
    QWidget* line = boxed(row({caption(tr("Play &against"), box), {box, 1}}));
    connect(box, &QComboBox::activated, this, [&page, box] { page.setOpponent(box->seat()); });
    const auto refresh = [this, box, line] {
        box->setSeat(m_model.opponentSeat());
        if (line->isHidden() != m_model.hasBegun())
            line->setHidden(m_model.hasBegun());
    };
    connect(&m_model, &MatchModel::changed, line, refresh);
    line->setParent(this);
    refresh();
    return line;
}

QWidget* MatchPanel::makeRecord(const ReviewModel& review)
{
    auto* list = new EventList("events", m_model, review);
    connect(list, &RowList::chosen, &m_model, &MatchModel::showEvent);
    auto* comment = new CommentCard(this);
    const auto follow = [this, list, comment] {
        comment->showFor(m_model, m_model.shownEvent());
        list->follow(m_model.shownEvent().value_or(-1));
        if (!m_model.shownEvent())
            list->scrollToBottom();
    };
    connect(&m_model, &MatchModel::moved, list, follow);
    connect(list->verticalScrollBar(), &QScrollBar::rangeChanged, list, follow, Qt::QueuedConnection);
    follow();

    const auto icon = [](QAction* action) { return new ActionButton(action, ActionButton::Face::Icon); };
    return boxed(column({{list->onCard(), 1},
                         comment,
                         new ActionButton(m_actions->nextProblem),
                         row({icon(m_actions->back),
                              icon(m_actions->forward),
                              icon(m_actions->present),
                              {new ActionButton(m_actions->tryHere), 1}},
                             4),
                         row({new ActionButton(m_review), new ActionButton(m_newMatch)})}));
}

QList<QAction*> MatchPanel::gameActions() const
{
    return QList{m_newMatch, m_actions->opponent, m_actions->proceed, m_actions->alternative} +
           m_actions->resignations +
           QList{m_actions->realDice,    m_actions->back,    m_actions->forward, m_actions->present,
                 m_actions->nextProblem, m_actions->tryHere, m_review,           m_advice->hintAction()};
}

} // namespace parlour::backgammon
