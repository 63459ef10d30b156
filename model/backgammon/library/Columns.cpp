#include "model/backgammon/library/Columns.h"

#include "model/backgammon/formats/Xgid.h"
#include "model/backgammon/wording/ArgumentWording.h"
#include "model/backgammon/wording/ReviewWording.h"

#include <QDataStream>
#include <QIODevice>

namespace parlour::backgammon {
namespace {

/// In the order of `CubeDeed`.
QStringList deedNames()
{
    return {"no-double", "double", "take", "drop"};
}

/// Writes or reads the fields of a note, so that they are listed once.
template <typename Transfer>
class NoteFields {
public:
    explicit NoteFields(Transfer transfer) : m_transfer(transfer) {}

    void of(Note& note)
    {
        each(note.luck);
        if (isThere(note.whiteChance))
            each(*note.whiteChance);
        if (isThere(note.play)) {
            of(note.play->made);
            of(note.play->best);
            each(note.play->isDecision);
        }
        if (isThere(note.cube)) {
            CubeAdvice& advice = note.cube->advice;
            of(advice.chances);
            each(note.cube->deed, advice.mayDouble, advice.ifKept, advice.ifTaken, advice.grounds.depth,
                 advice.grounds.isExact);
        }
    }

private:
    template <typename... Field>
    void each(Field&... fields)
    {
        (m_transfer(fields), ...);
    }

    template <typename Value>
    bool isThere(std::optional<Value>& value)
    {
        bool has = value.has_value();
        each(has);
        if (has && !value)
            value.emplace();
        return has;
    }

    void of(Chances& chances)
    {
        each(chances.win, chances.gammon, chances.backgammon, chances.gammonLoss, chances.backgammonLoss);
    }

    void of(Candidate& candidate)
    {
        of(candidate.chances);
        each(candidate.equity, candidate.grounds.depth, candidate.grounds.isExact, candidate.play);
    }

    Transfer m_transfer;
};

/// A play is stored as its place among the legal ones.
std::vector<Play> playsAt(const Event& event)
{
    const Game& game = event.game;
    std::vector<Play> plays =
        game.roll ? legalPlays(game.position, game.side, *game.roll) : std::vector<Play>();
    return plays.empty() ? std::vector{Play{game.position}} : plays;
}

} // namespace

QString stored(QDate day)
{
    return day.toString(Qt::ISODate);
}

QDate dayOf(const QVariant& column)
{
    return QDate::fromString(column.toString(), Qt::ISODate);
}

QVariantList stored(const Choice& choice)
{
    const auto* result = std::get_if<Position>(&choice.deed);
    return {Xgid::write(choice.game),
            result ? Xgid::writeStones(*result)
                   : deedNames().at(static_cast<int>(std::get<CubeDeed>(choice.deed)))};
}

std::optional<Game> gameOf(const QVariant& position)
{
    const QString id = position.toString();
    Scanner text(id);
    text.takeWord(u"XGID=");
    const auto game = Xgid::read(text);
    return game ? std::optional(*game) : std::nullopt;
}

std::optional<Choice> choiceOf(const QVariant& position, const QVariant& deed)
{
    const auto game = gameOf(position);
    const QString text = deed.toString();
    if (!game)
        return std::nullopt;
    if (!game->roll)
        return deedNames().contains(text)
                   ? std::optional(Choice{*game, static_cast<CubeDeed>(deedNames().indexOf(text))})
                   : std::nullopt;
    Scanner stones(text);
    const auto result = Xgid::readStones(stones);
    return result ? std::optional(Choice{*game, *result}) : std::nullopt;
}

QByteArray stored(std::span<const Note> notes, const Match& match)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    for (int index = 0; index < std::ssize(notes); ++index) {
        Note note = notes[index];
        const std::vector<Play> plays = note.play ? playsAt(match.events[index]) : std::vector<Play>();
        NoteFields([&]<typename Field>(const Field& field) {
            if constexpr (std::is_same_v<Field, Play>)
                stream << static_cast<quint16>(std::ranges::find(plays, field.result, &Play::result) -
                                               plays.begin());
            else
                stream << field;
        }).of(note);
    }
    return qCompress(bytes);
}

std::optional<std::vector<Note>> notesOf(const QByteArray& bytes, const Match& match)
{
    QDataStream stream(qUncompress(bytes));
    stream.setVersion(QDataStream::Qt_6_0);
    std::vector<Note> notes(match.events.size());
    for (int index = 0; index < std::ssize(notes); ++index) {
        const std::vector<Play> plays = playsAt(match.events[index]);
        NoteFields([&]<typename Field>(Field& field) {
            if constexpr (std::is_same_v<Field, Play>) {
                quint16 place = 0;
                stream >> place;
                if (place < plays.size())
                    field = plays[place];
                else
                    stream.setStatus(QDataStream::ReadCorruptData);
            } else {
                stream >> field;
            }
        }).of(notes[index]);
    }
    return stream.status() == QDataStream::Ok && stream.atEnd() ? std::optional(notes) : std::nullopt;
}

QVariantList stored(const Topic& topic)
{
    const auto* genre = std::get_if<Genre>(&topic);
    const auto* idea = std::get_if<Idea>(&topic);
    return {genre ? ReviewWording::code(*genre) : QVariant(),
            idea ? ArgumentWording::code(*idea) : QVariant()};
}

} // namespace parlour::backgammon
