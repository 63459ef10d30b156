#include "views/backgammon/match/MatchPanel.h"

#include "model/backgammon/EventListModel.h"
#include "views/backgammon/board/MoveField.h"
#include "views/backgammon/match/CommentCard.h"
#include "views/backgammon/match/NewMatchForm.h"
#include "views/backgammon/match/OpponentBox.h"
#include "views/backgammon/match/ScoreCard.h"
#include "views/common/CellDelegate.h"
#include "views/common/CheckedField.h"
#include "views/common/RowList.h"
#include "views/common/Style.h"
#include "views/common/Visibility.h"

#include <QScrollBar>

namespace parlour::backgammon {
namespace {

class EventDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

protected:
    bool hasPicture(const QModelIndex& index) const override
    {
        return CellDelegate::hasPicture(index) || index.data(EventListModel::sideRole).isValid();
    }

    void paintPicture(QPainter& painter, const QRect& rect, const QPalette& palette,
                      const QModelIndex& index) const override
    {
        if (CellDelegate::hasPicture(index))
            CellDelegate::paintPicture(painter, rect, palette, index);
        else
            paintSideMark(painter, rect, index.data(EventListModel::sideRole).value<Side>());
    }
};

} // namespace

MatchPanel::MatchPanel(PageModel& page, QAction* tutorSwitch)
    : m_model(page.match()),
      m_actions(new MatchActions(page, this)),
      m_newMatch(makeAction(this, "newMatch", tr("&New match…"), QKeySequence::New,
                            [this] {
                                setCurrentIndex(1);
                                currentWidget()->setFocus();
                            })),
      m_review(makeAction(this, "review", tr("Re&view"), {}, [&page] { page.review().start(); })),
      m_advice(new AdvicePane(page.matchAdvice(), tutorSwitch, makeRecord(page.review())))
{
    m_review->setToolTip(tr("Look for mistakes in the match so far"));
    auto* proceed = new ActionButton(m_actions->proceed);
    Style::setVariant(proceed, Style::Variant::Primary);
    auto* more = new MenuButton("more", tr("More"),
                                m_actions->resignations + QList{separator(this), m_actions->opponent,
                                                                tutorSwitch, m_actions->realDice});
    auto* history = undoButtons(m_model.undoStack(), this);
    history->addWidget(new ActionButton(m_advice->hintAction()));

    auto* move = new MoveField("matchMove", m_model);
    auto* dice = makeDiceField();
    const auto refresh = [this, move, dice] {
        QWidget* wanted = move;
        QWidget* unwanted = dice;
        if (m_model.hasRealDice() && m_model.awaitsRoll())
            std::swap(wanted, unwanted);
        wanted->show();
        if (unwanted->hasFocus())
            wanted->setFocus();
        unwanted->hide();
        m_review->setEnabled(m_model.hasBegun());
    };
    connect(&m_model, &MatchModel::changed, this, refresh);

    addWidget(boxed(column({new ScoreCard(m_model),
                            row({{proceed, 1}, {new ActionButton(m_actions->alternative), 1}, more}),
                            move,
                            dice,
                            history,
                            makeOpponentRow(),
                            {m_advice, 1}})));
    connect(new Visibility(widget(0)), &Visibility::changed, &page.pace(), &MatchPace::setWatched);
    refresh();

    auto* form = new NewMatchForm(m_model);
    addWidget(boxed(column({form, Cell::space()})));
    widget(1)->setFocusProxy(form);
    connect(form, &NewMatchForm::closed, this, [this] { setCurrentIndex(0); });
    connect(&m_model, &MatchModel::eventsChanged, this, [this] { setCurrentIndex(0); });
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
QWidget* MatchPanel::makeOpponentRow()
{
    auto* box = new OpponentBox("opponent");
    QWidget* line = boxed(row({caption(tr("Play &against"), box), {box, 1}}));
    connect(box, &QComboBox::activated, this, [this, box] { m_model.setSeat(opponentSide, box->seat()); });
    const auto refresh = [this, box, line] {
        box->setSeat(m_model.seats()[opponentSide]);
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
    auto* events = new EventListModel(m_model, review, this);
    auto* list = new RowList("events", events);
    list->setAccessibleName(tr("Turns of the match"));
    list->setItemDelegate(new EventDelegate(list));
    connect(list, &RowList::chosen, &m_model, &MatchModel::showEvent);
    const auto follow = [this, list] {
        list->follow(m_model.shownEvent().value_or(-1));
        if (!m_model.shownEvent())
            list->scrollToBottom();
    };
    connect(&m_model, &MatchModel::moved, list, follow);
    connect(list->verticalScrollBar(), &QScrollBar::rangeChanged, list, follow, Qt::QueuedConnection);
    follow();

    const auto icon = [](QAction* action) { return new ActionButton(action, ActionButton::Face::Icon); };
    return boxed(column({{list->onCard(), 1},
                         new CommentCard(m_model, this),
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
