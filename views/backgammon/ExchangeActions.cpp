#include "views/backgammon/ExchangeActions.h"

#include "model/backgammon/formats/GnuId.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/backgammon/wording/ForumText.h"
#include "views/backgammon/advice/DecisionPicture.h"
#include "views/backgammon/board/ScenePainter.h"
#include "views/common/Controls.h"

#include <QClipboard>
#include <QGuiApplication>

namespace parlour::backgammon {

ExchangeActions::ExchangeActions(PageModel& page, BoardView& board)
    : QObject(&board), m_page(page), m_board(board)
{
    const auto copier = [this](QString (*write)(const Game&)) {
        return [this, write] { copy(write(m_page.current().decision())); };
    };
    m_ofPosition = {
        makeAction(this, "copyGnuId", tr("Copy &GNU Position and Match ID"), {}, copier(&GnuId::write)),
        makeAction(this, "copyXgid", tr("Copy &XGID"), tr("Ctrl+Shift+C"), copier(&Xgid::write)),
        makeAction(this, "copyPicture", tr("Copy as P&icture"), {}, [this] { copy(picture()); }),
    };
    m_ofDecision = {
        makeAction(
            this, "copyForForum", tr("Copy the Decision for a &Forum"), {},
            [this] { copy(ForumText::of(finding().value(), m_page.hint()->rows(), m_page.hint()->made())); }),
        makeAction(this, "copyVerdict", tr("Copy a Picture with the &Verdict"), {},
                   [this] { copy(pictureOf(finding().value(), m_board.orientation(), m_board.font())); }),
        makeAction(this, "practiseThis", tr("Add the Decision to My &Drills"), {},
                   [this] { m_page.drill().add(finding().value()); }),
    };

    const auto refresh = [this] {
        for (QAction* action : std::as_const(m_ofDecision))
            action->setEnabled(finding().has_value());
    };
    connect(&page, &PageModel::modeChanged, this, refresh);
    for (const HintModel* hint :
         {&page.trialAdvice().hint(), &page.matchAdvice().hint(), &page.study().hint(), &page.drill().hint()})
        connect(hint, &HintModel::changed, this, refresh);
    refresh();
}

QImage ExchangeActions::picture() const
{
    Scene scene = m_board.scene();
    scene.showsWay = false;
    return ScenePainter::picture(scene, m_board.orientation(), m_board.font());
}

std::optional<Finding> ExchangeActions::finding() const
{
    const HintModel* hint = m_page.hint();
    return hint ? hint->finding() : std::nullopt;
}

void ExchangeActions::copy(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
    emit copied();
}

void ExchangeActions::copy(const QImage& image)
{
    QGuiApplication::clipboard()->setImage(image);
    emit copied();
}

} // namespace parlour::backgammon
