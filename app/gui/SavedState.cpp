#include "app/gui/SavedState.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace parlour::gui {
namespace {

constexpr int largestSide = 32'000;

QStringList colourNames()
{
    return {"system", "light", "dark"};
}

} // namespace

QStringList pageNames()
{
    return {"race", "backgammon", "rps"};
}

std::vector<AnyPiece> SavedState::pieces() const
{
    std::vector<AnyPiece> all;
    const auto add = [&all](const auto& session) {
        for (const auto& piece : session.pieces())
            all.push_back({piece.title, piece.isWork, piece.session});
    };
    add(race);
    add(backgammon);
    add(rps);
    return all;
}

Result<SavedState> SavedState::read(const QByteArray& bytes)
{
    if (bytes.size() > maxSize)
        return refuse(tr("It is larger than the limit of 64 MiB."));
    QJsonParseError syntax;
    const JsonFields fields(QJsonDocument::fromJson(bytes, &syntax).object());
    if (syntax.error != QJsonParseError::NoError)
        return refuse(tr("It is damaged: %1 at byte %2.").arg(syntax.errorString()).arg(syntax.offset));
    if (const int found = fields.number("version", 1, std::numeric_limits<int>::max()); found > version)
        return refuse(tr("It is from a newer Parlour: its format is version %1, and this one reads up to %2.")
                          .arg(found)
                          .arg(version));

    const JsonFields window = fields.object("window");
    const JsonFields chosen = fields.object("settings");
    SavedState state{
        window.choice<Game>("page", pageNames()),
        {window.number("width", 1, largestSide), window.number("height", 1, largestSide)},
        window.flag("maximized"),
        {chosen.flag("animation"), chosen.choice<Colours>("colours", colourNames()), chosen.texts("recent")},
        race::Session::read(fields.object("race")),
        backgammon::Session::read(fields.object("backgammon")),
        rps::Session::read(fields.object("rps"))};
    if (fields.error())
        return refuse(tr("It is damaged at %1").arg(fields.error()->cause()));
    return state;
}

QByteArray SavedState::write() const
{
    const QJsonObject window{{"page", pageNames().at(static_cast<int>(page))},
                             {"width", std::clamp(size.width(), 1, largestSide)},
                             {"height", std::clamp(size.height(), 1, largestSide)},
                             {"maximized", isMaximized}};
    const QJsonObject chosen{{"animation", settings.animates},
                             {"colours", colourNames().at(static_cast<int>(settings.colours))},
                             {"recent", QJsonArray::fromStringList(settings.recentFiles)}};
    return QJsonDocument({{"version", version},
                          {"window", window},
                          {"settings", chosen},
                          {"race", race.toJson()},
                          {"backgammon", backgammon.toJson()},
                          {"rps", rps.toJson()}})
        .toJson();
}

} // namespace parlour::gui
