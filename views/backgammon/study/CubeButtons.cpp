#include "views/backgammon/study/CubeButtons.h"

#include "views/common/Controls.h"

namespace parlour::backgammon {

CubeButtons::CubeButtons(ExerciseModel& exercise, QWidget* parent) : QWidget(parent)
{
    QBoxLayout* buttons = row({});
    setLayout(buttons);
    const auto add = [&](CubeDeed deed, const char* name, const QString& text) {
        QAction* action = makeAction(this, name, text, {}, [&exercise, deed] { exercise.act(deed); });
        buttons->addWidget(new ActionButton(action));
        const auto refresh = [this, &exercise, action, deed] {
            action->setVisible(exercise.cubeDeeds().contains(deed));
            setHidden(exercise.cubeDeeds().isEmpty());
        };
        connect(&exercise, &ExerciseModel::changed, action, refresh);
        refresh();
    };
    add(CubeDeed::Doubled, "answerDouble", tr("Double"));
    add(CubeDeed::Kept, "answerNoDouble", tr("No double"));
    add(CubeDeed::Taken, "answerTake", tr("Take"));
    add(CubeDeed::Dropped, "answerDrop", tr("Drop"));
}

} // namespace parlour::backgammon
