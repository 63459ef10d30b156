#include "model/common/formats/Message.h"

namespace parlour {
namespace {

QString joined(QStringList items, const QString& lastPair)
{
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return lastPair.arg(items.join(", "), last);
}

} // namespace

QString Message::toString() const
{
    if (detail.isEmpty())
        return headline;
    const bool isOpenEnded = !headline.isEmpty() && (headline.back().isLetterOrNumber() ||
                                                     QStringView(u"*)").contains(headline.back()));
    return headline + (isOpenEnded ? ". " : " ") + detail;
}

QString Lists::anyOf(QStringList items)
{
    return joined(std::move(items), tr("%1 or %2"));
}

QString Lists::allOf(QStringList items)
{
    return joined(std::move(items), tr("%1 and %2"));
}

} // namespace parlour
