#include "views/race/DesignPanel.h"

#include "model/race/formats/OddsWording.h"
#include "views/common/Controls.h"
#include "views/common/Icons.h"
#include "views/race/BoardField.h"
#include "views/race/board/SquarePainter.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QSpinBox>

namespace parlour::race {

DesignPanel::DesignPanel(RaceModel& model, const OddsModel& odds, TrackView& track, const KidCount& kidCount,
                         const SheetActions& sheet)
{
    auto* landings = new QCheckBox(tr("Heat map of &landings"));
    landings->setObjectName("landings");
    landings->setToolTip(tr("How often each square is landed on in one game, by any kid"));
    connect(landings, &QCheckBox::toggled, &track, &TrackView::setShowsLandings);

    WrittenRace& race = model.written();
    setLayout(column(
        {new BoardField(model),
         column({paragraph(tr("Choose, then click or paint on the board"), Tone::Plain), makeTools(race)}, 3),
         makeRefusal(model), undoButtons(race.undoStack(), this), makeBeginnings(race),
         row({{new MenuButton("surpriseMe", tr("Surprise me"), m_surprises), 1}, {kidCount.buttons(), 1}}),
         row({new ActionButton(sheet.printAction()),
              new MenuButton("exportBoard", tr("Export"), sheet.exportActions())}),
         landings, makeFigures(odds), Cell::space()}));
}

QLayout* DesignPanel::makeBeginnings(WrittenRace& race)
{
    const auto surprise = [&](GameLength length, const QString& text) {
        return makeAction(this, "surprise", text, {}, [&race, length] { race.surprise(length); });
    };
    m_surprises = {surprise(GameLength::Short, tr("A Board for a &Short Game")),
                   surprise(GameLength::Medium, tr("A Board for a &Medium Game")),
                   surprise(GameLength::Long, tr("A Board for a &Long Game"))};

    auto* finish = new QSpinBox;
    finish->setObjectName("blankLength");
    finish->setAccessibleName(tr("The last square of a blank board"));
    finish->setPrefix(tr("finish on "));
    finish->setRange(1, Board::maxSquares - 1);
    finish->setValue(20);
    QAction* blank = makeAction(this, "blankBoard", tr("Blank board"), {}, [&race, finish] {
        finish->interpretText();
        race.startBlank({finish->value()});
    });
    return row({{new ActionButton(blank), 1}, {finish, 1}});
}

QWidget* DesignPanel::makeRefusal(const RaceModel& model)
{
    auto* refusal = paragraph({}, Tone::Caution);
    refusal->setObjectName("editRefusal");
    connect(&model.written(), &WrittenRace::editRefused, refusal, [refusal](const QString& why) {
        refusal->setText(why);
        refusal->show();
    });
    connect(&model, &RaceModel::raceChanged, refusal, &QWidget::hide);
    refusal->hide();
    return refusal;
}

QWidget* DesignPanel::makeFigures(const OddsModel& model)
{
    auto* figures = paragraph({}, Tone::Plain);
    figures->setObjectName("figures");
    const auto refresh = [figures, &model] {
        const Odds* odds = model.odds();
        figures->setText(
            odds ? (OddsWording::lengths(*odds) << OddsWording::doubt(*odds)).join(u'\n').trimmed()
                 : QString());
    };
    connect(&model, &OddsModel::oddsChanged, figures, refresh);
    refresh();
    return figures;
}

QLayout* DesignPanel::makeTools(WrittenRace& race)
{
    struct Entry {
        Tool tool;
        const char* name;
        QString text;
    };
    const std::array entries{Entry{Tool::BackOne, "backOneTool", tr("Back one")},
                             Entry{Tool::MissTurn, "missTurnTool", tr("Miss a turn")},
                             Entry{Tool::ToStart, "toStartTool", tr("To start")},
                             Entry{Tool::Spring, "springTool", tr("Spring")},
                             Entry{Tool::RollAgain, "rollAgainTool", tr("Roll again")},
                             Entry{Tool::Plain, "plainTool", tr("Plain")},
                             Entry{Tool::Insert, "insertTool", tr("Insert")},
                             Entry{Tool::Remove, "removeTool", tr("Remove")}};
    auto* grid = new QGridLayout;
    grid->setSpacing(5);
    auto* group = new QActionGroup(grid);
    for (const auto& [tool, name, text] : entries) {
        QAction* action =
            group->addAction(makeAction(group, name, text, {}, [&race, tool] { race.setTool(tool); }));
        action->setCheckable(true);
        action->setChecked(tool == race.tool());
        auto* button = new ActionButton(action);
        const auto kind = paintOf(tool);
        button->setIcon(kind ? sampleIcon(*kind) : symbolicIcon(tool == Tool::Insert ? "plus" : "minus"));
        action->setToolTip(kind ? RaceWording::rule(*kind) : text);
        button->setIconSize({26, 26});
        button->setMinimumHeight(button->sizeHint().height() + 2);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
    }
    return grid;
}

} // namespace parlour::race
