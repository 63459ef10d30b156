#include "views/race/Transport.h"

#include "views/common/Controls.h"
#include "views/common/Icons.h"

namespace parlour::race {

Transport::Transport(RaceModel& model, QWidget& board)
    : play(makeAction(&board, "play", {}, Qt::Key_Space, [&model] { model.playhead().playOrPause(); })),
      forward(makeAction(&board, "stepForward", tr("Step &Forward"), Qt::Key_Right,
                         [&model] { model.playhead().step(Direction::Forward); })),
      back(makeAction(&board, "stepBack", tr("Step &Back"), Qt::Key_Left,
                      [&model] { model.playhead().step(Direction::Backward); })),
      restart(makeAction(&board, "restart", tr("&Restart"), Qt::Key_Home,
                         [&model] { model.playhead().rewind(); })),
      end(makeAction(&board, "jumpToEnd", tr("Jump to the &End"), Qt::Key_End,
                     [&model] { model.playhead().jumpTo(model.race().turnCount()); }))
{
    restart->setIcon(symbolicIcon("first"));
    back->setIcon(symbolicIcon("previous"));
    forward->setIcon(symbolicIcon("next"));
    end->setIcon(symbolicIcon("last"));
    for (QAction* action : all()) {
        action->setShortcutContext(Qt::WidgetShortcut);
        board.addAction(action);
    }

    const auto follow = [*this, &model] {
        const Playhead& playhead = model.playhead();
        const bool isWatching = model.mode() == Mode::Watch;
        play->setText(playhead.isPlaying() ? tr("&Pause") : tr("&Play"));
        play->setEnabled(isWatching && model.race().turnCount() > 0);
        for (QAction* action : {restart, back})
            action->setEnabled(isWatching && (playhead.seen() > 0 || playhead.showing()));
        for (QAction* action : {forward, end})
            action->setEnabled(isWatching && !playhead.isAtEnd());
    };
    QObject::connect(&model.playhead(), &Playhead::changed, &board, follow);
    follow();
}

} // namespace parlour::race
