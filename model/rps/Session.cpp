#include "model/rps/Session.h"

#include <QJsonArray>

namespace parlour::rps {
namespace {

constexpr qsizetype largestFileKept = qsizetype{64} * 1024;

Result<QByteArray> fromBase64(const QString& text)
{
    const auto decoded =
        QByteArray::fromBase64Encoding(text.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        return refuse(JsonFields::tr("It is not Base64."));
    return *decoded;
}

} // namespace

Session Session::read(const JsonFields& fields)
{
    Source guide = Source::file(fields.text("path")).called(fields.text("name"));
    if (fields.has("bytes"))
        guide = guide.holding(fields.parse("bytes", fromBase64).value_or(QByteArray()));
    // Before version 3 nothing told, so any guide without a file is taken for unsaved.
    const bool isUnsaved = fields.has("unsaved") ? fields.flag("unsaved") : guide.path().isEmpty();
    Claims claims{fields.text("answer")};
    if (fields.has("part"))
        claims.part = static_cast<Part>(fields.number("part", 1, 2) - 1);
    if (fields.has("probes")) {
        const QStringList totals = fields.texts("probes");
        claims.probeTotals = {{totals.value(0), totals.value(1), totals.value(2)}};
    }
    return {guide, claims, isUnsaved};
}

Piece<Session> Session::guidePiece() const
{
    return {tr("Guide: %1").arg(guide.name()), isUnsaved, {.guide = guide}};
}

QJsonObject Session::toJson() const
{
    QJsonObject json{{"name", guide.name()},
                     {"path", guide.isOnDisk() ? guide.path() : QString()},
                     {"answer", claims.answer},
                     {"unsaved", isUnsaved}};
    if (claims.part)
        json["part"] = static_cast<int>(*claims.part) + 1;
    if (!std::ranges::all_of(claims.probeTotals, &QString::isEmpty))
        json["probes"] = QJsonArray::fromStringList({claims.probeTotals.begin(), claims.probeTotals.end()});
    if (guide.isHeld() && (!guide.isOnDisk() || guide.bytes().size() <= largestFileKept))
        json["bytes"] = QString::fromLatin1(guide.bytes().toBase64());
    return json;
}

} // namespace parlour::rps
