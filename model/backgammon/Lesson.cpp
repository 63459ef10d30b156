#include "model/backgammon/Lesson.h"

#include "model/backgammon/formats/GameText.h"
#include "model/common/formats/JsonFields.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>

namespace parlour::backgammon {

Result<Lesson> Lesson::read(const QByteArray& bytes)
{
    const JsonFields fields(QJsonDocument::fromJson(bytes).object());
    const auto text = [&fields](const QString& key) { return tr(fields.text(key).toUtf8().constData()); };
    const QStringList goals{"one-move", "any-play", "stack",  "hit",  "no-blot",
                            "all-home", "win",      "double", "take", "drop"};
    const auto game = fields.parse("position", [](QStringView id) { return GameText::read(id); });
    Lesson lesson{text("title"),
                  text("text"),
                  text("task"),
                  text("praise"),
                  fields.has("nudge") ? text("nudge") : QString(),
                  game ? game->value : Game(),
                  fields.choice<Goal>("goal", goals)};
    if (lesson.goal == Goal::Stack) {
        lesson.point = Point(fields.number("point", 1, Point::bar().number() - 1));
        lesson.height = fields.number("height", 1, Position::stonesPerSide);
    }
    if (fields.error())
        return std::unexpected(*fields.error());
    return lesson;
}

std::vector<Lesson> Lesson::shipped()
{
    std::vector<Lesson> lessons;
    for (const QFileInfo& entry : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
            lessons.push_back(read(file.readAll()).value());
    }
    return lessons;
}

bool Lesson::isMetBy(const Choice::Deed& deed) const
{
    const Side side = game.side;
    const auto after = [&deed] { return std::get<Position>(deed); };
    switch (goal) {
    case Goal::OneMove:
    case Goal::AnyPlay: return true;
    case Goal::Stack: return after().stones(side, point) >= height;
    case Goal::Hit:
        return after().stones(opponent(side), Point::bar()) >
               game.position.stones(opponent(side), Point::bar());
    case Goal::NoBlot: return after().blots(side).empty();
    case Goal::AllHome: return after().rearmost(side) <= Point(Point::homeSize);
    case Goal::Win: return after().hasWon(side);
    case Goal::Double: return deed == Choice::Deed(CubeDeed::Doubled);
    case Goal::Take: return deed == Choice::Deed(CubeDeed::Taken);
    case Goal::Drop: break;
    }
    return deed == Choice::Deed(CubeDeed::Dropped);
}

} // namespace parlour::backgammon
