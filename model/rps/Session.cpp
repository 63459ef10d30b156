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
    return {guide, fields.text("answer")};
}

QJsonObject Session::toJson() const
{
    QJsonObject json{
        {"name", guide.name()}, {"path", guide.isOnDisk() ? guide.path() : QString()}, {"answer", answer}};
    if (guide.isHeld() && (!guide.isOnDisk() || guide.bytes().size() <= largestFileKept))
        json["bytes"] = QString::fromLatin1(guide.bytes().toBase64());
    return json;
}

} // namespace parlour::rps
