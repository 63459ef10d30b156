#include "views/race/DesignPanel.h"

#include "views/common/Icons.h"
#include "views/race/BoardField.h"
#include "views/race/OddsBar.h"
#include "views/race/TrackPainter.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QGridLayout>

namespace parlour::race {
namespace {

QIcon tileIcon(Kind kind)
{
    QPixmap picture(96, 96);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    TrackPainter::paintTile(painter, {2, 1, 92, 92}, kind);
    painter.end();
    return picture;
}

} // namespace

DesignPanel::DesignPanel(RaceModel& model, const OddsModel& odds, TrackView& track,
                         const QList<QAction*>& exports)
{
    const auto surprise = [&](GameLength length, const QString& text) {
        return makeAction(this, "surprise", text, {}, [&model, length] { model.surprise(length); });
    };
    m_surprises = {surprise(GameLength::Short, tr("A Board for a &Short Game")),
                   surprise(GameLength::Medium, tr("A Board for a &Medium Game")),
                   surprise(GameLength::Long, tr("A Board for a &Long Game"))};

    auto* refusal = paragraph({}, Tone::Caution);
    refusal->setObjectName("editRefusal");
    connect(&model, &RaceModel::editRefused, refusal, [refusal](const QString& why) {
        refusal->setText(why);
        refusal->show();
    });
    connect(&model, &RaceModel::raceChanged, refusal, &QWidget::hide);
    refusal->hide();

    auto* landings = new QCheckBox(tr("Show &landings in a game"));
    landings->setObjectName("landings");
    landings->setToolTip(tr("How often each square is landed on in one game, by either kid"));
    connect(landings, &QCheckBox::toggled, &track, &TrackView::setShowsLandings);

    // The card under the board says why there are none.
    auto* chances = new OddsBar(model, odds);
    connect(&odds, &OddsModel::oddsChanged, chances,
            [chances, &odds] { chances->setVisible(!odds.obstacle()); });

    if (odds.obstacle())
        chances->hide();

    setLayout(column(
        {new BoardField(model),
         column({paragraph(tr("Choose, then click or paint on the board"), Tone::Plain), makeTools(model)},
                3),
         refusal, undoButtons(model.undoStack(), this),
         row({new MenuButton("surpriseMe", tr("Surprise me"), m_surprises),
              new MenuButton("exportBoard", tr("Export"), exports)}),
         chances, landings, Cell::space()},
        8));
}

QLayout* DesignPanel::makeTools(RaceModel& model)
{
    struct Entry {
        Tool tool;
        const char* name;
        QString text;
    };
    const std::array entries{Entry{Tool::BackOne, "backOneTool", tr("Back one")},
                             Entry{Tool::MissTurn, "missTurnTool", tr("Miss a turn")},
                             Entry{Tool::ToStart, "toStartTool", tr("To start")},
                             Entry{Tool::Plain, "plainTool", tr("Plain")},
                             Entry{Tool::Insert, "insertTool", tr("Insert")},
                             Entry{Tool::Remove, "removeTool", tr("Remove")}};
    auto* grid = new QGridLayout;
    grid->setSpacing(5);
    auto* group = new QActionGroup(grid);
    for (const auto& [tool, name, text] : entries) {
        QAction* action =
            group->addAction(makeAction(group, name, text, {}, [&model, tool] { model.setTool(tool); }));
        action->setCheckable(true);
        action->setChecked(tool == model.tool());
        auto* button = new ActionButton(action);
        const auto kind = paintOf(tool);
        button->setIcon(kind ? tileIcon(*kind) : symbolicIcon(tool == Tool::Insert ? "plus" : "minus"));
        button->setIconSize({24, 24});
        button->setMinimumHeight(button->sizeHint().height() + 6);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
    }
    return grid;
}

} // namespace parlour::race
