#include "views/backgammon/advice/DecisionPicture.h"

#include "model/backgammon/Preview.h"
#include "model/backgammon/wording/ForumText.h"
#include "views/backgammon/board/ScenePainter.h"
#include "views/common/Theme.h"

#include <QPainter>

namespace parlour::backgammon {

QImage pictureOf(const Finding& finding, Orientation orientation, const QFont& font)
{
    constexpr int margin = 30;
    const Preview preview = Preview::of(Preview::Source::Hint, finding);
    Scene scene = preview.scene();
    scene.viewer = preview.game.toAct();
    const QImage board = ScenePainter::picture(scene, orientation, font);

    const Message verdict = preview.message();
    const std::array<std::pair<QString, QFont>, 3> paragraphs{
        {{ForumText::situation(preview.game), Theme::inPixels(font, 28)},
         {verdict.headline, Theme::inPixels(font, 38, QFont::DemiBold)},
         {verdict.detail, Theme::inPixels(font, 30)}}};
    // It is cut to what the words need.
    QImage image(board.width() + 2 * margin, 2 * board.height(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.drawImage(margin, margin, board);
    painter.setPen(Qt::black);
    QRect room(margin, board.height() + margin, board.width(), board.height());
    for (const auto& [text, style] : paragraphs) {
        QRect used;
        painter.setFont(style);
        painter.drawText(room.translated(0, margin / 2), Qt::TextWordWrap, text, &used);
        room.moveTop(used.bottom());
    }
    painter.end();
    return image.copy(0, 0, image.width(), room.top() + margin);
}

} // namespace parlour::backgammon
