#include "views/backgammon/study/LessonPanel.h"

#include "model/backgammon/wording/Jargon.h"
#include "views/backgammon/board/MoveField.h"
#include "views/backgammon/study/CubeButtons.h"
#include "views/common/Card.h"
#include "views/common/Style.h"

#include <QProgressBar>

namespace parlour::backgammon {

LessonPanel::LessonPanel(PageModel& page)
{
    LessonModel* model = &page.lesson();
    QAction* previous = makeAction(this, "previousLesson", tr("&Previous"), tr("Alt+Left"),
                                   [model] { model->open(model->index() - 1); });
    QAction* next = makeAction(this, "nextLesson", {}, tr("Alt+Right"), [model, &page] {
        if (model->isLast())
            page.setMode(Mode::Match);
        else
            model->open(model->index() + 1);
    });
    QAction* again = makeAction(this, "lessonAgain", tr("&Try again"), tr("Ctrl+R"),
                                [model] { model->open(model->index()); });
    QAction* leave = makeAction(this, "leaveLessons", tr("&Leave the lessons"), {},
                                [&page] { page.setMode(Mode::Trial); });
    m_actions = {previous, next, again, leave};

    Label* count = caption({});
    count->setObjectName("lessonCount");
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Lessons done"));
    bar->setTextVisible(false);
    bar->setFixedHeight(6);
    Label* title = paragraph();
    title->setObjectName("lessonTitle");
    title->setScale(1.3, QFont::DemiBold);
    auto* text = new TermLabel(Jargon::in);
    text->setScale(1.05, QFont::Normal);
    auto* forward = new ActionButton(next);
    auto* retry = new ActionButton(again);
    setLayout(column({{new Card(column({count, bar, title, text, Cell::space()}, 8)), 1},
                      new CubeButtons(*model, this),
                      row({new ActionButton(previous), retry}),
                      forward,
                      new MoveField("lessonMove", *model),
                      new ActionButton(leave)},
                     8));

    const auto refresh = [=] {
        using enum LessonModel::Progress;
        const auto progress = model->progress();
        count->setText(tr("Lesson %1 of %2").arg(model->index() + 1).arg(model->count()));
        bar->setRange(0, model->count());
        bar->setValue(model->index() + (progress == Solved ? 1 : 0));
        title->setText(model->lesson().title);
        text->say(model->lesson().text);
        previous->setEnabled(model->index() > 0);
        again->setEnabled(progress != Open || !model->turn().steps().empty());
        next->setText(model->isLast() ? tr("Play a &match") : tr("&Next lesson"));
        Style::setVariant(forward, progress == Solved ? Style::Variant::Primary : Style::Variant::Usual);
        Style::setVariant(retry, progress == Missed ? Style::Variant::Primary : Style::Variant::Usual);
    };
    connect(model, &LessonModel::changed, this, refresh);
    refresh();
}

} // namespace parlour::backgammon
