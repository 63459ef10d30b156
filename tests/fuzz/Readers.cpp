#include "tests/fuzz/Readers.h"

#include "app/cli/Batch.h"
#include "app/gui/SavedState.h"
#include "model/backgammon/formats/GameText.h"
#include "model/backgammon/formats/GnuId.h"
#include "model/backgammon/formats/MatchFile.h"
#include "model/backgammon/formats/Notation.h"
#include "model/backgammon/formats/PositionText.h"
#include "model/backgammon/formats/XgRecords.h"
#include "model/backgammon/formats/Xgid.h"
#include "model/backgammon/record/Replay.h"
#include "model/backgammon/wording/GameWording.h"
#include "model/backgammon/wording/MoveWording.h"
#include "model/common/formats/LineStream.h"
#include "model/race/formats/RaceFile.h"
#include "model/race/formats/RaceWording.h"
#include "model/rps/formats/OutputCheck.h"

#include <QBuffer>
#include <QJsonDocument>

namespace parlour::test {
namespace {

using namespace backgammon;

QString decoded(const QByteArray& bytes)
{
    return TextDecoder::decodeAll(bytes).value_or(QString());
}

bool readRace(const QByteArray& bytes)
{
    using race::RaceFile;
    RaceFile::likeness(decoded(bytes));
    const auto file = RaceFile::read(decoded(bytes));
    if (!file)
        return true;
    const race::Race run(file->value);
    return RaceFile::read(RaceFile::write(file->value)).value().value == file->value &&
           !race::RaceWording().narrate(run, run.turnCount()).headline.isEmpty();
}

bool readPosition(const QByteArray& bytes)
{
    const auto position = PositionText::read(decoded(bytes));
    return !position ||
           PositionText::read(PositionText::write(position->value)).value().value == position->value;
}

bool readIds(const QByteArray& bytes)
{
    GameText::likeness(decoded(bytes));
    const auto game = GameText::read(decoded(bytes));
    const auto keepsPosition = [&](const QString& id) {
        const auto again = GameText::read(id);
        return again ? again->value.position == game->value.position : game->value.isAfterMatch();
    };
    return !game || (keepsPosition(Xgid::write(game->value)) && keepsPosition(GnuId::write(game->value)));
}

// The first byte picks the roll and the position.
bool readNotation(const QByteArray& bytes)
{
    static const std::array positions{Position::start(), GameText::read(u"yHPwAGiwZ/CAUA")->value.position,
                                      GameText::read(u"eW4AANhNAAAAAA")->value.position};
    const auto choice = static_cast<uchar>(bytes.isEmpty() ? 0 : bytes.front());
    const Turn turn(positions[choice % positions.size()], Side::White,
                    choice < 200 ? std::optional(allRolls[choice / 3 % allRolls.size()]) : std::nullopt);
    const auto moves = Notation::readMovesFor(turn, Scanner(decoded(bytes.mid(1))));
    if (!moves)
        return true;
    const auto steps = judge(turn, *moves, Extent::Whole);
    return !(steps ? MoveWording(turn).valid(*steps) : MoveWording(turn).invalid(*moves, steps.error()))
                .headline.isEmpty();
}

/// Whether all of it can be told, and saved as a text that opens again.
bool isSound(const Audit& audit)
{
    const GameWording wording(audit.match.names);
    const auto isTold = [&](const Event& event) { return !wording.describe(event).headline.isEmpty(); };
    const auto isFlawed = [&](int index) { return audit.match.events[index].problem != nullptr; };
    return std::ranges::all_of(audit.match.events.all(), isTold) &&
           std::ranges::equal(audit.match.flawed, std::views::iota(0, audit.match.events.size()) |
                                                      std::views::filter(isFlawed)) &&
           MatchFile::read(MatText::write(audit.match)).has_value();
}

bool readMatch(const QByteArray& bytes)
{
    const auto audit = MatchFile::read(decoded(bytes));
    return !audit || isSound(*audit);
}

// The format is told from the bytes. The seeds make it SGF, or eXtreme Gammon's container.
bool readMatchFile(const QByteArray& bytes)
{
    const auto audit = MatchFile::read(Source::memory({}, bytes));
    return !audit || isSound(*audit);
}

// Checksums keep a fuzzer from what is inside the container. What is left after whole records is comments.
bool readXgRecords(const QByteArray& bytes)
{
    const qsizetype size = bytes.size() - bytes.size() % XgRecords::recordSize;
    Replay replay;
    const auto take = [&replay](const Action& action) {
        replay.take(action);
        return true;
    };
    return !XgRecords::read({bytes.first(size), bytes.sliced(size)}, take, {}) ||
           isSound(std::move(replay).finish());
}

// Rows are read again without the fast path, and are refused unless they agree with the first reading.
bool readGuide(const QByteArray& bytes)
{
    rps::Guide::likeness(decoded(bytes));
    const auto guide = rps::Guide::read(Source::memory({}, bytes));
    for (qsizetype block = 0; guide && block < guide->value.blockCount(); ++block) {
        if (!guide->value.entries(block, rps::allKinds))
            return false;
    }
    return true;
}

bool readOutput(const QByteArray& bytes)
{
    static const rps::Guide guide =
        rps::Guide::read(Source::memory({}, QByteArray("A Y\nB X\nC Z\n").repeated(4))).value().value;
    const auto report = rps::OutputCheck::compare(Source::memory({}, bytes), guide, {});
    return !report || (report->comparison.size() > 0 && report->allSeries.contains(report->series));
}

bool readState(const QByteArray& bytes)
{
    const auto state = gui::SavedState::read(bytes);
    return !state || gui::SavedState::read(state->write()).has_value();
}

// Every command gets every line. A request that names a file is left out: it could name any on the machine.
bool readBatch(const QByteArray& bytes)
{
    static const auto commands = cli::raceCommands() + cli::backgammonCommands() + cli::rpsCommands();
    QBuffer device;
    device.setData(bytes);
    device.open(QIODevice::ReadOnly);
    for (LineStream lines(device); const auto line = lines.next();) {
        const cli::Request request(QJsonDocument::fromJson(line->value_or(QString()).toUtf8()).object(),
                                   cli::Request::Origin::Batch);
        if (!*line || request.has("file") || request.namesFile("position"))
            continue;
        for (const cli::Command& command : commands) {
            if (const auto answer = cli::Batch(command, {}).answer(**line);
                answer ? answer->json.isEmpty() : answer.error().cause().isEmpty())
                return false;
        }
    }
    return true;
}

} // namespace

const QMap<QString, std::function<bool(const QByteArray&)>>& readers()
{
    static const QMap<QString, std::function<bool(const QByteArray&)>> all{
        {"race", readRace},   {"position", readPosition}, {"ids", readIds},      {"notation", readNotation},
        {"match", readMatch}, {"sgf", readMatchFile},     {"xg", readMatchFile}, {"xgrecords", readXgRecords},
        {"guide", readGuide}, {"output", readOutput},     {"state", readState},  {"batch", readBatch}};
    return all;
}

} // namespace parlour::test
