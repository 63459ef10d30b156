#include "model/rps/Session.h"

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
    return {guide, fields.text("answer"), isUnsaved};
}

Piece<Session> Session::guidePiece() const
{
    return {tr("Guide: %1").arg(guide.name()), isUnsaved, {.guide = guide}};
}

QJsonObject Session::toJson() const
{
    QJsonObject json{{"name", guide.name()},
                     {"path", guide.isOnDisk() ? guide.path() : QString()},
                     {"answer", answer},
                     {"unsaved", isUnsaved}};
    if (guide.isHeld() && (!guide.isOnDisk() || guide.bytes().size() <= largestFileKept))
        json["bytes"] = QString::fromLatin1(guide.bytes().toBase64());
    return json;
}

} // namespace parlour::rps
