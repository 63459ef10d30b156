#include "model/backgammon/library/Fingerprint.h"

#include "model/backgammon/engine/Weights.h"
#include "model/backgammon/formats/GnuId.h"

#include <QCryptographicHash>

namespace parlour::backgammon {

Fingerprint Fingerprint::of(const Match& match)
{
    QByteArray trail = QByteArray::number(match.game.terms.length.value_or(0)) + ':';
    QByteArray inContact = trail;
    int turns = 0;
    for (const Event& event : match.events.all()) {
        const bool isPlay = event.kind == Event::Kind::Play && !event.steps.empty();
        if (!isPlay && event.kind != Event::Kind::Double)
            continue;
        const Game& game = event.game;
        const Position reached = isPlay ? game.played(event.steps).position : game.position;
        const QByteArray id = GnuId::positionId(reached, game.side).toLatin1();
        const quint16 sum = qChecksum(id);
        trail.append(static_cast<char>(sum / 256)).append(static_cast<char>(sum % 256));
        if (stageOf(game.position) == Stage::Contact) {
            inContact += id;
            ++turns;
        }
    }
    const auto [first, second] = std::minmax(match.names[Side::White], match.names[Side::Red]);
    const QByteArray known =
        turns >= tellingTurns ? inContact : trail + first.toUtf8() + '\n' + second.toUtf8();
    return {trail, QCryptographicHash::hash(known, QCryptographicHash::Sha256)};
}

} // namespace parlour::backgammon
